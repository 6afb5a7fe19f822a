undefined:
  needs_score: Hace falta una columna «score» o «probability».
  needs_probability: Hace falta una columna «probability».
  needs_probabilities: Hace falta una probabilidad por clase, en las columnas «probabilities».
  needs_decision: Hace falta una clase predicha, que sale de una columna «prediction» o de un umbral («threshold»).
  needs_label: Hace falta una columna «label» con los grupos reales.
  needs_features: Hacen falta las columnas «features».
  needs_distances: Hacen falta las columnas «features» o «distances».
  needs_user: Hace falta una columna «user».
  no_weight: No queda ninguna fila con peso que medir.
  one_class: Las etiquetas deben contener al menos dos clases.
  no_positives: Las etiquetas deben contener algún caso positivo.
  no_negatives: Las etiquetas deben contener algún caso negativo.
  no_predicted_positives: Ningún caso se declaró positivo; con un umbral («threshold») más bajo podría calcularse.
  no_variation: Deben variar tanto las etiquetas como las salidas del modelo.
  too_few_classes: Con tan pocas clases, la real siempre figura entre las más probables.
  too_few_clusters: Debe haber al menos dos grupos, y más filas que grupos.
  constant_label: Todas las etiquetas son iguales, así que no hay variación que explicar.
  zero_label: Algunas etiquetas valen 0, y un error no puede expresarse como fracción de 0.
  overflow: Los valores son demasiado grandes para operar con ellos; cambie su escala.
caveats:
  heavy_tails: Unos pocos casos extremos dominan esta cifra, así que su intervalo puede quedarse corto.
  few_cases: Esta cifra depende de pocos casos, así que su intervalo es aproximado y puede quedarse corto o largo.
  sampled: Medido en una muestra aleatoria de las filas, con semilla fija.
