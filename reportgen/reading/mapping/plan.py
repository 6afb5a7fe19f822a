"""From a file's assigned columns to everything that is read from it."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reportgen.errors import InputError, raise_all
from reportgen.manifest.problems import listed, quoted
from reportgen.manifest.settings import Evaluation
from reportgen.reading.cells.text import is_plain
from reportgen.reading.frame import SLICE, slot_name
from reportgen.reading.mapping import traps
from reportgen.reading.mapping.assignment import Assignment, Named
from reportgen.reading.mapping.class_columns import ClassColumns, adds_to_one
from reportgen.reading.mapping.picks import Labels, Pick
from reportgen.reading.selection import Selection
from reportgen.roles import OUTPUT_ROLES, TASK_ROLES, Kind, TaskName

_SEVERAL = ("probabilities", "features", "distances")


def assign_truth(selection: Selection, task: TaskName, named: Named) -> Assignment:
    roles = [role for role in TASK_ROLES[task].kinds if role not in OUTPUT_ROLES]
    file = Assignment(selection, task, {role: named[role] for role in roles if role in named})
    file.take_named(roles)
    file.take_by_name(roles)
    return file


def assign_model(
    selection: Selection, task: TaskName, named: Named, *, has_truth: bool
) -> Assignment:
    roles = [role for role in TASK_ROLES[task].kinds if not (has_truth and role == "label")]
    named = {role: name for role, name in named.items() if role in roles}
    file = Assignment(selection, task, named)
    file.take_named(roles)
    raise_all(
        file.absent(role, name)
        for role, name in named.items()
        if role in OUTPUT_ROLES and role not in (*_SEVERAL, *file.columns) and isinstance(name, str)
    )
    traps.settle_label_column(file, has_truth=has_truth)
    file.take_by_name(roles)
    _drop_others_outputs(file)
    return file


def _drop_others_outputs(file: Assignment) -> None:
    """In a table of several models, one may give probabilities where another leaves gaps."""
    outputs = {role: name for role, name in file.columns.items() if role in OUTPUT_ROLES}
    if not file.selection.where or len(outputs) < 2:
        return
    empty = [role for role, name in outputs.items() if not file.selection.fills(name)]
    for role in empty if len(empty) < len(outputs) else ():
        if role not in file.named:
            del file.columns[role]


def labels_of(file: Assignment, evaluation: Evaluation) -> Labels | None:
    column = file.columns.get("label")
    if column is None or TASK_ROLES[file.task].kinds["label"] is not Kind.CLASS:
        return None
    return Labels(file.selection, column, _key_names(file, column, evaluation))


def plan_truth(file: Assignment, evaluation: Evaluation) -> list[Pick]:
    return [*_single_picks(file, evaluation, None), *_number_columns(file, "features")]


def plan_model(file: Assignment, evaluation: Evaluation, labels: Labels | None) -> list[Pick]:
    classes = ClassColumns(file, evaluation, labels)
    several: list[Pick] = []
    if file.task == "binary":
        _settle_binary(file, classes, labels)
    elif file.task == "multiclass":
        _settle_multiclass(file, evaluation, labels)
        several = classes.probabilities()
    elif file.task == "anomaly":
        traps.check_prediction_is_a_class(file, labels)
    elif file.task == "clustering":
        several = [*_number_columns(file, "distances"), *_number_columns(file, "features")]
    return [*_single_picks(file, evaluation, classes), *several]


def plan_slices(file: Assignment, slices: Sequence[str]) -> list[Pick]:
    found = ((name, file.find("slice", name)) for name in slices)
    columns = {name: _plain(file, SLICE, column) for name, column in found if column}
    return [
        Pick(SLICE, column, (slot_name(SLICE, name),), readings=file.selection.readings(column))
        for name, column in columns.items()
    ]


def _settle_binary(file: Assignment, classes: ClassColumns, labels: Labels | None) -> None:
    traps.check_prediction_is_a_class(file, labels)
    names_an_output = {"probability", "score", "confidence"} & set(file.named)
    needs_one = not names_an_output and "probability" not in file.columns
    if needs_one and (column := classes.positive_column()):
        file.take("probability", column)
    traps.settle_confidence(file)
    # Spark's LinearSVC gives only margins. Beside a probability they may be a tree's raw counts.
    has_score = {"probability", "score", "confidence"} & file.columns.keys()
    margins = not has_score and "rawPrediction" in file.free
    if margins and labels and labels.keys() <= {"0", "1"}:
        file.take("score", "rawPrediction")


def _settle_multiclass(file: Assignment, evaluation: Evaluation, labels: Labels | None) -> None:
    selection = file.selection
    prediction, vector = file.columns.get("prediction"), file.columns.get("probabilities")
    if prediction and vector and "probabilities" not in file.named and vector.lower() == "score":
        # Some of ML.NET's trainers give raw scores.
        scores = selection.vectors(vector, selection.width(vector) or 0)
        if np.isfinite(scores).all(axis=0).any() and not adds_to_one(scores):
            del file.columns["probabilities"]
            vector = None
    if prediction and labels:
        predicted = Labels(selection, prediction, _key_names(file, prediction, evaluation))
        if predicted.are_positions != labels.are_positions:
            if not (vector and labels.are_positions):
                raise file.unclear(
                    f"one of {quoted(labels.column)} and {quoted(prediction)} holds keys and the "
                    "other classes. List the classes in the keys' order, with `classes: [...]`."
                )
            # ML.NET predicts the highest slot, and the slots are numbered as the labels are.
            del file.columns["prediction"]
    traps.check_prediction_is_a_class(file, labels)


def _key_names(file: Assignment, column: str, evaluation: Evaluation) -> tuple[str, ...] | None:
    """An ML.NET key is a position among the slots of `Score`."""
    declared = file.selection.declared
    if column not in declared.key_counts or file.task == "clustering":
        return None
    lists = (declared.slot_names.get("Score"), evaluation.classes)
    return next((one for one in lists if one and len(one) == declared.key_counts[column]), None)


def _single_picks(
    file: Assignment, evaluation: Evaluation, classes: ClassColumns | None
) -> list[Pick]:
    picks = []
    for role, kind in TASK_ROLES[file.task].kinds.items():
        column = file.columns.get(role)
        if column is None or role in _SEVERAL:
            continue
        is_number = kind not in (Kind.KEY, Kind.CLASS)
        width = file.selection.width(column) if is_number else None
        pick = Pick(role, column, (role,), is_vector=width == 1)
        if classes and width == 2 and file.task == "binary" and role in ("probability", "score"):
            pick = classes.positive_slot(role, column)
        elif width != 1:
            _plain(file, role, column)
        if kind is Kind.CLASS:
            pick = replace(pick, key_names=_key_names(file, column, evaluation))
        picks.append(pick)
    return picks


def _plain(file: Assignment, role: str, column: str) -> str:
    if not is_plain(file.selection.head[column]):
        raise file.unclear(
            f"the column {quoted(column)} holds several values a row, and the {role} is one. "
            "Name another in `columns`, or check `task`."
        )
    return column


def _number_columns(file: Assignment, role: str) -> list[Pick]:
    """Features or distances: a column, a vector, a pattern with `*`, or a list of these."""
    named = file.named.get(role, file.columns.get(role, ()))
    slots: dict[str, None] = {}
    absent = []
    for name in [named] if isinstance(named, str) else named:
        if column := file.find(role, name):
            slots[column] = None
        elif "*" in name and (fitting := file.matching_pattern(name, "*")):
            slots |= dict.fromkeys(fitting)
        else:
            absent.append(name)
    if absent and (slots or role in OUTPUT_ROLES):
        raise InputError(*(file.absent(role, name) for name in absent))
    file.reserve(list(slots))
    picks = []
    for column in slots:
        width = file.selection.width(column)
        prefix = f"{column}." if len(slots) > 1 else ""
        names = [f"{prefix}{at}" for at in range(width)] if width else [_plain(file, role, column)]
        outputs = tuple(slot_name(role, name) for name in names)
        picks.append(Pick(role, column, outputs, is_vector=bool(width)))
    return picks


def lacking(file: Assignment, roles: Sequence[str]) -> str:
    """The problem with a file that has a column for none of these roles."""
    if isinstance(name := file.named.get(roles[0]), str):
        return file.absent(roles[0], name)
    choices = " or ".join(f"`{role}`" for role in roles)
    return (
        f"{file.selection.name}: no column was recognised as the {choices} of a {file.task} task. "
        f"Its columns are {listed(file.selection.names)}. Name it with "
        f"`columns: {{{roles[0]}: ...}}`, or, if the file has no header, `read: {{names: [...]}}`."
    )
