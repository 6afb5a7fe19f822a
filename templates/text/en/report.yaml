title: Model evaluation
evaluations: "{count} evaluations"
evaluation: "Evaluation {number} of {count}"
contents: Contents
more: "{count} more"
range: "{low} to {high}"
millions: "{number}M"
count:
  rows: {one: 1 case, other: "{count} cases"}
  queries: {one: 1 query, other: "{count} queries"}
  unit: {one: 1 unit, other: "{count} units"}
  user: {one: 1 user, other: "{count} users"}
severity: {critical: Critical, warning: Warning, note: Note}
better: {higher: higher is better, lower: lower is better, zero: best at zero}
slice: {name: "{column}: {value}", missing: (no value), other: (all others)}

sections:
  summary: Summary
  findings: Findings
  gates: Gates
  metrics: All metrics
  comparisons: Head to head
  charts: Charts
  slices: Slices
  errors: Errors
  history: History

facts:
  data: Data
  size: Tested on
  weighted: weighted
  positive: Positive class
  positive_share: "{label} ({share} of cases)"
  classes: Classes
  decision: Decision rule
  left_out: Left out
  unpredicted: "{count} not predicted"
  unlabelled: "{count} unlabelled"
decision:
  prediction: the predicted class
  probability: probability
  probabilities: the most probable class
  score: score
  varies: differs by model; see the appendix

columns:
  against: Against
  before: Before
  change: Change
  class: Class
  difference: Difference
  evaluation: Evaluation
  file: File
  findings: Findings
  flagged: Flagged
  found: Found
  gates: Gates
  input: Input
  leader: Leader’s result
  metric: Metric
  model: Model
  now: Now
  p: p-value
  probability: Probability of “{label}”
  queries: Queries
  reading: Reading
  remark: Remark
  requirement: Requirement
  result: Result
  row: Row
  rows: Cases
  score: Score
  slice: Slice
  test: Test data
  threshold: Threshold
  training: Training data
  verdict: Verdict

tags:
  recommended: recommended
  suspect: under suspicion
  tied: tied
  ruled_out: ruled out
  baseline: baseline
model_facts:
  clusters: {one: 1 cluster, other: "{count} clusters"}
  single_row_clusters: "{count} of a single row"
  noise_share: "{share} unclustered"
naive:
  name: Naive reference
  column: Naive
  class_frequencies: always the commonest class
  cheaper_answer: always the cheaper answer
  same_score: the same score for every case
  mean: always predicts the mean
  random_order: ranks at random
  no_correlation: no relation to the labels
  shuffled: the same clusters, shuffled
reading:
  better: clearly better
  worse: clearly worse
  within: could be chance
  untested: not tested

overview:
  title: Verdicts
  no_findings: None
  key: Small figures are {level} intervals. Each evaluation has its own data and metric, so results do not compare from row to row.

leaderboard:
  title: Leaderboard
  all: All {count} models
  primary: "The deciding metric is {metric}: {meaning}"
  intervals: Small figures are {level} intervals, where the true value plausibly lies.
  best: Bold marks the best in each column.
  best_where_ranked: Bold marks the best, where a column ranks the models.
  best_eligible: Bold marks the best model that is not ruled out or suspect.
  left:
    one: One more model is under “All metrics”.
    other: Another {count} models are under “All metrics”.

gates:
  title: "Gates: {tally}"
  but_baseline: "{passed}, but the baseline falls short"
  pass: Passed
  fail: Failed
  barred: Not met
  baseline: The baseline is not gated, but cannot be recommended if it does not meet a requirement.
  left: More results are under “Gates”.

findings:
  main: Main findings
  none: None. The automatic checks found nothing amiss.
  more: with {count} more to follow
  all_models: all models
  causes: "Likely causes:"
  check: "Next:"
  left: "Another {count} such results are in results.json."
  only_warning: "{sentence} This is only a warning."
  only_note: "{sentence} This is only a note."
  own:
    min: "{model}: {metric} is {value}, below the minimum of {bound}."
    max: "{model}: {metric} is {value}, above the maximum of {bound}."
  critical: "{count} critical"
  warning: {one: 1 warning, other: "{count} warnings"}
  note: {one: 1 note, other: "{count} notes"}

metrics:
  key: An arrow shows which way is better, beside the range of possible values.
  best_at_zero: best at 0
  prices: A false positive costs {positive}; a false negative, {negative}.
  marks: ✓ is clearly better than the baseline, and × clearly worse.
  missing: "Not computed: {metrics}. {reason}"
  missing_for: "Not computed for {models}: {metrics}. {reason}"

pairs:
  key: The difference is the first model’s result minus the second’s, with its {level} interval. The p-value is how often equally good models would differ this much.
  corrected: The p-values are corrected for the number of pairs; the intervals are not, and can exclude zero by chance.
  correct:
    better: Fixed
    worse: Broken
    key: Fixed cases are those that only the first model gets right; broken ones, only the second.
  error:
    better: Nearer
    worse: Further
    key: The last columns count the cases in which the first model is nearer to the truth, or further from it.
  query:
    better: Wins
    worse: Losses
    key: Wins and losses count the queries that the first model ranks better, or worse.
training:
  title: "{metric} on training and test data"
  key: A model that does much better on its training data has learnt those rows, not the pattern.

slices:
  title: "Results of {model} by slice, worst first"
  small: small
  small_key: Small slices have too few cases to judge.
  weak: weak
  weak_key: In a weak slice, {metric} is clearly worse than overall.
  undefined: A dash means that the metric is undefined in the slice.
  pooled:
    one: One rare value of {column} is shown as “all others”.
    other: "{count} rare values of {column} are pooled as “all others”."

errors:
  whose: This section examines {model}; results.json holds the same for every model.
  classes: Results by class, lowest F1 first
  classes_key: Precision is how often a prediction of the class is right, and recall how much of the class is found.
thresholds:
  title: What another threshold would do
  title_without_one: What different thresholds would do
  key: Flagged is the share of cases called positive.
  optimistic: "A “best” threshold was picked on this test set, so its results are optimistic: confirm it on other data."
  in_use: in use
  best_for: best {metrics} (optimistic)

history:
  title: Since the last run
  first: This is the first recorded run.
  previous: That run was on {date}.
  same: The {metric} of {model} is unchanged.
  moved_beyond: The {metric} of {model} has gone from {before} to {after}, which is more than noise.
  moved_within: The {metric} of {model} has gone from {before} to {after}, which could be noise.
  moved_untested: The {metric} of {model} has gone from {before} to {after}.
  last_passed: In the last run that passed, on {date}, it was {value}.
  breaks:
    data: The test data has changed, so the two runs do not compare directly.
    definition: A metric’s definition has changed, so the two runs do not compare.
  previous_best: The leader then was {model}.
  changes: Changes since {date}
  models_added: "New models: {names}."
  models_removed: "No longer evaluated: {names}."
  new_findings: "New findings: {names}."
  cleared_findings: "Findings that have cleared: {names}."

left:
  models: {one: One more model is in results.json., other: "Another {count} models are in results.json."}
  pairs: {one: One more pair is in results.json., other: "Another {count} pairs are in results.json."}
  slices: {one: One more slice is in results.json., other: "Another {count} slices are in results.json."}
  classes: {one: One more class is in results.json., other: "Another {count} classes are in results.json."}
  gates: {one: One more result is in results.json., other: "Another {count} results are in results.json."}
  changes: {one: One more change is in results.json., other: "Another {count} changes are in results.json."}
