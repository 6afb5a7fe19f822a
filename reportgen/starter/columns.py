"""Working out the `columns` that a file needs, by trying it as `build` would."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from reportgen.manifest.problems import listed, quoted
from reportgen.manifest.settings import Evaluation
from reportgen.reading.mapping import plan
from reportgen.reading.mapping.assignment import Assignment
from reportgen.reading.mapping.picks import Labels, UnclearError, loose_key
from reportgen.reading.mapping.traps import holds_fractions
from reportgen.reading.selection import Selection
from reportgen.reading.spelling import is_unnamed
from reportgen.roles import OUTPUT_ROLES, TASK_ROLES, Kind, TaskName
from reportgen.starter.labels import is_unique, label_candidates, subject_of
from reportgen.starter.tables import Table, is_key_name, looks_like_output

_MOST_MENDS = 8


class ColumnGuesser:
    """Fills in each table's `columns`, and notes what it could not be sure of."""

    def __init__(self, evaluation: Evaluation, first_model: Selection) -> None:
        self.evaluation = evaluation
        self.questions: list[str] = []
        self.labels: Labels | None = None
        self._task = evaluation.task
        self._first_model = first_model

    def assign(self, table: Table, *, is_truth: bool = False) -> Assignment:
        """The roles that names give, with a guess at the label if they give none."""
        headings = table.selection.names
        if headings[-1] == "Label" and not is_truth and not any(map(looks_like_output, headings)):
            table.columns["prediction"] = "Label"  # PyCaret 2 adds it after the data's columns.
        for _ in range(_MOST_MENDS):
            try:
                file = self._assignment(table, is_truth)
            except UnclearError as error:
                if not self._mend(table, error):
                    raise
                continue
            needs_label = is_truth or not (self.evaluation.truth or self._task == "clustering")
            if "label" in file.columns or not needs_label or not self._guess_label(table, file):
                break
        self.labels = self.labels or plan.labels_of(file, self.evaluation)
        return file

    def find_outputs(self, table: Table) -> list[Table]:
        """The table, or one for each model if it holds a column for each."""
        for _ in range(_MOST_MENDS):
            file = self.assign(table)
            self._move_logits(table, file)
            try:
                picks = plan.plan_model(self.assign(table), self.evaluation, self.labels)
                break
            except UnclearError as error:
                if not self._mend(table, error):
                    return [table]
        else:
            return [table]
        if any(pick.role in OUTPUT_ROLES for pick in picks):
            return [table]
        outputs = {name: self._output_role(table.selection, name) for name in file.free}
        fitting = {name: role for name, role in outputs.items() if role and not is_key_name(name)}
        hinted = {name: role for name, role in fitting.items() if looks_like_output(name)}
        if not hinted and len(fitting) > 1:
            self.questions.append(
                f"Is each of {listed(fitting)} in {table.path} a model's output? "
                "Remove those that are not from `models`."
            )
        models = _by_subject(hinted or fitting)
        return [
            replace(
                table,
                name=_model_name(list(roles.values())) if len(models) > 1 else table.name,
                columns=table.columns | roles,
            )
            for roles in models
        ] or [table]

    def _assignment(self, table: Table, is_truth: bool) -> Assignment:
        if is_truth:
            return plan.assign_truth(table.selection, self._task, table.columns)
        has_truth = self.evaluation.truth is not None
        return plan.assign_model(table.selection, self._task, table.columns, has_truth=has_truth)

    def _mend(self, table: Table, error: UnclearError) -> bool:
        if error.mend.items() <= table.columns.items():
            return False
        for role in [role for role, name in table.columns.items() if name in error.mend.values()]:
            del table.columns[role]
        table.columns.update(error.mend)
        if "label" in error.mend:
            self.labels = None
        if not error.sure:
            self.questions.append(f"{error} The manifest takes that one.")
        return True

    def _guess_label(self, table: Table, file: Assignment) -> bool:
        model = self._first_model if self.evaluation.truth else table.selection
        found = label_candidates(table.selection, list(file.columns.values()), model)
        if self._task in ("binary", "anomaly"):
            found = [name for name in found if len(table.selection.classes(name)) == 2] or found
        if len(found) > 1:
            self.questions.append(
                f"Which of {listed(found)} holds the true labels? `columns` takes "
                f"{quoted(found[0])}."
            )
        if found:
            table.columns["label"] = found[0]
        return bool(found)

    def _move_logits(self, table: Table, file: Assignment) -> None:
        column = file.columns.get("probability")
        role = self._output_role(table.selection, column) if column else None
        if column and role == "score" and "score" not in file.columns:
            table.columns.pop("probability", None)
            table.columns["score"] = column

    def _output_role(self, selection: Selection, column: str) -> str | None:
        """The role that the column's cells would fit."""
        kinds, numbers = TASK_ROLES[self._task].kinds, selection.numbers(column)
        known = self.labels.keys() if self.labels else set()
        classes = set(map(loose_key, selection.classes(column)))
        if kinds.get("prediction") is Kind.CLASS and self._task != "anomaly":
            is_whole = numbers is not None and not holds_fractions(numbers)
            if (classes and classes <= known) or (self._task == "clustering" and is_whole):
                return "prediction"
        if numbers is None or np.isnan(numbers).all() or self._task in ("multiclass", "clustering"):
            return None
        if self._task == "binary" and np.nanmin(numbers) >= 0 and np.nanmax(numbers) <= 1:
            return "probability"
        return "score" if "score" in kinds else "prediction"


