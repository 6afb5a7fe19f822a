title: Appendix
sections:
  about: About this report
  data: The data as read
  data_of: "The data as read: {name}"
  definitions: Definitions
  method: Method
  run: Reproducing this report
data:
  files: Input files
  truth: Labels
  training: "{model}, on training data"
  parts: "{count} parts"
  bytes: "{count} bytes"
  in_memory: {one: A table passed from Python, other: "{count} tables passed from Python"}
  columns: Columns
  rows: Rows
  settings: Settings
  paired_by: Rows were matched by {roles}.
  by_position: Rows have no ids, and were matched by position.
  left_out: "Left out: {unlabelled} without a label, and {unpredicted} that some model did not predict."
  none_left_out: None was left out.
  resampled_by:
    row: Intervals treat the {count} rows as independent.
    unit: Intervals treat the {count} units as independent, and keep each one’s rows together.
    query: Intervals treat the {count} queries as independent.
    user: Intervals treat the {count} users as independent, and keep each one’s rows together.
  partitioned: The data was read in partitions, so metrics that need a global order, such as AUC, medians and Spearman’s correlation, hold to about 0.00001.
definitions: Tools differ on these metrics. This report uses the following definitions.
method:
  intervals: >-
    A {level} interval shows how far a result could move with another test set of the same size
    and source; it does not cover retraining, or a change in the data. Rows (or whole units,
    queries or users) are hashed into a few hundred buckets, the same for all models. Standard
    errors come from leaving out one bucket at a time. Intervals are a studentised bootstrap of
    1,000 replicates over the buckets, or Wilson’s for proportions and other metrics with a
    fixed range. A metric with no sound
    interval shows none.
  differences: >-
    Models are compared on the same cases, so a difference can be clear even where two intervals
    overlap.
  tests:
    paired_t: Differences are tested with a paired t test on the buckets.
    mcnemar: Unweighted accuracy is tested with McNemar’s exact test.
    permutation: Where the models differ in fewer than 30 buckets, a paired permutation test is used.
  clearly: >-
    “Clearly” means a two-sided p-value under {alpha}, after Holm’s correction for the number of
    models or slices tested. A model that fails a gate or has a critical finding is not
    recommended.
run:
  command: Command
  created: Made
  settings: Settings
  rules: Rules changed
  skipped: History not read
  versions: Versions
rule_changes:
  off: "{rule} switched off"
  tuned: "{rule} retuned"
  added: "{rule} added"
skipped:
  damaged: "{file} (damaged)"
  newer: "{file} (from a newer version)"
signature: {reviewer: Reviewed by, signature: Signature, date: Date}
