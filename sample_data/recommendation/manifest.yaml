title: Predicting film ratings
description: The ratings are synthetic. Models learnt from 30 of each user's ratings and predict 3 to 40 more.
name: Synthetic ratings
task: recommendation
baseline: item-mean
k: [3, 5]
relevant_from: 4
models:
  - {name: item-mean, predictions: item-mean.csv, description: Each film's mean rating}
  - {name: biases, predictions: biases.csv, description: Adds how generous each user is}
  - {name: factors, predictions: factors.csv, description: Adds three factors of taste}
