"""Columns whose names say one thing and whose cells another."""

import re
from collections.abc import Sequence
from operator import ne

import numpy as np

from reportgen.manifest.problems import listed, quoted
from reportgen.reading.cells.text import any_is_a_word
from reportgen.reading.mapping import names
from reportgen.reading.mapping.assignment import Assignment
from reportgen.reading.mapping.picks import Labels, loose_key
from reportgen.reading.selection import Floats, Selection
from reportgen.reading.spelling import fold, matching

_PYCARET_SCORE = "prediction_score"
_INDEXED_LABEL = re.compile(r"indexed.+|.+(index|indexed|idx)")
_FEWEST_TO_TELL = 20


def settle_label_column(file: Assignment, *, has_truth: bool) -> None:
    """`Label` is the truth in ML.NET, and the prediction in PyCaret 2 and Hugging Face."""
    column = next(iter(matching("Label", file.free)), None)
    if column is None or not _lacks_a_prediction(file):
        return
    outputs = (file.columns.get(role) for role in ("confidence", "probability", "score"))
    score = next(filter(None, (*outputs, *matching("Score", file.free))), None)
    if not _label_is_predicted(file, column, score):
        return
    problem = f"{quoted(column)} looks like the prediction, as PyCaret 2 writes it"
    if has_truth and (column, score) != ("Label", "Score"):
        if score and score not in file.columns.values():
            raise file.ask(f"{problem}. If not, name the `score`. If so,", "prediction", column)
        return
    if "label" not in file.named and not has_truth:
        others = [name for name in file.free if name not in (column, score)]
        truths = matching("label", others) or names.with_alias(file.task, "label", others)
        if len(truths) != 1:
            twins = truths or same_classes(file.selection, column, others)
            if twins and column == "Label" and (score or _has_class_scores(file, column)):
                problem += f", with the truth in {listed(twins)}. Name the truth, such as"
                raise file.ask(problem, "label", twins[0], sure=len(twins) == 1)
            if column == "Label" and _is_surely_predicted(file, column, score):
                raise file.unclear(
                    f"{problem}, and no other column holds the same classes. Name the true "
                    "labels with `columns: {label: ...}`, or give a `truth` file."
                )
            return
        file.take("label", truths[0])
    file.take("prediction", column)


def _lacks_a_prediction(file: Assignment) -> bool:
    is_mlnet = file.selection.dataset.first.format == "mlnet"
    if is_mlnet or file.task not in ("binary", "multiclass", "regression"):
        return False
    aliased = names.with_alias(file.task, "prediction", file.free)
    is_named = {"prediction", "probabilities"} & set(file.named)
    return not (is_named or aliased or matching("prediction", file.free))


def _label_is_predicted(file: Assignment, column: str, score: str | None) -> bool:
    selection = file.selection
    if score is None:
        return column == "Label" and not any(names.candidates(file.task, "probability", file.free))
    if file.task == "regression" or selection.width(score):
        return False
    if file.task == "multiclass" or "confidence" in file.columns:
        return True
    if "label" in file.columns and column == "Label":
        return True
    if _never_under_half(selection, score):
        return len(selection.classes(column, every_row=True)) > 1
    return _cut_at_half(file, column, score)


def _cut_at_half(file: Assignment, column: str, score: str) -> bool:
    """PyCaret's earliest releases wrote the positive class's probability as `Score`."""
    values = file.selection.numbers(score)
    if (column, score) != ("Label", "Score") or values is None:
        return False
    classes = next(file.selection.class_cells(column)).indices.to_numpy(zero_copy_only=False)
    high, low = set(classes[values > 0.5]), set(classes[values < 0.5])
    return len(high) == len(low) == 1 and high != low and not np.any((values < 0) | (values > 1))


def _is_surely_predicted(file: Assignment, column: str, score: str | None) -> bool:
    if file.task != "binary" or len(file.selection.head) < _FEWEST_TO_TELL:
        return False
    if score is None:
        return _has_class_scores(file, column)
    is_named = score in file.columns.values()
    return score == "Score" and not is_named and _never_under_half(file.selection, score)


def _has_class_scores(file: Assignment, column: str) -> bool:
    """With `raw_score`, PyCaret 2 writes a `Score_` column for each class, and no `Score`."""
    return all(f"Score_{name}" in file.free for name in file.selection.classes(column))


def same_classes(selection: Selection, column: str, others: Sequence[str]) -> list[str]:
    """The columns that hold the same classes, with those that agree on most rows first."""
    classes = set(map(loose_key, selection.classes(column)))
    found = {other: set(map(loose_key, selection.classes(other))) for other in others}
    twins = [
        other for other, own in found.items() if classes <= own and len(own) <= 2 * len(classes)
    ]
    if len(twins) < 2 or not classes:
        return twins
    keys = row_keys(selection, column)
    return sorted(twins, key=lambda twin: sum(map(ne, keys, row_keys(selection, twin))))


