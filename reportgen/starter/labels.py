"""Finding the column of true labels, before the task is known."""

import math
import re
from collections.abc import Sequence

import numpy as np

from reportgen.reading.mapping import names
from reportgen.reading.mapping.class_columns import patterns_for
from reportgen.reading.mapping.traps import same_classes
from reportgen.reading.selection import Floats, Selection
from reportgen.reading.spelling import fold, matching
from reportgen.roles import TASK_ROLES, TaskName
from reportgen.starter.tables import is_key_name, looks_like_output

_LABEL_NAME = re.compile(r"true|truth|gold|actual|label|target|^class$|^is_", re.IGNORECASE)
_ABOUT = re.compile(r"pred(icted|ictions?|s)?|prob(ability|a|s)?|hat$")
_FEW_CLASSES = 100


def named_for(role: str, selection: Selection, task: TaskName | None = None) -> list[str]:
    """The columns that `build` would take for this role, in this task or in any."""
    tasks = [task] if task else [one for one in TASK_ROLES if role in TASK_ROLES[one].kinds]
    for tier in zip(*(names.candidates(one, role, selection.names) for one in tasks), strict=True):
        if found := list(dict.fromkeys(column for columns in tier for column in columns)):
            return found
    return []


def is_unique(selection: Selection, column: str) -> bool:
    return len(selection.classes(column)) == len(selection.head)


def subject_of(output: str) -> str:
    """What `churn_proba` or `predicted_price` is about, or which model `rf_pred` is from."""
    return _ABOUT.sub("", fold(output))


def label_candidates(selection: Selection, taken: Sequence[str], model: Selection) -> list[str]:
    """For a file where no column has a label's usual name. One candidate leaves no doubt."""
    free = [
        column
        for column in selection.names
        if column not in (*taken, *selection.where)
        and not (looks_like_output(column) or is_key_name(column) or selection.width(column))
        and not column.startswith(".")  # Added by tidymodels.
    ]
    free = [column for column in free if len(selection.classes(column)) > 1] or free
    free = _named_by_outputs(selection, free, model) or free
    predictions = named_for("prediction", selection) or matching("Label", taken)
    if predictions and 1 < len(selection.classes(predictions[0])) <= _FEW_CLASSES:
        free = same_classes(selection, predictions[0], free)[::-1] or free
    hinted = [column for column in free if _LABEL_NAME.search(column)]
    repeating = [column for column in free if not _is_text_key(selection, column)]
    # Tools put the target after the features.
    found = (hinted or repeating or free)[::-1]
    predicted = selection.numbers(predictions[0]) if predictions else None
    if predicted is None:
        return found
    return sorted(found, key=lambda column: _distance(selection.numbers(column), predicted))


def _named_by_outputs(selection: Selection, columns: Sequence[str], model: Selection) -> list[str]:
    """The columns that the model's outputs are named after, or whose classes they are."""
    has_no_output = not any(map(looks_like_output, model.names))
    subjects = {subject_of(name) for name in model.names if _ABOUT.search(fold(name))}
    if model is not selection and has_no_output:
        subjects |= set(map(fold, model.names))

    def has_class_columns(column: str) -> bool:
        classes = selection.classes(column)
        found = (any(patterns_for(name, model.names)) for name in classes)
        return 1 < len(classes) <= _FEW_CLASSES and all(found)

    by_subject = [column for column in columns if fold(column) in subjects]
    return by_subject or list(filter(has_class_columns, columns))


def _distance(values: Floats | None, predicted: Floats) -> float:
    return math.inf if values is None else float(np.nansum(np.abs(values - predicted)))


def _is_text_key(selection: Selection, column: str) -> bool:
    return is_unique(selection, column) and selection.numbers(column) is None
