title: Similarity from short codes
description: >-
  How well do short codes keep the similarity of two handwritten digits? The gold score is the
  cosine similarity of the whole images, not a person's judgement.
name: Pairs of digits
task: similarity
columns: {label: gold_similarity, prediction: predicted_similarity}
models:
  - {name: projection, predictions: projection.csv, description: 16 random directions}
  - {name: thumbnail, predictions: thumbnail.csv, description: 4 by 4 thumbnails}
  - {name: components, predictions: components.csv, description: 8 principal components}
