# There is a file for each night of June 2025. `reportgen demo` replays the month; for one night:
#   reportgen build manifest.yaml --date 2025-06-28
title: Nightly check of the odd-digit detector
description: >-
  A model is retrained each night and tested on the same images. The dates are invented, and a
  fault was planted on the last three nights.
name: Odd digits
task: binary
truth: truth.csv
history: history
baseline: production
gates:
  - {metric: auc, max_drop: 0.02, against: previous}
models:
  - {name: production, predictions: production.csv, description: Trained once}
  - {name: retrained, predictions: "predictions/{date}.csv", description: Trained last night}
