title: Diabetes progression after one year
description: Each patient was predicted from ten baseline measurements, by models trained without that patient.
name: Diabetes patients
task: regression
baseline: neighbours
slices: [age]
gates:
  - {metric: rmse, max_drop: 0, beyond_noise: true}
models:
  - {name: neighbours, predictions: neighbours.csv, description: Mean of the five nearest patients}
  - {name: ridge, predictions: ridge.csv, description: Ridge regression}
  - {name: forest, predictions: forest.csv, description: Random forest of 100 trees}
