auc:
  name: AUC
  meaning: La probabilidad de que un caso positivo puntúe más que uno negativo; 0,5 es azar.
accuracy:
  name: exactitud
  meaning: La proporción de casos bien clasificados.
aucpr:
  name: AUCPR
  meaning: La precisión media sobre todos los niveles de exhaustividad; útil con pocos positivos.
  definitions:
    average_precision: "Precisión media: la precisión en cada umbral, ponderada por la exhaustividad que añade."
    trapezoid: Como en ML.NET, la media, sobre las filas positivas, de la precisión justo antes y justo después de cada una.
f1:
  name: F1
  meaning: Precisión y exhaustividad en una cifra; solo es alta si ambas lo son.
precision:
  name: precisión
  meaning: De los casos declarados positivos, cuántos lo son.
recall:
  name: exhaustividad
  meaning: De los casos positivos, cuántos se detectan.
specificity:
  name: especificidad
  meaning: De los casos negativos, cuántos se descartan.
balanced_accuracy:
  name: exactitud equilibrada
  meaning: La media de exhaustividad y especificidad.
mcc:
  name: MCC
  meaning: La correlación entre las clases predichas y las reales.
log_loss:
  name: pérdida logarítmica
  meaning: El error de las probabilidades; penaliza más los fallos con mucha confianza.
  definitions:
    nats: La media del logaritmo natural, cambiado de signo, de la probabilidad asignada a la clase real, acotada para no llegar a 0.
    bits: Como en ML.NET, la media del logaritmo en base 2, cambiado de signo, de la probabilidad asignada a la clase real.
log_loss_reduction:
  name: reducción de pérdida logarítmica
  meaning: Qué parte de la pérdida de la referencia ingenua elimina el modelo.
  note: Una reducción de pérdida logarítmica de 0,20 significa un 20 % menos de pérdida que al predecir las frecuencias de las clases.
brier:
  name: puntuación de Brier
  meaning: El error cuadrático medio de las probabilidades.
ece:
  name: error de calibración
  meaning: Cuánto distan las probabilidades de las frecuencias observadas.
ks:
  name: estadístico KS
  meaning: La mayor separación entre las distribuciones de las dos clases.
cost:
  name: coste por caso
  meaning: El coste medio de los errores.
detection_rate:
  name: {one: detección con 1 falsa alarma, other: "detección con {k} falsas alarmas"}
  meaning: La proporción de anomalías detectadas si se admite señalar ese número de casos normales.

micro_accuracy:
  name: microexactitud
  meaning: La proporción de casos bien clasificados.
  note: &micro_macro La microexactitud, la cifra habitual para el negocio, da el mismo peso a cada caso; la macroexactitud, a cada clase. Si los casos fueran incidencias, la primera diría cuántas llegan al equipo adecuado, y en la segunda un equipo pequeño contaría tanto como uno grande.
macro_accuracy:
  name: macroexactitud
  meaning: La proporción detectada de cada clase, promediada entre clases.
  note: *micro_macro
macro_f1:
  name: F1 macro
  meaning: El equilibrio entre precisión y exhaustividad, con igual peso por clase.
weighted_f1:
  name: F1 ponderado
  meaning: El F1 de cada clase, ponderado por su tamaño.
kappa:
  name: kappa de Cohen
  meaning: La concordancia con las etiquetas más allá del azar.
macro_auc:
  name: AUC macro
  meaning: Lo bien que se distingue cada clase del resto; 0,5 es azar.
top_accuracy:
  name: exactitud top {k}
  meaning: Cuántas veces la clase real figura entre las más probables.

rmse:
  name: RMSE
  meaning: El tamaño típico del error, con más peso para los grandes.
  note: &label_scale MAE, MSE y RMSE están en la escala de la etiqueta (el MSE, en su cuadrado), así que solo son comparables con los mismos datos.
