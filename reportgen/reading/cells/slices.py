"""Cells of a slice column: numbers, dates or text, whichever fits them all."""

from collections.abc import Iterable, Iterator

import pyarrow as pa
import pyarrow.compute as pc

from reportgen.reading.cells.dates import as_dates
from reportgen.reading.cells.numbers import MISSING, Notation, as_numbers
from reportgen.reading.cells.text import Cells, as_text, blank_out, distinct, matches

READINGS = frozenset({"numbers", "day first", "month first"})
"""The ways to read cells other than as text."""

# Leading zeros, more digits than a float holds, and words that the number reader would take.
_CODE = r"(?i)^(0\d|\d{16,}$|true$|false$|[+-]?inf|\d+e\d+$|\d+-$)"


class DayOrMonthError(ValueError):
    """Every date can be read with the day first and with the month first."""


def as_slice(cells: Cells, notation: Notation, readings: frozenset[str]) -> Cells:
    if pa.types.is_timestamp(cells.type) or pa.types.is_date(cells.type):
        return cells.cast(pa.date32(), safe=False)
    if pa.types.is_floating(cells.type):
        values = cells.cast(pa.float64())
        return blank_out(values, pc.invert(pc.is_finite(values)))
    values, positions = distinct(cells)
    text = as_text(values)
    fitting = dict(_read(text, notation, readings))
    if len(fitting) == 2 and not fitting["day first"].equals(fitting["month first"]):
        raise DayOrMonthError(text.filter(pc.not_equal(*fitting.values()))[0].as_py())
    is_all_na = readings == READINGS and "numbers" in fitting and len(fitting) > 1
    return (text if is_all_na else next(iter(fitting.values()), text)).take(positions)


def common_readings(parts: Iterable[Cells], notation: Notation) -> frozenset[str]:
    """The readings that fit every part, so that all of them come out as one type."""
    readings = READINGS
    for cells in parts:
        readings = frozenset(dict(_read(as_text(distinct(cells)[0]), notation, readings)))
        if not readings:
            break
    return readings


def _read(
    text: pa.Array, notation: Notation, readings: frozenset[str]
) -> Iterator[tuple[str, pa.Array]]:
    present = blank_out(text, pc.is_in(text, pa.array((*MISSING, "NaT"))))
    if "numbers" in readings and not matches(present, _CODE).any():
        numbers = as_numbers(present, notation)
        doubts = (flags for flags in (numbers.unreadable, numbers.ambiguous) if flags is not None)
        if not any(pc.any(flags).as_py() for flags in doubts):
            yield "numbers", blank_out(numbers.values, pc.is_inf(numbers.values))
            if present.null_count < len(present):
                return
    for order in sorted(readings - {"numbers"}):
        if (dates := as_dates(present, day_first=order == "day first")) is not None:
            yield order, dates
