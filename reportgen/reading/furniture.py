"""Rows of a table that are not cases: empty rows, notes, repeated headers and totals."""

import math
import re
from collections.abc import Callable, Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from reportgen.errors import InputError
from reportgen.reading.cells.numbers import MISSING, as_numbers
from reportgen.reading.cells.text import Cells, Mask, encode, is_text, mask, matches
from reportgen.reading.formats.base import Reader
from reportgen.reading.spelling import caseless

_TOTAL = r"(?i:^\s*(grand )?total(s|es| general)?:?\s*$)"
_SUBTOTAL = rf"{_TOTAL}|(?i:^\s*sub-? ?total)|^\s*Total | Total\s*$"
_SUMMARY = r"(?i)^\s*(sum|suma|mean|average|avg|std|overall|all|promedio|media):?\s*$"
_BLANK = r"^[\s\x{a0}]*(:?[-=_]{3,}:?)?\s*$"
_EDGE_ROWS = 4
_CHECKED_COLUMNS = 8
_FEWEST_SUMMED = 5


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
        drop |= _totals(table, ~drop, reader)
    return ~drop if drop.any() else None


def _matching(cells: Cells, pattern: str) -> Mask:
    if not is_text(cells):
        return np.zeros(len(cells), bool)
    if pa.types.is_dictionary(cells.type):
        encoded = encode(cells)
        return mask(pc.match_substring_regex(encoded.dictionary, pattern).take(encoded.indices))
    return matches(cells.cast(pa.string()), pattern)


def _is_blank(cells: Cells) -> Mask:
    return _matching(cells, _BLANK) | mask(cells.is_null())


def _quickest_first(table: pa.Table) -> list[Cells]:
    return sorted(table.columns, key=lambda cells: (is_text(cells), cells.type == pa.string()))


def _empty_rows(table: pa.Table, reader: Reader) -> Mask:
    """Rows with nothing in them, or only a comment. In a lone column, a gap is a missing value."""
    empty = np.full(table.num_rows, len(reader.names) > 1)
    first = reader.names[0]
    for cells in _quickest_first(table.drop_columns([first])):
        empty &= _is_blank(cells)
        if not empty.any():
            return empty
    empty &= _is_blank(table[first]) | _matching(table[first], r"^\s*# ")
    if empty.any():
        for cells in _unread_columns(table, reader):
            empty &= _is_blank(cells)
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
        found &= _matching(cells, pattern)
    if found.any():
        # Classes are headings too, where each has a column of probabilities.
        for cells in _unread_columns(table, reader):
            found &= _matching(cells, pattern) | _is_blank(cells)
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


def _totals(table: pa.Table, kept: Mask, reader: Reader) -> Mask:
    """Totals stand at the top or the bottom, and subtotals come with one."""
    found = np.zeros(table.num_rows, bool)
    rows = np.flatnonzero(kept)
    if len(rows) < 2:
        return found
    edges = np.unique([rows[0], *rows[-_EDGE_ROWS:]])
    edges = edges[~_only_words(table, edges)]
    for cells in filter(is_text, table.columns):
        at_edges = _at(cells, edges)
        if (is_total := matches(at_edges, _TOTAL)).any():
            found |= _announced(cells, kept, edges[is_total], _SUBTOTAL, reader)
        if (is_summary := matches(at_edges, _SUMMARY) & (edges > rows[0])).any():
            found |= _announced(cells, kept & ~found, edges[is_summary], _SUMMARY, reader)
    if not found.any() and reader.hand_edited:
        found[rows[-1]] = _sums_the_rest(table, kept, int(rows[-1]), reader)
    return found


def _only_words(table: pa.Table, rows: NDArray[np.intp]) -> Mask:
    """A row of totals has a number or a gap, so `all,DET,DET` is a case."""
    found = np.full(len(rows), table.num_columns > 1 and all(map(is_text, table.columns)))
    for cells in table.columns if found.any() else ():
        text = _at(cells, rows)
        found &= matches(text, r"^\s*\pL") & ~mask(pc.is_in(text, pa.array(MISSING)))
    return found


def _at(cells: Cells, rows: NDArray[np.intp]) -> pa.Array:
    return pa.array([cells[int(row)].as_py() for row in rows], pa.string())


def _announced(
    cells: Cells, kept: Mask, edges: NDArray[np.intp], pattern: str, reader: Reader
) -> Mask:
    """The rows where such a word is not a class, a slice or an id like its neighbours."""
    marked = _matching(cells, pattern) & kept
    others = cells.filter(pa.array(kept & ~marked))[:1000]
    unreadable = as_numbers(others, reader.notation).unreadable
    among_numbers = unreadable is None or not pc.any(unreadable).as_py()
    if among_numbers and pattern == _SUBTOTAL:
        return marked
    found = np.zeros(len(cells), bool)
    words = _at(cells, edges).to_pylist()
    uses = cells.filter(pa.array(marked)).to_pylist()
    is_class = not among_numbers and len(encode(others).indices.unique()) < len(others) / 2
    for row, word in zip(edges, words, strict=True):
        is_last = marked[row:].sum() == kept[row:].sum()
        fits = pattern == _SUBTOTAL or (is_last and not is_class)
        found[row] = uses.count(word) == 1 and fits
    return marked if found.any() and pattern == _SUBTOTAL else found


def _sums_the_rest(table: pa.Table, kept: Mask, last: int, reader: Reader) -> bool:
    """A last row with no word in it, whose every number is the sum of its column."""
    summed = 0
    for cells in sorted(table.columns, key=is_text):
        final = as_numbers(cells[last : last + 1], reader.notation).values[0].as_py()
        if final is None:
            if not _is_blank(cells[last : last + 1])[0]:
                return False
            continue
        numbers = as_numbers(cells[:last], reader.notation).values
        above = np.nan_to_num(np.asarray(numbers.to_numpy(zero_copy_only=False)))[kept[:last]]
        enough = np.count_nonzero(above) >= _FEWEST_SUMMED and abs(final) > np.abs(above).max()
        if not (enough and math.isclose(final, above.sum(), rel_tol=1e-4)):
            return False
        summed += 1
    return summed > 0
