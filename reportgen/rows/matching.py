"""Find each key's row in each input."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from reportgen.errors import InputError
from reportgen.rows.hashing import hash_columns
from reportgen.rows.layout import POSITION, Layout
from reportgen.stats.arrays import Array, run_starts


def key_codes(tables: Sequence[pa.Table], keys: tuple[str, ...]) -> Array:
    """A number for each distinct key, over the tables' rows end to end, in order of appearance."""

    def numbered(column: pa.ChunkedArray) -> Array:
        chunks = (chunk.indices for chunk in pc.dictionary_encode(column).chunks)
        codes: Array = pa.chunked_array(chunks, pa.int32()).to_numpy()
        return codes

    joined = pa.concat_tables(table.select(keys) for table in tables)
    codes = numbered(joined[keys[0]])
    for key in keys[1:]:
        codes = numbered(pa.chunked_array([codes.astype(np.int64) << 32 | numbered(joined[key])]))
    return codes


def _refuse_repeats(layout: Layout, source: int, table: pa.Table, codes: Array) -> None:
    repeated = np.flatnonzero(np.bincount(codes)[codes] > 1)
    if not len(repeated):
        return
    first, second = repeated[codes[repeated] == codes[repeated[0]]][:2]
    key = " and ".join(f"{name} {table[name][first].as_py()!r}" for name in layout.keys)
    raise InputError(
        f"{layout.locate(source, table, second)}: {key} is repeated; it is also at "
        f"{layout.locate(source, table, first)} ({len(repeated):,} rows share theirs). Remove the "
        "repeats, pick one model's rows with `where`, or name a column that is unique with "
        "`columns: {id: NAME}`. Rows that belong together share a `unit`, not an id."
    )


def match_rows(layout: Layout, tables: Sequence[pa.Table]) -> tuple[list[pa.Table], Array]:
    """The tables with one row for every key in any of them (nulls where absent), and its hash."""
    keys = [table.select(layout.keys) for table in tables]
    if all(key.equals(keys[0]) for key in keys[1:]):
        hashes = hash_columns(keys[0], layout.keys)
        if layout.keys != (POSITION,) and not run_starts(np.sort(hashes)).all():
            _refuse_repeats(layout, 0, tables[0], key_codes(keys[:1], layout.keys))
        return list(tables), hashes

    codes = key_codes(keys, layout.keys)
    rows = int(codes.max()) + 1
    hashes = np.empty(rows, dtype=np.uint64)
    matched, known = [], 0
    for source, own in enumerate(np.split(codes, np.cumsum([len(key) for key in keys[:-1]]))):
        place = np.full(rows, -1)
        place[own] = np.arange(len(own))
        if np.count_nonzero(place >= 0) < len(own):
            _refuse_repeats(layout, source, tables[source], own)
        matched.append(tables[source].take(pa.array(place, mask=place < 0)))
        new = slice(known, max(known, int(own.max(initial=-1)) + 1))
        hashes[new] = hash_columns(matched[-1][new], layout.keys)
        known = new.stop
    return matched, hashes
