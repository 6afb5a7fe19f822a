metrics: Métricas
rules: Reglas
more: Ejecute «reportgen explain NOMBRE» para saber más de una.
labels:
  tasks: Tareas
  range: Valores
  requires: Requiere
  interval: Intervalo
  standard: Definición
  mlnet: "Con convention: mlnet"
  note: Nota
  severity: Gravedad
  when: Se activa si
  parameters: Parámetros
  causes: Causas probables
  check: Siguiente paso
spread:
  proportion: El de Wilson.
  bounded: El de Wilson, con el número de ensayos que da el mismo error típico, ampliado si hay pocos casos informativos.
  of_counts: El de Wilson, con el número de ensayos que da el mismo error típico.
  mean: Un bootstrap estudentizado.
  ratio: Un bootstrap estudentizado simétrico.
  tests_only: Ninguno, pues el sesgo de la métrica lo haría engañoso; las diferencias sí se contrastan.
  none: Ninguno, pues no existe uno fiable.
