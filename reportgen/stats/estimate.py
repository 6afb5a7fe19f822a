"""A metric's value, with how far each bucket of rows moves it."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from reportgen.stats.arrays import Array, fold


@dataclass(frozen=True)
class Scale:
    """A rising transformation under which a metric behaves more like a mean."""

    forward: Callable[[Any], Any]
    back: Callable[[Any], Any]


@dataclass(frozen=True)
class Estimate:
    value: float
    share: Array
    """Each bucket's share of the weight that the metric is taken over."""
    left_out: Array | None
    """The value without each bucket in turn. None where that says nothing sound."""

    @classmethod
    def certain(cls, value: float) -> "Estimate":
        return cls(value, np.empty(0), np.empty(0))

    def on(self, scale: Scale | None) -> "Estimate":
        if scale is None or self.left_out is None:
            return self
        return Estimate(float(scale.forward(self.value)), self.share, scale.forward(self.left_out))

    def __sub__(self, other: "Estimate") -> "Estimate":
        """Paired, as a row has the same bucket in both."""
        if not len(other.share):
            other = Estimate(other.value, self.share, np.full(len(self.share), other.value))
        if len(self.share) != len(other.share):
            fewer = min(len(self.share), len(other.share))
            return self.folded(fewer) - other.folded(fewer)
        gap = (
            0.0
            if math.isclose(self.value, other.value, rel_tol=1e-13)
            else self.value - other.value
        )
        difference = Estimate(gap, (self.share + other.share) / 2, None)
        if self.left_out is None or other.left_out is None:
            return difference
        return replace(difference, left_out=self.left_out - other.left_out)

    def folded(self, buckets: int) -> "Estimate":
        """To first order, the estimate from fewer buckets, as slices have."""
        moved = None if self.left_out is None else fold(self.left_out - self.value, buckets)
        left_out = None if moved is None else self.value + moved
        return Estimate(self.value, fold(self.share, buckets), left_out)

    @property
    def buckets(self) -> int:
        return int(np.count_nonzero(self.share))

    @property
    def cases(self) -> int:
        """How many buckets of equal share would tell as much: fewer, if a few weigh the most."""
        return max(2, round(1 / float(self.share @ self.share)))

    def no_surer_than(self, error: float) -> "Estimate":
        if self.left_out is None or not 0 < self.standard_error < error:
            return self
        moves = (self.left_out - self.value) * error / self.standard_error
        return replace(self, left_out=self.value + moves)

    @cached_property
    def deviations(self) -> Array:
        """The jackknife's: their squares sum to the variance."""
        assert self.left_out is not None
        moves = np.sqrt(np.maximum(1 - self.share, 0)) * (self.value - self.left_out)
        centred: Array = moves - self.share * moves.sum()
        return centred

    @cached_property
    def standard_error(self) -> float:
        error = math.hypot(*self.deviations.tolist())
        return error if error > 1e-13 * abs(self.value) else 0.0  # Less is rounding.

    @property
    def freedom(self) -> float:
        """Satterthwaite's degrees of freedom: few when a few buckets carry the variance."""
        parts = np.square(self.deviations / self.standard_error)
        excess = parts @ parts - 1 / self.buckets
        return float(2 / max(excess, 2 / (self.buckets - 1)))
