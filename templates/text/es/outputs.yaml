# The terminal, summary.md and junit.xml.
title: Evaluación de modelos
model: Modelo
naive: Referencia ingenua
scope:
  rows:
    one: "{count} fila; intervalos del {confidence}."
    other: "{count} filas; intervalos del {confidence}."
  queries:
    one: "{count} consulta; intervalos del {confidence}."
    other: "{count} consultas; intervalos del {confidence}."
gates: Requisitos
findings: Hallazgos
gate: "{model}: {requirement} → {outcome}"
passed: Cumplido
failed: Incumplido
gates_passed:
  one: Se cumple el requisito.
  other: Se superan las {count} comprobaciones de requisitos.
gates_failed:
  one: No se cumple el requisito.
  other: "Comprobaciones de requisitos no superadas: {failed} de {count}."
more: "…y {count} más en el informe completo."
skipped:
  damaged: "Registros dañados, que se omiten del historial y quedan intactos: {files}."
  newer: "Registros de una versión más reciente, que se omiten del historial y quedan intactos: {files}."
wrote: Se escribió {path}
set_aside: Se apartó un archivo de una ejecución anterior como {path}
