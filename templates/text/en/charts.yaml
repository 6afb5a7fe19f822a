# A chart's entry holds its title, its alt text and the sentences that its caption may use.
# Where a sentence names the best model and the next, `_one` is for a lone model, `_level` for models
# that agree, and `_range` for the rest.
any:
  some_models: Shows {shown} of the {total} models.
  models_left_out: Shows {shown} of the {total} models; results.json has them all.
  against: against {model}
  lacking: Not drawn for {models}, whose predictions lack what this chart needs.
  intervals: Lines are {level} intervals.
  higher: "{metric} (higher is better)"
  lower: "{metric} (lower is better)"
  zero: "{metric} (nearer zero is better)"
  counts: "{rows} in rows; {columns} in columns"
  shares: "{rows} in rows; {columns} in columns; percent of each row, rounded"
  outside: Up to {share} of a model's cases lie beyond the axes and are not drawn.
  root: "{quantity} (square-root scale)"
  log: "{quantity} (logarithmic scale)"
  coincide: The lines of {models} coincide.
  enlarge: Tap the chart to enlarge it.
  darker: Darker means more cases.
  in_use: Markers show the decision in use.
  weighted: Cases count by their weight.
  unweighted: Here every case counts once, whatever its weight.
  some_clusters: Shows each model's {shown} largest clusters, of up to {total}.
  spread: Markers are means, and lines reach one standard deviation either way.

quantities:
  cases: Cases
  false_alarms: Negatives wrongly flagged (false-positive rate)
  caught: Positives caught (recall)
  flagged_rightly: Flagged cases that are positive (precision)
  reviewed: Cases reviewed, most suspect first
  false_positives: False alarms allowed
  detected: Anomalies detected
  stated_probability: Probability given by the model
  observed_positive: Cases that were positive
  stated_confidence: Probability given to the most likely class
  observed_right: Cases where that class was right
  probability: Probability given by the model
  score: Score given by the model
  share_of_class: Share of the class
  positives: Positives
  negatives: Negatives
  threshold: Threshold
  value: Value at that threshold
  cost_per_case: Cost per case
  actual_class: Actual class
  predicted_class: predicted class
  cluster: cluster
  class_recall: Cases of the class identified (recall)
  mistaken: Cases mistaken
  actual: Actual value
  predicted: Predicted value
  error: Error (predicted minus actual)
  share_of_cases: Share of cases
  mean_error: Mean absolute error
  rating: Actual rating
  predicted_rating: Predicted rating
  gold: Gold similarity
  predicted_similarity: Predicted similarity
  position: Results counted, from the top of the list
  mean_ndcg: Mean NDCG
  mean_dcg: Mean DCG
  share_of_queries: Queries that reach that value
  cluster_share: Share of cases in each cluster
  cluster_spread: Mean distance to the cluster's centre
  first_component: First principal component
  second_component: Second principal component
  first_feature: First feature
  second_feature: Second feature

guides:
  chance: Chance
  perfect: Perfect prediction
  calibrated: Perfect calibration
  no_error: No error
  threshold: Threshold in use

differences:
  title: "{model} against {others}: difference in {metric}"
  others: the others
  alt: Dot plot of paired differences, with their intervals and a line at zero.
  in_points: "{metric}, in percentage points"
  better: "{model} better"
  worse: "{model} worse"
  ahead: "{model} is clearly ahead of {others}."
  behind: "{model} is clearly behind {others}."
  differs: "{model} clearly differs from {others}."
  unclear: "{model} cannot be told apart from {others}."
  untested: The gap between {model} and {others} could not be tested.
  key: Lines are {level} intervals; a filled marker means more than chance would explain.
  strict: A hollow marker whose line misses zero fails a stricter test, which allows for few cases and many comparisons.

values:
  title: "{metric} at a glance"
  alt: Dot plot of the primary metric, with its interval.
  naive: Naive reference
  alone: "{model} scores {value}."
  beside: "{model} scores {value}, where the naive reference, which ignores the inputs, scores {naive}."

