"""From a part's cells to columns by role, with every bad cell told by its line."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from reportgen.errors import InputError
from reportgen.manifest.problems import listed, quoted
from reportgen.reading.cells.numbers import as_numbers
from reportgen.reading.cells.slices import DayOrMonthError, as_slice
from reportgen.reading.cells.text import (
    CLASSES,
    Cells,
    Mask,
    any_is_a_word,
    as_classes,
    as_keys,
    mask,
    whole,
)
from reportgen.reading.cells.vectors import as_vectors
from reportgen.reading.dataset import Part, Rows
from reportgen.reading.frame import SLICE, role_of
from reportgen.reading.limits import SHOWN_PROBLEMS
from reportgen.reading.mapping.class_columns import SUM_TOLERANCE
from reportgen.reading.mapping.picks import Labels, Pick
from reportgen.roles import TASK_ROLES, Kind, TaskName

_ROUNDING = 1e-6
"""How far past 0 or 1 single precision may take a probability."""
_MOST_PROBLEMS = 20
_NOT_A_NUMBER = "is not a finite number. Mend the cell, or leave it empty if the value is missing."


def read_type(task: TaskName, pick: Pick) -> pa.DataType:
    """The type that leaves least to convert."""
    kind = TASK_ROLES[task].kinds.get(pick.role)
    if kind is Kind.KEY or pick.is_vector:
        return pa.string()
    return CLASSES if kind in (Kind.CLASS, None) else pa.float64()


@dataclass(frozen=True)
class _Problem:
    position: int
    text: str


class Conversion:
    """Of one part's rows."""

    def __init__(self, task: TaskName, part: Part, rows: Rows, labels: Labels | None) -> None:
        self._task = task
        self._part = part
        self._rows = rows
        self._labels = labels
        self._problems: list[_Problem] = []

    def columns(self, picks: Sequence[Pick]) -> dict[str, Cells]:
        columns: dict[str, Cells] = {}
        for pick in picks:
            converted = zip(pick.outputs, self._convert(pick), strict=True)
            columns |= {name: cells for name, cells in converted if name}
        if not self._problems:
            self._check_sums(picks, columns)
        if problems := sorted(self._problems, key=lambda problem: problem.position):
            places = self._part.locate([problem.position for problem in problems])
            pairs = zip(places, problems, strict=True)
            raise InputError(*(f"{place}: {problem.text}" for place, problem in pairs))
        return columns

    def _convert(self, pick: Pick) -> list[Cells]:
        cells = self._rows.cells[pick.column]
        kind = TASK_ROLES[self._task].kinds.get(pick.role)
        try:
            if pick.role == SLICE:
                return [as_slice(cells, self._part.reader.notation, pick.readings)]
            if kind is Kind.KEY:
                return [as_keys(cells)]
            if kind is Kind.CLASS:
                return [self._classes(pick, cells)]
            slots = self._slots(pick, cells) if pick.is_vector else [self._numbers(pick, cells)]
            return [self._in_range(pick, kind, values) for values in slots]
        except DayOrMonthError as error:
            raise InputError(
                f"{self._part.name}: the column {quoted(pick.column)} holds dates such as "
                f"{quoted(str(error))}, and none of them shows whether the day or the month comes "
                "first. Save them as year-month-day, or take the column out of `slices`."
            ) from None
        except (pa.ArrowInvalid, pa.ArrowNotImplementedError, pa.ArrowTypeError):
            raise InputError(
                f"{self._part.name}: the column {quoted(pick.column)} holds {cells.type} values, "
                f"which cannot be the {pick.role}. Name another in `columns`."
            ) from None

    def _classes(self, pick: Pick, cells: Cells) -> Cells:
        classes = as_classes(cells, lambda others: self._na_is_class(pick, others))
        if pick.key_names is None:
            return classes
        names = {str(at): name for at, name in enumerate(pick.key_names)}
        named = pa.array([names.get(key) for key in classes.dictionary.to_pylist()], pa.string())
        text = named.take(classes.indices)
        unknown = mask(pc.and_(text.is_null(), classes.is_valid()))
        self._report(pick, unknown, f"is not a key below {len(names)}. Save the file again.")
        return pc.dictionary_encode(text)

    def _na_is_class(self, pick: Pick, others: Sequence[str]) -> bool:
        """A predicted `NA` is a class only where some label is one."""
        labels = self._labels
        if labels is None or (self._task == "clustering" and pick.role == "prediction"):
            return pick.role == "label" and any_is_a_word(others)
        if pick.role == "label":
            return any_is_a_word([*others, *labels.classes()])
        return "na" in labels.keys() or "na" in labels.keys(every_row=True)  # noqa: SIM118

    def _numbers(self, pick: Pick, cells: Cells) -> Cells:
        numbers = as_numbers(cells, self._part.reader.notation)
        if numbers.unreadable is not None:
            self._report(pick, mask(numbers.unreadable), _NOT_A_NUMBER)
        if numbers.ambiguous is not None:
            self._report(
                pick,
                mask(numbers.ambiguous),
                "could have a decimal mark or a thousands separator. Give the decimal mark with "
                '`read: {decimal: ","}` or `read: {decimal: "."}`.',
                most=1,
            )
        return numbers.values

    def _slots(self, pick: Pick, cells: Cells) -> list[Cells]:
        width = len(pick.outputs)
        vectors = as_vectors(cells, width)
        self._report(pick, vectors.unreadable, f"is not {width} numbers, as the first rows hold.")
        return [pa.array(slot, mask=np.isnan(slot)) for slot in vectors.slots]

    def _in_range(self, pick: Pick, kind: Kind | None, values: Cells) -> Cells:
        if kind is Kind.NUMBERS:  # Left in pieces, as these columns are copied into one array.
            if pc.any(infinite := pc.is_inf(values)).as_py():
                self._report(pick, mask(infinite), _NOT_A_NUMBER)
            return values
        values = whole(values)  # NumPy then needs no copy, and finds extremes far quicker.
        numbers = values.to_numpy(zero_copy_only=False)
        low, high = np.fmin.reduce(numbers, initial=0), np.fmax.reduce(numbers, initial=0)
        if np.isinf([low, high]).any():
            self._report(pick, mask(pc.is_inf(values)), _NOT_A_NUMBER)
        elif kind is Kind.WEIGHT and low < 0:
            problem = "is a negative weight. Mend it, or name another `weight` in `columns`."
            self._report(pick, mask(pc.less(values, 0)), problem)
        elif kind in (Kind.PROBABILITY, Kind.PROBABILITIES) and (low < 0 or high > 1):
            outside = pc.or_(pc.less(values, -_ROUNDING), pc.greater(values, 1 + _ROUNDING))
            remedy = (
                f"If these are logits or other scores, write `columns: {{score: {pick.column}}}`."
                if pick.role == "probability" and pick.column.isprintable()
                else "Save probabilities, or leave this role out of `columns`."
            )
            self._report(
                pick, mask(outside), f"is not a probability, from 0 to 1. {remedy}", most=2
            )
            capped = pc.min_element_wise(values, 1.0, skip_nulls=False)
            return pc.max_element_wise(capped, 0.0, skip_nulls=False)
        return values

    def _check_sums(self, picks: Sequence[Pick], columns: dict[str, Cells]) -> None:
        total = np.zeros(len(self._rows.positions))
        slots = [cells for name, cells in columns.items() if role_of(name) == "probabilities"]
        if not slots:
            return
        for cells in slots:
            total += cells.to_numpy(zero_copy_only=False)
        names = listed([pick.column for pick in picks if pick.role == "probabilities"])
        self._add(
            np.abs(total - 1) > SUM_TOLERANCE + _ROUNDING,
            lambda row: (
                f"the probabilities in {names} add up to {total[row]:.4g}, not 1. Check "
                "that `columns: {probabilities: ...}` and `classes` cover just the classes."
            ),
            most=2,
        )

    def _report(self, pick: Pick, bad: Mask, problem: str, most: int = SHOWN_PROBLEMS) -> None:
        cells = self._rows.cells[pick.column]
        self._add(
            bad,
            lambda row: f"{quoted(str(cells[row]))} in the column {quoted(pick.column)} {problem}",
            most,
        )

    def _add(self, bad: Mask, describe: Callable[[int], str], most: int) -> None:
        rows = np.flatnonzero(bad)
        shown = rows[: min(most, max(_MOST_PROBLEMS - len(self._problems), 0))]
        for row in shown:
            more = len(rows) - len(shown) if row == shown[-1] else 0
            text = describe(int(row)) + (f" Rows like it below: {more:,}." if more else "")
            self._problems.append(_Problem(self._rows.positions[row].as_py(), text))
