"""TREC runs (`query Q0 item rank score tag`) and judgements (`query 0 item label`)."""

import re
from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from reportgen.errors import raise_all
from reportgen.manifest.problems import quoted
from reportgen.reading.cells.text import mask
from reportgen.reading.formats.base import Reader, Wanted
from reportgen.reading.formats.plain_text import Start, TextFile
from reportgen.reading.limits import SAMPLE_ROWS, SHOWN_PROBLEMS

_RUN = {"query": 0, "item": 2, "score": 4}
_JUDGEMENTS = {"query": 0, "item": 2, "label": 3}
_RUN_LINE = re.compile(r"[^\s,;]+\s+([Qq]0|0)\s+\S+\s+\d+\s+[-+.\d][-+.\deE]*\s+\S.*")
_JUDGEMENT_LINE = re.compile(r"[^\s,;]+\s+([Qq]0|\d\d?(\.5)?)\s+\S+\s+-?\d+")


def looks_like_trec(start: Start) -> bool:
    lines = _first_lines(start)[:3]
    shapes = (_RUN_LINE, _JUDGEMENT_LINE)
    return bool(lines) and any(all(map(shape.fullmatch, lines)) for shape in shapes)


def _first_lines(start: Start) -> list[str]:
    lines = (line.strip() for line in start.text.lstrip("\ufeff").splitlines()[:SAMPLE_ROWS])
    return [line for line in lines if line and not line.startswith("#")]


class TrecReader(Reader):
    format = "trec"

    def __init__(self, text: TextFile, start: Start) -> None:
        self._text = text
        is_run = any(len(line.split()) > 4 for line in _first_lines(start)[:1])
        self._fields = _RUN if is_run else _JUDGEMENTS
        self.names = tuple(self._fields)
        self.estimated_rows = start.estimated_lines

    def head(self) -> pa.Table:
        lines = pa.array(_first_lines(self._text.start()), pa.string())
        words = pc.ascii_split_whitespace(lines)
        return self._table(words.filter(self._fits(words)), self.names)

    def read(self, piece: int, wanted: Wanted) -> pa.Table:
        lines = self._text.lines()
        kept = _is_data(lines)
        words = pc.ascii_split_whitespace(lines.filter(kept))
        shape = "query Q0 item rank score tag" if self._fields == _RUN else "query 0 item label"
        raise_all(
            f"{self._text.file.name}, line {at + 1}: found {quoted(lines[at].as_py())} where this "
            f"TREC file has `{shape}`. Mend the line, or set `read: {{format: csv}}`."
            for at in np.flatnonzero(mask(kept))[~mask(self._fits(words))][:SHOWN_PROBLEMS]
        )
        return self._table(words, list(wanted))

    def places(self, piece: int, rows: Sequence[int]) -> list[str]:
        lines = np.flatnonzero(mask(_is_data(self._text.lines())))
        return [f"line {lines[row] + 1}" for row in rows]

    def _fits(self, words: pa.Array) -> pa.Array:
        count = pc.list_value_length(words)
        return pc.greater(count, 4) if self._fields == _RUN else pc.equal(count, 4)

    def _table(self, words: pa.Array, columns: Sequence[str]) -> pa.Table:
        cells = {name: pc.list_element(words, self._fields[name]) for name in columns}
        if "label" in cells:
            # Negative judgements mark junk pages, which count as irrelevant.
            cells["label"] = pc.replace_substring_regex(cells["label"], r"^-\d+$", "0")
        return pa.table(cells)


def _is_data(lines: pa.Array) -> pa.Array:
    return pc.and_not(pc.not_equal(lines, ""), pc.starts_with(lines, "#"))
