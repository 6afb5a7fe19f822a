"""One model's rows as arrays, ready to be tallied."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from threading import Lock
from typing import Any, TypeVar, overload

import numpy as np

from reportgen.stats.arrays import Array, sum_by
from reportgen.stats.moments import Moments
from reportgen.stats.tally import Extent, Sample

T = TypeVar("T")
_MOST_BUCKETED_CELLS = 4_000_000


class Memo:
    """Each value is computed once, though the models' threads ask for it at the same moment."""

    def __init__(self) -> None:
        self._values: dict[str, Any] = {}
        self._locks: dict[str, Lock] = {}

    def of(self, name: str, compute: Callable[[], T]) -> T:
        with self._locks.setdefault(name, Lock()):
            if name not in self._values:
                self._values[name] = compute()
        return self._values[name]


@dataclass(frozen=True)
class Rows:
    columns: dict[str, Array]
    """By role, one entry a row along the last axis; what a task derives is under its own names.

    `hash` is a seeded hash of the row's key, and `group` numbers the queries or users from 0.
    """
    bucket: Array
    buckets: int
    model: int = 0
    """The place in the manifest of the model whose outputs these are."""
    shared: Memo = field(default_factory=Memo)
    """What follows from the cases alone, shared by the models."""
    own: Memo = field(default_factory=Memo)

    def __getitem__(self, role: str) -> Array:
        return self.columns[role]

    def __contains__(self, role: str) -> bool:
        return role in self.columns

    def __len__(self) -> int:
        return len(self.bucket)

    @property
    def weight(self) -> Array | None:
        return self.columns.get("weight")

    def with_columns(self, **columns: Array) -> "Rows":
        return replace(self, columns=self.columns | columns, own=Memo())

    def without(self, *roles: str) -> "Rows":
        columns = {role: column for role, column in self.columns.items() if role not in roles}
        return replace(self, columns=columns, own=Memo())

    def take(self, index: Array) -> "Rows":
        columns = {role: column.take(index, axis=-1) for role, column in self.columns.items()}
        return Rows(columns, self.bucket[index], self.buckets, self.model)

    def folded(self, buckets: int) -> "Rows":
        return Rows(self.columns, self.bucket % buckets, buckets, self.model)

    def affording(self, cells: int) -> "Rows":
        """In fewer buckets if an entry of so many cells needs it; in one, if few would be left."""
        affordable = _MOST_BUCKETED_CELLS // max(cells, 1)
        if affordable >= self.buckets:
            return self
        return self.folded(1 << affordable.bit_length() - 1 if affordable >= 16 else 1)

    def sample(self, limit: int, among: Array | None = None, **columns: Array) -> Sample:
        """The same random rows for every model, in whatever order they came."""
        hashes = self["hash"]
        if among is None:
            kept = self.shared.of(f"sample {limit}", lambda: Sample.first(hashes, limit))
        else:
            kept = np.flatnonzero(among)
            kept = kept[Sample.first(hashes[kept], limit)]
        taken = {name: column.take(kept, axis=-1).T for name, column in columns.items()}
        return Sample(limit, hashes[kept], taken)

    def extent(self, values: Array) -> Extent:
        """Of the rows that have any weight."""
        return Extent.of(values if self.weight is None else values[self.weight > 0])

    @overload
    def weighted(self, amounts: Array) -> Array: ...
    @overload
    def weighted(self, amounts: None) -> Array | None: ...
    def weighted(self, amounts: Array | None) -> Array | None:
        if amounts is None or self.weight is None:
            return self.weight if amounts is None else amounts
        return amounts * self.weight

    def sum(self, amounts: Array | None = None) -> Array:
        """The weighted sum in each bucket; with no amounts, the weight."""
        return sum_by(self.bucket, self.weighted(amounts), self.buckets)

    def sum_in(self, cell: Array, cells: int, amounts: Array | None = None) -> Array:
        """The same, by bucket and cell."""
        place = self.bucket * cells
        place += cell
        flat = sum_by(place, self.weighted(amounts), self.buckets * cells)
        return flat.reshape(self.buckets, cells)

    def count_in(self, cell: Array, cells: int) -> Array:
        """Rows, whatever their weight, by bucket and cell."""
        return Rows({}, self.bucket, self.buckets).sum_in(cell, cells)

    @cached_property
    def sizes(self) -> dict[str, Array]:
        """The `rows` and the `weight` of each bucket."""
        rows = self.shared.of("rows", lambda: sum_by(self.bucket, None, self.buckets))
        return {"rows": rows, "weight": rows if self.weight is None else self.sum()}

    def moments(self, *variables: Array) -> Moments:
        weight = self.weight if self.sizes["weight"].any() else None
        origin = np.array([np.average(values, weights=weight) for values in variables])
        centred = [values - mean for values, mean in zip(variables, origin, strict=True)]
        sums = np.empty((self.buckets, len(variables) + 1, len(variables) + 1))
        sums[:, 0, 0] = self.sizes["weight"]
        for i, first in enumerate(centred, 1):
            sums[:, 0, i] = sums[:, i, 0] = self.sum(first)
            for j, second in enumerate(centred[:i], 1):
                sums[:, i, j] = sums[:, j, i] = self.sum(first * second)
        return Moments(sums, origin)
