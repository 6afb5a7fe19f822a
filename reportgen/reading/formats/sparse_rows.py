"""Splitting SaveAsText's rows into fields, a block of lines at a time.

A row may end in a sparse tail: the count of the fields that remain, then `offset:value` for each
of them that is not zero or empty. Text with a separator, a quote or a colon in it is quoted.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from reportgen.reading.cells.text import matches, unquote
from reportgen.reading.limits import MIB

Indices = NDArray[np.int64]

_BLOCK_BYTES = 2 * MIB
_NEWLINE, _QUOTE = b'\n"'


class RowError(ValueError):
    def __init__(self, line: int, problem: str) -> None:
        super().__init__(line, problem)
        self.line, self.problem = line, problem


@dataclass(frozen=True)
class SparseRows:
    lines: Indices
    """Each row's line number."""
    values: pa.Array
    rows: Indices
    fields: Indices
    """With `rows`, where each value belongs; -1 for a tail's count."""

    def take(self, count: int) -> "SparseRows":
        end = int(np.searchsorted(self.rows, count))
        return SparseRows(self.lines[:count], self.values[:end], self.rows[:end], self.fields[:end])

    def cells(self, fields: range, omitted: str) -> pa.Array:
        """These fields of the first row, then of the second, and so on."""
        inside = np.flatnonzero((self.fields >= fields.start) & (self.fields < fields.stop))
        source = np.full(len(self.lines) * len(fields), -1)
        source[self.rows[inside] * len(fields) + self.fields[inside] - fields.start] = inside
        return unquote(self.values.take(pa.array(source, mask=source < 0)).fill_null(omitted))


def split_blocks(body: bytes, separator: str, width: int, line: int) -> Iterator[SparseRows]:
    body = body.replace(b"\r\n", b"\n").rstrip(b"\n") + b"\n"
    start = 0
    while start < len(body):
        end = body.find(b"\n", start + _BLOCK_BYTES) + 1 or len(body)
        quotes = body.count(b'"', start, end)
        while quotes % 2 and end < len(body):
            closing = body.find(b'"', end)
            further = body.find(b"\n", closing) + 1 if closing >= 0 else len(body)
            quotes, end = quotes + body.count(b'"', end, further), further
        block = body[start:end]
        if quotes % 2:
            odd = next(at for at, text in enumerate(block.split(b"\n")) if text.count(b'"') % 2)
            raise RowError(line + odd, "a quote is never closed")
        if block.strip(b"\n"):
            yield _place(*_split(block, ord(separator), line), width, has_pairs=b":" in block)
        start, line = end, line + block.count(b"\n")


def _split(block: bytes, separator: int, line: int) -> tuple[pa.Array, Indices, Indices]:
    """The pieces between separators, how many each row has, and the rows' line numbers."""
    data = np.frombuffer(block, np.uint8)
    is_newline = data == _NEWLINE
    is_break = is_newline | (data == separator)
    if _QUOTE in block:
        is_break &= ~np.logical_xor.accumulate(data == _QUOTE)
    breaks = np.flatnonzero(is_break)
    offsets = np.concatenate([[0], breaks - np.arange(len(breaks))]).astype(np.int32)
    buffers = [None, pa.py_buffer(offsets), pa.py_buffer(data[~is_break])]
    pieces = pa.Array.from_buffers(pa.string(), len(breaks), buffers)
    last = np.flatnonzero(is_newline[breaks])
    counts = np.diff(last, prepend=-1)
    starts = np.concatenate([[0], breaks[last[:-1]] + 1])
    lines = line + np.searchsorted(np.flatnonzero(is_newline), starts)
    is_empty = starts == breaks[last]
    if is_empty.any():
        pieces = pieces.filter(np.repeat(~is_empty, counts))
    return pieces, counts[~is_empty], lines[~is_empty]


def _place(
    pieces: pa.Array, counts: Indices, lines: Indices, width: int, *, has_pairs: bool
) -> SparseRows:
    rows = np.repeat(np.arange(len(counts)), counts)
    firsts = np.cumsum(counts) - counts
    fields = np.arange(len(rows)) - firsts[rows]
    is_pair = matches(pieces, r"^\d{1,9}:") if has_pairs else np.zeros(len(rows), bool)
    pairs = np.bincount(rows[is_pair], minlength=len(counts))
    sparse = np.flatnonzero((pairs > 0) | (counts != width))
    tails = counts - pairs - 1
    count_at = firsts[sparse] + np.maximum(tails[sparse], 0)
    declared = pa.array(width - tails[sparse]).cast(pa.string())
    agrees = pc.equal(pieces.take(count_at), declared).to_numpy(zero_copy_only=False)
    _refuse(lines[sparse[~agrees | (tails[sparse] >= width)]], "has too few or too many fields")
    _refuse(lines[rows[is_pair & (fields <= tails[rows])]], "has a value after its sparse tail")
    if is_pair.any():
        halves = pc.split_pattern(pieces.filter(is_pair), ":", max_splits=1)
        offsets = pc.list_element(halves, 0).cast(pa.int64()).to_numpy()
        fields[is_pair] = tails[rows[is_pair]] + offsets
        pieces = pc.replace_with_mask(pieces, pa.array(is_pair), pc.list_element(halves, 1))
        _refuse(lines[rows[fields >= width]], "has an offset past its last field")
        backwards = is_pair[1:] & is_pair[:-1] & (np.diff(fields) <= 0)
        _refuse(lines[rows[1:][backwards]], "has offsets that do not rise")
    fields[count_at] = -1
    return SparseRows(lines, pieces, rows, fields)


def _refuse(lines: Indices, problem: str) -> None:
    if len(lines):
        raise RowError(int(lines[0]), problem)
