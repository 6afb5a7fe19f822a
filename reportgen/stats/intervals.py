"""Confidence intervals for one estimate."""

from functools import lru_cache

import numpy as np

from reportgen.stats.arrays import Array
from reportgen.stats.distributions import normal_reach, t_reach
from reportgen.stats.estimate import Estimate

REPLICATES = 1000
Interval = tuple[float, float]


def wilson(share: float, trials: float, reach: float) -> Interval:
    pull = reach * reach / trials
    centre = (share + pull / 2) / (1 + pull)
    half_width = np.sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
    return float(centre - half_width), float(centre + half_width)


def bounded_interval(
    estimate: Estimate, limits: Interval, trials: float, confidence: float
) -> Interval:
    """Wilson's interval for as many trials as would give the estimate's standard error.

    `trials` serves where the rows show no spread, as when every case is right.
    """
    least, span = limits[0], limits[1] - limits[0]
    share = min(max((estimate.value - least) / span, 0.0), 1.0)
    reach = normal_reach(confidence)
    if estimate.standard_error > 0 and 0 < share < 1:
        trials = share * (1 - share) / (estimate.standard_error / span) ** 2
        reach = t_reach(confidence, max(1, round(estimate.freedom)))
    low, high = wilson(share, trials, reach)
    return least + span * low, least + span * high


@lru_cache(maxsize=16)
def _resamples(buckets: int, seed: int) -> Array:
    """How many times each replicate draws each bucket."""
    draws = np.random.default_rng([seed, buckets]).integers(buckets, size=(REPLICATES, buckets))
    draws += np.arange(REPLICATES)[:, None] * buckets
    return np.bincount(draws.ravel(), minlength=draws.size).reshape(draws.shape).astype(np.float32)


def studentised_interval(estimate: Estimate, confidence: float, seed: int) -> Interval:
    """The bootstrap-t over buckets, which follows the skew of errors and losses."""
    error = estimate.standard_error
    deviations = estimate.deviations[estimate.share > 0] / error
    buckets = len(deviations)
    powers = np.stack([deviations, deviations * deviations], axis=1).astype(np.float32)
    moved, squares = (_resamples(buckets, seed) @ powers).T
    variances = (squares - moved * moved / buckets) * buckets / (buckets - 1)
    # A replicate that draws only like buckets has no spread to divide by.
    statistics = np.sort(moved / np.sqrt(np.maximum(variances, 1e-4)))
    tail = max(0, int((REPLICATES + 1) * (1 - confidence) / 2) - 1)
    low, high = float(statistics[tail]), float(statistics[-1 - tail])
    return estimate.value - high * error, estimate.value - low * error
