"""Finding the header among the first rows of a sheet or a delimited file."""

import re
from collections import Counter
from collections.abc import Sequence, Set
from dataclasses import dataclass

from reportgen.errors import InputError
from reportgen.manifest.problems import listed
from reportgen.reading.limits import MAX_PREAMBLE_LINES
from reportgen.reading.spelling import fold

_NUMBER = re.compile(r"\s*[+-]?[.,]?\d[\d.,]*(e[+-]?\d+)?%?\s*", re.IGNORECASE)
_COMPARED_CELLS = 200

Row = Sequence[str]


@dataclass(frozen=True)
class Header:
    cells: tuple[str, ...]
    first_row: int
    """Where the data starts."""
    known_names: int


def filled(row: Row) -> int:
    """The row's length without the empty cells that end it."""
    return next((at for at in range(len(row), 0, -1) if row[at - 1].strip()), 0)


def is_comment(row: Row) -> bool:
    return bool(row) and row[0].lstrip().startswith("#")


def find_header(rows: Sequence[Row], expected: Set[str], names: Row | None) -> Header | None:
    """The row with most of the `expected` names, else the first that is as wide as the data."""
    widths = Counter(filled(row) for row in rows if filled(row) and not is_comment(row))
    top = rows[:MAX_PREAMBLE_LINES]
    scores = [_known_names(row, expected) for row in top]
    usual = widths.most_common(1)[0][0] if widths else 1
    wide = [at for at, row in enumerate(top) if filled(row) >= usual and not is_comment(row)]
    if names:
        if not wide:
            return None
        if len(names) == 1 and not any(map(filled, top[: wide[0]])) and not scores[wide[0]]:
            return Header(tuple(names), 0, 0)  # Empty lines above are missing values.
        is_header = scores[wide[0]] == len(names) == usual
        return Header(tuple(names), wide[0] + is_header, 0)
    # A title or a note may hold a column's name, but is narrower than the table.
    fitting = [at for at, row in enumerate(top) if scores[at] and filled(row) >= usual - 1]
    if fitting:
        best = max(fitting, key=lambda at: (scores[at], filled(top[at]) >= usual, -at))
    elif wide:
        best = wide[0]
    else:
        return None
    return Header(tuple(top[best][: filled(top[best])]), best + 1, scores[best])


def _known_names(row: Row, expected: Set[str]) -> int:
    half = _COMPARED_CELLS // 2
    cells = row if len(row) <= _COMPARED_CELLS else [*row[:half], *row[-half:]]
    words = [cell for cell in cells if not _NUMBER.fullmatch(cell)]
    count = len(expected & set(map(fold, words)))
    # Beside numbers, one known word is more likely a case's text than a heading.
    return 0 if count == 1 and len(words) < len(cells) and not _counts_up(cells) else count


def _counts_up(cells: Row) -> bool:
    """Whether the numbers are 0, 1, 2..., as in the header of a table of class probabilities."""
    if tuple(cells) == ("", "0"):  # As pandas saves an array with its index.
        return True
    numbers = [cell.strip() for cell in cells if _NUMBER.fullmatch(cell)]
    return len(numbers) > 1 and numbers[:10] == [str(at) for at in range(len(numbers[:10]))]


def check_is_header(name: str, header: Header, expected: Set[str]) -> None:
    """Refuses a first row that is a case, as taking it for names would lose it."""
    numbers = [cell for cell in header.cells if _NUMBER.fullmatch(cell)]
    is_named = header.known_names or expected & set(map(fold, numbers))
    if numbers and not is_named and not _counts_up(header.cells):
        raise NoHeaderError(
            f"{name}: has no header: its first row is {listed(header.cells[:6])}. Name its "
            "columns in order, such as `read: {names: [label, prediction]}`.",
            len(header.cells),
        )


class NoHeaderError(InputError):
    def __init__(self, problem: str, width: int = 0) -> None:
        super().__init__(problem)
        self.width = width
