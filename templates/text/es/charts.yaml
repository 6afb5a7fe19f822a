any:
  some_models: Se muestran {shown} de los {total} modelos.
  models_left_out: Se muestran {shown} de los {total} modelos; todos figuran en results.json.
  against: frente a {model}
  lacking: "No se dibuja para {models}: a las predicciones les falta lo que este gráfico necesita."
  intervals: Las líneas son intervalos del {level}.
  higher: "{metric} (más es mejor)"
  lower: "{metric} (menos es mejor)"
  zero: "{metric} (mejor cuanto más cerca de cero)"
  counts: "{rows} en filas; {columns} en columnas"
  shares: "{rows} en filas; {columns} en columnas; porcentaje de cada fila, redondeado"
  outside: Hasta un {share} de los casos de un modelo queda fuera de los ejes y no se dibuja.
  root: "{quantity} (escala de raíz cuadrada)"
  log: "{quantity} (escala logarítmica)"
  coincide: Las líneas de {models} coinciden.
  enlarge: Toque el gráfico para ampliarlo.
  darker: Cuanto más oscuro, más casos.
  in_use: Los marcadores señalan la decisión en uso.
  weighted: Cada caso cuenta según su peso.
  unweighted: Aquí cada caso cuenta una vez, sea cual sea su peso.
  some_clusters: Se muestran los {shown} grupos mayores de cada modelo, de un máximo de {total}.
  spread: Los marcadores son medias y las líneas abarcan una desviación típica a cada lado.

quantities:
  cases: Casos
  false_alarms: Negativos señalados por error (tasa de falsos positivos)
  caught: Positivos detectados (exhaustividad)
  flagged_rightly: Casos señalados que son positivos (precisión)
  reviewed: Casos revisados, de más a menos sospechoso
  false_positives: Falsas alarmas permitidas
  detected: Anomalías detectadas
  stated_probability: Probabilidad que da el modelo
  observed_positive: Casos que resultaron positivos
  stated_confidence: Probabilidad dada a la clase más probable
  observed_right: Casos en que esa clase era la correcta
  probability: Probabilidad que da el modelo
  score: Puntuación que da el modelo
  share_of_class: Proporción de la clase
  positives: Positivos
  negatives: Negativos
  threshold: Umbral
  value: Valor con ese umbral
  cost_per_case: Coste por caso
  actual_class: Clase real
  predicted_class: clase predicha
  cluster: grupo
  class_recall: Casos identificados (exhaustividad)
  mistaken: Casos confundidos
  actual: Valor real
  predicted: Valor predicho
  error: Error (predicho menos real)
  share_of_cases: Proporción de casos
  mean_error: Error absoluto medio
  rating: Valoración real
  predicted_rating: Valoración predicha
  gold: Similitud de referencia
  predicted_similarity: Similitud predicha
  position: Resultados contados desde el principio de la lista
  mean_ndcg: NDCG medio
  mean_dcg: DCG medio
  share_of_queries: Consultas que alcanzan ese valor
  cluster_share: Proporción de casos en cada grupo
  cluster_spread: Distancia media al centro del grupo
  first_component: Primera componente principal
  second_component: Segunda componente principal
  first_feature: Primera variable
  second_feature: Segunda variable

guides:
  chance: Azar
  perfect: Predicción perfecta
  calibrated: Calibración perfecta
  no_error: Error nulo
  threshold: Umbral en uso

differences:
  title: "{model} frente a {others}: diferencia en {metric}"
  others: los demás
  alt: Gráfico de puntos de las diferencias pareadas, con sus intervalos y una línea en el cero.
  in_points: "{metric}, en puntos porcentuales"
  better: "{model} mejor"
  worse: "{model} peor"
  ahead: "{model} supera claramente a {others}."
  behind: "{model} queda claramente por detrás de {others}."
  differs: "{model} difiere claramente de {others}."
  unclear: "La diferencia de {model} con {others} puede deberse al azar."
  untested: No se pudo contrastar la diferencia de {model} con {others}.
  key: Las líneas son intervalos del {level}; un marcador relleno indica una diferencia que el azar no explica.
  strict: Un marcador hueco cuya línea no toca el cero no supera un contraste más estricto, que tiene en cuenta las muestras pequeñas y las comparaciones múltiples.

