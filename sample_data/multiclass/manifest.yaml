title: Reading handwritten digits
description: Three classifiers of 8 by 8 images, trained on one half of the data and tested on the other.
name: Handwritten digits
task: multiclass
columns: {probabilities: "p_{class}"}
k: [2, 3]
baseline: discriminant
# A column of numbers is sliced into bands. This one says how heavily a digit was written.
slices: [ink]
models:
  - {name: discriminant, predictions: discriminant.csv, description: Linear discriminant analysis}
  - {name: logistic, predictions: logistic.csv, description: Logistic regression}
  - {name: network, predictions: network.csv, description: Neural network with one hidden layer}
