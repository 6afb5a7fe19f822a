perfect_score:
  title: Resultado perfecto
  when: La exactitud, la microexactitud o el AUC valen 1, con dos clases o más. Desde {threshold} es un aviso, salvo que adivinar dé casi lo mismo.
  meaning: Los modelos reales rara vez son perfectos; cabe sospechar que las respuestas se filtraron al modelo.
  warning: {title: Resultado casi perfecto}
  evidence:
    plain: "{model}: {metric} de exactamente 1."
    nearly: "{model}: {metric} de {value}."
  causes: una variable que delata la etiqueta, sobreajuste o una prueba hecha con los datos de entrenamiento.
  check: busque filas de prueba en los datos de entrenamiento, y variables que solo se conocen después del desenlace.
suspiciously_high_r2:
  title: R² sospechosamente alto
  when: El R² es {threshold} o más. Desde {critical} es crítico.
  meaning: Un R² alto no siempre es bueno; un ajuste tan estrecho suele indicar una fuga de datos.
  evidence:
    plain: "{model}: R² de {value}."
  causes: una variable calculada a partir de la etiqueta, sobreajuste, una prueba hecha con los datos de entrenamiento o una tendencia fuerte que cualquier modelo seguiría.
  check: busque filas de prueba en los datos de entrenamiento y reajuste el modelo sin la variable más influyente.
negative_r2:
  title: R² negativo
  when: El R² es menor que 0.
  meaning: Las predicciones no son mejores que predecir siempre la media.
  evidence:
    plain: "{model}: R² de {estimate}."
  causes: predicciones en otra escala que las etiquetas (logarítmica o tipificada), filas desalineadas o datos de prueba distintos de los de entrenamiento.
  check: busque un desplazamiento o una pendiente errónea en el gráfico de predicciones frente a valores reales.
modest_r2:
  title: R² modesto
  when: El R² está entre 0 y {threshold}.
  meaning: Buena parte de la variación queda sin explicar. Predecir la media da 0, y un valor como 0,5 puede ser normal en este problema.
  evidence:
    plain: "{model}: R² de {estimate}."
  causes: una etiqueta ruidosa, o variables que recogen poco de lo que la determina.
  check: valore si el error habitual (MAE) es aceptable para las decisiones que dependen de él.
auc_at_chance:
  title: AUC al nivel del azar
  when: El AUC es 0,5 o menos. Es un aviso si solo su intervalo llega a 0,5.
  meaning: Las puntuaciones no distinguen las clases mejor que una moneda al aire.
  warning:
    title: AUC compatible con el azar
    meaning: Estos datos no demuestran que las puntuaciones superen a una moneda al aire.
  evidence:
    plain: "{model}: AUC de {estimate}, cuando el azar da 0,5."
    interval: "{model}: AUC de {estimate}; el intervalo incluye 0,5."
  causes: variables sin señal, predicciones desalineadas con las etiquetas o muy pocos casos.
  check: confirme que cada puntuación corresponde a su fila y que se leyó la columna correcta.
inverted_scores:
  title: Puntuaciones invertidas
  when: El AUC es claramente menor que 0,5.
  meaning: Las puntuaciones van al revés, con los casos negativos por encima de los positivos.
  evidence:
    plain: "{model}: AUC de {value}; leído al revés sería {flipped}."
  causes: la columna contiene la probabilidad de la otra clase, o las puntuaciones bajas indican un positivo.
  check: revise «positive» y «score_direction» en el manifiesto.
negative_correlation:
  title: Correlación negativa
  when: La correlación de Pearson es menor que 0.
  meaning: "Las puntuaciones van al revés: una relación fuerte no equivale a acertar."
  evidence:
    plain: "{model}: correlación de Pearson de {estimate}."
  causes: la columna contiene una distancia y no una similitud, o las filas están desalineadas.
  check: compare algunos casos a mano y convierta las distancias en similitudes.
