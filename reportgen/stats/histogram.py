"""Weight by value, at full resolution or on a grid."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from reportgen.stats.arrays import Array, ratio, run_starts, sum_by
from reportgen.stats.grid import Grid
from reportgen.stats.tally import Sums


@dataclass(frozen=True)
class Histogram(Sums):
    values: Array
    """Ascending, along the last axis of `sums`. A cell that is a range is named by its start."""

    @classmethod
    def of(cls, values: Array, weight: Array | None, grid: Grid | None = None) -> Self:
        """Exact without a grid."""
        if grid is not None:
            values, points = grid.cut(values)
            return cls(weigh_on_grid(values, weight, points)[0], cell_values(points)).without_gaps()
        if weight is None:
            found, counts = np.unique(values, return_counts=True)
            return cls(counts.astype(np.float64), found)
        found, cell = np.unique(values, return_inverse=True)
        return cls(sum_by(cell, weight, len(found)), found)

    def without_gaps(self) -> Self:
        filled = np.flatnonzero(np.atleast_2d(self.sums).any(axis=0))
        return replace(self, sums=self.sums.take(filled, axis=-1), values=self.values[filled])

    def __add__(self, other: Self) -> Self:
        if np.array_equal(self.values, other.values):
            return replace(self, sums=self.sums + other.sums)
        both = np.concatenate([self.values, other.values])
        order = np.argsort(both, kind="stable")  # Which merges two ordered runs in one pass.
        values = both[order]
        starts = run_starts(values)
        sums = np.concatenate([self.sums, other.sums], axis=-1).take(order, axis=-1)
        merged = sum_by(np.cumsum(starts) - 1, sums, int(starts.sum()))
        return replace(self, sums=merged, values=values[starts])

    def quantile(self, level: float) -> float:
        """Midway between two values where the level falls exactly between them."""
        reached = np.cumsum(self.sums)
        target, slack = level * reached[-1], 1e-12 * reached[-1]
        ends = np.searchsorted(reached, [target - slack, target + slack])
        return float(self.values[np.minimum(ends, len(reached) - 1)].mean())

    def mean_between(self, low: Array, high: Array) -> Array:
        """The mean of the values between two quantile levels."""
        reached = np.cumsum(self.sums, axis=-1)
        share = np.clip(ratio(reached, reached[..., -1:]), low, high)
        inside = np.diff(share, axis=-1, prepend=low)
        return ratio(inside @ self.values, inside.sum(axis=-1))


def cell_values(grid: Array) -> Array:
    """A grid's cells: below its first point, then each point and the gap that follows it."""
    values = np.empty(2 * len(grid) + 1)
    values[0] = np.nextafter(grid[0], -np.inf) if len(grid) else 0.0
    values[1::2] = grid
    values[2::2] = np.nextafter(grid, np.inf)
    return values


def weigh_on_grid(values: Array, weight: Array | None, grid: Array) -> tuple[Array, Array]:
    """The weight, and the number of rows, in each of the grid's cells."""
    if weight is None:
        ordered = np.sort(values)
    else:
        order = np.argsort(values)
        ordered = values[order]
    bounds = np.empty(2 * len(grid) + 2, dtype=np.intp)
    bounds[0], bounds[-1] = 0, len(ordered)
    bounds[1:-1:2] = np.searchsorted(ordered, grid, side="left")
    bounds[2:-1:2] = np.searchsorted(ordered, grid, side="right")
    rows = np.diff(bounds)
    if weight is None:
        counted = rows.astype(np.float64)
        return counted, counted
    cell = np.repeat(np.arange(len(rows)), rows)
    return sum_by(cell, weight[order], len(rows)), rows.astype(np.float64)
