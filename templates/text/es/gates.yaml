separator: "; "
require:
  min: "{metric} de al menos {bound}"
  max: "{metric} de {bound} como máximo"
  max_drop: "{metric} como mucho {bound} peor que {reference}"
  no_drop: "{metric} no peor que {reference}"
  no_critical: ningún hallazgo crítico
  no_warning: ningún aviso ni hallazgo crítico
  slices: "{requirement}, en cada segmento de {column}"
  confident: "{requirement}, en el peor extremo del intervalo"
  beyond_noise: "{requirement}, en el mejor extremo del intervalo"
reference:
  previous: la última ejecución aprobada
  run: la ejecución del {date}
  model_in_run: "{model} el {date}"
observed:
  findings: "hallazgos: {count}"
  worse: "{amount} peor"
  better: "{amount} mejor"
  unchanged: sin cambios
  worst_slice: "{value} en el peor segmento"
tally:
  all: {one: se cumplen, other: "cumplen los {count} modelos comprobados"}
  both: cumplen los dos modelos comprobados
  some: {one: "cumple 1 de {total} modelos comprobados", other: "cumplen {count} de {total} modelos comprobados"}
  none: {one: no se cumplen, other: ningún modelo comprobado los cumple todos}
failure:
  plain: "{subject} incumple el requisito «{requirement}»."
  in_slices: "{subject} incumple el requisito «{requirement}» (en {slices})."
  fallen: "{subject} incumple un requisito: su valor de {metric} ha empeorado en {amount} desde el {date}."
failed_in: falla en {slices}
unjudged: "con muy pocas filas para juzgar: {slices}"
notes:
  undefined: la métrica no tiene valor
  no_interval: la métrica no tiene intervalo
  no_slice_judged: ningún segmento tiene filas suficientes
  first_run: no hay una ejecución aprobada anterior con la que comparar
  not_comparable: sin comparar, porque ha cambiado la definición de la métrica
  data_changed: esa ejecución usó otros datos de prueba
more_models: {one: 1 modelo más, other: "{count} modelos más"}