no_better_than_naive:
  title: No supera a la referencia ingenua
  when: La métrica principal no supera la de la referencia ingenua. Es un aviso si la supera, pero no claramente, o si solo el desequilibrio de clases hace difícil superarla en exactitud.
  meaning: En la métrica decisiva, una regla que ignora las entradas rinde igual o mejor.
  warning:
    title: No supera claramente a la referencia ingenua
    meaning: En la métrica decisiva, estos datos no demuestran que el modelo supere a una regla que ignora las entradas.
  evidence:
    plain: "{model}: {metric} de {estimate}, frente a {naive} de la referencia ingenua."
    not_clearly: "{model}: {metric} de {value}, frente a {naive} de la referencia ingenua; comparados en los mismos casos, la diferencia podría deberse al azar."
    rare_classes: "{model}: {metric} de {estimate}, frente a {naive} al elegir siempre la clase mayoritaria; pero es claramente mejor si todas las clases pesan igual."
  causes: variables con poca señal, un fallo en el entrenamiento o en la exportación, o una métrica en la que adivinar da buen resultado.
  check: confirme que las predicciones corresponden a estas filas y que la métrica principal refleja el propósito del modelo.
constant_predictions:
  title: Predicciones constantes
  when: Todas las salidas son iguales.
  meaning: La salida es la misma sea cual sea la entrada.
  evidence:
    plain: "{model}: una única salida para {cases}."
  causes: el entrenamiento falló, las variables estaban vacías al predecir o se exportó la columna equivocada.
  check: abra el archivo de predicciones y cotéjelo con las columnas indicadas en el apéndice.
overfitting:
  title: Sobreajuste
  when: La métrica principal es claramente mejor en «train_predictions», por al menos {threshold} veces la ventaja del modelo sobre la referencia ingenua.
  meaning: Los resultados son mucho mejores con los datos de entrenamiento, así que solo deben citarse los de prueba.
  evidence:
    plain: "{model}: {metric} de {train} en entrenamiento y de {value} en prueba."
  causes: un modelo demasiado flexible para sus datos, o datos de prueba de otro periodo u origen.
  check: pruebe con más regularización o más datos, y conserve el cambio solo si mejora el resultado de prueba.

small_test_set:
  title: Conjunto de prueba pequeño
  when: Hay menos de {rows} filas, {queries} consultas o {class_rows} filas de alguna clase.
  meaning: Las cifras son aproximadas; guíese por los intervalos, no por los valores puntuales.
  classes:
    title: Pocos casos de alguna clase
    meaning: Las cifras que dependen de esas clases son aproximadas.
    causes: una muestra de reserva pequeña, o clases poco frecuentes.
  absent:
    title: Una clase no tiene casos
    meaning: No se puede saber si las dos clases se distinguen bien.
    sentence: Ningún caso tiene la etiqueta «{classes}».
    causes: una clase positiva o una columna de etiquetas equivocadas, o un filtro que eliminó la clase.
    check: revise las etiquetas y el valor de «positive» en el manifiesto.
  evidence:
    plain: "El conjunto de prueba solo tiene {cases}, cuando el mínimo razonable es {least}."
    queries: "El conjunto de prueba solo tiene {cases}, cuando el mínimo razonable es {least}."
    classes:
      one: "La clase «{classes}» tiene {rows} de los casos, cuando el mínimo razonable es {least}."
      other: "{count} clases tienen menos de {least} casos, entre ellas {classes}; la menor tiene {rows}."
  causes: una muestra de reserva pequeña, o pocos datos etiquetados.
  check: reúna más datos de prueba, o junte las predicciones fuera de muestra de una validación cruzada.
class_imbalance:
  title: Clases desequilibradas
  when: La clase mayor es {threshold} veces la menor, o más.
  meaning: "Aquí la exactitud puede engañar: llega a ser alta aunque se pase por alto una clase minoritaria."
  no_accuracy: {meaning: Una cifra global puede parecer buena aunque se pase por alto una clase minoritaria.}
  fair_metrics: {check: "para tener en cuenta las clases minoritarias, fíjese en {metrics}."}
  no_fair_metrics: {check: examine por separado el resultado de las clases minoritarias.}
  evidence:
    plain: "La clase «{largest}» ({largest_share} de los casos) tiene {ratio} veces el tamaño de «{smallest}» ({smallest_share})."
  causes: suele ser la naturaleza del problema, no un fallo.
  check: "consulte las métricas que tienen en cuenta las clases minoritarias: AUCPR, F1 y exactitud equilibrada o macroexactitud."
