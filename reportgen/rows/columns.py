"""Arrow columns as NumPy arrays."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from reportgen.stats.arrays import Array


def is_set(flags: pa.ChunkedArray) -> Array:
    """True and false, with null as false."""
    return pc.fill_null(flags, False).to_numpy()


def any_null(table: pa.Table, names: Sequence[str]) -> Array:
    null = np.zeros(len(table), dtype=bool)
    for name in names:
        if table[name].null_count:
            null |= is_set(table[name].is_null())
    return null


def as_matrix(columns: Collection[pa.ChunkedArray]) -> Array:
    """A line for each column, with each number copied once."""
    pieces = [piece.to_numpy(zero_copy_only=False) for column in columns for piece in column.chunks]
    return np.concatenate(pieces).reshape(len(columns), -1)


def as_text(column: pa.ChunkedArray) -> pa.ChunkedArray:
    return column.cast(pa.string())


def _dictionary(column: pa.ChunkedArray) -> tuple[list[str], Array]:
    """The distinct values, and each row's place among them: -1 for null."""
    encoded = column if pa.types.is_dictionary(column.type) else pc.dictionary_encode(column)
    whole = encoded.chunk(0) if encoded.num_chunks == 1 else encoded.combine_chunks()
    places = pc.fill_null(whole.indices, -1) if whole.null_count else whole.indices
    return whole.dictionary.to_pylist(), places.to_numpy()


def map_classes(column: pa.ChunkedArray, code_of: Callable[[str], int]) -> Array:
    """Each row's code, with -1 for null."""
    names, places = _dictionary(column)
    return np.array([*map(code_of, names), -1], dtype=np.int32).take(places)


def count_values(column: pa.ChunkedArray) -> Counter[str]:
    names, places = _dictionary(column)
    counts = np.bincount(places + 1, minlength=len(names) + 1)[1:].tolist()
    return Counter({name: count for name, count in zip(names, counts, strict=True) if count})


def stack(tables: Sequence[pa.Table]) -> pa.Table:
    """An input's parts end to end. A slice column whose parts differ in type becomes text."""
    for name in tables[0].column_names:
        if len({table[name].type for table in tables}) > 1:
            types = {table[name].type for table in tables if table[name].null_count < len(table)}
            common = types.pop() if len(types) == 1 else pa.string()
            tables = [
                table.set_column(table.column_names.index(name), name, _as(table[name], common))
                for table in tables
            ]
    return pa.concat_tables(table.select(tables[0].column_names) for table in tables)


def _as(column: pa.ChunkedArray, kind: pa.DataType) -> pa.ChunkedArray:
    empty = column.null_count == len(column)
    return pa.chunked_array([pa.nulls(len(column), kind)]) if empty else column.cast(kind)