values:
  title: "{metric}, de un vistazo"
  alt: Gráfico de puntos de la métrica principal, con su intervalo.
  naive: Referencia ingenua
  alone: "{model} obtiene {value}."
  beside: "{model} obtiene {value}, mientras que la referencia ingenua, que ignora las entradas, obtiene {naive}."

slices:
  title: "{metric} por segmento, de peor a mejor"
  alt: Gráfico de puntos de la métrica principal en cada segmento, con intervalos.
  slice: Segmento
  rows: Casos
  queries: Consultas
  overall: "{model}, en conjunto"
  worst: "El peor resultado de {model} se da en «{slice}»: {value}, frente a {overall} en conjunto."
  worst_judged: "Entre los segmentos con casos suficientes, el peor resultado de {model} se da en «{slice}»: {value}, frente a {overall} en conjunto."
  clear: El azar no explica esa diferencia.
  clear_and_others: El azar no explica esa diferencia, y el modelo también es claramente peor en {slices}.
  weak: El modelo es claramente peor en {slices}.
  none_weak: Ningún segmento es peor que el conjunto de forma clara y relevante.
  all_small: Todos los segmentos son demasiado pequeños para juzgarlos (marcadores huecos), así que el orden puede deberse al azar.
  small: Los marcadores huecos, al final, son segmentos demasiado pequeños para juzgarlos.
  some: Se muestran {shown} de los {total} segmentos.

trend:
  title: "{metric} en cada ejecución"
  alt: Gráfico de líneas de la métrica principal en cada ejecución, con bandas de intervalo.
  failed_key: Incumplió un requisito
  break_key: Cambio de datos o de definición
  range: "{model} obtiene ahora {value}; en las ejecuciones anteriores, desde el {date}, estuvo entre {low} y {high}."
  since_passed: "{model} obtiene ahora {value}, frente a {low} en la última ejecución que cumplió los requisitos, el {date}."
  step: "{model} obtiene ahora {value}, frente a {low} el {date}."
  alone: "{model} obtiene ahora {value}, sin ejecuciones anteriores directamente comparables."
  failed:
    one: La ejecución del {date} incumplió un requisito.
    other: Se incumplió algún requisito en {count} ejecuciones; la última, el {date}.
  data:
    one: Los datos de prueba cambiaron el {date}, así que lo anterior y lo posterior no son directamente comparables.
    other: Las ejecuciones dejaron de ser directamente comparables {count} veces; la última, al cambiar los datos de prueba el {date}.
  definition:
    one: Una definición cambió el {date}, así que lo anterior y lo posterior no son directamente comparables.
    other: Las ejecuciones dejaron de ser directamente comparables {count} veces; la última, al cambiar una definición el {date}.
  bands: Las bandas son intervalos del {level}.
  some: Se muestran las últimas {shown} de {total} ejecuciones.

roc:
  title: Detecciones y falsas alarmas (ROC)
  alt: Curvas ROC, mejores cuanto más se acercan a la esquina superior izquierda.
  catch_one: Con un máximo del {rate} de falsas alarmas entre los negativos, {best} detecta el {high} de los positivos.
  catch_level: Con un máximo del {rate} de falsas alarmas entre los negativos, cada modelo detecta el {high} de los positivos.
  catch_range: Con un máximo del {rate} de falsas alarmas entre los negativos, {best} detecta el {high} de los positivos; {next}, el {low}.

precision_recall:
  title: Precisión frente a exhaustividad
  alt: Curvas de precisión y exhaustividad, mejores cuanto más se acercan a la esquina superior derecha.
  right_one: Ajustado para detectar el {recall} de los positivos, {best} acierta en el {high} de los casos que señala.
  right_level: Ajustado para detectar el {recall} de los positivos, cada modelo acierta en el {high} de los casos que señala.
  right_range: Ajustado para detectar el {recall} de los positivos, {best} acierta en el {high} de los casos que señala; {next}, en el {low}.
  chance: Señalar al azar daría un {share}.

