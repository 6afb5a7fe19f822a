title: Apéndice
sections:
  about: Acerca de este informe
  data: Los datos leídos
  data_of: "Los datos leídos: {name}"
  definitions: Definiciones
  method: Método
  run: Cómo reproducir este informe
data:
  files: Archivos de entrada
  truth: Etiquetas
  training: "{model}, en entrenamiento"
  parts: "{count} partes"
  bytes: "{count} bytes"
  in_memory: {one: Una tabla recibida desde Python, other: "{count} tablas recibidas desde Python"}
  columns: Columnas
  rows: Filas
  settings: Ajustes
  paired_by: Las filas se emparejaron por {roles}.
  by_position: Las filas no tienen identificador y se emparejaron por posición.
  left_out: "Excluidas: {unlabelled} sin etiqueta y {unpredicted} sin predicción de algún modelo."
  none_left_out: No se excluyó ninguna.
  resampled_by:
    row: Los intervalos tratan las {count} filas como independientes.
    unit: Los intervalos tratan las {count} unidades como independientes y mantienen juntas las filas de cada una.
    query: Los intervalos tratan las {count} consultas como independientes.
    user: Los intervalos tratan a los {count} usuarios como independientes y mantienen juntas las filas de cada uno.
  partitioned: Los datos se leyeron por particiones, así que las métricas que requieren un orden global, como el AUC, las medianas y la correlación de Spearman, tienen un margen aproximado de 0,00001.
definitions: Estas métricas varían según la herramienta. Este informe usa las definiciones siguientes.
method:
  intervals: >-
    Un intervalo del {level} indica cuánto podría variar un resultado con otro conjunto de prueba
    del mismo tamaño y origen; no contempla un nuevo entrenamiento ni un cambio en los datos. Las
    filas (o las unidades, consultas o usuarios completos) se reparten mediante una función hash
    en unos cientos de bloques, los mismos para todos los modelos. Los errores típicos se obtienen
    omitiendo un bloque cada vez. Los intervalos proceden de un bootstrap estudentizado de mil
    réplicas sobre los bloques, o del método de Wilson en las proporciones y demás métricas
    acotadas. Si una métrica no
    admite un intervalo fiable, no se muestra ninguno.
  differences: >-
    Los modelos se comparan sobre los mismos casos, así que una diferencia puede ser clara aunque
    dos intervalos se solapen.
  tests:
    paired_t: Las diferencias se contrastan con una prueba t pareada sobre los bloques.
    mcnemar: La exactitud sin pesos se contrasta con la prueba exacta de McNemar.
    permutation: Si los modelos difieren en menos de 30 bloques, se usa una prueba de permutación pareada.
  clearly: >-
    «Claramente» significa un valor p bilateral inferior a {alpha}, tras la corrección de Holm por
    el número de modelos o segmentos contrastados. No se recomienda un modelo que incumpla un
    requisito o tenga un hallazgo crítico.
run:
  command: Comando
  created: Generado
  settings: Ajustes
  rules: Reglas modificadas
  skipped: Historial no leído
  versions: Versiones
rule_changes:
  off: "{rule} desactivada"
  tuned: "{rule} ajustada"
  added: "{rule} añadida"
skipped:
  damaged: "{file} (dañado)"
  newer: "{file} (de una versión posterior)"
signature: {reviewer: Revisado por, signature: Firma, date: Fecha}
