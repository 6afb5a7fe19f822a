title: Breast biopsy classifiers
description: >-
  Can a new model replace the decision tree? Each biopsy is from the Wisconsin Diagnostic Breast
  Cancer data, and was scored by models that were trained without it.
name: Wisconsin biopsies
task: binary
positive: malignant
columns: {probability: p_malignant}
primary_metric: accuracy
baseline: tree
slices: [texture]
# A missed cancer is taken to cost ten false alarms.
costs: {false_positive: 1, false_negative: 10}
gates:
  - {metric: auc, min: 0.95}
  - {metric: recall, max_drop: 0.01}
models:
  - {name: tree, predictions: tree.csv, description: "Decision tree, four levels deep"}
  - {name: forest, predictions: forest.csv, description: Random forest of 200 trees}
  - {name: logistic, predictions: logistic.csv, description: Logistic regression}
