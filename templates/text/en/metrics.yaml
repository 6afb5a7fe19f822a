auc:
  name: AUC
accuracy:
  name: accuracy
aucpr:
  name: AUCPR
f1:
  name: F1
precision:
  name: precision
recall:
  name: recall
specificity:
  name: specificity
balanced_accuracy:
  name: balanced accuracy
mcc:
  name: MCC
log_loss:
  name: log loss
log_loss_reduction:
  name: log-loss reduction
brier:
  name: Brier score
ece:
  name: calibration error
ks:
  name: KS statistic
micro_accuracy:
  name: micro-accuracy
macro_accuracy:
  name: macro-accuracy
macro_f1:
  name: macro F1
weighted_f1:
  name: weighted F1
kappa:
  name: Cohen’s kappa
macro_auc:
  name: macro AUC
top_accuracy:
  name: top-{k} accuracy
rmse:
  name: RMSE
r2:
  name: R²
mae:
  name: MAE
mse:
  name: MSE
median_ae:
  name: median error
max_error:
  name: largest error
bias:
  name: bias
mape:
  name: MAPE
ami:
  name: AMI
nmi:
  name: NMI
davies_bouldin:
  name: Davies–Bouldin
average_distance:
  name: average distance
ari:
  name: ARI
homogeneity:
  name: homogeneity
completeness:
  name: completeness
calinski_harabasz:
  name: Calinski–Harabasz
silhouette:
  name: silhouette
ndcg:
  name: NDCG@{k}
dcg:
  name: DCG@{k}
precision_at:
  name: precision@{k}
recall_at:
  name: recall@{k}
map:
  name: MAP
mrr:
  name: MRR
detection_rate:
  name: detection rate at {k} FP
pearson:
  name: Pearson correlation
spearman:
  name: Spearman correlation
expected_cost:
  name: expected cost
