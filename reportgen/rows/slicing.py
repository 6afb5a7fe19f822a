"""How a column divides the rows into slices: by value, by quantile band or by period."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
import pyarrow as pa

from reportgen.results.data import SliceColumn
from reportgen.rows.columns import as_text, count_values, map_classes
from reportgen.rows.hashing import mix
from reportgen.stats.arrays import Array, distinct
from reportgen.stats.bins import bin_of, even_levels
from reportgen.stats.tally import Extent, Sample

SMALL_SLICE = 30
MOST_SLICES = 200
MOST_PLAIN_NUMBERS = 20
BANDS = 5
MOST_PERIODS = 24
_SAMPLED_ROWS = 100_000
_COUNTED_VALUES = 20_000

SliceKind = Literal["value", "band", "period", "missing", "other"]


@dataclass(frozen=True)
class SliceSurvey:
    types: frozenset[str]
    values: Counter[str]
    """Rows by value, as text. Of numbers and dates, only when they are few."""
    many: int
    """How many partitions held too many numbers or dates to count."""
    sample: Sample
    """Of the numbers, or of the dates as days."""
    extent: Extent

    def __add__(self, other: "SliceSurvey") -> "SliceSurvey":
        values = Counter(dict((self.values + other.values).most_common(_COUNTED_VALUES)))
        sample, extent = self.sample + other.sample, self.extent + other.extent
        return SliceSurvey(self.types | other.types, values, self.many + other.many, sample, extent)


def _numbers(column: pa.ChunkedArray) -> Array:
    """With NaN for null."""
    if column.null_count == len(column):
        return np.full(len(column), np.nan)
    days = column.cast(pa.int32()) if pa.types.is_date(column.type) else column
    return days.to_numpy().astype(np.float64, copy=False)


def survey_slice(column: pa.ChunkedArray, hashes: Array) -> SliceSurvey:
    types = frozenset([str(column.type)] if column.null_count < len(column) else [])
    numbers = np.empty(0) if pa.types.is_string(column.type) else _numbers(column)
    present = np.flatnonzero(~np.isnan(numbers))
    numbers, rank = numbers[present], mix(hashes[present])
    many = len(distinct(numbers)) > MOST_SLICES
    values = Counter[str]() if many else count_values(as_text(column))
    sample = Sample.of(rank, _SAMPLED_ROWS, value=numbers)
    return SliceSurvey(types, values, int(many), sample, Extent.of(numbers))


@dataclass(frozen=True)
class Slice:
    value: str
    kind: SliceKind
    bounds: tuple[float, float] | None = None


@dataclass(frozen=True)
class Slicing:
    column: SliceColumn
    slices: tuple[Slice, ...]
    """The last holds the rows with no value."""
    edges: Array = field(default_factory=lambda: np.empty(0))

    def codes(self, column: pa.ChunkedArray) -> Array:
        """Each row's place in `slices`."""
        missing = len(self.slices) - 1
        if self.column.kind != "values":
            numbers = _numbers(column)
            return np.where(np.isnan(numbers), missing, bin_of(numbers, self.edges)).astype(
                np.int16
            )
        places = {s.value: place for place, s in enumerate(self.slices) if s.kind == "value"}
        codes = map_classes(as_text(column), lambda value: places.get(value, missing - 1))
        return np.where(codes < 0, missing, codes).astype(np.int16)


_MISSING = Slice("", "missing")


def natural_order(text: str) -> tuple[float, list[tuple[int, int, str]]]:
    """Numbers by size, then text with any numbers in it by size."""
    number = float(text) if re.fullmatch(r"[+-]?\d+(\.\d+)?", text) else np.inf
    pieces = re.split(r"(\d+)", text)
    return number, [(i % 2, len(p) * (i % 2), p) for i, p in enumerate(pieces)]


def plan_slices(name: str, survey: SliceSurvey, gated_from: int | None) -> Slicing:
    """`gated_from` is the size from which a gate judges a slice, which is then never pooled."""
    sample = survey.sample["value"]
    if not survey.sample.is_whole:
        sample = np.append(sample, [survey.extent.least, survey.extent.most])
    if survey.types == {"date32[day]"}:
        return _periods(name, sample)
    if survey.types == {"double"} and (survey.many or len(survey.values) > MOST_PLAIN_NUMBERS):
        return _bands(name, sample)
    by_size = sorted(survey.values.items(), key=lambda item: (-item[1], item[0]))
    kept = [value for value, _ in by_size]
    if len(kept) > MOST_SLICES:
        kept = [
            value
            for place, (value, rows) in enumerate(by_size[:_COUNTED_VALUES])
            if (place < MOST_SLICES and rows > 1) or (gated_from and rows >= gated_from)
        ]
    slices = [Slice(value, "value") for value in sorted(kept, key=natural_order)]
    column = SliceColumn(name, "values", pooled_values=len(by_size) - len(kept))
    return Slicing(column, (*slices, Slice("*", "other"), _MISSING))


def _bands(name: str, sample: Array) -> Slicing:
    ordered = np.sort(sample)
    edges = distinct(ordered[(even_levels(BANDS) * len(ordered)).astype(int)])
    if edges[0] == ordered[0]:  # So many rows share the least value that it is a band by itself.
        edges = distinct(np.concatenate([edges[1:], ordered[ordered > ordered[0]][:1]]))
    starts = np.searchsorted(ordered, edges)
    lows, highs = ordered[[0, *starts]].tolist(), ordered[[*(starts - 1), -1]].tolist()
    slices = [
        Slice(f"{low:.15g} to {high:.15g}", "band", (low, high))
        for low, high in zip(lows, highs, strict=True)
    ]
    return Slicing(SliceColumn(name, "bands"), (*slices, _MISSING), edges)


def _periods(name: str, sample: Array) -> Slicing:
    """The shortest of days, weeks, months, quarters and years that gives few enough slices."""
    days = distinct(sample).astype(np.int64).astype("datetime64[D]")
    span = np.arange(days[0], days[-1] + 1)
    if len(days) <= MOST_PERIODS and len(sample) < _SAMPLED_ROWS:
        span = days
    for form in ("%Y-%m-%d", "%G-W%V", "%Y-%m", "quarter", "%Y"):
        names = _period_names(span, form)
        starts = [0, *(place for place in range(1, len(span)) if names[place] != names[place - 1])]
        if len(starts) <= MOST_PERIODS:
            break
    slices = [Slice(names[place], "period") for place in starts]
    edges = span[starts[1:]].astype(np.int64).astype(np.float64)
    return Slicing(SliceColumn(name, "periods"), (*slices, _MISSING), edges)


def _period_names(days: Array, form: str) -> list[str]:
    if form == "quarter":
        return [f"{day.year}-Q{(day.month + 2) // 3}" for day in days.tolist()]
    return [day.strftime(form) for day in days.tolist()]
