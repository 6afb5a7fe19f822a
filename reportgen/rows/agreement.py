"""Inputs that describe the same case must describe it alike."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from reportgen.errors import InputError
from reportgen.labels import class_key
from reportgen.reading.frame import SLICE, role_of
from reportgen.rows.columns import as_text, is_set, map_classes
from reportgen.rows.layout import POSITION, Layout
from reportgen.stats.arrays import Array

_FLOAT32_ROUNDING = 1e-6  # ML.NET and others print a float32 with seven digits.
_ROWS_SHOWN = 5


def _differ(first: pa.ChunkedArray, second: pa.ChunkedArray) -> Array:
    """Where both have a value, and not the same one."""
    if pa.types.is_dictionary(first.type):
        numbers: dict[str, int] = {}
        a, b = (
            map_classes(column, lambda s: numbers.setdefault(class_key(s).casefold(), len(numbers)))
            for column in (first, second)
        )
        return (a != b) & (a >= 0) & (b >= 0)
    if pa.types.is_floating(first.type):
        a, b = first.to_numpy(), second.to_numpy()
        return np.abs(a - b) > _FLOAT32_ROUNDING * np.maximum(np.abs(a), np.abs(b))
    return is_set(pc.not_equal(first, second))


def _refuse(
    layout: Layout, name: str, tables: Sequence[pa.Table], source: int, rows: Array
) -> None:
    def cell(index: int, row: int) -> str:
        table = tables[index]
        return f"{layout.locate(index, table, row)} has {table[name][row].as_py()!r}"

    lines = [f"The files disagree on the {name} of {len(rows):,} rows:"]
    for row in rows[:_ROWS_SHOWN]:
        other = next(
            index
            for index, table in enumerate(tables)
            if name in table.column_names and table[name][row].is_valid
        )
        lines.append(f"  {cell(other, row)}; {cell(source, row)}")
    remedy = (
        "Unless every file has an id, rows pair by position: if their order differs, add one."
        if layout.keys == (POSITION,)
        else "Models must be scored on the same test set."
    )
    if name == "label":
        remedy += " To take the labels from one file alone, name it as `truth`."
    raise InputError("\n".join([*lines, remedy]))


def agreed_column(layout: Layout, name: str, tables: Sequence[pa.Table]) -> pa.ChunkedArray:
    """One column from all the inputs that have it. Slices may differ: the first input's count."""
    must_agree = role_of(name) != SLICE and name not in layout.keys
    (_, agreed), *others = (
        (source, table[name]) for source, table in enumerate(tables) if name in table.column_names
    )
    for source, column in others:
        if must_agree and not column.equals(agreed):
            differing = np.flatnonzero(_differ(agreed, column))
            if len(differing):
                _refuse(layout, name, tables, source, differing)
        if agreed.null_count:
            agreed = _fill(agreed, column)
    return agreed


def _fill(column: pa.ChunkedArray, spare: pa.ChunkedArray) -> pa.ChunkedArray:
    if pa.types.is_dictionary(column.type):
        return pc.dictionary_encode(pc.coalesce(as_text(column), as_text(spare)))
    if column.type != spare.type:
        return column if column.null_count < len(column) else spare
    return pc.coalesce(column, spare)
