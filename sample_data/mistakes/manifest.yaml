title: Two mistakes that the rules catch
description: Two of these three models of diabetes progression were built wrongly on purpose.
name: Diabetes patients
task: regression
# A team's own rule, beside the built-in ones.
rules:
  too_far_off: {metric: mae, max: 50, message: A typical error above 50 is too large to be of use.}
models:
  - name: ridge
    description: A sound model
    predictions: ridge.csv
    train_predictions: training/ridge.csv
  - name: leaky
    description: One of its features is a copy of the label, with a little noise
    predictions: leaky.csv
    train_predictions: training/leaky.csv
  - name: deep-tree
    description: Grown until it knew the training set by heart
    predictions: deep-tree.csv
    train_predictions: training/deep-tree.csv
