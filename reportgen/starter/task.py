"""Working out the task from the columns' names and the first rows."""

import re
from collections import Counter

import numpy as np

from reportgen.reading.mapping.class_columns import adds_to_one, patterns_for
from reportgen.reading.mapping.picks import loose_key
from reportgen.reading.mapping.traps import holds_fractions, indexed_labels, row_keys
from reportgen.reading.selection import Selection
from reportgen.reading.spelling import matching
from reportgen.roles import TaskName
from reportgen.starter.labels import label_candidates, named_for

_TOLD_BY_A_NAME: dict[TaskName, str] = {
    "anomaly": "anomal|outlier",
    "similarity": "similarity|cosine",
}
_MANY_VALUES = 20


def guess_task(model: Selection, truth: Selection | None) -> tuple[TaskName, str | None]:
    """The task, and another that fits as well, if any does."""
    if task := _by_names(model, truth):
        return task, None
    holder = truth or model
    label = next(iter(named_for("label", holder) or label_candidates(holder, (), model)), None)
    prediction = next(iter(named_for("prediction", model)), None)
    groups = bool(prediction and _are_few_whole_numbers(model, prediction))
    if label is None and groups:
        return "clustering", None if named_for("features", model) else "binary or multiclass"
    if label is None:
        return "regression", "binary, multiclass or clustering"
    classes, values = holder.classes(label, every_row=True), holder.numbers(label)
    if values is not None and holds_fractions(values):
        is_a_feature = groups and not named_for("label", holder)
        return ("clustering", "regression") if is_a_feature else ("regression", None)
    if prediction and not model.declared.key_counts and _are_clusters(model, label, prediction):
        return "clustering", "binary" if len(classes) <= 2 else "multiclass"
    if len(classes) <= 2:
        is_signed = set(map(loose_key, classes)) == {"-1", "1"}
        return "binary", "anomaly" if is_signed and not named_for("probability", model) else None
    if truth and prediction is None and label in model.names:
        # A submission calls its predictions what the test set calls its labels.
        is_value = values is not None and not _are_few_whole_numbers(model, label)
        return "regression" if is_value else "multiclass", None
    is_ordered = values is not None and label not in holder.declared.key_counts
    if is_ordered and _predicts_values(model, label, prediction, len(classes)):
        return "regression", None
    return "multiclass", None


def _by_names(model: Selection, truth: Selection | None) -> TaskName | None:
    def has(role: str) -> bool:
        return any(named_for(role, one) for one in (model, truth) if one)

    if has("user") and has("item"):
        return "recommendation"
    if has("query") and named_for("score", model, "ranking") and not has("probability"):
        return "ranking"
    predicted = " ".join(named_for("prediction", model))
    if re.search("cluster", predicted, re.IGNORECASE) or _has_distances(model):
        return "clustering"
    telling = [name for role in ("label", "prediction", "score") for name in named_for(role, model)]
    telling += named_for("label", truth) if truth else []
    for task, words in _TOLD_BY_A_NAME.items():
        if re.search(words, " ".join(telling), re.IGNORECASE):
            return task
    return None


def _has_distances(model: Selection) -> bool:
    """ML.NET's clusterers write the distances as `Score`, and predict the nearest."""
    score, predicted = matching("Score", model.names), matching("PredictedLabel", model.names)
    width = model.width(score[0]) if score and predicted else None
    if not width or adds_to_one(slots := model.vectors(score[0], width)):
        return False
    return bool(np.all(np.nan_to_num(slots).argmin(axis=0) == model.numbers(predicted[0])))


def _are_few_whole_numbers(model: Selection, column: str) -> bool:
    numbers = model.numbers(column)
    is_few = len(model.classes(column)) <= min(_MANY_VALUES, model.head.num_rows // 2)
    return numbers is not None and is_few and not holds_fractions(numbers)


def _are_clusters(model: Selection, label: str, prediction: str) -> bool:
    """Whole numbers that go with the labels, but do not equal them."""
    numbers = model.numbers(prediction)
    if label not in model.names or numbers is None or holds_fractions(numbers):
        return False
    if model.numbers(label) is None:
        return not indexed_labels(model, prediction)
    labels, predicted = row_keys(model, label), row_keys(model, prediction)
    pairs = Counter(zip(predicted, labels, strict=True))
    if len(set(predicted)) > _MANY_VALUES:
        return False
    right = sum(count for (one, other), count in pairs.items() if one == other)
    best = {cluster: count for (cluster, _), count in reversed(pairs.most_common())}
    return sum(best.values()) - right > 0.3 * len(labels)


def _predicts_values(model: Selection, label: str, prediction: str | None, classes: int) -> bool:
    if prediction is None:
        by_class = (patterns_for(name, model.names) for name in map(str, range(3)))
        has_vector = any(model.width(name) for name in named_for("probabilities", model))
        return not (has_vector or any(map(any, by_class)))
    if (numbers := model.numbers(prediction)) is None:
        return False
    if holds_fractions(numbers):
        return True
    labels = model.numbers(label) if label in model.names else None
    return classes > _MANY_VALUES and labels is not None and bool(np.mean(labels == numbers) < 0.2)
