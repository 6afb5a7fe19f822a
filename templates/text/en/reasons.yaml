undefined:
  needs_score: A “score” or “probability” column is needed.
  needs_probability: A “probability” column is needed.
  needs_probabilities: A probability for each class is needed, in the “probabilities” columns.
  needs_decision: A predicted class is needed, from a “prediction” column or a “threshold”.
  needs_label: A “label” column with the true groups is needed.
  needs_features: The “features” columns are needed.
  needs_distances: The “features” or “distances” columns are needed.
  needs_user: A “user” column is needed.
  no_weight: No row with any weight is left to measure.
  one_class: The labels need to hold at least two classes.
  no_positives: The labels need to hold a positive case.
  no_negatives: The labels need to hold a negative case.
  no_predicted_positives: No case was called positive; a lower “threshold” would give a value.
  no_variation: Both the labels and the model’s outputs need to vary.
  too_few_classes: With so few classes, the true one is always among the top guesses.
  too_few_clusters: There need to be at least two clusters, and more rows than clusters.
  constant_label: The labels are all equal, so there is no variation to explain.
  zero_label: Some labels are 0, and an error cannot be a fraction of 0.
  overflow: The values are too large to compute with; rescale them.
caveats:
  heavy_tails: A few extreme cases dominate this figure, so its interval may be too narrow.
  few_cases: Few cases bear on this figure, so its interval is rough, and may be too narrow or too wide.
  sampled: Measured on a seeded random sample of the rows.
