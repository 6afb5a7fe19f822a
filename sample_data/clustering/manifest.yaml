title: Grouping wines by their chemistry
description: Do clusters of 13 standardised measurements recover the three cultivars?
name: Italian wines
task: clustering
columns: {prediction: cluster, features: "feature_*"}
models:
  - {name: k-means, predictions: k-means.csv, description: Three clusters}
  - {name: ward, predictions: ward.csv, description: "Hierarchical, cut at three clusters"}
  - {name: mixture, predictions: mixture.csv, description: Gaussian mixture of five components}
