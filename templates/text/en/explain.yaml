metrics: Metrics
rules: Rules
more: Run “reportgen explain NAME” for more about one.
labels:
  tasks: Tasks
  range: Range
  requires: Requires
  interval: Interval
  standard: Definition
  mlnet: "With convention: mlnet"
  note: Note
  severity: Severity
  when: Fires when
  parameters: Parameters
  causes: Likely causes
  check: Next
spread:
  proportion: Wilson’s.
  bounded: Wilson’s, for the number of trials that gives the same standard error, widened where few cases tell.
  of_counts: Wilson’s, for the number of trials that gives the same standard error.
  mean: A studentised bootstrap.
  ratio: A symmetric studentised bootstrap.
  tests_only: None, as the metric’s bias would make one misleading; differences are still tested.
  none: None, as no sound one exists.
