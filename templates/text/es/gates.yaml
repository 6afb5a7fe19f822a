separator: "; "
require:
  min: "{metric} de al menos {bound}"
  max: "{metric} de {bound} como máximo"
  max_drop: "{metric} como mucho {bound} peor que {reference}"
  no_drop: "{metric} no peor que {reference}"
  no_critical: ningún hallazgo crítico
  no_warning: ningún aviso ni hallazgo crítico
  slices: "{requirement}, en cada segmento de {column}"
  confident: "{requirement}, con confianza"
  beyond_noise: "{requirement}, descontando el ruido"
reference:
  previous: la última ejecución aprobada
  run: la ejecución del {date}
  model_in_run: "{model} el {date}"
observed:
  findings: "hallazgos: {count}"
  worse: "{amount} peor"
  better: "{amount} mejor"
  unchanged: sin cambios
  worse_end: "{value} en el extremo desfavorable del intervalo"
  better_end: "{value} en el extremo favorable del intervalo"
  worst_slice: "{value} en el peor segmento"
failed_in: falla en {slices}
unjudged: "con muy pocas filas para juzgar: {slices}"
notes:
  undefined: la métrica no tiene valor
  no_interval: la métrica no tiene intervalo
  no_slice_judged: ningún segmento tiene filas suficientes
  first_run: no hay una ejecución aprobada anterior con la que comparar
  not_comparable: sin comparar, porque ha cambiado la definición de la métrica
  data_changed: esa ejecución usó otros datos de prueba
