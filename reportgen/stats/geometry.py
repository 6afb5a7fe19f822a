"""How compact and how far apart clusters are."""

from collections.abc import Callable

import numpy as np

from reportgen.stats.arrays import Array, ratio, run_starts

_ROUNDING = 1e-7  # Of a distance that comes from a sum of squares.
_BLOCK_CELLS = 100_000  # Distances are made in blocks that stay in the processor's cache.


def distances_to(points: Array) -> Callable[[slice], Array]:
    """Euclidean, from a block of the points to all of them, each by one matrix product."""
    lengths = np.einsum("...i,...i", points, points)[..., None]
    ones = np.ones_like(lengths)
    left = np.concatenate([points, lengths, ones], axis=-1)
    right = np.concatenate([-2 * points, ones, lengths], axis=-1).swapaxes(-1, -2).copy()

    def distances(block: slice) -> Array:
        squares = left[..., block, :] @ right
        return np.sqrt(np.abs(squares, out=squares), out=squares)  # Rounding can go below zero.

    return distances


def _blocks(rows: int, width: int) -> list[slice]:
    height = max(1, _BLOCK_CELLS // max(1, width))
    return [slice(start, start + height) for start in range(0, rows, height)]


def davies_bouldin(centroids: Array, spread: Array, present: Array) -> Array:
    """The mean, over clusters, of the worst ratio of two spreads to their centroids' distance."""
    clusters = centroids.shape[-2]
    worst = np.empty(spread.shape)
    index, distances = np.arange(clusters), distances_to(centroids)
    noise = _ROUNDING * np.abs(centroids).max()
    for block in _blocks(clusters, spread.size):
        apart = distances(block)
        apart[apart < noise] = 0
        rivals = present[..., None, :] & (index[block, None] != index)
        overlap = ratio(spread[..., block, None] + spread[..., None, :], apart)
        worst[..., block] = np.where(rivals, overlap, 0).max(axis=-1)
    found = present.sum(axis=-1)
    return ratio(np.where(present, worst, 0).sum(axis=-1), np.where(found > 1, found, 0))


def silhouettes(points: Array, cluster: Array, weight: Array) -> Array:
    """Each row's silhouette; NaN unless there are two clusters and some cluster has two rows."""
    order = np.argsort(cluster, kind="stable")
    starts = run_starts(cluster[order])
    if not 1 < starts.sum() < len(cluster):
        return np.full(len(cluster), np.nan)
    points, weight = points[order] - points.mean(axis=0), weight[order]
    own, first = np.cumsum(starts) - 1, np.flatnonzero(starts)
    sizes = np.add.reduceat(weight, first)
    weighted = np.any(weight != 1)
    values, distances = np.empty(len(cluster)), distances_to(points)
    for block in _blocks(len(points), len(points) // max(1, points.shape[1] // 16)):
        apart = distances(block)
        row = np.arange(len(apart))
        apart[row, row + block.start] = 0
        totals = np.add.reduceat(apart * weight if weighted else apart, first, axis=1)
        inside = ratio(totals[row, own[block]], sizes[own[block]] - weight[block])
        totals[row, own[block]] = np.inf
        outside = (totals / sizes).min(axis=1)
        values[order[block]] = np.nan_to_num(ratio(outside - inside, np.maximum(inside, outside)))
    return values
