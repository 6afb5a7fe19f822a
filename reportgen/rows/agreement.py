"""Inputs that describe the same case must describe it alike."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from reportgen.errors import InputError
from reportgen.labels import class_key
from reportgen.reading.frame import SLICE, role_of
from reportgen.rows.columns import as_text, count_values, is_set, map_classes
from reportgen.rows.layout import POSITION, Layout
from reportgen.stats.arrays import Array

_FLOAT32_ROUNDING = 1e-6  # ML.NET and others print a float32 with seven digits.
_ROWS_SHOWN = 5


def _classes_differ(layout: Layout, first: pa.ChunkedArray, second: pa.ChunkedArray) -> Array:
    """Letter case is ignored, unless it tells two of a file's classes apart."""
    keys = [{class_key(spelling) for spelling in count_values(c)} for c in (first, second)]
    two_classes = layout.evaluation.task in ("binary", "anomaly")
    folds = two_classes or all(len({key.casefold() for key in own}) == len(own) for own in keys)
    numbers: dict[str, int] = {}

    def number(spelling: str) -> int:
        key = class_key(spelling)
        return numbers.setdefault(key.casefold() if folds else key, len(numbers))

    a, b = map_classes(first, number), map_classes(second, number)
    return (a != b) & (a >= 0) & (b >= 0)


def _differ(layout: Layout, first: pa.ChunkedArray, second: pa.ChunkedArray) -> Array:
    """Where both have a value, and not the same one."""
    if pa.types.is_dictionary(first.type):
        return _classes_differ(layout, first, second)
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
            differing = np.flatnonzero(_differ(layout, agreed, column))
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
