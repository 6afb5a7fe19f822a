"""Variances and correlations that keep their digits when the values are far from zero."""

from dataclasses import dataclass

import numpy as np

from reportgen.stats.arrays import Array, ratio, sum_by
from reportgen.stats.histogram import Histogram
from reportgen.stats.tally import Sums

_LEVEL_BITS = 32


@dataclass(frozen=True)
class Moments(Sums):
    """`sums[..., i, j]` is the weighted sum of v[i] * v[j], where v is (1, values - origin)."""

    origin: Array

    def __add__(self, other: "Moments") -> "Moments":
        shift = np.eye(len(self.origin) + 1)
        shift[1:, 0] = other.origin - self.origin
        return Moments(self.sums + shift @ other.sums @ shift.T, self.origin)

    def covariance(self, first: int, second: int) -> Array:
        weight, i, j = self.sums[..., 0, 0], first + 1, second + 1
        product_of_means = ratio(self.sums[..., 0, i] * self.sums[..., 0, j], weight)
        return ratio(self.sums[..., i, j] - product_of_means, weight)


def _correlation(covariance: Array, first_variance: Array, second_variance: Array) -> Array:
    spread = np.sqrt(first_variance) * np.sqrt(second_variance)
    return np.where(
        np.isfinite(first_variance + second_variance), ratio(covariance, spread), np.inf
    )


def pearson(moments: Moments) -> Array:
    """Infinite if the squares overflow."""
    return _correlation(*(moments.covariance(i, j) for i, j in ((0, 1), (0, 0), (1, 1))))


def pair_code(first: Array, second: Array) -> Array:
    """One histogram value for a pair of whole numbers, such as two ranks or two classes."""
    return first.astype(np.int64) << _LEVEL_BITS | second


def pair_of(code: Array) -> tuple[Array, Array]:
    return code >> _LEVEL_BITS, code & (1 << _LEVEL_BITS) - 1


def spearman(pairs: Histogram) -> Array:
    """From the weight of each pair of levels, where levels rise with the values they stand for."""

    def centred_ranks(level: Array) -> Array:
        weight = sum_by(level, pairs.sums, int(level.max()) + 1)
        reached = np.cumsum(weight, axis=-1)
        ranks: Array = (reached - weight / 2 - reached[..., -1:] / 2).take(level, axis=-1)
        return ranks

    x, y = map(centred_ranks, pair_of(pairs.values))
    products = (np.einsum("...i,...i,...i", pairs.sums, a, b) for a, b in ((x, y), (x, x), (y, y)))
    return _correlation(*products)
