"""Positives and negatives by score, and the metrics of how well a score orders them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.stats.arrays import Array, distinct, ratio
from reportgen.stats.grid import Grid
from reportgen.stats.histogram import Histogram, cell_values, weigh_on_grid

_MOST_STEPS = 4_000_000


@dataclass(frozen=True)
class Curve(Histogram):
    """`sums` holds the weight of negatives and of positives; if weighted, then their row counts.

    The properties run from the highest score down, as `thresholds` does.
    """

    @classmethod
    def of_scores(
        cls, score: Array, positive: Array, weight: Array | None, grid: Grid | None
    ) -> "Curve":
        """Exact without a grid: negatives between two positives share a cell, and lose nothing."""
        score, points = grid.cut(score) if grid else (score, None)
        sides = (~positive, positive)
        scores = [score.compress(side) for side in sides]
        points = distinct(scores[1]) if points is None else points
        weights, rows = zip(
            *(
                weigh_on_grid(values, None if weight is None else weight.compress(side), points)
                for values, side in zip(scores, sides, strict=True)
            ),
            strict=True,
        )
        sums = np.stack(weights if weight is None else weights + rows)
        return cls(sums, cell_values(points)).without_gaps()

    @property
    def thresholds(self) -> Array:
        return self.values[::-1]

    @property
    def negatives(self) -> Array:
        return self.sums[..., 0, ::-1]

    @property
    def positives(self) -> Array:
        return self.sums[..., 1, ::-1]

    @property
    def negative_rows(self) -> Array:
        return self.sums[..., -2, ::-1]

    @property
    def positive_rows(self) -> Array:
        return self.sums[..., -1, ::-1]

    @cached_property
    def true_positives(self) -> Array:
        """At or above each threshold."""
        return np.cumsum(self.positives, axis=-1)

    @cached_property
    def false_positives(self) -> Array:
        return np.cumsum(self.negatives, axis=-1)

    @property
    def all_positives(self) -> Array:
        return self.true_positives[..., -1]

    @property
    def all_negatives(self) -> Array:
        return self.false_positives[..., -1]

    def mean_over_positives(self, values: Array) -> Array:
        """Undefined unless both classes are present."""
        mean = ratio(np.einsum("...i,...i->...", self.positives, values), self.all_positives)
        return np.where(self.all_negatives > 0, mean, np.nan)


def auc(curve: Curve) -> Array:
    outscored_by = curve.false_positives - curve.negatives / 2
    return 1 - ratio(curve.mean_over_positives(outscored_by), curve.all_negatives)


def average_precision(curve: Curve) -> Array:
    flagged = np.maximum(curve.true_positives + curve.false_positives, np.finfo(float).tiny)
    return curve.mean_over_positives(curve.true_positives / flagged)


def trapezoid_precision(curve: Curve) -> Array:
    """ML.NET's AUCPR: the mean of the precision just before and just after each positive."""
    cells = np.flatnonzero(curve.positives > 0)
    if not len(cells) or curve.all_negatives <= 0:
        return np.array(np.nan)
    # A tie of very many rows is walked in fewer, longer steps, to bound memory.
    steps = np.minimum(curve.positive_rows[cells], max(64, _MOST_STEPS // len(cells))).astype(int)
    cell = np.repeat(cells, steps)
    steps_in_tie = np.repeat(steps, steps)
    steps_to_go = np.repeat(np.cumsum(steps), steps) - np.arange(len(cell)) - 1
    step = curve.positives[cell] / steps_in_tie
    after = curve.true_positives[cell] - steps_to_go * step
    wrong = curve.false_positives[cell] - curve.negatives[cell] * (steps_to_go + 0.5) / steps_in_tie
    before = np.concatenate([[0.0], after[:-1]])
    precisions = np.nan_to_num(ratio(before, before + wrong), nan=1.0) + after / (after + wrong)
    return ratio(step @ precisions / 2, curve.all_positives)


def ks(curve: Curve) -> Array:
    positives, negatives = curve.all_positives, curve.all_negatives
    gaps = (
        curve.true_positives * negatives[..., None] - curve.false_positives * positives[..., None]
    )
    return ratio(np.abs(gaps).max(axis=-1), positives * negatives)


def _share_of_positives(curve: Curve, counted: Array) -> Array:
    return ratio(np.sum(curve.positives * counted, axis=-1), curve.all_positives)


def detection_rate(curve: Curve, allowed: int) -> Array:
    """The share of positives scored strictly above the negative that comes after `allowed`."""
    return _share_of_positives(curve, np.cumsum(curve.negative_rows, axis=-1) <= allowed)


def smooth_detection_rate(curve: Curve, allowed: int) -> Array:
    """The rate averaged over nearby counts, so that no one negative moves it by a jump.

    The curve's leading axis leaves out each bucket in turn, and last of all none.
    """
    ahead = np.cumsum(curve.negative_rows, axis=-1) - curve.negative_rows / 2
    middle, reach = allowed + 0.5, 1.5 * np.sqrt(allowed + 1)
    # Averaging damps the pull of the negatives by a known factor, which is put back.
    damping = np.sqrt(max(middle - reach / 3, 0.5) / (allowed + 1))
    ahead = ahead[-1] + (ahead - ahead[-1]) / damping
    return _share_of_positives(curve, np.clip(0.5 + (middle - ahead) / (2 * reach), 0, 1))
