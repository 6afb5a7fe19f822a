"""What every format's reader offers."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import pyarrow as pa

from reportgen.errors import InputError
from reportgen.reading.cells.numbers import Notation
from reportgen.reading.cells.text import CLASSES
from reportgen.reading.cells.vectors import is_spark_vector
from reportgen.reading.limits import MAX_COLUMNS, SAMPLE_ROWS
from reportgen.reading.spelling import column_names

Wanted = Mapping[str, pa.DataType]
"""Columns to read, each with the type that would save a conversion. A reader may give another."""


@dataclass(frozen=True)
class Declared:
    """What a file's own schema says beyond the columns' names."""

    slot_names: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    key_counts: Mapping[str, int] = field(default_factory=dict)
    """Columns whose cells are positions in a list of classes, with that list's length."""


class Reader(ABC):
    """An opened file. It is pickled for workers, so it keeps no rows that it can read again."""

    format: str
    names: tuple[str, ...]
    estimated_rows: int
    pieces = 1
    notation = Notation()
    declared = Declared()
    hand_edited = False
    """People add notes and empty rows to files of this format."""

    @abstractmethod
    def head(self) -> pa.Table:
        """The first rows of every column."""

    @abstractmethod
    def read(self, piece: int, wanted: Wanted) -> pa.Table: ...

    def places(self, piece: int, rows: Sequence[int]) -> list[str]:
        """Where a person finds these rows of `read`."""
        return [f"row {row + 1}" for row in rows]


class WholeReader(Reader):
    """For formats that cannot be opened without parsing all of the file."""

    def __init__(self) -> None:
        self._table: pa.Table | None = None
        self.names = tuple(self.table.column_names)
        self.estimated_rows = self.table.num_rows

    @abstractmethod
    def load(self) -> pa.Table: ...

    @property
    def table(self) -> pa.Table:
        if self._table is None:
            self._table = self.load()
        return self._table

    def head(self) -> pa.Table:
        return self.table.slice(0, SAMPLE_ROWS)

    def read(self, piece: int, wanted: Wanted) -> pa.Table:
        return self.table.select(list(wanted))

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_table": None}


def check_width(name: str, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise InputError(
            f"{name}: has {columns:,} columns, and the limit is {MAX_COLUMNS:,}. "
            "Save only the columns that the report needs."
        )


def flat_columns(name: str, column: pa.ChunkedArray) -> list[tuple[str, pa.ChunkedArray]]:
    """A column of records becomes `outer.inner` columns."""
    if isinstance(column.type, pa.FixedShapeTensorType):
        return [(name, column.cast(column.type.storage_type))]
    is_encoded = pa.types.is_dictionary(column.type)
    if (column.type.value_type if is_encoded else column.type) == pa.string_view():
        # Polars gives views, which Arrow cannot filter.
        return [(name, column.cast(CLASSES if is_encoded else pa.large_string()))]
    if not pa.types.is_struct(column.type) or is_spark_vector(column.type):
        return [(name, column)]
    inner = zip(column.type.names, column.flatten(), strict=True)
    return [flat for key, cells in inner for flat in flat_columns(f"{name}.{key}", cells)]


def flattened(table: pa.Table) -> pa.Table:
    """The table with no column of records, and with distinct names."""
    columns = zip(table.column_names, table.columns, strict=True)
    flat = [pair for name, cells in columns for pair in flat_columns(name, cells)]
    return pa.table([cells for _, cells in flat], names=column_names(name for name, _ in flat))


def from_values(values: Sequence[object]) -> pa.Array:
    """Python values as a column: text, if they are not all of one type."""
    try:
        if not {bool, float} <= set(map(type, values)):
            return pa.array(values, from_pandas=False)
    except (pa.ArrowException, OverflowError, UnicodeError):
        pass
    return pa.array([None if value is None else _spelt(value) for value in values], pa.string())


def _spelt(value: object) -> bytes:
    return (
        str(value).removesuffix(".0" if isinstance(value, float) else "").encode(errors="replace")
    )
