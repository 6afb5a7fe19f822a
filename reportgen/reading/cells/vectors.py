"""Cells that hold several numbers: lists, Spark's vectors, and `[0.1, 0.9]` as text."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from reportgen.reading.cells.numbers import MISSING, Notation, as_numbers
from reportgen.reading.cells.text import (
    Cells,
    Mask,
    as_text,
    blank_out,
    is_text,
    mask,
    may_hold,
    whole,
)

_BRACKETED = r"(?s)^\[.*\]$"
_NUMPY_SCALAR = r"np\.float\d+\(([^)]*)\)"


@dataclass(frozen=True)
class Vectors:
    slots: NDArray[np.float64]
    """One row for each slot, NaN where a cell is missing."""
    unreadable: Mask


def is_spark_vector(kind: pa.DataType) -> bool:
    """In JSON, a dense one has only `type` and `values`."""
    fields = set(kind.names) if pa.types.is_struct(kind) else set()
    return fields == {"type", "values"} or {"size", "indices", "values"} <= fields


def _may_be_sparse(kind: pa.DataType) -> bool:
    return is_spark_vector(kind) and "indices" in kind.names


def vector_width(cells: Cells) -> int | None:
    """The commonest length, or none if the cells are not vectors."""
    lists = _as_lists(whole(cells))
    if lists is None:
        return None
    sizes = pc.mode(_sizes(whole(cells), lists))
    return int(sizes[0]["mode"].as_py()) or None if len(sizes) else None


def as_vectors(cells: Cells, width: int) -> Vectors:
    cells = whole(cells)
    slots = np.full((width, len(cells)), np.nan)
    lists = _as_lists(cells)
    if lists is None:
        return Vectors(slots, mask(_present(cells).is_valid()))
    unreadable = mask(pc.not_equal(_sizes(cells, lists), width))
    lengths = pc.list_value_length(lists).fill_null(0).to_numpy()
    numbers = as_numbers(lists.flatten(), Notation(".", stated=True))
    values = numbers.values.to_numpy(zero_copy_only=False)
    if numbers.unreadable is None and not unreadable.any() and (lengths == width).all():
        slots[:] = values.reshape(-1, width).T
        return Vectors(slots, unreadable)
    rows = np.repeat(np.arange(len(cells)), lengths)
    positions = np.arange(len(rows)) - np.repeat(np.cumsum(lengths) - lengths, lengths)
    if _may_be_sparse(cells.type):
        indices = pc.struct_field(cells, "indices")
        sparse = mask(indices.is_valid())
        if not pc.all(pc.equal(pc.list_value_length(indices), lengths), min_count=0).as_py():
            return Vectors(slots, sparse)
        slots[:, sparse] = 0
        positions[sparse[rows]] = indices.flatten().fill_null(-1).to_numpy()
    fits = (positions >= 0) & (positions < width)
    slots[positions[fits], rows[fits]] = values[fits]
    unreadable[rows[~fits]] = True
    if numbers.unreadable is not None:
        unreadable[rows[mask(numbers.unreadable)]] = True
    return Vectors(slots, unreadable)


def _present(cells: pa.Array) -> pa.Array:
    if not is_text(cells):
        return cells
    text = as_text(cells)
    return blank_out(text, pc.is_in(text, pa.array(MISSING)))


def _as_lists(cells: pa.Array) -> pa.Array | None:
    if is_spark_vector(cells.type):
        return pc.struct_field(cells, "values")
    if is_text(cells):
        text = _present(cells)
        if not pc.any(pc.match_substring_regex(text, _BRACKETED)).as_py():
            return None
        if may_hold(text, b"("):
            text = pc.replace_substring_regex(text, _NUMPY_SCALAR, r"\1")
        spaced = pc.replace_substring(pc.utf8_trim(text, "[]"), ",", " ")
        return pc.ascii_split_whitespace(pc.ascii_trim_whitespace(spaced))
    is_list = isinstance(cells.type, pa.ListType | pa.LargeListType | pa.FixedSizeListType)
    return cells if is_list and not pa.types.is_nested(cells.type.value_type) else None


def _sizes(cells: pa.Array, lists: pa.Array) -> pa.Array:
    lengths = pc.list_value_length(lists).cast(pa.int64())
    if _may_be_sparse(cells.type):
        return pc.coalesce(pc.struct_field(cells, "size").cast(pa.int64()), lengths)
    return lengths
