"""Cells as dates, in the usual spellings. A time of day is dropped."""

import datetime
import re

import pyarrow as pa
import pyarrow.compute as pc

_TIME = r"(?:,?[T ]\s*\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?\s*(?:[AP]M)?\s*(?:Z|UTC|[+-][\d:]+)?)?$"
_MONTH_NAMES = (
    "january february march april may june july august september october november december",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
)
_MONTHS = {
    spelling: number
    for names in _MONTH_NAMES
    for number, name in enumerate(names.split(), 1)
    for spelling in (name, name[:3], name[:4], str(number), f"{number:02}")
}
_YEAR = r"(?P<year>\d{4}|\d\d)"
_YEAR_FIRST = re.compile(r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)")
_NAMED_MONTH = (
    re.compile(rf"(?P<day>\d\d?)[-. ]+(?:de )?(?P<month>[a-z]+)[-., ]+(?:de )?{_YEAR}"),
    re.compile(rf"(?P<month>[a-z]+)\.? (?P<day>\d\d?)(?:st|nd|rd|th)?,? {_YEAR}"),
)
_DAY_FIRST = re.compile(rf"(?P<day>\d\d?)[-/](?P<month>\d\d?)[-/]{_YEAR}")
_MONTH_FIRST = re.compile(rf"(?P<month>\d\d?)[-/](?P<day>\d\d?)[-/]{_YEAR}")
# Only day-first countries write points; a short year would take in version numbers.
_WITH_POINTS = re.compile(r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4})")
_PLAIN = (_YEAR_FIRST, _WITH_POINTS, *_NAMED_MONTH)


def as_dates(text: pa.Array, *, day_first: bool) -> pa.Array | None:
    """None unless every cell is a date."""
    days = pc.dictionary_encode(pc.replace_substring_regex(text, _TIME, ""))
    dates = _read_all(days.dictionary, (*_PLAIN, _DAY_FIRST if day_first else _MONTH_FIRST))
    return None if dates is None else pa.array(dates, pa.date32()).take(days.indices)


def _read_all(cells: pa.Array, shapes: tuple[re.Pattern[str], ...]) -> list[datetime.date] | None:
    dates = []
    for cell in cells:
        text = cell.as_py().lower()
        found = next(filter(None, (shape.fullmatch(text) for shape in shapes)), None)
        if not found or found["month"] not in _MONTHS:
            return None
        year = int(found["year"])
        if len(found["year"]) == 2:
            year += 2000 if year < 69 else 1900
        try:
            dates.append(datetime.date(year, _MONTHS[found["month"]], int(found["day"])))
        except ValueError:
            return None
    return dates
