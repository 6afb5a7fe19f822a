title: Handwritten digits, three ways
description: One report on reading, searching and screening the same images.
evaluations:
  - name: Reading
    task: multiclass
    columns: {probabilities: "p_{class}"}
    baseline: logistic
    gates:
      - {metric: macro_accuracy, min: 0.95}
    models:
      - {name: logistic, predictions: ../multiclass/logistic.csv}
      - {name: network, predictions: ../multiclass/network.csv}
  - name: Searching
    task: ranking
    baseline: pixels
    models:
      - {name: pixels, predictions: ../ranking/pixels.csv}
      - {name: learnt, predictions: ../ranking/learnt.csv}
  - name: Screening
    task: anomaly
    columns: {label: is_anomaly, score: anomaly_score}
    models:
      - {name: isolation-forest, predictions: ../anomaly/isolation-forest.csv}
      - {name: local-outliers, predictions: ../anomaly/local-outliers.csv}
