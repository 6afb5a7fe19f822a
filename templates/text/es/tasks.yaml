binary:
  name: Clasificación binaria
  errors: &two_classes {title: Los casos puntuados más lejos de su clase, case: Id, label: Clase real, output: "{output}"}
multiclass:
  name: Clasificación multiclase
  errors: {title: Los fallos cometidos con mayor confianza, case: Id, label: Clase real, output: Predicción, size: Probabilidad dada a clases erróneas}
regression:
  name: Regresión
  errors: {title: Los mayores errores, case: Id, label: Valor real, output: Predicción, size: Error absoluto}
recommendation:
  name: Recomendación
  errors: {title: Los mayores errores, case: Usuario y elemento, label: Valoración, output: Predicción, size: Error absoluto}
  notes:
    ndcg: Las métricas de ordenación solo ordenan los elementos que cada usuario valoró, lo que favorece al recomendador; en la práctica debe elegir entre todo el catálogo.
clustering:
  name: Agrupamiento
ranking:
  name: Ordenación por relevancia
  errors:
    title: Las consultas peor atendidas
    case: Consulta
    output: "{metric}"
    note: Las consultas sin nada relevante no figuran en esta tabla, pues puntúan 0 con cualquier orden.
anomaly:
  name: Detección de anomalías
  errors: *two_classes
similarity:
  name: Similitud
  errors:
    title: Las mayores discrepancias
    case: Id
    label: Referencia
    output: Predicción
    size: Distancia en desviaciones típicas
    note: Cada columna se estandariza antes con su propia media y desviación típica, así que dos cifras parecidas pueden quedar lejos.
