"""Rows of a table that are not cases: empty rows, notes, repeated headers and totals."""

import re
from collections.abc import Callable, Sequence

import numpy as np
import pyarrow as pa

from reportgen.errors import InputError
from reportgen.reading.cells.text import (
    Cells,
    Mask,
    is_blank,
    is_text,
    text_matches,
)
from reportgen.reading.formats.base import Reader
from reportgen.reading.spelling import caseless
from reportgen.reading.totals import totals

_CHECKED_COLUMNS = 8


def case_rows(
    table: pa.Table, reader: Reader, piece: int, locate: Callable[[Sequence[int]], list[str]]
) -> Mask | None:
    """Which rows to keep, or none for all of them, which a clean table shows at little cost."""
    plain = [name for name in table.column_names if not pa.types.is_nested(table[name].type)]
    if not table.num_rows or not plain:
        return None
    has_vectors = len(plain) < table.num_columns
    table = table.select(plain[:_CHECKED_COLUMNS])
    drop = np.zeros(table.num_rows, bool)
    if reader.hand_edited:
        drop |= _empty_rows(table, reader) | _repeated_headers(table, reader, locate)
    if piece == reader.pieces - 1 and not has_vectors:
        drop |= totals(table, ~drop, reader)
    return ~drop if drop.any() else None


def _quickest_first(table: pa.Table) -> list[Cells]:
    return sorted(table.columns, key=lambda cells: (is_text(cells), cells.type == pa.string()))


def _empty_rows(table: pa.Table, reader: Reader) -> Mask:
    """Rows with nothing in them, or only a comment. In a lone column, a gap is a missing value."""
    empty = np.full(table.num_rows, len(reader.names) > 1)
    first = reader.names[0]
    for cells in _quickest_first(table.drop_columns([first])):
        empty &= is_blank(cells)
        if not empty.any():
            return empty
    empty &= is_blank(table[first]) | text_matches(table[first], r"^\s*# ")
    if empty.any():
        for cells in _unread_columns(table, reader):
            empty &= is_blank(cells)
    return empty


def _unread_columns(table: pa.Table, reader: Reader) -> list[Cells]:
    """What else the rows hold, for when the columns that were read leave a doubt."""
    unread = [name for name in reader.names[:_CHECKED_COLUMNS] if name not in table.column_names]
    if not unread:
        return []
    return list(reader.read(0, dict.fromkeys(unread, pa.string()))[: table.num_rows].columns)


def _repeated_headers(
    table: pa.Table, reader: Reader, locate: Callable[[Sequence[int]], list[str]]
) -> Mask:
    names = reader.names
    found = np.full(table.num_rows, all(map(is_text, table.columns)))
    spelt_as = (re.sub(r" \[\d+\]$", "", name) for name in names[:100])
    headings = "|".join(re.escape(name).replace("\\ ", " ") for name in spelt_as)
    pattern = rf'(?i)^[\s\x{{feff}}]*"?({headings}|)"?\s*$'
    for cells in _quickest_first(table):
        if not found.any():
            return found
        found &= text_matches(cells, pattern)
    if found.any():
        # Classes are headings too, where each has a column of probabilities.
        for cells in _unread_columns(table, reader):
            found &= text_matches(cells, pattern) | is_blank(cells)
    rows = np.flatnonzero(found)
    for row, cells in zip(rows, table.take(rows).to_pylist(), strict=True):
        spelt = {name: caseless(cell or "").strip('"') for name, cell in cells.items()}
        written = {name: cell for name, cell in spelt.items() if cell}
        is_header = set(written.values()) <= set(map(caseless, names))
        found[row] = is_header and len(set(written.values())) >= min(2, len(names))
        if found[row] and any(cell != caseless(name) for name, cell in written.items()):
            raise InputError(
                f"{locate([int(row)])[0]}: is a second header, with the columns in another order. "
                "Keep the tables as separate files, and name their folder or a glob."
            )
    return found
