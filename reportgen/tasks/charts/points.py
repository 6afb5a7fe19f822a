"""Axes, grids and series of no more points or digits than a page can show."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from reportgen.results.charts import Axis, Cloud, Guide, Series
from reportgen.stats.arrays import Array

SIDE = 48
_DIGITS = 5
_STEPS = 70
LARGEST = 1e300
"""Past this, as with a float's maximum that stands for infinity, an axis would overflow."""
_SKEW_FOR_LOG, _RATIO_FOR_LOG = 5, 20


def drawable(values: Any) -> bool:
    return bool(np.all(np.abs(values) < LARGEST))


def share_axis(quantity: str, high: float = 1.0) -> Axis:
    return Axis(quantity, 0.0, high, "share")


def diagonal(guide: str, low: float = 0.0, high: float = 1.0) -> Guide:
    return Guide(guide, (low, high), (low, high))


def from_zero(quantity: str, values: Sequence[float], unit: Any = "number") -> Axis:
    return Axis(quantity, 0.0, float(max(values)) * 1.05 or 1.0, unit)


def rounded(values: Array) -> tuple[float, ...]:
    """Five digits of their spread, or of the least of them where that is finer."""
    sizes = np.abs(values[values != 0])
    if not len(sizes):
        return (0.0,) * len(values)
    scale = min(np.ptp(values) or np.inf, max(sizes.min(), sizes.max() * 1e-8) * 100, LARGEST)
    decimals = _DIGITS - 1 - int(np.floor(np.log10(scale)))
    return tuple(round(value, decimals) for value in values.astype(float).tolist())


def series(name: str, x: Array, y: Array, **more: Any) -> Series:
    """Without the points that are undefined."""
    kept = np.isfinite(x) & np.isfinite(y)
    return Series(name, rounded(x[kept]), rounded(y[kept]), **more)


def thinned(x: Array, y: Array) -> tuple[Array, Array]:
    """A curve in the unit square, less the points within a short step of their neighbours."""
    travelled = np.cumsum(np.abs(np.diff(x)) + np.abs(np.diff(y)))
    stretch = np.floor(np.append(0, travelled) * 2 * _STEPS / max(travelled[-1], 2))
    # Both ends of a long move stay, so that a tie or a step keeps its corners.
    leaps = np.diff(stretch)
    kept = np.append(True, leaps > 0) | np.append(leaps > 1, True)
    x, y = x[kept], y[kept]
    needless = np.zeros(len(x), dtype=bool)
    for side in (x, y):
        needless[1:-1] |= (side[:-2] == side[1:-1]) & (side[1:-1] == side[2:])
    return x[~needless], y[~needless]


def body_of(sample: Array, reach: float = 1.0) -> tuple[float, float]:
    """The sample's range, less any values that would squeeze the rest into a corner."""
    sample = np.clip(sample, -LARGEST / 100, LARGEST / 100)
    low, high = np.quantile(sample, [0.05, 0.95], method="nearest")
    fence = (high - low) * reach or np.inf
    return float(max(sample.min(), low - fence)), float(min(sample.max(), high + fence))


def wants_log(sample: Array) -> bool:
    """Whether positive values have so long a tail that only a logarithmic axis shows them."""
    low, middle, high = np.quantile(sample, [0.05, 0.5, 0.95])
    skewed = high - middle > _SKEW_FOR_LOG * (middle - low) > 0
    return bool(sample.min() > 0 and skewed and high > _RATIO_FOR_LOG * low)


def axis_over(quantity: str, samples: Sequence[Array], *, log: bool = False) -> Axis:
    """With a margin, and never of no length."""
    ends = np.array([body_of(np.log(sample) if log else sample) for sample in samples])
    low, high = ends.min(), ends.max()
    margin = (high - low) * 0.03 if high - low > abs(high) * 1e-12 else abs(high) / 20 or 1.0
    both = np.array([low - margin, high + margin])
    start, end = rounded(np.exp(both) if log else both)
    return Axis(quantity, start, end, log=log)


@dataclass(frozen=True)
class Lattice:
    """Even cells along an axis, numbered from 1; cells 0 and `side + 1` lie beyond its ends."""

    axis: Axis
    side: int = SIDE

    def named(self, quantity: str) -> Axis:
        return replace(self.axis, quantity=quantity)

    @property
    def edges(self) -> Array:
        spaced = np.geomspace if self.axis.log else np.linspace
        return spaced(self.axis.low, self.axis.high, self.side + 1)

    def cells(self, values: Array) -> Array:
        low, high = self.axis.low, self.axis.high
        if self.axis.log:
            values, low, high = np.log(np.maximum(values, low / 2)), np.log(low), np.log(high)
        place = values - low
        place *= self.side / (high - low)
        place += 1 + 1e-9  # So that 0.29 reaches the edge at 0.29, whatever the rounding.
        return np.clip(place, 0, self.side + 1, out=place).astype(np.intp)


def count_cells(across: Array, up: Array, side: int = SIDE) -> Array:
    """Rows by column and row of a square of two grids, the cells beyond its ends included."""
    return np.bincount(across * (side + 2) + up, minlength=(side + 2) ** 2).reshape(side + 2, -1)


def cloud(counts: Array, **more: Any) -> Cloud:
    inside = counts[1:-1, 1:-1]
    columns, rows = np.nonzero(inside)
    across, up, held = (tuple(found.tolist()) for found in (columns, rows, inside[columns, rows]))
    return Cloud(len(inside), across, up, held, **more)
