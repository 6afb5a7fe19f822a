# `when` is for `explain` and the manual, and may use the rule's parameters. `meaning` goes on page
# 1. `evidence` has a sentence for each variant; an `estimate` is a value with its interval. A
# `warning` entry, or one named after a variant or a circumstance, rewords parts for that case.
perfect_score:
  title: Perfect score
  when: Accuracy, micro-accuracy or AUC is 1, with two classes or more. From {threshold} it is a warning, unless guessing does nearly as well.
  meaning: Real models are seldom perfect; suspect that the answers leaked into the model.
  warning: {title: Near-perfect score}
  evidence:
    plain: "{model}: {metric} is exactly 1."
    nearly: "{model}: {metric} is {value}."
  causes: a feature that gives the label away, overfitting, or testing on training data.
  check: look for test rows in the training data, and for features that are known only after the outcome.
suspiciously_high_r2:
  title: Suspiciously high R²
  when: R² is {threshold} or more. From {critical} it is critical.
  meaning: A high R² is not always good; so close a fit often means that the answers leaked.
  evidence:
    plain: "{model}: R² is {value}."
  causes: a feature computed from the label, overfitting, testing on training data, or a strong trend that any model would follow.
  check: look for test rows in the training data, and refit without the most influential feature.
negative_r2:
  title: Negative R²
  when: R² is below 0.
  meaning: The predictions are no better than always predicting the mean.
  evidence:
    plain: "{model}: R² is {estimate}."
  causes: predictions on another scale than the labels (logged or standardised), rows out of step, or test data unlike the training data.
  check: look at the chart of predicted against actual values for an offset or a wrong slope.
modest_r2:
  title: Modest R²
  when: R² is between 0 and {threshold}.
  meaning: Much of the variation is unexplained. Guessing the mean gives 0, and a value such as 0.5 can be normal for the problem.
  evidence:
    plain: "{model}: R² is {estimate}."
  causes: a noisy label, or features that carry little of what drives it.
  check: judge whether the typical error (MAE) is small enough for the decisions that rest on it.
auc_at_chance:
  title: AUC at chance
  when: AUC is 0.5 or less. It is a warning if only its interval reaches 0.5.
  meaning: The scores tell the classes apart no better than a coin toss.
  warning:
    title: AUC may be at chance
    meaning: This data cannot show that the scores beat a coin toss.
  evidence:
    plain: "{model}: AUC is {estimate}, where guessing gives 0.5."
    interval: "{model}: AUC is {estimate}, and the interval includes 0.5."
  causes: features with no signal, predictions out of step with the labels, or too few cases.
  check: confirm that each score belongs to its row, and that the right column was read.
inverted_scores:
  title: Inverted scores
  when: AUC is clearly below 0.5.
  meaning: The scores run backwards, with negative cases above positive ones.
  evidence:
    plain: "{model}: AUC is {value}; read the other way round it would be {flipped}."
  causes: the column holds the other class’s probability, or low scores are meant to be positive.
  check: check “positive” and “score_direction” in the manifest.
negative_correlation:
  title: Negative correlation
  when: The Pearson correlation is below 0.
  meaning: "The scores run backwards: strongly related is not the same as right."
  evidence:
    plain: "{model}: the Pearson correlation is {estimate}."
  causes: the column holds a distance and not a similarity, or the rows are out of step.
  check: compare a few cases by hand, and turn distances into similarities.
no_better_than_naive:
  title: No better than guessing
  when: The primary metric is no better than the naive reference’s. It is a warning if it is better, but not clearly, or if only imbalanced classes make accuracy hard to beat.
  meaning: On the deciding metric, a rule that ignores the inputs does as well.
  warning:
    title: Not clearly better than guessing
    meaning: On the deciding metric, this data cannot show that the model beats a rule that ignores the inputs.
  evidence:
    plain: "{model}: {metric} is {estimate}, against {naive} for the naive reference."
    not_clearly: "{model}: {metric} is {value}, against {naive} for the naive reference; compared on the same cases, the gap could be chance."
    rare_classes: "{model}: {metric} is {estimate}, against {naive} for always naming the largest class; but it is clearly better when all classes count equally."
  causes: features with little signal, a fault in training or in the export, or a metric that guessing does well on.
  check: confirm that the predictions belong to these rows, and that the primary metric reflects what the model is for.
constant_predictions:
  title: Constant predictions
  when: Every output is the same.
  meaning: The output is the same whatever the input.
  evidence:
    plain: "{model}: one and the same output for all {cases}."
  causes: training failed, the features were empty when scoring, or the wrong column was exported.
  check: open the prediction file, and compare it with the column mapping in the appendix.
