# `name` is as written within a sentence. `meaning` is one line; a `note` is said once beneath the
# table of metrics; `definitions` holds the variants on which tools differ.
auc:
  name: AUC
  meaning: The chance that a positive case scores above a negative one; 0.5 is guessing.
accuracy:
  name: accuracy
  meaning: The share of cases classed rightly.
aucpr:
  name: AUCPR
  meaning: Precision averaged over all levels of recall; suits rare positives.
  definitions:
    average_precision: "Average precision: the precision at each threshold, weighted by the recall that it adds."
    trapezoid: As in ML.NET, the mean over positive rows of the precision just before and just after each.
f1:
  name: F1
  meaning: Precision and recall in one figure; high only if both are.
precision:
  name: precision
  meaning: Of the cases called positive, the share that are.
recall:
  name: recall
  meaning: Of the positive cases, the share that are found.
specificity:
  name: specificity
  meaning: Of the negative cases, the share that are cleared.
balanced_accuracy:
  name: balanced accuracy
  meaning: The mean of recall and specificity.
mcc:
  name: MCC
  meaning: The correlation of predicted and true classes.
log_loss:
  name: log loss
  meaning: The error of the probabilities; confident mistakes cost most.
  definitions:
    nats: The mean of minus the natural logarithm of the probability given to the true class, kept just above 0.
    bits: As in ML.NET, the mean of minus the base-2 logarithm of the probability given to the true class.
log_loss_reduction:
  name: log-loss reduction
  meaning: The share of a guess’s log loss that the model removes.
  note: A log-loss reduction of 0.20 means 20% less loss than predicting the class frequencies.
brier:
  name: Brier score
  meaning: The mean squared error of the probabilities.
ece:
  name: calibration error
  meaning: How far stated probabilities are from observed rates.
ks:
  name: KS statistic
  meaning: The widest gap between the two classes’ score distributions.
cost:
  name: cost per case
  meaning: The mean cost of the errors.
detection_rate:
  name: {one: detection rate at 1 false alarm, other: "detection rate at {k} false alarms"}
  meaning: The share of anomalies found when that many normal cases may be flagged.

micro_accuracy:
  name: micro-accuracy
  meaning: The share of cases classed rightly.
  note: &micro_macro Micro-accuracy, the usual single figure for a business, counts every case equally; macro-accuracy, every class. If the cases were support tickets, the first would say how often one reaches the right team, and the second would count a small team as much as a large one.
macro_accuracy:
  name: macro-accuracy
  meaning: The share of each class that is found, averaged over classes.
  note: *micro_macro
macro_f1:
  name: macro F1
  meaning: Each class’s balance of precision and recall, averaged equally.
weighted_f1:
  name: weighted F1
  meaning: Each class’s F1, averaged by the size of the class.
kappa:
  name: Cohen’s kappa
  meaning: Agreement with the labels beyond what chance would give.
macro_auc:
  name: macro AUC
  meaning: How well each class is told from the rest; 0.5 is guessing.
top_accuracy:
  name: top-{k} accuracy
  meaning: How often the true class is among that many most probable.

rmse:
  name: RMSE
  meaning: The typical size of an error, with large ones counting extra.
  note: &label_scale MAE, MSE and RMSE are in the label’s scale (MSE in its square), so they compare only between models tested on the same data.
r2:
  name: R²
  meaning: The share of the labels’ variation explained; 0 is guessing the mean.
mae:
  name: MAE
  meaning: The mean size of an error.
  note: *label_scale
mse:
  name: MSE
  meaning: The mean squared error.
  note: *label_scale
median_ae:
  name: median error
  meaning: Half of the errors are smaller than this.
max_error:
  name: largest error
  meaning: The size of the single worst error.
bias:
  name: bias
  meaning: The mean of prediction minus label; above 0, predictions run high.
mape:
  name: MAPE
  meaning: The mean error as a fraction of the label.

ami:
  name: AMI
  meaning: How well the clusters match the labels; 0 is chance.
nmi:
  name: NMI
  meaning: The information that clusters and labels share.
  note: NMI rises with the number of clusters, even random ones; AMI corrects for that.
  definitions:
    mean_entropy: Mutual information divided by the mean of the labels’ and the clusters’ entropies.
    label_entropy: As in ML.NET, mutual information divided by the entropy of the labels.
davies_bouldin:
  name: Davies–Bouldin
  meaning: The spread of the clusters relative to the gaps between them.
average_distance:
  name: average distance
  meaning: How far a row lies from its cluster’s centre.
  definitions:
    euclidean: The mean Euclidean distance from a row to its centroid; without features, the mean of the distances as given.
    squared: As in ML.NET, the mean of each row’s smallest given distance; from features alone, the mean squared distance.
ari:
  name: ARI
  meaning: Agreement with the labels on which rows belong together; 0 is chance.
homogeneity:
  name: homogeneity
  meaning: How far each cluster holds just one label.
completeness:
  name: completeness
  meaning: How far each label stays in just one cluster.
calinski_harabasz:
  name: Calinski–Harabasz
  meaning: The variance between clusters over that within them.
silhouette:
  name: silhouette
  meaning: How much nearer a row is to its own cluster than to the next.

ndcg:
  name: NDCG@{k}
  meaning: How good the top of the list is, as a share of the best possible order.
  definitions:
    expected_ties: DCG divided by that of the ideal order of all judged items. A query with nothing relevant scores 0. Tied scores get the mean over all their orders.
    worst_ties: DCG divided by that of the ideal order of all judged items. A query with nothing relevant scores 0. Among tied scores, the least relevant item comes first.
dcg:
  name: DCG@{k}
  meaning: The relevance gathered at the top of the list, earlier places counting more.
  definitions:
    expected_ties: &dcg The sum of gain / ln(rank + 1) over the first k places, averaged over queries, with the gains given under “Settings”.
    worst_ties: *dcg
precision_at:
  name: precision@{k}
  meaning: The share of the top places that hold a relevant item.
recall_at:
  name: recall@{k}
  meaning: The share of the relevant items that reach the top places.
map:
  name: MAP
  meaning: The mean precision at each relevant item.
mrr:
  name: MRR
  meaning: How early the first relevant item comes; 0.5 is second place.

pearson:
  name: Pearson correlation
  meaning: How closely predictions follow the gold scores along a straight line.
  note: A Pearson correlation of 1 means a straight-line relation, not equal values.
spearman:
  name: Spearman correlation
  meaning: How closely predictions put the cases in the gold order.
