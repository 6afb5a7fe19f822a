"""How well two groupings of the same rows agree."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.stats.arrays import Array, ratio, sum_by
from reportgen.stats.histogram import Histogram
from reportgen.stats.moments import pair_of


def entropy(weights: Array) -> Array:
    """In nats, along the last axis."""
    share = ratio(weights, weights.sum(axis=-1, keepdims=True))
    information: Array = -np.sum(share * np.log(np.where(share > 0, share, 1)), axis=-1)
    return information


@dataclass(frozen=True)
class Contingency(Histogram):
    """The weight of each pair of a label and a cluster (or a predicted class)."""

    @cached_property
    def margins(self) -> tuple[Array, Array]:
        labels, clusters = (
            sum_by(level, self.sums, int(level.max()) + 1) for level in pair_of(self.values)
        )
        return labels, clusters

    @cached_property
    def entropies(self) -> tuple[Array, Array]:
        return entropy(self.margins[0]), entropy(self.margins[1])

    @property
    def mean_entropy(self) -> Array:
        return (self.entropies[0] + self.entropies[1]) / 2

    @cached_property
    def mutual_information(self) -> Array:
        information: Array = np.maximum(2 * self.mean_entropy - entropy(self.sums), 0)
        return information


def adjusted_rand(table: Contingency, rows: Array) -> Array:
    """Weights are scaled to a mean of 1, since the adjustment for chance counts rows."""
    scale = ratio(rows, table.sums.sum(axis=-1))[..., None]

    def pairs(weights: Array) -> Array:
        counted: Array = np.sum(weights * scale * (weights * scale - 1), axis=-1)
        return counted

    by_label, by_cluster = map(pairs, table.margins)
    expected = ratio(by_label * by_cluster, rows * (rows - 1))
    return ratio(pairs(table.sums) - expected, (by_label + by_cluster) / 2 - expected)


def expected_mutual_information(table: Contingency, rows: int) -> float:
    """What shuffling one grouping would give, on average."""
    sizes = [np.rint(margin * rows / margin.sum()) for margin in table.margins]
    (label_sizes, label_repeats), (cluster_sizes, cluster_repeats) = (
        np.unique(size[size > 0], return_counts=True) for size in sizes
    )
    return float(
        sum(
            repeats * _expected_terms(size, cluster_sizes[:, None], rows) @ cluster_repeats
            for size, repeats in zip(label_sizes, label_repeats, strict=True)
        )
    )


def _expected_terms(label_size: float, cluster_size: Array, rows: int) -> Array:
    """Each cell's expected term, under the hypergeometric law of the rows that it holds."""
    mean = label_size * cluster_size / rows
    reach = np.ceil(10 * np.sqrt(mean) + 20)  # Counts beyond this have no weight in float64.
    least = np.maximum(np.maximum(label_size + cluster_size - rows, 0), np.floor(mean) - reach)
    most = np.minimum(np.minimum(label_size, cluster_size), np.floor(mean) + reach)
    count = least + np.arange(int((most - least).max()) + 1)
    with np.errstate(divide="ignore", invalid="ignore"):
        growth = (label_size - count + 1) * (cluster_size - count + 1)
        growth /= count * (rows - label_size - cluster_size + count)
        steps = np.where(count > most, -np.inf, np.where(count > least, np.log(growth), 0))
    log_chance = np.cumsum(steps, axis=1)
    chance = np.exp(log_chance - log_chance.max(axis=1, keepdims=True))
    terms = count / rows * np.log(np.maximum(count, 1) / mean)
    return ratio(np.sum(chance * terms, axis=1), chance.sum(axis=1))