gain:
  title: Ganancia acumulada
  alt: Curvas de la proporción de positivos hallados frente a la de casos revisados.
  found_one: Al revisar el {reviewed} de los casos que {best} pone primero se halla el {high} de los positivos.
  found_level: Al revisar el primer {reviewed} de los casos se halla el {high} de los positivos con cada modelo.
  found_range: Al revisar el primer {reviewed} de los casos se halla el {high} de los positivos con {best} y el {low} con {next}.
  ceiling: Un orden perfecto hallaría el {share}.

detection:
  title: Tasa de detección según las falsas alarmas
  alt: Curvas de la proporción de anomalías detectadas frente al número de falsas alarmas permitidas.
  found_one: Con las falsas alarmas limitadas a {allowed}, {best} detecta el {high} de las anomalías.
  found_level: Con las falsas alarmas limitadas a {allowed}, cada modelo detecta el {high} de las anomalías.
  found_range: Con las falsas alarmas limitadas a {allowed}, {best} detecta el {high} de las anomalías; {next}, el {low}.

calibration:
  title: ¿Son fiables las probabilidades?
  alt: Curvas de calibración de lo ocurrido frente a la probabilidad dada; la diagonal es lo ideal.
  gap: "Un desajuste revelador: donde {model} da un {stated} de media, la proporción real es del {observed}."
  chance: Con este número de casos, el azar bastaría para explicar las desviaciones de la diagonal.
  key: Los puntos bajo la diagonal prometen de más, y los de encima, de menos.

scores:
  title: Puntuaciones de positivos y negativos
  alt: Histogramas de las puntuaciones de cada modelo en las dos clases.
  astray_one: Con el umbral que mejor separa las clases, {best} deja en el lado equivocado el {high} de cada clase, en promedio.
  astray_level: Con el umbral que mejor separa las clases, cada modelo deja en el lado equivocado el {high} de cada clase, en promedio.
  astray_range: Con el umbral que mejor separa las clases, {best} deja en el lado equivocado el {high} de cada clase, en promedio; {next}, el {low}.
  key: Cuanto menos se solapen las dos distribuciones, mejor.
  piled: Las barras de los extremos incluyen las puntuaciones más alejadas.

thresholds:
  title: Qué ocurre al mover el umbral
  alt: Curvas de precisión, exhaustividad y F1 frente al umbral de decisión, para cada modelo.
  peak: El F1 de {model} alcanza su máximo, {f1}, con un umbral de {threshold}. Al elegirse con estos mismos casos, la cifra es optimista.
  key: Un umbral más estricto señala menos casos, con lo que suele ganar precisión y perder exhaustividad.

cost:
  title: Coste según el umbral
  alt: Curvas del coste por caso frente al umbral de decisión, para cada modelo.
  least: El coste de {model} es mínimo, {cost} por caso, con un umbral de {threshold}. Al elegirse con estos mismos casos, la cifra es optimista.
  now: Con la decisión en uso es de {cost}.
  cut: Las curvas se cortan donde el coste se dispara.

confusion:
  title: Aciertos y errores (matriz de confusión)
  alt: Tablas de clase real frente a clase predicha; los aciertos están en la diagonal.
  errors: "{model} deja escapar el {missed} de los positivos y señala por error el {alarms} de los negativos."
  right_one: "{best} sitúa el {high} de los casos en la diagonal, la de los aciertos."
  right_level: Cada modelo sitúa el {high} de los casos en la diagonal, la de los aciertos.
  right_range: "{best} sitúa el {high} de los casos en la diagonal, la de los aciertos; {next}, el {low}."
  key: Las celdas más oscuras concentran una parte mayor de su fila.
  some: De las {total} clases se muestran {shown}, elegidas por las confusiones más frecuentes de cada modelo, así que aquí los errores pesan más que en el conjunto; «…» reúne las demás.

