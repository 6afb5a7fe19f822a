"""Coarse bins at a sample's quantiles."""

import numpy as np

from reportgen.stats.arrays import CACHED_ROWS, Array, distinct, run_starts

_DROPPED_BITS = 12
_CELLS = 1 << 32 - _DROPPED_BITS
_WORTH_A_TABLE = 50_000
_UNSURE = -1


def _cell_of(values: Array) -> Array:
    """The leading bits of each value as a float32: its sign, its exponent and a few digits."""
    with np.errstate(over="ignore"):
        return values.astype(np.float32).view(np.uint32) >> _DROPPED_BITS


def _bins_by_cell(edges: Array) -> Array:
    """Each cell's bin, unless an edge cuts the cell."""
    half = _CELLS // 2
    cell = _cell_of(edges).astype(np.intp)
    place = np.where(cell < half, half + cell, _CELLS - 1 - cell)  # In the order of the values.
    place = np.maximum.accumulate(place)  # As 0.0 may come before -0.0.
    bins = np.repeat(np.arange(len(edges) + 1, dtype=np.int16), np.diff([0, *place, _CELLS]))
    bins[[half - 1, half, *place]] = _UNSURE
    return np.concatenate([bins[half:], bins[half - 1 :: -1]])


def bin_of(values: Array, edges: Array) -> Array:
    """How many of the ascending `edges` each value reaches."""
    if len(values) < _WORTH_A_TABLE or len(edges) >= np.iinfo(np.int16).max:
        return np.searchsorted(edges, values, side="right")
    # A look-up is several times faster than a search, whose every step is a coin toss.
    table, bins = _bins_by_cell(edges), np.empty(len(values), dtype=np.intp)
    for start in range(0, len(values), CACHED_ROWS):
        block = values[start : start + CACHED_ROWS]
        found = table.take(_cell_of(block), mode="wrap")
        unsure = np.flatnonzero(found == _UNSURE)
        found[unsure] = np.searchsorted(edges, block[unsure], side="right")
        bins[start : start + CACHED_ROWS] = found
    return bins


def quantile_edges(sample: Array, levels: Array) -> Array:
    """Edges at these quantiles of a sample. A value that many rows share gets a bin to itself."""
    ordered = np.sort(sample)
    if len(values := ordered[run_starts(ordered)]) <= len(levels):
        return values
    picked = ordered[(levels * (len(ordered) - 1)).round().astype(np.intp)]
    shared = picked[~run_starts(picked)]
    return distinct(np.concatenate([picked, np.nextafter(shared, np.inf)]))


def even_levels(count: int) -> Array:
    return np.arange(1, count) / count


def tail_levels(count: int) -> Array:
    """Quantile levels that crowd towards both ends, where a good model's errors are."""
    return 1 / (1 + np.exp(-np.sinh(np.linspace(-2.8, 2.8, count))))
