"""Metrics of classed rows. The entry `classed` holds, by class: hits, labels and predictions."""

import numpy as np

from reportgen.results.metrics import ClassResult
from reportgen.stats.arrays import Array, mean_of_defined, ratio
from reportgen.stats.tally import View


def hits(t: View) -> Array:
    return t["classed"][..., 0, :]


def labelled(t: View) -> Array:
    return t["classed"][..., 1, :]


def predicted(t: View) -> Array:
    return t["classed"][..., 2, :]


def classed(matrix: Array) -> Array:
    """The entry, from a confusion matrix of labels by predictions."""
    diagonal = np.diagonal(matrix, axis1=-2, axis2=-1)
    return np.stack([diagonal, matrix.sum(axis=-1), matrix.sum(axis=-2)], axis=-2)


def accuracy(t: View) -> Array:
    return ratio(hits(t).sum(axis=-1), labelled(t).sum(axis=-1))


def precisions(t: View) -> Array:
    return ratio(hits(t), predicted(t))


def recalls(t: View) -> Array:
    return ratio(hits(t), labelled(t))


def f1_scores(t: View) -> Array:
    return ratio(2 * hits(t), labelled(t) + predicted(t))


def macro_recall(t: View) -> Array:
    return mean_of_defined(recalls(t))


def macro_f1(t: View) -> Array:
    return mean_of_defined(f1_scores(t))


def weighted_f1(t: View) -> Array:
    return ratio(np.nansum(f1_scores(t) * labelled(t), axis=-1), labelled(t).sum(axis=-1))


def _disagreement(first: Array, second: Array) -> Array:
    """The chance that draws from two sets of class weights differ."""
    a, b = (ratio(weights, weights.sum(axis=-1, keepdims=True)) for weights in (first, second))
    chance: Array = np.sum(a * (1 - b), axis=-1)
    return chance


def _gain_over_chance(t: View) -> Array:
    gain: Array = _disagreement(labelled(t), predicted(t)) - (1 - accuracy(t))
    return gain


def kappa(t: View) -> Array:
    return ratio(_gain_over_chance(t), _disagreement(labelled(t), predicted(t)))


def mcc(t: View) -> Array:
    spreads = _disagreement(labelled(t), labelled(t)) * _disagreement(predicted(t), predicted(t))
    return ratio(_gain_over_chance(t), np.sqrt(spreads))


def balanced_weight(t: View) -> Array:
    """Bucket weights under which the classes count alike, summing to their harmonic mean."""
    weights = t["classes"]
    evened = np.nansum(ratio(weights, weights.sum(axis=0)), axis=-1)
    present = weights.sum(axis=0)[weights.sum(axis=0) > 0]
    return ratio(evened * len(present), np.sum(1 / present))


def defined(value: float) -> float | None:
    return float(value) if np.isfinite(value) else None


def class_results(t: View, class_rows: dict[str, int]) -> tuple[ClassResult, ...]:
    by_class = zip(class_rows.items(), precisions(t), recalls(t), f1_scores(t), strict=True)
    return tuple(
        ClassResult(label, rows, *map(defined, scores)) for (label, rows), *scores in by_class
    )
