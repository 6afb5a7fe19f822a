title: Evaluación de modelos
evaluations: "{count} evaluaciones"
evaluation: "Evaluación {number} de {count}"
contents: Índice
more: "{count} más"
range: "{low} a {high}"
millions: "{number}\u00a0M"
count:
  rows: {one: 1 caso, other: "{count} casos"}
  queries: {one: 1 consulta, other: "{count} consultas"}
  unit: {one: 1 unidad, other: "{count} unidades"}
  user: {one: 1 usuario, other: "{count} usuarios"}
severity: {critical: Crítico, warning: Aviso, note: Nota}
better: {higher: más es mejor, lower: menos es mejor, zero: lo ideal es cero}
slice: {name: "{column}: {value}", missing: (sin valor), other: (todos los demás)}

sections:
  summary: Resumen
  findings: Hallazgos
  gates: Requisitos
  metrics: Todas las métricas
  comparisons: Cara a cara
  charts: Gráficos
  slices: Segmentos
  errors: Errores
  history: Historial

facts:
  data: Datos
  size: Conjunto de prueba
  weighted: con pesos
  positive: Clase positiva
  positive_share: "{label} ({share} de los casos)"
  classes: Clases
  decision: Regla de decisión
  left_out: Excluidos
  unpredicted: "{count} sin predicción"
  unlabelled: "{count} sin etiqueta"
decision:
  prediction: la clase predicha
  probability: probabilidad
  probabilities: la clase más probable
  score: puntuación
  varies: según el modelo; véase el apéndice

columns:
  against: Frente a
  before: Antes
  change: Cambio
  class: Clase
  difference: Diferencia
  evaluation: Evaluación
  file: Archivo
  findings: Hallazgos
  flagged: Señalados
  found: Observado
  gates: Requisitos
  input: Entrada
  leader: Resultado del mejor
  metric: Métrica
  model: Modelo
  now: Ahora
  p: Valor p
  probability: Probabilidad de «{label}»
  queries: Consultas
  reading: Lectura
  remark: Observación
  requirement: Requisito
  result: Resultado
  row: Fila
  rows: Casos
  score: Puntuación
  slice: Segmento
  test: Prueba
  threshold: Umbral
  training: Entrenamiento
  verdict: Veredicto

tags:
  recommended: recomendado
  suspect: bajo sospecha
  tied: empatado
  ruled_out: descartado
  baseline: modelo base
model_facts:
  clusters: {one: 1 grupo, other: "{count} grupos"}
  single_row_clusters: "{count} de una sola fila"
  noise_share: "{share} sin agrupar"
naive:
  name: Referencia ingenua
  column: Ingenua
  class_frequencies: siempre la clase más frecuente
  cheaper_answer: siempre la opción más barata
  same_score: siempre la misma puntuación
  mean: predice siempre la media
  random_order: ordena al azar
  no_correlation: sin relación con las etiquetas
  shuffled: los mismos grupos, barajados
reading:
  better: claramente mejor
  worse: claramente peor
  within: puede ser azar
  untested: sin contrastar

overview:
  title: Veredictos
  no_findings: Ninguno
  key: Las cifras pequeñas son intervalos del {level}. Cada evaluación tiene sus propios datos y su métrica, así que las filas no son comparables entre sí.

leaderboard:
  title: Tabla de resultados
  all: Los {count} modelos
  primary: "La métrica decisiva es «{metric}»: {meaning}"
  intervals: Las cifras pequeñas son intervalos del {level}, donde cabe esperar el valor real.
  best: En negrita, el mejor de cada columna.
  best_where_ranked: En negrita, el mejor, si la columna permite ordenarlos.
  best_eligible: En negrita, el mejor, sin contar descartados ni sospechosos.
  left:
    one: Hay un modelo más en «Todas las métricas».
    other: Hay otros {count} modelos en «Todas las métricas».

gates:
  title: "Requisitos: {tally}"
  but_baseline: "{passed}, pero el modelo base no llega"
  pass: Cumple
  fail: Incumple
  barred: No llega
  baseline: El modelo base no hace fallar la ejecución, pero no se recomienda si no llega a un requisito.
  left: Hay más resultados en «Requisitos».

findings:
  main: Hallazgos principales
  none: Ninguno. Las comprobaciones automáticas no hallaron nada anómalo.
  more: y {count} más a continuación
  all_models: todos los modelos
  causes: "Causas probables:"
  check: "Siguiente paso:"
  left: "Hay otros {count} resultados similares en results.json."
  only_warning: "{sentence} Es solo un aviso."
  only_note: "{sentence} Es solo una nota."
  own:
    min: "{model}: {metric} de {value}, por debajo del mínimo de {bound}."
    max: "{model}: {metric} de {value}, por encima del máximo de {bound}."
  critical: {one: 1 crítico, other: "{count} críticos"}
  warning: {one: 1 aviso, other: "{count} avisos"}
  note: {one: 1 nota, other: "{count} notas"}