def row_keys(selection: Selection, column: str) -> list[str]:
    """The class in each of the first rows."""
    return [loose_key(cell or "") for cell in next(selection.class_cells(column)).to_pylist()]


def indexed_labels(selection: Selection, prediction: str) -> list[str]:
    """Spark predicts the numbers that a StringIndexer gave the labels, in a column of their own."""
    named = [name for name in selection.names if _INDEXED_LABEL.fullmatch(fold(name))]
    return same_classes(selection, prediction, named)


def _never_under_half(selection: Selection, column: str) -> bool:
    """The first rows are not enough to go by: the file may be sorted."""
    for every_row in (False, True):
        values = selection.numbers(column, every_row=every_row)
        if values is None or np.isnan(values).all() or np.any((values < 0.5) | (values > 1)):
            return False
    return True


def settle_confidence(file: Assignment) -> None:
    """PyCaret's score is the probability of the predicted class, not of the positive one."""
    prediction = file.columns.get("prediction")
    if "confidence" in file.columns and prediction is None:
        raise file.unclear(
            "`confidence` is the probability of the predicted class, so it needs that class too. "
            "Name its column with `columns: {prediction: ...}`."
        )
    if prediction is None or "confidence" in file.columns:
        return
    for role in ("probability", "score"):
        column = file.columns.get(role)
        if column and _is_confidence(file.selection, column, prediction):
            if role in file.named or (fold(column), fold(prediction)) != ("score", "label"):
                raise file.ask(
                    f"{quoted(column)} looks like the probability of the predicted class, "
                    f"whichever that is, and not the positive class's {role}. If so, write",
                    "confidence",
                    column,
                    sure=True,
                )
            file.take("confidence", file.columns.pop(role))
    if not {"probability", "score", "confidence"} & file.columns.keys():
        stated = matching(_PYCARET_SCORE, file.free)
        shown = matching("confidence", file.free)
        if stated or (shown and _is_confidence(file.selection, shown[0], prediction)):
            file.take("confidence", (stated or shown)[0])


def _is_confidence(selection: Selection, column: str, prediction: str) -> bool:
    """Never under a half, and no threshold on it gives the predicted classes."""
    if not _never_under_half(selection, column):
        return False
    values = selection.numbers(column, every_row=True)
    pieces = selection.class_cells(prediction, every_row=True)
    classes = np.concatenate(
        [cells.cast("string").fill_null("").to_numpy(False) for cells in pieces]
    )
    predicted = selection.classes(prediction, every_row=True)
    if values is None or len(predicted) != 2:
        return fold(column) in (fold(_PYCARET_SCORE), "score") and fold(prediction).endswith(
            "label"
        )
    one, other = (values[(classes == name) & ~np.isnan(values)] for name in predicted)
    if not len(one) or not len(other):
        return False
    overlap = one.min() < other.max() and other.min() < one.max()
    is_pycaret = fold(prediction) in ("label", "predictionlabel")
    return bool(is_pycaret or (overlap and len(values) >= _FEWEST_TO_TELL))


def check_prediction_is_a_class(file: Assignment, labels: Labels | None) -> None:
    """`prediction` may hold a probability or a value, or the classes' positions."""
    column, selection = file.columns.get("prediction"), file.selection
    if column is None:
        return
    if (width := selection.width(column) or 0) > 1:
        if file.task != "anomaly" and np.isfinite(selection.vectors(column, width)).any():
            role = "probability" if file.task == "binary" else "probabilities"
            problem = f"the column {quoted(column)} holds {width} numbers a row, not a class. Write"
            raise file.ask(problem, role, column, sure=True)
        return
    predicted = selection.classes(column)
    known = labels.keys() if labels else set()
    strange = [name for name in predicted if loose_key(name) not in known]
    values = selection.numbers(column) if not width else selection.vectors(column, 1)[0]
    if strange and values is not None and holds_fractions(values) and file.task != "multiclass":
        in_range = np.nanmin(values) >= 0 and np.nanmax(values) <= 1
        role = "probability" if in_range and file.task == "binary" else "score"
        raise file.ask(
            f"the column {quoted(column)} holds values such as {listed(strange[:3])}, which are "
            f"not classes. If it is the {role}, write",
            role,
            column,
            sure=True,
        )
    is_foreign = len(strange) == len(predicted) > 1 and len(known) > 1
    differs_in_kind = any_is_a_word(predicted) != any_is_a_word(list(known))
    if labels and is_foreign and differs_in_kind and column not in selection.declared.key_counts:
        problem = (
            f"the column {quoted(column)} holds {listed(predicted[:3])}, but the labels are "
            f"{listed(labels.classes()[:3])}. Name columns that spell the classes alike, with"
        )
        if indexed := indexed_labels(selection, column):
            raise file.ask(problem, "label", indexed[0], sure="label" in fold(indexed[0]))
        raise file.unclear(f"{problem} `columns: {{label: ..., prediction: ...}}`.")


def holds_fractions(values: Floats) -> bool:
    return bool(np.any(np.abs(values - np.round(values)) > 0))
