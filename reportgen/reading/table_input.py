"""An input whose columns are understood, and the reading that several inputs may share."""

import threading
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa

from reportgen.reading.cells.text import CLASSES
from reportgen.reading.conversion import Conversion, read_type
from reportgen.reading.dataset import Dataset, Rows
from reportgen.reading.formats.base import Wanted
from reportgen.reading.frame import PART, ROW, SLICE
from reportgen.reading.mapping.picks import Labels, Pick
from reportgen.reading.selection import Selection
from reportgen.results.data import InputRecord
from reportgen.roles import TaskName


class SharedReading:
    """Parses a part once for all the inputs in one file, and keeps it until each has had it."""

    def __init__(self, dataset: Dataset) -> None:
        self._dataset = dataset
        self._wanted: dict[str, pa.DataType] = {}
        self._inputs = 0
        self._waiting: dict[int, tuple[Rows, set[int]]] = {}
        self._locks: dict[int, threading.Lock] = {}

    def join(self, wanted: Wanted) -> int:
        """The ticket with which an input asks for these columns."""
        for name, kind in wanted.items():
            self._wanted[name] = kind if self._wanted.get(name, kind) == kind else pa.string()
        self._inputs += 1
        return self._inputs - 1

    def read(self, part: int, ticket: int) -> Rows:
        with self._locks.setdefault(part, threading.Lock()):
            if part in self._waiting:
                rows, tickets = self._waiting.pop(part)
            else:
                rows, tickets = self._dataset.parts[part].read(self._wanted), {*range(self._inputs)}
            if others := tickets - {ticket}:
                self._waiting[part] = rows, others
            return rows


class TableInput:
    def __init__(
        self,
        selection: Selection,
        task: TaskName,
        picks: Sequence[Pick],
        labels: Labels | None,
        shared: SharedReading,
    ) -> None:
        self._selection = selection
        self._dataset = selection.dataset
        self._task = task
        self._picks = tuple(picks)
        self._labels = labels
        self._wanted = dict.fromkeys(selection.where, CLASSES)
        for pick in picks:
            kind = read_type(task, pick)
            agrees = self._wanted.get(pick.column, kind) == kind
            self._wanted[pick.column] = kind if agrees else pa.string()
        self._shared: SharedReading | None = shared
        self._ticket = shared.join(self._wanted)

    @property
    def name(self) -> str:
        return self._dataset.name

    @property
    def columns(self) -> Mapping[str, tuple[str, ...]]:
        columns = defaultdict(list)
        for pick in self._picks:
            columns[pick.role].append(pick.column)
        return {role: tuple(names) for role, names in columns.items()}

    @property
    def part_count(self) -> int:
        return len(self._dataset.parts)

    @property
    def estimated_rows(self) -> int:
        return self._dataset.estimated_rows

    @property
    def paths(self) -> tuple[Path, ...]:
        return tuple(Path(file.path) for file in self._dataset.files if file.filesystem is None)

    def modified(self) -> float | None:
        times = (file.modified() for file in self._dataset.files)
        return max((time for time in times if time is not None), default=None)

    def read(self, part: int) -> pa.Table:
        source = self._dataset.parts[part]
        rows = self._shared.read(part, self._ticket) if self._shared else source.read(self._wanted)
        rows = self._selection.pick(Rows(rows.cells.select(list(self._wanted)), rows.positions))
        columns = Conversion(self._task, source, rows, self._labels).columns(self._picks)
        parts = np.full(len(rows.positions), part, np.int32)
        return pa.table({**columns, PART: parts, ROW: rows.positions})

    def locate(self, part: int, row: int) -> str:
        return self._dataset.parts[part].locate([row])[0]

    def record(self) -> InputRecord:
        dataset = self._dataset
        return InputRecord(
            name=dataset.shown,
            format=dataset.first.format,
            parts=len(dataset.files) or 1,
            size=sum(file.size for file in dataset.files) if dataset.files else None,
            sha256=dataset.sha256,
            columns={role: names for role, names in self.columns.items() if role != SLICE},
        )

    def __getstate__(self) -> dict[str, object]:
        """A worker reads for one input at a time, so it has nobody to share with."""
        return {**self.__dict__, "_shared": None}
