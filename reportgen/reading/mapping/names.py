"""The names that people and their tools give to each role."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from reportgen.reading.spelling import fold, matching
from reportgen.roles import TASK_ROLES, TaskName

ONLY_WHEN_NAMED = ("weight", "unit", "confidence")

_SCORE_PREDICTS = {"prediction": "Score"}
_MLNET: Mapping[TaskName, Mapping[str, str]] = {
    "binary": {"prediction": "PredictedLabel"},
    "multiclass": {"prediction": "PredictedLabel", "probabilities": "Score"},
    "regression": _SCORE_PREDICTS,
    "recommendation": _SCORE_PREDICTS,
    "clustering": {"prediction": "PredictedLabel", "distances": "Score"},
    "ranking": {"query": "GroupId"},
    "anomaly": {"prediction": "PredictedLabel"},
    "similarity": _SCORE_PREDICTS,
}

_PREDICTED = "y_pred y_predicted y_hat pred preds predict predicted predictions"
_PROBABLE = "proba prob probs probas probabilities y_prob y_proba y_pred_proba predict_proba"
ALIASES: Mapping[str, str] = {
    "id": "row_id sample_id example_id record_id case_id instance_id instance",
    "label": "y_true y_test target truth true true_label true_class true_value ground_truth "
    "actual actual_label actual_class gold gold_label observed obs outcome labels",
    "prediction": f"{_PREDICTED} predicted_label predicted_class predicted_value pred_label "
    "pred_class prediction_label assigned",
    "probability": f"{_PROBABLE} pred_proba pred_prob predicted_probability",
    "probabilities": f"{_PROBABLE} probability",
    "score": "y_score scores decision_function logit",
    "query": "qid query_id topic topic_id",
    "item": "item_id doc doc_id docno document document_id product product_id movie_id iid",
    "user": "user_id uid",
}
TASK_ALIASES: Mapping[TaskName, Mapping[str, str]] = {
    "regression": {"prediction": "forecast estimate"},
    "recommendation": {"label": "rating r_ui true_rating", "prediction": "est predicted_rating"},
    "clustering": {"prediction": "cluster cluster_id pred_cluster"},
    "ranking": {"label": "relevance rel grade judgement judgment", "score": _PREDICTED},
    "anomaly": {"label": "is_anomaly is_outlier", "score": "anomaly_score outlier_score"},
    "similarity": {
        "label": "gold_similarity gold_score human_score",
        "prediction": "predicted_similarity cosine cosine_similarity",
    },
}


def aliases(task: TaskName, role: str) -> list[str]:
    return f"{ALIASES.get(role, '')} {TASK_ALIASES.get(task, {}).get(role, '')}".split()


def with_alias(task: TaskName, role: str, columns: Sequence[str]) -> list[str]:
    known = set(map(fold, aliases(task, role)))
    found = [column for column in columns if fold(column) in known]
    # Beside an x, or among a clustering's features, y is a coordinate.
    if not found and role == "label" and task != "clustering" and not matching("x", columns):
        return matching("y", columns)
    return found


def candidates(task: TaskName, role: str, columns: Sequence[str]) -> Iterator[list[str]]:
    """The columns with the role's own name, then with ML.NET's name, then with an alias."""
    yield matching(role, columns)
    yield matching(_MLNET[task][role], columns) if role in _MLNET[task] else []
    yield with_alias(task, role, columns)


def header_words(tasks: Iterable[TaskName], named: Iterable[str] = ()) -> frozenset[str]:
    """The folded names that mark a row as the header."""
    words = list(named)
    for task in tasks:
        for role in TASK_ROLES[task].kinds:
            words += [role, _MLNET[task].get(role, ""), *aliases(task, role)]
    return frozenset(map(fold, words)) - {"", "true"}