class_recall:
  title: Exhaustividad por clase, de peor a mejor
  alt: Gráfico de puntos de la proporción de cada clase que identifica cada modelo.
  rows: Clase
  weakest:
    one: "{model} identifica el {low} de los casos de «{worst}», su clase con menor exhaustividad."
    other: "{model} identifica el {low} de los casos de «{worst}», una de sus {count} clases con menor exhaustividad."
  strongest: La mejor es «{best}», con el {high}.
  even: "{model} identifica el {high} de los casos de cada clase."
  some: De las {total} clases con casos se muestran las {shown} peores para {model}.

confused_pairs:
  title: Las confusiones más frecuentes
  alt: Gráfico de puntos de cuántas veces toma cada modelo una clase por otra.
  rows: Real → predicha
  top:
    one: La confusión más frecuente de {model} es tomar «{actual}» por «{predicted}», que supone el {share} de sus errores.
    other: Una de las confusiones más frecuentes de {model} es tomar «{actual}» por «{predicted}», que supone el {share} de sus errores.
  of_each: Las filas son las confusiones más frecuentes de cada modelo.

predicted_actual:
  title: Valor predicho frente a valor real
  alt: Densidad de casos por valor real y predicho; las predicciones perfectas caen en la diagonal.
  half_one: La mitad de las predicciones de {best} se aleja {high} o menos del valor real.
  half_level: Con cada modelo, la mitad de las predicciones se aleja {high} o menos del valor real.
  half_range: La mitad de las predicciones de {best} se aleja {high} o menos del valor real; en {next}, {low} o menos.

residuals:
  title: Errores frente a la predicción
  alt: Densidad de casos por valor predicho y error, con una línea en el error nulo.
  halves: "{model} se desvía {lower} de media cuando predice menos de {split}, aproximadamente, y {upper} cuando predice más."
  flat: "{model} se desvía {error} de media y sus predicciones apenas varían."
  key: Lo sano es una banda horizontal en torno a cero; una pendiente, una curva o un embudo es un patrón que el modelo no ha captado.

errors:
  title: Distribución de los errores
  alt: Curvas de la frecuencia de cada tamaño de error; lo mejor es un pico estrecho en cero.
  lean: "{model} predice de más en el {over} de los casos y de menos en el {under}."
  key: Cuanto más alto y estrecho el pico en cero, mejor. Los errores se agrupan en tramos de anchura {width}.

error_by_label:
  title: Error según el tamaño del valor real
  alt: Gráfico de puntos del error absoluto medio por tramos del valor real.
  rows: Valor real
  ends: "{model} se desvía {low} de media en los valores reales más bajos y {high} en los más altos."

by_rating:
  title: Predicción según la valoración real
  alt: Media y dispersión de la valoración predicha para cada valoración real.
  ends: Cuando la valoración real ronda {least}, {model} predice {low} de media; cuando ronda {most}, predice {high}.
  even: Todas las valoraciones reales son {least}, y {model} predice {low} de media.

error_by_activity:
  title: Error según la actividad del usuario
  alt: Gráfico de puntos del error absoluto medio según cuántas valoraciones tiene el usuario en el conjunto de prueba.
  rows: Valoraciones por usuario
  ends: "{model} se desvía {low} de media con los usuarios que tienen menos valoraciones en el conjunto de prueba y {high} con los que tienen más."

predicted_gold:
  title: Similitud predicha y de referencia
  alt: Densidad de pares por similitud predicha y de referencia, para cada modelo.
  line_one: Los pares de {best} siguen una recta con una correlación de {high}.
  line_level: Con cada modelo, los pares siguen una recta con una correlación de {high}.
  line_range: La correlación es máxima en {best} ({high}), por delante de {next} ({low}).
  flat: Los valores no varían, así que no hay correlación que medir.
  key: Lo bueno es una banda estrecha y ascendente, sea cual sea la escala del modelo.

by_gold:
  title: Predicción por tramo de similitud de referencia
  alt: Media y dispersión de la similitud predicha en cada tramo de la de referencia.
  ends: Cuando la similitud de referencia ronda {least}, {model} predice {low} de media; cuando ronda {most}, predice {high}.
  even: Todas las similitudes de referencia son {least}, y {model} predice {low} de media.

