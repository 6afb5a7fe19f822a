title: Spotting unfamiliar digits
description: The detectors saw only the digits 0 to 6. Fifty images of 7, 8 and 9 are the anomalies.
name: Unfamiliar digits
task: anomaly
columns: {label: is_anomaly, score: anomaly_score}
false_positives: [10, 50]
baseline: isolation-forest
models:
  - {name: isolation-forest, predictions: isolation-forest.csv}
  - {name: one-class-svm, predictions: one-class-svm.csv}
  - {name: local-outliers, predictions: local-outliers.csv}