def _by_subject(outputs: Mapping[str, str]) -> list[dict[str, str]]:
    """Each model's columns by role: `rf_pred` and `rf_proba` are one model's."""
    models: dict[str, dict[str, str]] = {}
    for column, role in outputs.items():
        subject = subject_of(column)
        models.setdefault(column if role in models.get(subject, {}) else subject, {})[role] = column
    return list(models.values())


def _model_name(columns: Sequence[str]) -> str:
    if len(columns) == 1:
        return columns[0]
    return subject_of(columns[0]) or columns[0]


def _has_repeated_ids(file: Assignment) -> bool:
    """tidymodels names the fold in `id`, and the case in `.row`."""
    column = file.columns.get("id")
    return column is not None and not is_unique(file.selection, column)


def shared_id(files: Sequence[Assignment], task: TaskName) -> str | None:
    """A column that every file has, which names each row once, and mostly the same rows."""
    is_settled = len(files) < 2 or all("id" in one.columns for one in files)
    if TASK_ROLES[task].pair_by or (is_settled and not any(map(_has_repeated_ids, files))):
        return None
    first = files[0].selection
    taken = {column for file in files for role, column in file.columns.items() if role != "id"}
    common = [name for name in first.names if all(name in one.selection.names for one in files)]
    for column in sorted(
        common, key=lambda name: (name.startswith("Unnamed"), not is_key_name(name))
    ):
        numbers = first.numbers(column)
        if column in taken or (numbers is not None and holds_fractions(numbers)):
            continue
        if is_unique(first, column) and _pairs_rows(files, column):
            return column
    return None


def is_renumbered(files: Sequence[Assignment], column: str) -> bool:
    """pandas numbers an array's rows afresh, while the test set keeps its shuffled index."""
    indexes = (file.selection.numbers(column) for file in files)
    counts_up = {one is not None and np.array_equal(one, range(len(one))) for one in indexes}
    return is_unnamed(column) and len(counts_up) > 1


def _pairs_rows(files: Sequence[Assignment], column: str) -> bool:
    known: set[str] = set()
    for file in files:
        ids = set(file.selection.classes(column, every_row=True))
        rows = sum(map(len, file.selection.class_cells(column, every_row=True)))
        known = known or ids
        if len(ids) < rows or len(ids & known) < 0.9 * rows:
            return False
    return True


def feature_columns(file: Assignment) -> str | list[str] | None:
    """The numbers that are left, as a pattern if one takes in just those."""
    free = [name for name in file.free if not is_key_name(name)]
    numeric = [name for name in free if file.selection.numbers(name) is not None]
    if "features" in file.columns or not numeric:
        return None
    pattern = os.path.commonprefix(numeric) + "*"  # noqa: RUF071 (names, not paths)
    fits = pattern != "*" and list(file.matching_pattern(pattern, "*")) == numeric
    return pattern if fits and len(numeric) > 1 else numeric


def slice_columns(file: Assignment) -> list[str]:
    """Columns that are left and have a few values."""
    selection = file.selection
    free = (name for name in file.free if not looks_like_output(name))
    most = min(20, selection.head.num_rows // 5)
    return [name for name in free if 1 < len(selection.classes(name)) <= most][:3]