ndcg_by_position:
  title: NDCG por posición
  alt: Curvas del NDCG frente al número de resultados contados.
  same: "{model} va en cabeza tanto en el primer resultado ({first}) como en los {depth} primeros ({last})."
  alone: "{model} obtiene {first} en el primer resultado y {last} en los {depth} primeros."
  level: Cada modelo obtiene {first} en el primer resultado y {last} en los {depth} primeros.
  changes: "{early} va en cabeza en el primer resultado ({first}), pero {model} lo hace en los {depth} primeros ({last})."
  key: El orden ideal obtiene 1.

dcg_by_position:
  title: DCG por posición
  alt: Curvas de la ganancia acumulada frente al número de resultados contados.
  gathered: "{model} acumula una ganancia de {last} en los {depth} primeros resultados; el {share} procede del primero."
  nothing: "{model} no acumula ganancia en los {depth} primeros resultados."

query_scores:
  title: Cómo se distribuyen las consultas
  alt: Curvas de la proporción de consultas que alcanza cada valor de la métrica principal; cuanto más altas, mejor.
  half_one: La mediana de las consultas es {high} con {best}.
  half_level: La mediana de las consultas es {high} con cada modelo.
  half_range: La mediana de las consultas es {high} con {best} y {low} con {next}.
  zero: "{model} obtiene 0 en el {share} de las consultas."

wins:
  title: Victorias y derrotas, consulta a consulta
  alt: Barras del número de consultas ganadas, empatadas y perdidas frente a cada otro modelo.
  better: "{model} mejor"
  same: Empate
  finding:
    one: "{model} supera a {other} en 1 consulta, queda por detrás en {worse} y empata en {same}."
    other: "{model} supera a {other} en {count} consultas, queda por detrás en {worse} y empata en {same}."
  key: Un modelo mejor en promedio puede perder en muchas consultas.

cluster_sizes:
  title: Tamaño de los grupos
  alt: Barras de la proporción de casos en cada grupo, para cada modelo.
  sizes: Cada uno de los {clusters} grupos de {model} reúne entre el {low} y el {high} de los casos.
  single: "{model} halla un solo grupo, con el {high} de los casos."
  noise: "{model} deja un {share} sin agrupar."

projection:
  title: Los grupos en dos dimensiones
  alt: Dispersión de los casos en dos dimensiones, coloreados por grupo, con el centro de cada grupo.
  kept: Esta vista plana conserva cerca del {share} de la varianza de las variables; los grupos que aquí se solapan pueden separarse en el resto.
  whole: Las dos variables se dibujan tal cual.
  key: Los puntos con borde negro son los centros, del color de su grupo.
  own_colours: Los colores no se corresponden entre modelos.
  grey: Los grupos menores van en gris.
  noise: No se dibujan los casos sin agrupar.
  sampled: Se dibuja una muestra de {cases} casos.

cluster_spread:
  title: Compacidad de cada grupo
  alt: Barras de la distancia media de un caso al centro de su grupo, para cada modelo.
  ends: De los grupos mostrados de {model}, «{best}» es el más compacto ({low}) y «{worst}», el más disperso ({high}).
  single: En {model}, los casos distan {high} de su centro en promedio.

clusters_labels:
  title: Grupos frente a las clases conocidas
  alt: Tablas de clase frente a grupo, para cada modelo.
  pure_one: Con {best}, el {high} de los casos pertenece a la clase mayoritaria de su grupo.
  pure_level: Con cada modelo, el {high} de los casos pertenece a la clase mayoritaria de su grupo.
  pure_range: Con {best}, el {high} de los casos pertenece a la clase mayoritaria de su grupo; con {next}, el {low}.
  counts_differ: Esa proporción crece con el número de grupos, así que no sirve para ordenar estos modelos.
  key: Una sola celda oscura en cada fila y columna sería una correspondencia perfecta.
  some: Solo se muestran las clases mayores y sus grupos principales; «…», si aparece, reúne el resto.
