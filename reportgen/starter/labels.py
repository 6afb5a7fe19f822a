"""Finding the column of true labels, before the task is known."""

import math
import re
from collections.abc import Sequence

import numpy as np

from reportgen.reading.mapping import names
from reportgen.reading.mapping.traps import same_classes
from reportgen.reading.selection import Floats, Selection
from reportgen.reading.spelling import is_unnamed, matching
from reportgen.roles import TASK_ROLES, TaskName
from reportgen.starter.tables import looks_like_output

_LABEL_NAME = re.compile(r"true|truth|gold|actual|label|target|^class$|^is_", re.IGNORECASE)
_KEY_NAME = re.compile(r"(^|[\W_])(?i:id|key|index)$|[a-z]I[Dd]$")
_FEW_CLASSES = 100


def named_for(role: str, selection: Selection, task: TaskName | None = None) -> list[str]:
    """The columns that `build` would take for this role, in this task or in any."""
    tasks = [task] if task else [one for one in TASK_ROLES if role in TASK_ROLES[one].kinds]
    for tier in zip(*(names.candidates(one, role, selection.names) for one in tasks), strict=True):
        if found := list(dict.fromkeys(column for columns in tier for column in columns)):
            return found
    return []


def is_key_name(column: str) -> bool:
    return bool(_KEY_NAME.search(column)) or is_unnamed(column)


def label_candidates(selection: Selection, taken: Sequence[str]) -> list[str]:
    """For a file where no column has a label's usual name. One candidate leaves no doubt."""
    free = [
        column
        for column in selection.names
        if column not in (*taken, *selection.where)
        and not (looks_like_output(column) or is_key_name(column) or selection.width(column))
    ]
    predictions = named_for("prediction", selection) or matching("Label", taken)
    if predictions and 1 < len(selection.classes(predictions[0])) <= _FEW_CLASSES:
        free = same_classes(selection, predictions[0], free) or free
    hinted = [column for column in free if _LABEL_NAME.search(column)]
    repeating = [column for column in free if not _is_text_key(selection, column)]
    # Tools put the target after the features.
    found = (hinted or repeating or free)[::-1]
    predicted = selection.numbers(predictions[0]) if predictions else None
    if predicted is None:
        return found
    return sorted(found, key=lambda column: _distance(selection.numbers(column), predicted))


def _distance(values: Floats | None, predicted: Floats) -> float:
    return math.inf if values is None else float(np.nansum(np.abs(values - predicted)))


def _is_text_key(selection: Selection, column: str) -> bool:
    is_unique = len(selection.classes(column)) == selection.head.num_rows
    return is_unique and selection.numbers(column) is None