slices:
  title: "{metric} by slice, worst first"
  alt: Dot plot of the primary metric in each slice, with intervals.
  slice: Slice
  rows: Cases
  queries: Queries
  overall: "{model}, overall"
  worst: "{model} does worst on “{slice}”: {value}, against {overall} overall."
  worst_judged: "Of the slices large enough to judge, {model} does worst on “{slice}”: {value}, against {overall} overall."
  clear: That gap is more than chance would explain.
  clear_and_others: That gap is more than chance would explain, and it is also clearly weaker on {slices}.
  weak: It is clearly weaker on {slices}.
  none_weak: No slice is weaker by a margin both clear and large enough to matter.
  all_small: Every slice is too small to judge (hollow markers), so the order may be chance.
  small: Hollow markers, listed last, are slices too small to judge.
  some: Shows {shown} of the {total} slices.

trend:
  title: "{metric} run by run"
  alt: Line chart of the primary metric in each run, with interval bands.
  failed_key: Failed a gate
  break_key: Data or definition changed
  range: "{model} now stands at {value}; in the earlier runs since {date} it lay between {low} and {high}."
  since_passed: "{model} now stands at {value}, against {low} in the last run that passed, on {date}."
  step: "{model} now stands at {value}, against {low} on {date}."
  alone: "{model} now stands at {value}, with no earlier run that compares directly."
  failed:
    one: The run of {date} failed a gate.
    other: A gate failed in {count} runs, the latest on {date}.
  data:
    one: The test data changed on {date}, so runs either side do not compare directly.
    other: There are {count} breaks across which runs do not compare directly; at the latest, the test data changed on {date}.
  definition:
    one: A definition changed on {date}, so runs either side do not compare directly.
    other: There are {count} breaks across which runs do not compare directly; at the latest, a definition changed on {date}.
  bands: Bands are {level} intervals.
  some: Shows the last {shown} of {total} runs.

roc:
  title: Catches against false alarms (ROC)
  alt: ROC curves, which are better the nearer they pass to the top left corner.
  catch_one: With false alarms on at most {rate} of the negatives, {best} catches {high} of the positives.
  catch_level: With false alarms on at most {rate} of the negatives, each model catches {high} of the positives.
  catch_range: With false alarms on at most {rate} of the negatives, {best} catches {high} of the positives, against {low} for {next}.

precision_recall:
  title: Precision against recall
  alt: Precision-recall curves, which are better the nearer they pass to the top right corner.
  right_one: When set to catch {recall} of the positives, {best} is right on {high} of the cases it flags.
  right_level: When set to catch {recall} of the positives, each model is right on {high} of the cases it flags.
  right_range: When set to catch {recall} of the positives, {best} is right on {high} of the cases it flags, against {low} for {next}.
  chance: Flagging at random would give {share}.

gain:
  title: Cumulative gain
  alt: Curves of the share of positives found against the share of cases reviewed.
  found_one: Reviewing the {reviewed} of cases that {best} ranks first finds {high} of the positives.
  found_level: Reviewing the {reviewed} of cases ranked first finds {high} of the positives with each model.
  found_range: Reviewing the {reviewed} of cases ranked first finds {high} of the positives with {best}, and {low} with {next}.
  ceiling: A perfect order would find {share}.

detection:
  title: Detection rate by false alarms
  alt: Curves of the share of anomalies detected against the number of false alarms allowed.
  found_one: With false alarms limited to {allowed}, {best} detects {high} of the anomalies.
  found_level: With false alarms limited to {allowed}, each model detects {high} of the anomalies.
  found_range: With false alarms limited to {allowed}, {best} detects {high} of the anomalies, against {low} for {next}.

calibration:
  title: Can the probabilities be trusted?
  alt: Calibration curves of what happened against the probability given; the diagonal is ideal.
  gap: "A telling gap: where {model} says {stated} on average, the actual share is {observed}."
  chance: With this number of cases, chance alone could explain the gaps from the diagonal.
  key: Points under the diagonal promise too much, and points over it too little.

scores:
  title: Scores of positives and negatives
  alt: Histograms of each model's scores for the two classes.
  astray_one: At the threshold that splits the classes best, {best} leaves {high} of each class on the wrong side on average.
  astray_level: At the threshold that splits the classes best, each model leaves {high} of each class on the wrong side on average.
  astray_range: At the threshold that splits the classes best, {best} leaves {high} of each class on the wrong side on average, against {low} for {next}.
  key: The less the two shapes overlap, the better.
  piled: The end bars include the most extreme scores.

