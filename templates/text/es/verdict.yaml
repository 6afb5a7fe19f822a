recommend: "Recomendación: {model}."
keep: "Recomendación: mantener {model}."
higher: "su valor de {metric} es {gap} mayor que el de {other}"
lower: "su valor de {metric} es {gap} menor que el de {other}"
points: "{amount} puntos"
interval: "{text} (intervalo del {level}: {interval})"
quoted: "«{text}»"
rare_classes: "En {metric}, elegir siempre la clase mayoritaria da un resultado parecido o mejor; {model} es claramente mejor si todas las clases pesan igual."
cases:
  same_errors:
    one: "Sobre {cases}, cada uno cometió 1 error."
    other: "Sobre {cases}, cada uno cometió {count} errores."
  fewer_errors:
    one: "Sobre {cases}, {model} cometió 1 error, frente a {theirs} de {other}."
    other: "Sobre {cases}, {model} cometió {count} errores, frente a {theirs} de {other}."
  more_errors:
    one: "Sin embargo, con la regla de decisión en uso, {model} cometió 1 error en {cases}, frente a {theirs} de {other}."
    other: "Sin embargo, con la regla de decisión en uso, {model} cometió {count} errores en {cases}, frente a {theirs} de {other}."
  correct: "De {cases}, {model} acierta {better} que {other} falla, y en {worse} ocurre lo contrario."
  error: "De {cases}, {model} se acercó más al valor real en {better} y {other} en {worse}."
  query: "De {cases}, {model} fue mejor en {better} y {other} en {worse}."
winner:
  lead: "Su ventaja es mayor de lo que explicaría el azar: {lead}."
  baseline: "Frente al modelo base, {lead}."
  others:
    one: También supera claramente al candidato restante.
    other: También supera claramente a los otros {count} candidatos.
tie:
  headline: "Empate técnico: {models}."
  lead: "Va en cabeza {model}: {lead}, algo que el azar podría explicar."
  strict: "Va en cabeza {model}: {lead}. Según el contraste más estricto, que tiene en cuenta las muestras pequeñas y el número de modelos, el azar aún podría explicarlo (p = {p})."
  level: "En {metric}, {model} iguala a {other}."
  hidden: "Un empate no demuestra igualdad: estos datos podrían ocultar una diferencia de hasta {gap}."
  settle: "Para confirmar una diferencia como la observada harían falta en torno a {cases}."
  keep: "En {metric}, nada indica que convenga sustituir el modelo base, {model}."
  all_ahead: "Los modelos empatados superan claramente al modelo base, {baseline}."
  ahead:
    one: "De los empatados, {models} supera claramente al modelo base, {baseline}."
    other: "De los empatados, {models} superan claramente al modelo base, {baseline}."
  choose: "Con estos datos, elija por coste de operación, rapidez o sencillez."
  undecided: "No se puede designar un ganador entre {models}."
  not_comparable: "El mejor valor de {metric} es el de {model}, pero las cifras de los modelos no miden lo mismo: difieren sus variables, sus grupos o sus filas sin agrupar. Aporte etiquetas, o las mismas variables para todos, para compararlos."
  untestable: "El mejor valor de {metric} es el de {model}, pero estos datos no permiten un contraste fiable, así que la ventaja puede deberse al azar."
single:
  headline: "{model} supera a la referencia ingenua."
  rare_classes: "{model} detecta las clases minoritarias que una conjetura pasa por alto."
  value: "En {metric} obtiene {estimate}."
  naive: "En {metric} obtiene {estimate}, frente a {naive} de la referencia ingenua."
  errors:
    one: "Cometió 1 error en {cases}."
    other: "Cometió {count} errores en {cases}."
  alone: No se evaluó ningún otro modelo; esto indica que ha aprendido algo, no que sea el mejor posible.
suspect:
  headline: "Descarte una fuga de datos en {model} antes de aceptarlo."
  why: "En {metric} obtiene {estimate}. Se acerca tanto a la perfección que es muy posible que las respuestas hayan llegado al modelo."
  next: "El mejor modelo libre de sospecha es {model}, con {estimate}."
none:
  headline: No se puede recomendar ningún modelo.
  not_above_naive: "En {metric}, ni siquiera el mejor candidato supera claramente a la referencia ingenua, que no usa ningún modelo."
out:
  models:
    one: "Descartado {cause}: {models}."
    other: "Descartados {cause}: {models}."
  finding: {one: "por el hallazgo {titles}", other: "por los hallazgos {titles}"}
  gate: por incumplir un requisito
  undefined: "por carecer de {metric}"
  more:
    one: Se descarta uno más; véanse los hallazgos y los requisitos.
    other: "Se descartan otros {count}; véanse los hallazgos y los requisitos."
