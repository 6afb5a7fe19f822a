auc:
  name: AUC
accuracy:
  name: exactitud
aucpr:
  name: AUCPR
f1:
  name: F1
precision:
  name: precisión
recall:
  name: exhaustividad
specificity:
  name: especificidad
balanced_accuracy:
  name: exactitud equilibrada
mcc:
  name: MCC
log_loss:
  name: pérdida logarítmica
log_loss_reduction:
  name: reducción de pérdida logarítmica
brier:
  name: puntuación de Brier
ece:
  name: error de calibración
ks:
  name: estadístico KS
micro_accuracy:
  name: microexactitud
macro_accuracy:
  name: macroexactitud
macro_f1:
  name: F1 macro
weighted_f1:
  name: F1 ponderado
kappa:
  name: kappa de Cohen
macro_auc:
  name: AUC macro
top_accuracy:
  name: exactitud top {k}
rmse:
  name: RMSE
r2:
  name: R²
mae:
  name: MAE
mse:
  name: MSE
median_ae:
  name: error mediano
max_error:
  name: error máximo
bias:
  name: sesgo
mape:
  name: MAPE
ami:
  name: AMI
nmi:
  name: NMI
davies_bouldin:
  name: Davies–Bouldin
average_distance:
  name: distancia media
ari:
  name: ARI
homogeneity:
  name: homogeneidad
completeness:
  name: completitud
calinski_harabasz:
  name: Calinski–Harabasz
silhouette:
  name: silueta
ndcg:
  name: NDCG@{k}
dcg:
  name: DCG@{k}
precision_at:
  name: precisión@{k}
recall_at:
  name: exhaustividad@{k}
map:
  name: MAP
mrr:
  name: MRR
detection_rate:
  name: tasa de detección con {k} FP
pearson:
  name: correlación de Pearson
spearman:
  name: correlación de Spearman
expected_cost:
  name: coste esperado