thresholds:
  title: What moving the threshold does
  alt: Curves of precision, recall and F1 against the decision threshold, for each model.
  peak: The F1 of {model} peaks at {f1}, at a threshold of {threshold}. Picked on these same cases, that figure is optimistic.
  key: A stricter threshold flags fewer cases, which usually gains precision and loses recall.

cost:
  title: Cost by threshold
  alt: Curves of the cost per case against the decision threshold, for each model.
  least: The cost of {model} is lowest, {cost} per case, at a threshold of {threshold}. Picked on these same cases, that figure is optimistic.
  now: With the decision in use it is {cost}.
  cut: Curves stop where the cost soars.

confusion:
  title: Right and wrong answers (confusion matrix)
  alt: Tables of actual against predicted class; right answers lie on the diagonal.
  errors: "{model} misses {missed} of the positives and wrongly flags {alarms} of the negatives."
  right_one: "{best} puts {high} of the cases on the diagonal, where the answer is right."
  right_level: Each model puts {high} of the cases on the diagonal, where the answer is right.
  right_range: "{best} puts {high} of the cases on the diagonal, where the answer is right, against {low} for {next}."
  key: Darker cells hold more of their row.
  some: Shows {shown} of {total} classes, picked for each model's commonest mistakes, so errors loom larger here than overall; “…” gathers the rest.

class_recall:
  title: Recall by class, worst first
  alt: Dot plot of the share of each class that each model identifies.
  rows: Class
  weakest:
    one: "{model} identifies {low} of the cases of “{worst}”, its weakest class by recall."
    other: "{model} identifies {low} of the cases of “{worst}”, one of its {count} weakest classes by recall."
  strongest: Its strongest is “{best}”, at {high}.
  even: "{model} identifies {high} of the cases of every class."
  some: Of the {total} classes with cases, the chart shows the {shown} weakest for {model}.

confused_pairs:
  title: The most frequent mistakes
  alt: Dot plot of how often each model takes one class for another.
  rows: Actual → predicted
  top:
    one: The commonest mistake of {model} is to take “{actual}” for “{predicted}”, which makes up {share} of its errors.
    other: One of the commonest mistakes of {model} is to take “{actual}” for “{predicted}”, which makes up {share} of its errors.
  of_each: The rows are each model's commonest mistakes.

predicted_actual:
  title: Predicted against actual
  alt: Density of cases by actual and predicted value; perfect predictions lie on the diagonal.
  half_one: Half of the predictions of {best} are within {high} of the actual value.
  half_level: With each model, half of the predictions are within {high} of the actual value.
  half_range: Half of the predictions of {best} are within {high} of the actual value; for {next}, within {low}.

residuals:
  title: Errors against the prediction
  alt: Density of cases by predicted value and error, with a line at no error.
  halves: "{model} misses by {lower} on average where it predicts less than about {split}, and by {upper} where it predicts more."
  flat: "{model} misses by {error} on average, and its predictions barely vary."
  key: A level band around zero is healthy; a slope, curve or funnel is a pattern that the model has missed.

errors:
  title: Distribution of errors
  alt: Curves of how often each size of error occurs; a narrow peak at zero is best.
  lean: "{model} predicts too high in {over} of the cases and too low in {under}."
  key: A taller, narrower peak at zero is better. Errors are counted in bins {width} wide.

error_by_label:
  title: Error by size of the actual value
  alt: Dot plot of the mean absolute error in bands of the actual value.
  rows: Actual value
  ends: "{model} misses by {low} on average on the lowest actual values, and by {high} on the highest."

by_rating:
  title: Prediction by actual rating
  alt: Mean and spread of the predicted rating for each actual rating.
  ends: Where the actual rating is about {least}, {model} predicts {low} on average; where it is about {most}, it predicts {high}.
  even: Every actual rating is {least}, and {model} predicts {low} on average.