missing_predictions:
  title: Faltan predicciones
  when: Algún modelo carece de predicción para filas etiquetadas.
  meaning: Los casos que omitió algún modelo se excluyeron para todos, lo que mejora los resultados si eran los difíciles.
  evidence:
    plain: "{model}: sin predicción en {count} de las filas etiquetadas ({share})."
  causes: la predicción falló en filas con valores ausentes o desconocidos, o el archivo está truncado.
  check: averigüe qué tienen en común las filas omitidas y qué ocurriría con ellas en producción.
missing_queries:
  title: Faltan consultas
  when: Algún modelo no devuelve nada para consultas juzgadas.
  meaning: Cada consulta sin respuesta puntúa 0, lo que baja los promedios.
  evidence:
    plain: "{model}: sin respuesta en {count} de las consultas ({share})."
  causes: resultados vacíos, tiempos de espera agotados o identificadores de consulta distintos de los de los juicios.
  check: compare los identificadores de consulta de los dos archivos.
unlabelled_rows:
  title: Filas sin etiqueta
  when: Algunas filas no tienen etiqueta.
  meaning: Las filas sin etiqueta se excluyeron, así que los resultados no dicen nada de ellas.
  evidence:
    plain: {one: Una fila no tiene etiqueta., other: "{count} filas no tienen etiqueta."}
  causes: desenlaces aún desconocidos, o identificadores que faltan en el archivo de etiquetas.
  check: confirme que las filas sin etiqueta se parecen a las demás.
few_normal_rows:
  title: Muy pocas filas normales
  when: No hay más filas normales que falsos positivos admitidos.
  meaning: La tasa de detección vale 1 por definición y no dice nada del modelo.
  evidence:
    plain: "El número de filas normales es {count}, así que la {metric} permite señalarlas todas."
  causes: un conjunto de prueba formado sobre todo por anomalías.
  check: añada filas normales o reduzca «false_positives» en el manifiesto.
identical_models:
  title: Modelos idénticos
  when: Las salidas de dos modelos son iguales.
  meaning: Dos modelos dan la misma salida en todos los casos, así que compararlos no revela nada.
  evidence:
    plain: "{model}: las mismas salidas que {other}."
  causes: el mismo archivo figura dos veces, o una exportación sobrescribió otra.
  check: compare los archivos y sus SHA-256 en el apéndice.

weak_slice:
  title: Segmento débil
  when: Un segmento de al menos {min_rows} filas es claramente peor que el conjunto, por al menos {threshold} veces la ventaja del modelo sobre la referencia ingenua.
  meaning: La cifra global oculta una parte de los datos con resultados claramente peores.
  evidence:
    plain: "{model}: {metric} de {estimate} en «{slice}» ({cases}), frente a {overall} en conjunto."
  causes: pocos casos así en el entrenamiento, variables que allí significan otra cosa o casos sencillamente más difíciles.
  check: examine algunos errores del segmento y decida si su resultado es aceptable por sí solo.
slice_reversal:
  title: El primero pierde en un segmento
  when: En un segmento de al menos {min_rows} filas, otro modelo supera claramente al primero, por al menos {threshold} veces la ventaja de este sobre la referencia ingenua.
  meaning: El mejor modelo en conjunto no es el mejor en todas las partes de los datos.
  evidence:
    plain: "{model}: {metric} de {value} en «{slice}» ({cases}), donde {other} obtiene {other_value}."
  causes: los modelos se entrenaron con datos distintos o se apoyan en variables distintas.
  check: valore cuánto importa el segmento y, si no debe empeorar, añada un requisito para él.

micro_macro_gap:
  title: Resultados desiguales entre clases
  when: La microexactitud y la macroexactitud difieren claramente, en {threshold} o más.
  meaning: La microexactitud indica cuántos casos se aciertan y la macroexactitud cómo le va a cada clase en promedio, y aquí discrepan.
  evidence:
    plain: "{model}: acierta el {micro_share} de los casos, pero el {macro_share} de promedio por clase; clases más débiles: {classes}."
    macro_higher: "{model}: acierta el {macro_share} de promedio por clase, pero solo el {micro_share} de los casos; clases más débiles: {classes}."
  causes: las clases pequeñas tuvieron pocos casos de entrenamiento, o se ponderaron a costa de las grandes.
  check: vea con qué se confunden las clases débiles y elija la métrica principal que responda al objetivo.
