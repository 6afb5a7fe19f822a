"""Working out the positive class, where the files tell it."""

from collections.abc import Sequence

import numpy as np

from reportgen.reading.mapping.assignment import Assignment
from reportgen.reading.mapping.class_columns import patterns_for
from reportgen.reading.mapping.picks import Labels, loose_key

_AFFIRMATIVE = {"yes", "y", "sí", "si", "positive", "pos", "anomaly", "anomalous", "outlier"}


def needs_positive(file: Assignment, labels: Labels) -> bool:
    keys = labels.keys(every_row=True)
    return not (keys <= {"0", "1"} or (file.task == "binary" and keys <= {"-1", "1"}))


def guess_positive(file: Assignment, labels: Labels) -> str | None:
    """Never from the labels against the scores: that would turn an inverted model around."""
    classes = labels.classes(every_row=True)
    with_column = [name for name in classes if any(patterns_for(name, file.free))]
    if len(with_column) == 1:
        return with_column[0]
    return _predicted_when_high(file) if file.task == "binary" else None


def usual_positive(classes: Sequence[str]) -> str | None:
    """Only a suggestion: a model may as well give the probability of `no`."""
    return next((name for name in classes if loose_key(name) in _AFFIRMATIVE), None)


def _predicted_when_high(file: Assignment) -> str | None:
    """The class that the model itself predicts above some probability."""
    selection, prediction = file.selection, file.columns.get("prediction")
    output = file.columns.get("probability") or file.columns.get("score")
    values = selection.numbers(output) if output else None
    if not prediction or values is None or len(selection.classes(prediction)) != 2:
        return None
    predicted = np.array(next(selection.class_cells(prediction)).to_pylist())
    known = ~np.isnan(values)
    for name in selection.classes(prediction):
        own, rest = values[known & (predicted == name)], values[known & (predicted != name)]
        if len(own) and len(rest) and own.min() >= rest.max():
            return name
    return None
