"""Confidence intervals for one estimate."""

from functools import lru_cache

import numpy as np

from reportgen.stats.arrays import Array
from reportgen.stats.distributions import normal_reach, t_reach
from reportgen.stats.estimate import Estimate

REPLICATES = 1000
_LEAST_FREEDOM = 2
Interval = tuple[float, float]


def wilson(share: float, trials: float, reach: float) -> Interval:
    pull = reach * reach / trials
    centre = (share + pull / 2) / (1 + pull)
    half_width = np.sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
    return float(centre - half_width), float(centre + half_width)


def bounded_interval(
    estimate: Estimate, limits: Interval, trials: float, confidence: float, *, of_counts: bool
) -> Interval:
    """Wilson's interval for as many trials as would give the estimate's standard error.

    `trials` serves where the rows show no spread, as when every case is right.
    """
    least, span = limits[0], limits[1] - limits[0]
    share = min(max((estimate.value - least) / span, 0.0), 1.0)
    reach = normal_reach(confidence)
    if estimate.standard_error > 0 and 0 < share < 1:
        trials = share * (1 - share) / (estimate.standard_error / span) ** 2
        reach = t_reach(confidence, estimate.buckets - 1 if of_counts else round(estimate.freedom))
    low, high = wilson(share, trials, reach)
    return least + span * low, least + span * high


@lru_cache(maxsize=16)
def _resamples(buckets: int, seed: int) -> Array:
    """How many times each replicate draws each bucket."""
    draws = np.random.default_rng([seed, buckets]).integers(buckets, size=(REPLICATES, buckets))
    draws += np.arange(REPLICATES)[:, None] * buckets
    return np.bincount(draws.ravel(), minlength=draws.size).reshape(draws.shape).astype(np.float32)


def studentised_interval(
    estimate: Estimate, confidence: float, seed: int, *, symmetric: bool
) -> Interval:
    """The bootstrap-t over buckets. Unless symmetric, it follows the skew of errors and losses."""
    error = estimate.standard_error
    deviations = estimate.deviations[estimate.share > 0] / error
    buckets = len(deviations)
    powers = np.stack([deviations, deviations * deviations]).astype(np.float32)
    # A matrix product would wake BLAS's threads, which then spin on the cores that are tallying.
    moved, squares = np.vecdot(_resamples(buckets, seed), powers[:, None])
    variances = (squares - moved * moved / buckets) * buckets / (buckets - 1)
    statistics = moved / np.sqrt(np.maximum(variances, 1e-6))
    if symmetric:
        statistics = np.concatenate([statistics, -statistics])
    statistics.sort()
    tail = max(0, int((len(statistics) + 1) * (1 - confidence) / 2) - 1)
    # Replicates that miss a lone outlier have almost no spread, and would reach without end.
    farthest = t_reach(confidence, min(_LEAST_FREEDOM, buckets - 1))
    # With heavy tails the long side still misses too often, so the short side is shortened less.
    usual = t_reach(confidence, buckets - 1)
    above, below = (
        min(max(reach, (reach + usual) / 2), farthest)
        for reach in (-float(statistics[tail]), float(statistics[-1 - tail]))
    )
    return estimate.value - below * error, estimate.value + above * error
