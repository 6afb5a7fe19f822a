# `errors` heads the table of the largest errors; a column without a heading is not shown.
binary:
  name: Binary classification
  errors: &two_classes {title: The cases scored furthest from their class, case: Id, label: True class, output: "{output}"}
multiclass:
  name: Multiclass classification
  errors: {title: The most confident mistakes, case: Id, label: True class, output: Predicted, size: Probability given to wrong classes}
regression:
  name: Regression
  errors: {title: The largest errors, case: Id, label: Actual, output: Predicted, size: Size of error}
recommendation:
  name: Recommendation
  errors: {title: The largest errors, case: User and item, label: Rating, output: Predicted, size: Size of error}
  notes:
    ndcg: The ranking metrics order only the items that each user rated, which flatters a recommender; in use it must choose from the whole catalogue.
clustering:
  name: Clustering
ranking:
  name: Ranking
  errors:
    title: The worst-served queries
    case: Query
    output: "{metric}"
    note: Queries with nothing relevant score 0 in every order, and are not listed here.
anomaly:
  name: Anomaly detection
  errors: *two_classes
similarity:
  name: Similarity
  errors:
    title: The largest disagreements
    case: Id
    label: Gold score
    output: Predicted
    size: Gap in standard deviations
    note: Each side is first standardised by its own mean and spread, so two similar numbers can be far apart.
