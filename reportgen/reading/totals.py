"""Rows of totals and subtotals, told from cases that only share their words."""

import math
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from reportgen.reading.cells.numbers import MISSING, as_numbers
from reportgen.reading.cells.text import (
    Cells,
    Mask,
    encode,
    is_blank,
    is_text,
    mask,
    matches,
    text_matches,
)
from reportgen.reading.formats.base import Reader

_TOTAL = r"(?i:^\s*(grand )?total(s|es| general)?:?\s*$)"
_SUBTOTAL = rf"{_TOTAL}|(?i:^\s*sub-? ?total)|^\s*Total | Total\s*$"
_SUMMARY = r"(?i)^\s*(sum|suma|mean|average|avg|std|overall|all|promedio|media):?\s*$"
_EDGE_ROWS = 4
_FEWEST_SUMMED = 5
_GLANCED_ROWS = 1000


def totals(table: pa.Table, kept: Mask, reader: Reader) -> Mask:
    """Totals stand at the top or the bottom, and subtotals come with one."""
    found = np.zeros(table.num_rows, bool)
    rows = np.flatnonzero(kept)
    if len(rows) < 2:
        return found
    edges = np.append(rows[0], rows[1:][-_EDGE_ROWS:])
    edges = edges[~_only_words(table, edges)]
    for cells in filter(is_text, table.columns):
        at_edges = _at(cells, edges)
        if (is_total := matches(at_edges, _TOTAL)).any():
            named = _announced(cells, kept, edges[is_total], _SUBTOTAL, reader)
            found |= named & ~_ordinary(table, cells, kept, named, reader)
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
        starts = pc.utf8_slice_codeunits(pc.utf8_ltrim_whitespace(text), 0, 1)
        found &= mask(pc.utf8_is_alpha(starts)) & ~mask(pc.is_in(text, pa.array(MISSING)))
    return found


def _at(cells: Cells, rows: NDArray[np.intp]) -> pa.Array:
    return pa.array([cells[int(row)].as_py() for row in rows], pa.string())


def _is_class(cells: Cells) -> bool:
    """Or a slice: its values repeat, as ids do not."""
    return bool(len(encode(cells).indices.unique()) < len(cells) / 2)


def _announced(
    cells: Cells, kept: Mask, edges: NDArray[np.intp], pattern: str, reader: Reader
) -> Mask:
    """The rows where such a word is not a class, a slice or an id like its neighbours."""
    marked = text_matches(cells, pattern) & kept
    others = cells.filter(pa.array(kept & ~marked))[:_GLANCED_ROWS]
    unreadable = as_numbers(others, reader.notation).unreadable
    among_numbers = unreadable is None or not pc.any(unreadable).as_py()
    if among_numbers and pattern == _SUBTOTAL:
        return marked
    found = np.zeros(len(cells), bool)
    words = _at(cells, edges).to_pylist()
    uses = cells.filter(pa.array(marked)).to_pylist()
    is_class = not among_numbers and _is_class(others)
    for row, word in zip(edges, words, strict=True):
        is_last = marked[row:].sum() == kept[row:].sum()
        fits = pattern == _SUBTOTAL or (is_last and not is_class)
        found[row] = uses.count(word) == 1 and fits
    return marked if found.any() and pattern == _SUBTOTAL else found


def _numbers(cells: Cells, reader: Reader) -> NDArray[np.float64]:
    return np.asarray(as_numbers(cells, reader.notation).values.to_numpy(zero_copy_only=False))


def _ordinary(table: pa.Table, words: Cells, kept: Mask, named: Mask, reader: Reader) -> Mask:
    """Of the named rows, the cases, such as the film Total Recall or a rare slice called total.

    Their cells are all filled, and their numbers are like other rows' and sum up none of them.
    """
    others, ordinary, none = kept & ~named, named.copy(), np.zeros_like(named)
    glanced = np.flatnonzero(others)[:_GLANCED_ROWS]
    if not _is_class(words.take(glanced)):
        ordinary &= ~text_matches(words, _TOTAL)
    if not ordinary.any() or np.isfinite(_numbers(words.take(glanced), reader)).any():
        return none
    measures = []
    for cells in table.columns:
        ordinary &= ~is_blank(cells)
        first = _numbers(cells.take(glanced), reader)
        if np.isfinite(first).any() and not _counts_rows(first):
            values = _numbers(cells, reader)
            least, most = np.nanmin(values[others]), np.nanmax(values[others])
            ordinary &= (least <= values) & (values <= most)
            measures.append(values)
    if not measures:
        return none
    numbers, rows = np.nan_to_num(np.stack(measures, axis=1)), np.flatnonzero(named)
    whole = numbers[others].sum(axis=0), others.sum()
    for start, row in zip([0, *rows[:-1]], rows, strict=True):
        above = numbers[start:row][others[start:row]]
        groups = whole, (above.sum(axis=0), len(above))
        ordinary[row] &= not any(_sums_up(numbers[row], *group) for group in groups)
    return ordinary


def _counts_rows(values: NDArray[np.float64]) -> bool:
    """An index or a serial id, which goes on counting in a row of totals."""
    return bool(np.all(np.diff(values) >= 1))


def _sums_up(numbers: NDArray[np.float64], sums: NDArray[np.float64], rows: int) -> bool:
    """Whether each number is its column's sum or mean, as rounded for print."""
    near = partial(np.isclose, numbers, rtol=0.01, atol=0.005)
    return bool(rows and (near(sums) | near(sums / rows)).all())


def _sums_the_rest(table: pa.Table, kept: Mask, last: int, reader: Reader) -> bool:
    """A last row with no word in it, whose every number is the sum of its column."""
    summed = 0
    for cells in sorted(table.columns, key=is_text):
        final = as_numbers(cells[last : last + 1], reader.notation).values[0].as_py()
        if final is None:
            if not is_blank(cells[last : last + 1])[0]:
                return False
            continue
        if np.any(np.abs(_numbers(cells[: min(last, _GLANCED_ROWS)], reader)) >= abs(final)):
            return False  # As nearly always, and without a pass over the column.
        above = np.nan_to_num(_numbers(cells[:last], reader))[kept[:last]]
        enough = np.count_nonzero(above) >= _FEWEST_SUMMED and abs(final) > np.abs(above).max()
        if not (enough and math.isclose(final, above.sum(), rel_tol=1e-4)):
            return False
        summed += 1
    return summed > 0