error_by_activity:
  title: Error by user activity
  alt: Dot plot of the mean absolute error by how many ratings a user has in the test set.
  rows: Ratings per user
  ends: "{model} misses by {low} on average for the users with fewest ratings in the test set, and by {high} for those with most."

predicted_gold:
  title: Predicted and gold similarity
  alt: Density of pairs by predicted and gold similarity, for each model.
  line_one: The pairs of {best} follow a straight line with a correlation of {high}.
  line_level: With each model, the pairs follow a straight line with a correlation of {high}.
  line_range: The correlation is highest for {best} ({high}), ahead of {next} ({low}).
  flat: The values do not vary, so there is no correlation to measure.
  key: A narrow rising band is good, whatever the model's scale.

by_gold:
  title: Prediction by gold band
  alt: Mean and spread of the predicted similarity in each band of gold similarity.
  ends: Where the gold similarity is about {least}, {model} predicts {low} on average; where it is about {most}, it predicts {high}.
  even: Every gold similarity is {least}, and {model} predicts {low} on average.

ndcg_by_position:
  title: NDCG by position
  alt: Curves of NDCG against the number of results counted.
  same: "{model} is highest both at the first result ({first}) and over the first {depth} ({last})."
  alone: "{model} scores {first} at the first result and {last} over the first {depth}."
  level: Each model scores {first} at the first result and {last} over the first {depth}.
  changes: "{early} is highest at the first result ({first}), but {model} over the first {depth} ({last})."
  key: The ideal order scores 1.

dcg_by_position:
  title: DCG by position
  alt: Curves of the gain gathered against the number of results counted.
  gathered: "{model} gathers a gain of {last} over the first {depth} results, {share} of it from the first."
  nothing: "{model} gathers no gain over the first {depth} results."

query_scores:
  title: How the queries spread
  alt: Curves of the share of queries that reach each value of the primary metric; higher curves are better.
  half_one: The median query scores {high} with {best}.
  half_level: The median query scores {high} with each model.
  half_range: The median query scores {high} with {best}, and {low} with {next}.
  zero: "{model} scores 0 on {share} of the queries."

wins:
  title: Wins and losses, query by query
  alt: Bars of the number of queries won, drawn and lost against each other model.
  better: "{model} better"
  same: Equal
  finding:
    one: "{model} does better than {other} on 1 query, worse on {worse} and equally well on {same}."
    other: "{model} does better than {other} on {count} queries, worse on {worse} and equally well on {same}."
  key: A model that is better on average can still lose on many queries.

cluster_sizes:
  title: Cluster sizes
  alt: Bars of the share of cases in each cluster, for each model.
  sizes: The {clusters} clusters of {model} each hold from {low} to {high} of the cases.
  single: "{model} finds one cluster, with {high} of the cases."
  noise: "{model} leaves {share} unclustered."

projection:
  title: The clusters in two dimensions
  alt: Scatter of the cases in two dimensions, coloured by cluster, with each cluster's centre.
  kept: This flat view keeps about {share} of the variation in the features; clusters that overlap here may be apart in the rest.
  whole: The two features are drawn as they are.
  key: Ringed dots are cluster centres, in their cluster's colour.
  own_colours: Colours do not carry over between models.
  grey: The smaller clusters are grey.
  noise: Unclustered cases are not drawn.
  sampled: Drawn from a sample of {cases} cases.

cluster_spread:
  title: How tight each cluster is
  alt: Bars of the mean distance from a case to its cluster's centre, for each model.
  ends: Of the clusters drawn for {model}, “{best}” is the tightest ({low}) and “{worst}” the loosest ({high}).
  single: For {model}, cases lie {high} from their centre on average.

clusters_labels:
  title: Clusters against the known classes
  alt: Tables of class against cluster, for each model.
  pure_one: With {best}, {high} of the cases belong to the commonest class of their cluster.
  pure_level: With each model, {high} of the cases belong to the commonest class of their cluster.
  pure_range: With {best}, {high} of the cases belong to the commonest class of their cluster; with {next}, {low}.
  counts_differ: That share rises with the number of clusters, so it does not rank these models.
  key: One dark cell in each row and column would be a perfect match.
  some: Shows only the largest classes and their main clusters; any “…” gathers the rest.
