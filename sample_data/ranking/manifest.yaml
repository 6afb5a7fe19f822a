title: Image search by example
description: Each query is a handwritten digit with 40 candidates. Those that show the same digit are relevant.
name: Digit search
task: ranking
baseline: pixels
gates:
  - {metric: ndcg@10, min: 0.6, confident: true}
models:
  - {name: pixels, predictions: pixels.csv, description: Distance between whole images}
  - {name: thumbnail, predictions: thumbnail.csv, description: Distance between 4 by 4 thumbnails}
  - {name: learnt, predictions: learnt.csv, description: Distance in nine learnt dimensions}
