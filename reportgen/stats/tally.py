"""Tallies: summaries of rows that add, so that partitions merge and buckets can be left out."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self, TypeVar

import numpy as np

from reportgen.stats.arrays import Array

T = TypeVar("T")
_STRIDE = 61
View = Mapping[str, Any]
"""What a metric reads: a tally's entries by name, with or without a leading axis."""


def add(first: T, second: T) -> T:
    """Add two tallies, or dicts, lists or sets of them."""
    a: Any = first
    b: Any = second
    if isinstance(a, dict) and not isinstance(a, Counter):
        total: Any = a | b | {key: add(a[key], b[key]) for key in a.keys() & b.keys()}
    elif isinstance(a, list):
        total = [add(x, y) for x, y in zip(a, b, strict=True)]
    elif isinstance(a, frozenset):
        total = a | b
    else:
        total = b if a is None else a if b is None else a + b
    return total


@dataclass(frozen=True)
class Sums:
    """Base of entries whose `sums` may have a leading axis of buckets."""

    sums: Array


def _across_buckets(entry: Any, combine: Callable[[Array], Array]) -> Any:
    return replace(entry, sums=combine(entry.sums)) if isinstance(entry, Sums) else combine(entry)


@dataclass(frozen=True)
class Tally:
    buckets: dict[str, Any] = field(default_factory=dict)
    """Entries with a leading axis of buckets."""
    whole: dict[str, Any] = field(default_factory=dict)
    """Entries of all rows together. One named as a bucketed entry is its full resolution."""

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(add(self.buckets, other.buckets), add(self.whole, other.whole))

    def __or__(self, other: "Tally") -> "Tally":
        return Tally(self.buckets | other.buckets, self.whole | other.whole)

    def _view(self, combine: Callable[[Array], Array]) -> dict[str, Any]:
        return {name: _across_buckets(entry, combine) for name, entry in self.buckets.items()}

    def total(self) -> View:
        return self._view(lambda sums: sums.sum(axis=0)) | self.whole

    def leaving_one_out(self) -> View:
        """Along the leading axis: all rows but each bucket's, and last of all, all rows."""

        def remainders(sums: Array) -> Array:
            left = np.empty((len(sums) + 1, *sums.shape[1:]))
            left[-1] = sums.sum(axis=0)
            np.subtract(left[-1], sums, out=left[:-1])
            return left

        return self.whole | self._view(remainders)


@dataclass(frozen=True)
class Extent:
    least: float = np.inf
    most: float = -np.inf

    @classmethod
    def of(cls, values: Array) -> Self:
        return cls(float(values.min()), float(values.max())) if len(values) else cls()

    def __add__(self, other: "Extent") -> "Extent":
        return Extent(min(self.least, other.least), max(self.most, other.most))

    @property
    def varies(self) -> bool:
        return self.least < self.most


def _candidates(rank: Array, limit: int) -> Array:
    """Rows among which the first `limit` are: a bound from a few rows spares ordering them all."""
    glimpse, place = rank[::_STRIDE], 2 * limit // _STRIDE + 16
    if place < len(glimpse):
        kept = np.flatnonzero(rank <= np.partition(glimpse, place)[place])
        if len(kept) >= limit:
            return kept
    return np.arange(len(rank))


@dataclass(frozen=True)
class Sample:
    """The `limit` rows that rank first. Ranked by a hash, they are a random sample."""

    limit: int
    rank: Array
    columns: dict[str, Array]

    @staticmethod
    def first(rank: Array, limit: int, tiebreak: Array | None = None) -> Array:
        """Where the first `limit` rows are, in order."""
        kept = _candidates(rank, limit)
        if len(kept) > limit:
            ranks = rank[kept]
            kept = kept[ranks <= np.partition(ranks, limit - 1)[limit - 1]]
        keys = (rank[kept],) if tiebreak is None else (tiebreak[kept], rank[kept])
        return kept[np.lexsort(keys)[:limit]]

    @classmethod
    def of(cls, rank: Array, limit: int, **columns: Array) -> "Sample":
        """A column called `tiebreak` orders rows of equal rank."""
        kept = cls.first(rank, limit, columns.get("tiebreak"))
        return cls(limit, rank[kept], {name: column[kept] for name, column in columns.items()})

    def __add__(self, other: "Sample") -> "Sample":
        columns = {name: np.concatenate([self[name], other[name]]) for name in self.columns}
        return Sample.of(np.concatenate([self.rank, other.rank]), self.limit, **columns)

    def __getitem__(self, name: str) -> Array:
        return self.columns[name]

    @property
    def is_whole(self) -> bool:
        """Whether it surely holds every row that it was drawn from."""
        return len(self.rank) < self.limit