overfitting:
  title: Overfitting
  when: The primary metric is clearly better on “train_predictions”, by at least {threshold} of the model’s gain over the naive reference.
  meaning: Results are much better on the training data, so only the test figures should be quoted.
  evidence:
    plain: "{model}: {metric} is {train} on the training data and {value} on the test data."
  causes: a model too flexible for its data, or test data from another period or source.
  check: try stronger regularisation or more data, and keep it only if the test result improves.

small_test_set:
  title: Small test set
  when: There are under {rows} rows, {queries} queries, or {class_rows} rows of a class.
  meaning: The figures are rough; rely on the intervals, not the single values.
  classes:
    title: Few cases of a class
    meaning: Figures that depend on such a class are rough.
    causes: a small hold-out, or rare classes.
  absent:
    title: A class has no cases
    meaning: Nothing shows how well the two classes are told apart.
    sentence: No case has the label “{classes}”.
    causes: the wrong positive class or label column, or a filter that removed the class.
    check: check the labels, and “positive” in the manifest.
  evidence:
    plain: "The test set has only {cases}, where {least} is a bare minimum."
    queries: "The test set has only {cases}, where {least} is a bare minimum."
    classes:
      one: "The class “{classes}” has {rows} of the cases, where {least} is a bare minimum."
      other: "{count} classes have fewer than {least} cases each, among them {classes}; the smallest has {rows}."
  causes: a small hold-out, or little labelled data.
  check: gather more test data, or pool the out-of-fold predictions of a cross-validation.
class_imbalance:
  title: Imbalanced classes
  when: The largest class is {threshold} times the smallest, or more.
  meaning: Accuracy can mislead here, as it can be high while a rare class is missed.
  no_accuracy: {meaning: An overall figure can look good while a rare class is missed.}
  fair_metrics: {check: "give rare classes their due by reading {metrics}."}
  no_fair_metrics: {check: see how the rare classes fare on their own.}
  evidence:
    plain: "The class “{largest}” ({largest_share} of cases) is {ratio} times the size of “{smallest}” ({smallest_share})."
  causes: usually the nature of the problem, not a fault.
  check: "read the metrics that give rare classes their due: AUCPR, F1, and balanced or macro-accuracy."
missing_predictions:
  title: Missing predictions
  when: A model has no prediction for some labelled rows.
  meaning: Cases that any model skipped were left out for all, which flatters the results if they were the hard ones.
  evidence:
    plain: "{model}: no prediction for {count} of the labelled rows ({share})."
  causes: scoring failed on rows with missing or unseen values, or the file was cut short.
  check: find what the skipped rows have in common, and what would happen to them in production.
missing_queries:
  title: Missing queries
  when: A model returns nothing for some judged queries.
  meaning: Each unanswered query scores 0, which lowers the averages.
  evidence:
    plain: "{model}: no answer to {count} of the queries ({share})."
  causes: empty results, time-outs, or query ids that differ from those in the judgements.
  check: compare the query ids in the two files.
unlabelled_rows:
  title: Unlabelled rows
  when: Some rows have no label.
  meaning: Rows without a label were left out, so the results say nothing about them.
  evidence:
    plain: {one: One row has no label., other: "{count} rows have no label."}
  causes: outcomes that are not yet known, or ids that the file of labels lacks.
  check: confirm that the unlabelled rows resemble the rest.
few_normal_rows:
  title: Too few normal rows
  when: There are no more normal rows than the false positives allowed.
  meaning: The detection rate is 1 by definition, and says nothing about the model.
  evidence:
    plain: "The number of normal rows is {count}, so the {metric} allows all of them to be flagged."
  causes: a test set made mostly of anomalies.
  check: add normal rows, or lower “false_positives” in the manifest.
identical_models:
  title: Identical models
  when: Two models’ outputs are equal.
  meaning: Two models give the same output on every case, so comparing them shows nothing.
  evidence:
    plain: "{model}: the same outputs as {other}."
  causes: the same file listed twice, or an export that overwrote another.
  check: compare the files and their SHA-256 in the appendix.

weak_slice:
  title: Weak slice
  when: A slice of at least {min_rows} rows is clearly worse than the whole, by at least {threshold} of the model’s gain over the naive reference.
  meaning: The overall figure hides a part of the data where results are clearly worse.
  evidence:
    plain: "{model}: {metric} is {estimate} in “{slice}” ({cases}), against {overall} overall."
  causes: few such cases in training, features that mean something else there, or cases that are simply harder.
  check: read some errors from the slice, and decide whether its result is acceptable on its own.