r2:
  name: R²
  meaning: La parte explicada de la variación de las etiquetas; 0 es predecir la media.
mae:
  name: MAE
  meaning: El tamaño medio del error.
  note: *label_scale
mse:
  name: MSE
  meaning: El error cuadrático medio.
  note: *label_scale
median_ae:
  name: error mediano
  meaning: La mitad de los errores son menores que este.
max_error:
  name: error máximo
  meaning: El tamaño del peor error.
bias:
  name: sesgo
  meaning: La media de la predicción menos el valor real; si es positiva, el modelo sobrestima.
mape:
  name: MAPE
  meaning: El error medio como fracción de la etiqueta.

ami:
  name: AMI
  meaning: Lo bien que coinciden los grupos con las etiquetas; 0 es azar.
nmi:
  name: NMI
  meaning: La información que comparten grupos y etiquetas.
  note: La NMI crece con el número de grupos, aunque sean aleatorios; la AMI corrige ese efecto.
  definitions:
    mean_entropy: La información mutua dividida por la media de las entropías de las etiquetas y de los grupos.
    label_entropy: Como en ML.NET, la información mutua dividida por la entropía de las etiquetas.
davies_bouldin:
  name: Davies–Bouldin
  meaning: La dispersión de los grupos respecto a la separación entre ellos.
average_distance:
  name: distancia media
  meaning: A qué distancia queda una fila del centro de su grupo.
  definitions:
    euclidean: La distancia euclídea media de cada fila a su centroide; sin variables, la media de las distancias aportadas.
    squared: Como en ML.NET, la media de la menor distancia aportada de cada fila; solo con variables, la media de las distancias al cuadrado.
ari:
  name: ARI
  meaning: La concordancia con las etiquetas sobre qué filas van juntas; 0 es azar.
homogeneity:
  name: homogeneidad
  meaning: Hasta qué punto cada grupo contiene una sola etiqueta.
completeness:
  name: completitud
  meaning: Hasta qué punto cada etiqueta queda en un solo grupo.
calinski_harabasz:
  name: Calinski–Harabasz
  meaning: La varianza entre grupos dividida por la varianza interna.
silhouette:
  name: silueta
  meaning: Cuánto más cerca está una fila de su grupo que del siguiente.

ndcg:
  name: NDCG@{k}
  meaning: La calidad de los primeros puestos, respecto al mejor orden posible.
  definitions:
    expected_ties: El DCG dividido por el del orden ideal de todos los elementos juzgados. Una consulta sin nada relevante puntúa 0. En los empates se promedian todos los órdenes posibles.
    worst_ties: El DCG dividido por el del orden ideal de todos los elementos juzgados. Una consulta sin nada relevante puntúa 0. En los empates va primero el elemento menos relevante.
dcg:
  name: DCG@{k}
  meaning: La relevancia acumulada en los primeros puestos; cuanto antes, más cuenta.
  definitions:
    expected_ties: &dcg La suma de ganancia / ln(puesto + 1) en los k primeros puestos, promediada entre consultas, con las ganancias indicadas en «Ajustes».
    worst_ties: *dcg
precision_at:
  name: precisión@{k}
  meaning: Qué parte de los primeros puestos ocupan elementos relevantes.
recall_at:
  name: exhaustividad@{k}
  meaning: Qué parte de los elementos relevantes llega a los primeros puestos.
map:
  name: MAP
  meaning: La precisión media en cada elemento relevante.
mrr:
  name: MRR
  meaning: Lo pronto que aparece el primer elemento relevante; 0,5 es el segundo puesto.

pearson:
  name: correlación de Pearson
  meaning: Hasta qué punto las predicciones siguen en línea recta a las puntuaciones de referencia.
  note: Una correlación de Pearson de 1 indica una relación lineal, no valores iguales.
spearman:
  name: correlación de Spearman
  meaning: Hasta qué punto las predicciones ordenan los casos como la referencia.
