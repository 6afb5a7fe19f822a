"""From paired rows to estimates of every metric, for each model and slice."""
