"""How a delimited file is laid out, worked out from its first lines."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Set
from dataclasses import dataclass
from itertools import chain, islice

from reportgen.errors import InputError
from reportgen.manifest.settings import ReadOptions
from reportgen.reading.cells.numbers import Notation, notation_of
from reportgen.reading.formats.header import (
    Header,
    Row,
    check_is_header,
    filled,
    find_header,
    is_comment,
)
from reportgen.reading.limits import MAX_LINE_BYTES, MAX_PREAMBLE_LINES
from reportgen.reading.spelling import column_names

SPACES = " "
"""As a delimiter, any run of spaces and tabs."""

_DELIMITERS = (",", "\t", ";", "|", SPACES)

csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_BYTES))


@dataclass(frozen=True)
class Layout:
    delimiter: str
    quoted: bool
    """Whether the first lines need their quotes heeded. If not, a lone quote is only text."""
    names: tuple[str, ...]
    """As many as most rows have cells."""
    named: int
    """Cells past this many have no heading."""
    lines_above: int
    bytes_above: int
    notation: Notation


@dataclass(frozen=True)
class _Attempt:
    delimiter: str
    quoted: bool
    header: Header
    lines_above: int
    rows: list[Row]

    @property
    def width(self) -> int:
        widths = Counter(map(len, self.rows)).most_common(1)
        return widths[0][0] if widths else len(self.header.cells)

    @property
    def merit(self) -> tuple[int, bool, bool, bool]:
        cells = len(self.header.cells)
        even = sum(filled(row) <= cells <= len(row) for row in self.rows) >= 0.8 * len(self.rows)
        # Headings split at spaces by chance, and decimal commas split where there are semicolons.
        by_chance = self.delimiter == SPACES and not (even or _has_row_names(self))
        known = 0 if by_chance else self.header.known_names
        return known, even, cells > 1 and self.width > 1, self.delimiter in "\t;"


def single_spaced(text: str) -> str:
    lines = re.sub(r"[ \t]+", " ", text.replace("\r\n", "\n"))
    return lines.replace(" \n", "\n").replace("\n ", "\n").strip(" ")


def split_rows(
    text: str, delimiter: str, *, heed_quotes: bool, strict: bool = False
) -> Iterator[tuple[int, list[str]]]:
    """Each row, with the number of lines above it."""
    reader = csv.reader(
        io.StringIO(single_spaced(text) if delimiter == SPACES else text, newline=""),
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if heed_quotes else csv.QUOTE_NONE,
        skipinitialspace=delimiter != SPACES,
        strict=strict,
    )
    above = 0
    for row in reader:
        yield above, row
        above = reader.line_num


def find_layout(name: str, text: str, options: ReadOptions, expected: Set[str]) -> Layout:
    tried = (_attempt(text, one, options, expected) for one in _delimiters(name, text, options))
    attempts = [attempt for attempt in tried if attempt]
    if not attempts:
        raise InputError(f"{name}: has no rows.")
    best = max(attempts, key=lambda attempt: attempt.merit)
    if not options.names:
        check_is_header(name, best.header, expected)
    cells = list(best.header.cells)
    if _has_row_names(best):
        cells.insert(0, "")
    above = islice(io.StringIO(text, newline=""), best.lines_above)
    return Layout(
        best.delimiter,
        best.quoted,
        column_names(cells + [""] * (best.width - len(cells))),
        len(cells),
        best.lines_above,
        len("".join(above).encode()) or 3 * text.startswith("\ufeff"),
        notation_of(chain(*best.rows), options.decimal, points_may_group=best.delimiter == ";"),
    )


def _delimiters(name: str, text: str, options: ReadOptions) -> list[str]:
    stated = re.match(r'\ufeff?"?sep=([\t !#-~])"?[\r\n]', text)
    delimiter = options.delimiter or (stated and stated[1])
    if not delimiter:
        # One that never occurs stands for a file of a single column.
        return [*(one for one in _DELIMITERS if one in text), "\x1f"]
    return [delimiter]


def _attempt(
    text: str, delimiter: str, options: ReadOptions, expected: Set[str]
) -> _Attempt | None:
    literal = _split(text, delimiter, options, expected, heed_quotes=False)
    if '"' not in text:
        return literal
    if literal and '"' not in "".join(literal.header.cells) and not options.names:
        rows = split_rows(text, delimiter, heed_quotes=False)
        data = [row for above, row in rows if above >= literal.lines_above and _is_case(row)]
        if len({len(literal.header.cells), *map(len, data)}) == 1:
            return literal
    return _split(text, delimiter, options, expected, heed_quotes=True)


def _split(
    text: str, delimiter: str, options: ReadOptions, expected: Set[str], *, heed_quotes: bool
) -> _Attempt | None:
    split = split_rows(text.lstrip("\ufeff"), delimiter, heed_quotes=heed_quotes)
    numbered = list(islice(split, 2 * MAX_PREAMBLE_LINES))
    rows = [row[1:] if delimiter == SPACES and row[:1] == ["#"] else row for _, row in numbered]
    header = find_header(rows, expected, options.names)
    if header is None:
        return None
    below = numbered[header.first_row :]
    lines_above = below[0][0] if below else len(text)
    return _Attempt(
        delimiter, heed_quotes, header, lines_above, [row for _, row in below if _is_case(row)]
    )


def _is_case(row: Row) -> bool:
    return bool(filled(row)) and not is_comment(row)


def _has_row_names(attempt: _Attempt) -> bool:
    """R's write.table gives the rows' names no heading."""
    rows, width = attempt.rows, len(attempt.header.cells) + 1
    return (
        (attempt.delimiter != "," or attempt.quoted)
        and {len(row) for row in rows} == {width}
        and all(filled(row) == width for row in rows)
        and len({row[0] for row in rows}) == len(rows)
        and all(row[0].isdigit() for row in rows)
    )