no_log_loss_gain:
  title: Probabilidades que no informan
  when: La reducción de pérdida logarítmica es 0 o menos.
  meaning: Las probabilidades no son mejores que dar las frecuencias de las clases.
  evidence:
    plain: "{model}: reducción de pérdida logarítmica de {estimate}."
  causes: fallos cometidos casi con certeza, un entrenamiento con clases reequilibradas o puntuaciones que no son probabilidades.
  check: calibre el modelo con datos de reserva antes de usar sus salidas como probabilidades.
miscalibrated:
  title: Probabilidades mal calibradas
  when: El error de calibración supera el ruido y es {threshold} o más.
  meaning: Cuando el modelo da, por ejemplo, un 80 %, el suceso no ocurre el 80 % de las veces.
  evidence:
    plain: "{model}: las probabilidades distan de media {value} de las frecuencias observadas."
  causes: un tipo de modelo con exceso o falta de confianza, pesos de clase o proporciones que han cambiado desde el entrenamiento.
  check: consulte el gráfico de calibración y recalibre si las decisiones usan las probabilidades y no solo su orden.
extreme_probabilities:
  title: Probabilidades extremas
  when: La proporción de probabilidades a menos de 0,01 de 0 o de 1 supera {threshold}.
  meaning: Casi todas las predicciones se dan por seguras, así que la exactitud no basta para juzgar.
  evidence:
    plain: "{model}: el {share} de las probabilidades está a menos de 0,01 de 0 o de 1."
  causes: un problema fácil, o un modelo con exceso de confianza, como un Bayes ingenuo o un solo árbol.
  check: consulte la pérdida logarítmica, que muestra lo que cuesta fallar con seguridad.
biased:
  title: Predicciones sesgadas
  when: El sesgo es claramente distinto de 0, y al menos {threshold} veces el RMSE.
  meaning: Los errores se inclinan hacia un lado, así que en los totales se acumulan en vez de compensarse.
  evidence:
    plain: "{model}: sobrestima, con un sesgo de {estimate}, el {share} del RMSE."
    under: "{model}: subestima, con un sesgo de {estimate}, el {share} del RMSE."
  causes: etiquetas que han cambiado desde el entrenamiento, o una transformación de la etiqueta mal deshecha.
  check: compare la media de la etiqueta en los datos de entrenamiento y en los de prueba.
large_errors_dominate:
  title: Dominan unos pocos errores grandes
  when: El RMSE es más de {threshold} veces el MAE.
  meaning: El RMSE depende de unos pocos casos y exagera el error habitual.
  evidence:
    plain: "{model}: RMSE de {value}, {ratio} veces el MAE de {mae}."
  causes: valores atípicos, etiquetas erróneas o errores que crecen con la etiqueta.
  check: revise los casos que figuran en «Errores».
cluster_counts_differ:
  title: Distinto número de grupos
  when: Los modelos usan distinto número de grupos.
  meaning: La distancia media baja siempre que se añaden grupos, así que no sirve para ordenar los modelos.
  evidence:
    plain: Los modelos usan entre {least} y {most} grupos.
  causes: suele ser una búsqueda deliberada del número adecuado.
  check: compare por AMI si hay etiquetas y, si no, por Davies–Bouldin o por la silueta.
degenerate_clusters:
  title: Grupos degenerados
  when: Hay un solo grupo, o la proporción de grupos de una sola fila supera {threshold}.
  meaning: Los grupos no agrupan nada, y aquí una distancia cercana a 0 carece de significado.
  evidence:
    plain:
      one: "{model}: todas las filas agrupadas están en un mismo grupo."
      other: "{model}: {count} grupos, pues todas las filas figuran como ruido."
    single_rows: "{model}: hay una sola fila en {count} de los {clusters} grupos."
  causes: un radio o un número de grupos inadecuados, variables sin escalar o una columna de identificadores leída como grupo.
  check: consulte los tamaños de los grupos y las columnas indicadas en el apéndice.