slice_reversal:
  title: The leader loses in a slice
  when: In a slice of at least {min_rows} rows, another model clearly beats the leader, by at least {threshold} of the leader’s gain over the naive reference.
  meaning: The best model overall is not the best for every part of the data.
  evidence:
    plain: "{model}: {metric} is {value} in “{slice}” ({cases}), where {other} has {other_value}."
  causes: the models were trained on different data, or rely on different features.
  check: weigh how much the slice matters, and add a gate on it if it must not get worse.

micro_macro_gap:
  title: Classes fare unevenly
  when: Micro- and macro-accuracy differ clearly, by {threshold} or more.
  meaning: Micro-accuracy says how often a case is right and macro-accuracy how an average class fares, and here they disagree.
  evidence:
    plain: "{model}: {micro_share} of cases are right, but {macro_share} in the average class; weakest classes: {classes}."
    macro_higher: "{model}: the average class gets {macro_share} right, but only {micro_share} of all cases are; weakest classes: {classes}."
  causes: small classes had too few training cases, or were weighted up at the cost of large ones.
  check: see what the weak classes are mistaken for, and choose the primary metric that matches the goal.
no_log_loss_gain:
  title: Uninformative probabilities
  when: The log-loss reduction is 0 or less.
  meaning: The probabilities are no better than quoting the class frequencies.
  evidence:
    plain: "{model}: the log-loss reduction is {estimate}."
  causes: mistakes made with near certainty, training on rebalanced classes, or scores that are not probabilities.
  check: calibrate the model on held-out data before using its outputs as probabilities.
miscalibrated:
  title: Miscalibrated probabilities
  when: The calibration error is beyond noise, and {threshold} or more.
  meaning: Cases given a probability of, say, 80% do not come true 80% of the time.
  evidence:
    plain: "{model}: stated probabilities miss the observed rates by {value} on average."
  causes: an over- or underconfident kind of model, class weights, or class shares that have changed since training.
  check: see the calibration chart, and recalibrate if decisions use the probabilities and not just their order.
extreme_probabilities:
  title: Extreme probabilities
  when: More than {threshold} of the probabilities lie within 0.01 of 0 or 1.
  meaning: Nearly every prediction claims certainty, so accuracy is not enough to judge by.
  evidence:
    plain: "{model}: {share} of the probabilities are within 0.01 of 0 or 1."
  causes: an easy problem, or an overconfident model such as naive Bayes or a single tree.
  check: read the log loss, which shows what the confident mistakes cost.
biased:
  title: Biased predictions
  when: The bias is clearly not 0, and at least {threshold} of the RMSE.
  meaning: The errors lean one way, so they add up in totals instead of cancelling.
  evidence:
    plain: "{model}: predictions run high, with a bias of {estimate}, or {share} of the RMSE."
    under: "{model}: predictions run low, with a bias of {estimate}, or {share} of the RMSE."
  causes: labels that have drifted since training, or a transformed label that was not turned back correctly.
  check: compare the mean label in the training and the test data.
large_errors_dominate:
  title: A few large errors dominate
  when: RMSE is more than {threshold} times MAE.
  meaning: RMSE is driven by a few cases, and overstates the usual error.
  evidence:
    plain: "{model}: RMSE is {value}, which is {ratio} times the MAE of {mae}."
  causes: outliers, wrong labels, or errors that grow with the label.
  check: look up the cases listed under “Errors”.
cluster_counts_differ:
  title: Different numbers of clusters
  when: The models use different numbers of clusters.
  meaning: Average distance falls whenever clusters are added, so it is not ranked.
  evidence:
    plain: The models use from {least} to {most} clusters.
  causes: usually a deliberate search for the right number.
  check: compare on AMI if there are labels, and otherwise on Davies–Bouldin or the silhouette.
degenerate_clusters:
  title: Degenerate clusters
  when: There is only one cluster, or more than {threshold} of the clusters hold a single row.
  meaning: The clusters group nothing, and a distance near 0 means nothing here.
  evidence:
    plain:
      one: "{model}: every clustered row is in one cluster."
      other: "{model}: {count} clusters, as every row is marked as noise."
    single_rows: "{model}: there is just one row in {count} of the {clusters} clusters."
  causes: a radius or number of clusters that does not suit the data, unscaled features, or an id column read as the cluster.
  check: see the cluster sizes, and the column mapping in the appendix.
