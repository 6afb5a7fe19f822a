recommend: "Recomendación: {model}."
keep: "Recomendación: mantener {model}."
higher: "su valor de {metric} es {gap} mayor que el de {other}"
lower: "su valor de {metric} es {gap} menor que el de {other}"
points: "{amount} puntos"
interval: "{text} (intervalo del {level}: {interval})"
quoted: "«{text}»"
best_but: "{model} tiene el mejor valor de {metric}, pero"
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
  baseline: "También supera al modelo base: {lead}."
  beside_baseline: "Frente al modelo base, {lead}."
  others:
    one: "También supera claramente a {model}."
    other: También supera claramente a los otros {count} candidatos.
tie:
  headline: "Empate técnico: {models}."
  keep: "Mantenga el modelo base, {baseline}: en {metric}, nada indica que convenga sustituirlo."
  safer:
    one: "{models} es la opción más segura: de los empatados, es el único que supera claramente al modelo base, {baseline}."
    other: "{models} son las opciones más seguras: de los empatados, son los únicos que superan claramente al modelo base, {baseline}."
  choose: Elija por rapidez o sencillez.
  choose_ahead: "Elija por rapidez o sencillez: cada uno supera claramente al modelo base, {baseline}."
  gather: "Reúna más datos antes de elegir: el conjunto de prueba es demasiado pequeño."
  gather_ahead: "Cada uno supera claramente al modelo base, {baseline}, pero reúna más datos antes de elegir."
  lead: "Va en cabeza {model}: {lead}, algo que el azar podría explicar."
  strict: "Va en cabeza {model}: {lead}, pero un contraste más estricto, para pocos casos o muchos modelos, no descarta el azar (p\_=\_{p})."
  level: "En {metric}, {model} iguala a {other}."
  hidden: "Entre los modelos empatados podría haber una diferencia de hasta {gap}."
  settle: "Confirmar la ventaja del primero exigiría en torno a {cases}."
  undecided: "No se puede designar un ganador entre {models}."
  not_comparable: "El mejor valor de {metric} es el de {model}, pero las cifras de los modelos no miden lo mismo: difieren sus variables, sus grupos o sus filas sin agrupar. Aporte etiquetas, o las mismas variables para todos, para compararlos."
  untestable: "El mejor valor de {metric} es el de {model}, pero estos datos no permiten un contraste fiable, así que la ventaja puede deberse al azar."
single:
  headline: "{model} supera a la referencia ingenua."
  rare_classes: "{model} detecta las clases minoritarias que la referencia ingenua pasa por alto."
  value: "En {metric} obtiene {estimate}."
  kept: "En {metric}, {model} obtiene {estimate}."
  naive: "En {metric} obtiene {estimate}, frente a {naive} de la referencia ingenua."
  errors:
    one: "Cometió 1 error en {cases}."
    other: "Cometió {count} errores en {cases}."
  alone: Sin otro modelo con el que comparar, el resultado indica que ha aprendido algo, no que sea el mejor posible.
suspect:
  headline: "No acepte {model} sin comprobar si hay fuga de datos."
  why: "En {metric} obtiene {estimate}. Se acerca tanto a la perfección que es muy posible que las respuestas hayan llegado al modelo."
  next: "Mientras tanto, el mejor modelo libre de sospecha es {model}, con {estimate}."
none:
  headline: No se puede recomendar ningún modelo.
  not_above_naive:
    one: "En {metric}, {model} no supera claramente a la referencia ingenua, que no usa ningún modelo."
    other: "En {metric}, ni siquiera el mejor candidato, {model}, supera claramente a la referencia ingenua, que no usa ningún modelo."
  too_few: "Con solo {cases} no hay datos suficientes para juzgar si {model} supera a la referencia ingenua, que no usa ningún modelo."
  no_positive: "El conjunto de prueba no tiene ningún caso de la clase positiva, «{label}», así que no permite juzgar ningún modelo. Revise las etiquetas y el valor de «positive» en el manifiesto."
  no_negative: "Todos los casos de prueba son de la clase positiva, «{label}», así que no permiten juzgar ningún modelo. Revise las etiquetas."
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
