"""Cells as numbers, however they are spelt."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Literal

import pyarrow as pa
import pyarrow.compute as pc

from reportgen.reading.cells.text import (
    NO_TEXT,
    NOT_AVAILABLE,
    Cells,
    as_text,
    blank_out,
    is_text,
    matches,
)

Mark = Literal[".", ","]

MISSING = (*NO_TEXT, *NOT_AVAILABLE)

_SAMPLE_CELLS = 5_000
_SHAPE = r"^[+-]?((\d+|[1-9]\d{{0,2}}({group}\d{{3}})+)({mark}\d*)?|{mark}\d+)([eE][+-]?\d+)?$"
_SPELLING: dict[Mark, str] = {
    ".": _SHAPE.format(mark=r"\.", group="[, ']"),
    ",": _SHAPE.format(mark=",", group="[. ']"),
}
_ORNAMENTS = (
    ("[−–]", "-"),
    ("’", "'"),
    (r"^([(+-]?) ?[$€£¥] ?| ?[$€£¥]$", r"\1"),
    (r"^\((.*)\)$", r"-\1"),
    (r"^([\d.,' ]+)-$", r"-\1"),
    (r" ?%$", "e-2"),
    (r"(?i)^true$", "1"),
    (r"(?i)^false$", "0"),
)


@dataclass(frozen=True)
class Notation:
    """What a file tells about its decimal mark. A column's own cells count for more."""

    mark: Mark | None = None
    stated: bool = False
    """The manifest gives the mark, so nothing overrules it."""
    points_may_group: bool = False
    """The file comes from a place where 1.234 can be over a thousand."""


@dataclass(frozen=True)
class Numbers:
    values: Cells
    """Null where the cell is missing or unreadable."""
    unreadable: Cells | None = None
    ambiguous: Cells | None = None
    """Cells such as 1,234, when nothing tells which mark is the decimal one."""


def decimal_mark(text: Cells) -> Mark | None:
    """The mark that the cells prove, by being numbers with it and not with the other."""
    point, comma = matches(text, _SPELLING["."]), matches(text, _SPELLING[","])
    for_point, for_comma = (point & ~comma).sum(), (comma & ~point).sum()
    if for_point == for_comma == 0:
        return None
    return "." if for_point >= for_comma else ","


def notation_of(cells: Iterable[str], stated: Mark | None, *, points_may_group: bool) -> Notation:
    """What a file's first cells show, whichever columns they are in."""
    if stated:
        return Notation(stated, stated=True)
    bare = [cell.strip(' "%') for cell in islice(cells, _SAMPLE_CELLS)]
    mark = decimal_mark(pa.array(bare, pa.string()))
    return Notation(mark, points_may_group=points_may_group and mark is None)


def as_numbers(cells: Cells, notation: Notation) -> Numbers:
    if is_text(cells):
        return _parse(as_text(cells), notation)
    if pa.types.is_temporal(cells.type):
        return Numbers(pa.nulls(len(cells), pa.float64()), unreadable=cells.is_valid())
    return Numbers(_without_nan(cells.cast(pa.float64(), safe=False)))


def is_filled(cells: Cells) -> Cells:
    if is_text(cells):
        return pc.invert(pc.is_in(cells.cast(pa.string()).fill_null(""), pa.array(MISSING)))
    return pc.invert(cells.is_null(nan_is_null=True))


def _without_nan(values: Cells) -> Cells:
    return blank_out(values, pc.is_nan(values))


def _parse(text: Cells, notation: Notation) -> Numbers:
    text = blank_out(text, pc.is_in(text, pa.array(MISSING)))
    if notation.mark != "," and not notation.points_may_group:
        with suppress(pa.ArrowInvalid):
            return Numbers(_without_nan(text.cast(pa.float64())))
    text = _without_ornaments(text)
    mark = notation.mark if notation.stated else decimal_mark(text) or notation.mark
    readable = pc.match_substring_regex(text, _SPELLING[mark or "."])
    digits = blank_out(text, pc.invert(readable))
    ambiguous = None
    if mark is None:
        ambiguous = pc.match_substring_regex(digits, "[.,]" if notation.points_may_group else ",")
    for grouping in (" ", "'", "." if mark == "," else ","):
        digits = pc.replace_substring(digits, grouping, "")
    values = pc.replace_substring(digits, ",", ".").cast(pa.float64())
    return Numbers(values, pc.invert(readable), ambiguous)


def _without_ornaments(text: Cells) -> Cells:
    if not pc.all(pc.string_is_ascii(text), min_count=0).as_py():
        text = pc.utf8_normalize(text, form="NFKC")
    for pattern, replacement in _ORNAMENTS:
        if pc.any(pc.match_substring_regex(text, pattern)).as_py():
            text = pc.replace_substring_regex(text, pattern, replacement)
    return text
