"""One model's rows of a dataset, and what they show about their columns."""

from collections.abc import Iterator, Mapping
from functools import cached_property, reduce
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from reportgen.errors import InputError
from reportgen.labels import class_key
from reportgen.manifest.problems import listed, quoted, suggest
from reportgen.reading.cells.numbers import as_numbers
from reportgen.reading.cells.slices import READINGS, common_readings
from reportgen.reading.cells.text import (
    CLASSES,
    Cells,
    any_is_a_word,
    as_classes,
    as_text,
    by_distinct,
    distinct,
    is_plain,
    is_text,
)
from reportgen.reading.cells.vectors import as_vectors, vector_width
from reportgen.reading.dataset import Dataset, Rows
from reportgen.reading.spelling import matching

Floats = NDArray[np.float64]

_ROWS_FOR_WIDTH = 20


class Selection:
    """Questions are answered from the first rows, unless they ask for `every_row`."""

    def __init__(self, dataset: Dataset, where: Mapping[str, str]) -> None:
        self.dataset = dataset
        self.name = dataset.name
        self.names = dataset.names
        self.declared = dataset.first.declared
        self.where = {self._where_column(column): value for column, value in where.items()}
        self._classes: dict[tuple[str, bool], list[str]] = {}

    def pick(self, rows: Rows) -> Rows:
        return rows.filter(self._passes(rows.cells)) if self.where else rows

    def check_where(self) -> None:
        """Reads as far as the first row that passes."""
        if not self.where or pc.any(self._passes(self.dataset.head)).as_py():
            return
        if not any(table.num_rows for table in self._scan()):
            everything = Selection(self.dataset, {})
            held = (
                f"{quoted(column)} holds {listed(everything.classes(column, every_row=True))}"
                for column in self.where
            )
            raise InputError(
                f"{self.name}: no row has {listed(self.where.values())}, which `where` asks for: "
                f"{'; '.join(held)}."
            )

    def fills(self, column: str) -> bool:
        """Whether any of the rows that `where` picks has a value there."""
        groups = self.dataset.groups_that_fill(column, tuple(self.where))
        return any(pc.any(self._passes(table)).as_py() for table in groups)

    @cached_property
    def head(self) -> pa.Table:
        """Another model's first rows stand in if this one's come later in the file."""
        head = self.dataset.head
        own = head.filter(self._passes(head)) if self.where else head
        return own if own.num_rows else head

    def width(self, column: str) -> int | None:
        """How many slots the column has, if it holds vectors."""
        cells = self.head[column]
        return vector_width(cells.drop_null()[:_ROWS_FOR_WIDTH])

    def vectors(self, column: str, width: int) -> Floats:
        return as_vectors(self.head[column], width).slots

    def numbers(self, column: str, *, every_row: bool = False) -> Floats | None:
        """NaN where a cell is missing or unreadable; none if the column is mostly not numbers."""
        if not is_plain(self.head[column]):
            return None
        pieces = []
        for cells in self._cells(column, every_row):
            found = as_numbers(cells, self.dataset.first.notation)
            if found.unreadable is not None and (pc.mean(found.unreadable).as_py() or 0) > 0.5:
                return None
            pieces.append(found.values.to_numpy(zero_copy_only=False))
        return np.concatenate(pieces)

    def class_cells(self, column: str, *, every_row: bool = False) -> Iterator[pa.Array]:
        return (as_classes(cells, any_is_a_word) for cells in self._cells(column, every_row))

    def classes(self, column: str, *, every_row: bool = False) -> list[str]:
        """The column's distinct values, in the order in which they first appear."""
        if not is_plain(self.head[column]):
            return []
        if (column, every_row) not in self._classes:
            pieces = self.class_cells(column, every_row=every_row)
            names = (name for cells in pieces for name in distinct(cells)[0].to_pylist())
            self._classes[column, every_row] = list(dict.fromkeys(names))
        return self._classes[column, every_row]

    def readings(self, column: str) -> frozenset[str]:
        """Text in several parts is numbers or dates only if it is so in all of them."""
        head = self.head[column]
        if len(self.dataset.parts) == 1:
            return READINGS
        return common_readings(self._cells(column, is_text(head)), self.dataset.first.notation)

    def _cells(self, column: str, every_row: bool) -> Iterator[Cells]:
        return (table[column] for table in (self._scan(column) if every_row else [self.head]))

    def _scan(self, *columns: str) -> Iterator[pa.Table]:
        wanted = dict.fromkeys([*columns, *self.where], CLASSES)
        return (self.pick(part.read(wanted)).cells for part in self.dataset.parts)

    def _passes(self, table: pa.Table) -> pa.Array:
        tests = [_equals(table[column], value) for column, value in self.where.items()]
        return reduce(pc.and_, tests)

    def _where_column(self, column: str) -> str:
        found = matching(column, self.names)
        if len(found) != 1 or not is_plain(self.dataset.head[found[0]]):
            raise InputError(
                f"{self.name}: has no column {quoted(column)} of plain values for `where`. "
                f"{suggest(column, self.names)}"
            )
        return found[0]

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in self.__dict__.items() if key != "head"}


def _equals(cells: Cells, value: str) -> pa.Array:
    def test(values: pa.Array) -> pa.Array:
        keys = [class_key(text or "") for text in as_text(values).to_pylist()]
        return pa.array([key == class_key(value.strip()) for key in keys], pa.bool_())

    return by_distinct(cells, test).fill_null(not value)