metrics:
  key: La flecha indica el sentido de mejora; a su lado, los valores posibles.
  best_at_zero: "ideal: 0"
  prices: Un falso positivo cuesta {positive}; un falso negativo, {negative}.
  marks: ✓ indica claramente mejor que el modelo base, y ×, claramente peor.
  missing: "Sin calcular: {metrics}. {reason}"
  missing_for: "Sin calcular para {models}: {metrics}. {reason}"

pairs:
  key: La diferencia es el primer modelo menos el segundo, con su intervalo del {level}. El valor p es la frecuencia con que dos modelos igual de buenos diferirían tanto.
  corrected: Los valores p se corrigen por el número de pares; los intervalos no, y pueden excluir el cero por azar.
  correct:
    better: Corrige
    worse: Estropea
    key: El primer modelo corrige los casos que solo él acierta y estropea los que solo acierta el segundo.
  error:
    better: Más cerca
    worse: Más lejos
    key: Las últimas columnas cuentan los casos en que el primer modelo queda más cerca o más lejos del valor real.
  query:
    better: Gana
    worse: Pierde
    key: Las últimas columnas cuentan las consultas que el primer modelo ordena mejor o peor.
training:
  title: "{metric} en entrenamiento y en prueba"
  key: Un modelo que rinde mucho mejor con sus datos de entrenamiento ha aprendido esas filas, no el patrón.

slices:
  title: "Resultados de {model} por segmento, de peor a mejor"
  small: pequeño
  small_key: Los segmentos pequeños tienen muy pocos casos para juzgarlos.
  weak: débil
  weak_key: En un segmento débil, el resultado en {metric} es claramente peor que el global.
  undefined: Una raya indica que la métrica no está definida en el segmento.
  pooled:
    one: Un valor poco frecuente de {column} figura como «todos los demás».
    other: "{count} valores poco frecuentes de {column} se reúnen en «todos los demás»."

errors:
  whose: Esta sección examina {model}; results.json contiene lo mismo para cada modelo.
  classes: Resultados por clase, de menor a mayor F1
  classes_key: La precisión indica qué parte de las predicciones de la clase es correcta; la exhaustividad, qué parte de la clase se detecta.
thresholds:
  title: Qué ocurriría con otro umbral
  title_without_one: Qué ocurriría con distintos umbrales
  key: Señalados es la proporción de casos declarados positivos.
  optimistic: "Los umbrales óptimos se eligieron con estos datos de prueba, así que sus resultados son optimistas: confírmelos con otros datos."
  in_use: en uso
  best_for: óptimo en {metrics} (optimista)

history:
  title: Desde la última ejecución
  first: Esta es la primera ejecución registrada.
  previous: Fue el {date}.
  same: Desde entonces, {model} no ha cambiado en {metric}.
  moved_beyond: Desde entonces, {model} ha pasado de {before} a {after} en {metric}, más de lo que explicaría el ruido.
  moved_within: Desde entonces, {model} ha pasado de {before} a {after} en {metric}, lo que puede ser ruido.
  moved_untested: Desde entonces, {model} ha pasado de {before} a {after} en {metric}.
  last_passed: En la última ejecución que cumplió los requisitos, el {date}, obtuvo {value}.
  breaks:
    data: Los datos de prueba han cambiado, así que las dos ejecuciones no son directamente comparables.
    definition: Ha cambiado la definición de una métrica, así que las dos ejecuciones no son comparables.
  previous_best: Entonces iba en cabeza {model}.
  changes: Cambios desde el {date}
  models_added: "Modelos nuevos: {names}."
  models_removed: "Ya no se evalúan: {names}."
  new_findings: "Hallazgos nuevos: {names}."
  cleared_findings: "Hallazgos resueltos: {names}."

left:
  models: {one: Hay un modelo más en results.json., other: "Hay otros {count} modelos en results.json."}
  pairs: {one: Hay un par más en results.json., other: "Hay otros {count} pares en results.json."}
  slices: {one: Hay un segmento más en results.json., other: "Hay otros {count} segmentos en results.json."}
  classes: {one: Hay una clase más en results.json., other: "Hay otras {count} clases en results.json."}
  gates: {one: Hay un resultado más en results.json., other: "Hay otros {count} resultados en results.json."}
  changes: {one: Hay un cambio más en results.json., other: "Hay otros {count} cambios en results.json."}
