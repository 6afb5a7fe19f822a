"""The pieces that the templates lay out."""

import re
from dataclasses import dataclass
from functools import cached_property

from reportgen.render.document.widths import least_percentage, one_line_percentage, shared_out
from reportgen.render.figures import Figure
from reportgen.render.names import NAME_LENGTH

_COMPACT_WIDTH = 0.77
_LONG_IN_A_HEADING, _LONG_IN_A_CELL = 14, 22
_AFTER_UNDERSCORES = re.compile(r"(?<=\w\w_)(?=[^_])")


def _pieces(text: str, longest: int) -> list[str]:
    """Cut where a long name without spaces may go on to another line."""
    return _AFTER_UNDERSCORES.split(text) if len(text) > longest else [text]


@dataclass(frozen=True)
class Cell:
    text: str
    detail: str = ""
    """A second, quieter line."""
    aside: str = ""
    """A few quiet characters after the text."""
    mark: str = ""
    """A small sign before it."""
    sort: float | None = None
    style: str = ""
    """CSS classes."""

    @property
    def pieces(self) -> list[str]:
        # Among other words a short name stays whole, or its end would read as another name.
        words = [word.rstrip(":,;") for word in self.text.split()]
        if len(words) > 1 and max(map(len, words)) <= NAME_LENGTH:
            return [self.text]
        return _pieces(self.text, _LONG_IN_A_CELL)


@dataclass(frozen=True)
class Column:
    title: str
    width: float = 1
    """On paper, relative to the other columns."""
    numeric: bool = True
    detail: str = ""
    least: float = 0
    """A percentage of the table that it keeps, however long the words in other columns."""

    @property
    def pieces(self) -> list[str]:
        return _pieces(self.title, _LONG_IN_A_HEADING)


Row = tuple[Cell, ...]


@dataclass(frozen=True)
class Table:
    title: str
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    """The first cell of each row is its heading."""
    reference: Row | None = None
    """A last row, which stays in place when the others are sorted."""
    notes: tuple[str, ...] = ()
    sortable: bool = True
    titled: bool = True
    """False where the heading above says it all, so that only screen readers get the title."""

    compact: bool = False
    """Narrower than the page, so that the eye can follow a row of few columns."""

    @property
    def lines(self) -> int:
        return sum(1 + any(cell.detail for cell in row) for row in self.rows)

    @cached_property
    def percentages(self) -> tuple[float, ...]:
        heads = (" ".join(column.pieces) for column in self.columns)
        texts = list(zip(heads, *((cell.text for cell in row) for row in self.rows), strict=True))
        scale = _COMPACT_WIDTH if self.compact else 1
        needs = (least_percentage(words) / scale for words in texts)
        shares = shared_out(
            [column.width for column in self.columns],
            [max(need, column.least) for need, column in zip(needs, self.columns, strict=True)],
        )
        if self.lines > len(self.rows) or any(column.numeric for column in self.columns):
            return shares
        # In a table of plain text, half-empty columns give way to those that would wrap.
        return shared_out(shares, [one_line_percentage(lines) / scale for lines in texts])


@dataclass(frozen=True)
class Fact:
    label: str
    text: str


@dataclass(frozen=True)
class Section:
    lead: str = ""
    figures: tuple[Figure, ...] = ()
    tables: tuple[Table, ...] = ()
    paragraphs: tuple[str, ...] = ()
    facts: tuple[Fact, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.figures or self.tables or self.paragraphs or self.facts)

    @property
    def figure_rows(self) -> list[list[Figure]]:
        """Half-width figures in pairs, and wide ones alone."""
        rows: list[list[Figure]] = []
        for figure in self.figures:
            if rows and not figure.wide and len(rows[-1]) == 1 and not rows[-1][0].wide:
                rows[-1].append(figure)
            else:
                rows.append([figure])
        return rows


def present(*tables: Table | None) -> tuple[Table, ...]:
    return tuple(table for table in tables if table is not None and table.rows)
