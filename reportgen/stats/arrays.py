"""Array types, and the few array operations that every tally uses."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
CACHED_ROWS = 65_536
"""A few columns of so many rows stay in the processor's cache, where passes over them are quick."""


def ratio(numerator: Any, denominator: Any) -> Array:
    """NaN, which stands for undefined, wherever the denominator is not positive."""
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(denominator > 0, np.divide(numerator, denominator), np.nan)


def mean_of_defined(values: Array) -> Array:
    """The mean along the last axis, NaNs left out."""
    return ratio(np.nansum(values, axis=-1), np.sum(~np.isnan(values), axis=-1))


def sum_by(group: Array, amounts: Array | None, groups: int) -> Array:
    """Sum the last axis of `amounts` by group. With no amounts, count."""
    if amounts is None or amounts.ndim == 1:
        return np.bincount(group, amounts, groups).astype(np.float64, copy=False)
    lines = amounts.reshape(-1, amounts.shape[-1])
    cell = np.arange(len(lines))[:, None] * groups + group
    sums = np.bincount(cell.ravel(), lines.ravel(), len(lines) * groups)
    return sums.reshape(*amounts.shape[:-1], groups)


def fold(amounts: Array, buckets: int) -> Array:
    """Amounts by bucket, summed into fewer buckets as `Rows.folded` merges them."""
    return sum_by(np.arange(len(amounts)) % buckets, amounts, buckets)


def run_starts(ordered: Array) -> Array:
    """True where a run of equal values begins."""
    starts = np.ones(len(ordered), dtype=bool)
    np.not_equal(ordered[1:], ordered[:-1], out=starts[1:])
    return starts


def start_of_run(starts: Array) -> Array:
    """For each place, where its run began."""
    return np.maximum.accumulate(np.where(starts, np.arange(len(starts)), 0))


def distinct(values: Array) -> Array:
    """Sorted distinct values. `np.unique` hashes, which is several times slower on many."""
    ordered = np.sort(values)
    return ordered[run_starts(ordered)]
