"""For each rule, rows on which it fires at each severity, and rows just short of that."""

from functools import partial

import numpy as np
from scipy.stats import norm

from tests.evaluating import classed, evaluate, source, take

binary, multiclass, regression, ranking, clustering = (
    partial(partial, evaluate, task)
    for task in ("binary", "multiclass", "regression", "ranking", "clustering")
)
EVEN = np.arange(400) % 2


def wrong_on(*rows, size=400):
    return classed(np.arange(size) % 2, *rows)


def with_rare(rare, common):
    return classed(np.repeat([1, 0], [rare, common]), [0, -1])


def with_auc(auc, each=200):
    scores = norm.ppf((np.arange(each) + 0.5) / each)
    shifted = scores + np.sqrt(2) * norm.ppf(auc)
    return {"label": np.repeat([0, 1], each), "score": np.append(scores, shifted)}


def with_errors(error):
    """The labels have a variance of 1."""
    label = np.arange(len(error)) // 2 % 2 * 2.0 + 1
    return {"label": label, "prediction": label + error}


def with_r2(r2):
    return with_errors(np.sqrt(1 - r2) * (2 * EVEN - 1))


def with_bias(share_of_rmse, rows=400):
    return with_errors(
        0.3 * (share_of_rmse + np.sqrt(1 - share_of_rmse**2) * (2 * EVEN[:rows] - 1))
    )


def stating(sure, right, each=200):
    """Every probability is `sure` of a class, and this share of them is right."""
    came_true = np.arange(each) < right * each
    label = np.append(came_true, ~came_true).astype(int)
    return {"label": label, "probability": np.repeat([sure, 1 - sure], each)}


def with_extremes(rows):
    table = stating(0.995, 0.995)
    table["probability"][rows:] = 0.2
    return table


def with_recalls(common, rare, size=100):
    label = np.repeat([0, 1], [3 * size, size])
    misses = slice(round(3 * size * (1 - common))), slice(3 * size, round(size * (4 - rare)))
    return classed(label, *misses)


def queries(count):
    query = np.repeat(np.arange(count), 3)
    label = np.tile([1, 0, 0], count)
    return {"query": query, "item": np.arange(3 * count), "label": label, "score": label}


def clusters(*sizes):
    cluster = np.repeat(np.arange(len(sizes)), sizes)
    return {"label": cluster % 2, "prediction": cluster}


def anomalies(normal):
    table = take(with_auc(0.9), slice(200 - normal, None))
    return partial(evaluate, "anomaly", table)


def similarity(sign):
    table = with_r2(0.5)
    return partial(evaluate, "similarity", table | {"prediction": sign * table["prediction"]})


def with_gaps(column):
    table = wrong_on(slice(40))
    return table | {column: [None] * 3 + table[column][3:].tolist()}


def trained(test_errors, train_errors, size=400):
    train = source(wrong_on(slice(train_errors), size=size))
    each = [{"train_predictions": train}]
    return binary(wrong_on(slice(test_errors), size=size), each=each)


def in_halves(*errors, size=400):
    """Each model has so many errors in the north and in the south."""
    half = size // 2
    region = {"region": np.repeat(["north", "south"], half)}
    tables = (wrong_on(slice(n), slice(half, half + s), size=size) | region for n, s in errors)
    return binary(*tables, slices=["region"])


SOUND = binary(wrong_on(slice(40)))
QUIET = None
SCENES = {
    "perfect_score": [
        ("critical", binary(wrong_on())),
        ("critical", multiclass(wrong_on())),
        ("critical", binary({"label": EVEN, "score": EVEN + np.arange(400) / 1000})),
        ("warning", binary(wrong_on([0], size=1000))),
        (QUIET, binary(wrong_on([0, 1], size=1000))),
        (QUIET, binary(classed(np.ones(200, int)))),
    ],
    "suspiciously_high_r2": [
        ("critical", regression(with_r2(0.99991))),
        ("warning", regression(with_r2(0.9998))),
        ("warning", regression(with_r2(0.991))),
        (QUIET, regression(with_r2(0.989))),
    ],
    "negative_r2": [("critical", regression(with_r2(-0.01))), (QUIET, regression(with_r2(0)))],
    "modest_r2": [
        ("note", regression(with_r2(0))),
        ("note", regression(with_r2(0.49))),
        (QUIET, regression(with_r2(0.51))),
        (QUIET, regression(with_r2(-0.01))),
    ],
    "auc_at_chance": [
        ("critical", binary(with_auc(0.5))),
        ("warning", binary(with_auc(0.53))),
        (QUIET, binary(with_auc(0.58))),
    ],
    "inverted_scores": [
        ("critical", binary(with_auc(0.4))),
        ("critical", binary({"label": EVEN, "score": -EVEN})),
        (QUIET, binary(with_auc(0.47))),
        (QUIET, binary(with_auc(0.9))),
    ],
    "class_imbalance": [("note", binary(with_rare(50, 200))), (QUIET, binary(with_rare(50, 199)))],
    "small_test_set": [
        ("warning", binary(with_rare(49, 50))),
        ("warning", multiclass(with_rare(9, 200))),
        ("warning", ranking(queries(29))),
        (QUIET, binary(with_rare(10, 90))),
        (QUIET, ranking(queries(30))),
    ],
    "extreme_probabilities": [
        ("note", binary(with_extremes(361))),
        (QUIET, binary(with_extremes(360))),
    ],
    "micro_macro_gap": [
        ("warning", multiclass(with_recalls(0.95, 0.7))),
        ("warning", multiclass(with_recalls(0.7, 0.95))),
        (QUIET, multiclass(with_recalls(0.95, 0.8))),
        (QUIET, multiclass(with_recalls(0.8, 0.5, size=6))),
    ],
    "no_log_loss_gain": [
        ("warning", binary(stating(0.99, 0.7))),
        ("warning", binary(stating(0.5, 0.7))),
        (QUIET, binary(stating(0.55, 0.55))),
    ],
    "large_errors_dominate": [
        ("note", regression(with_errors(0.5 * (np.arange(400) < 170)))),
        (QUIET, regression(with_errors(0.5 * (np.arange(400) < 185)))),
    ],
    "cluster_counts_differ": [
        ("note", clustering(clusters(50, 50), {"prediction": np.arange(100) // 25})),
        (QUIET, clustering(clusters(50, 50), {"prediction": np.arange(100) % 3 - 1})),
    ],
    "degenerate_clusters": [
        ("critical", clustering(clusters(100))),
        ("critical", clustering(clusters(5, *[1] * 95))),
        (QUIET, clustering(clusters(50, 49, 1))),
    ],
    "few_normal_rows": [("note", anomalies(10)), (QUIET, anomalies(11))],
    "negative_correlation": [("critical", similarity(-1)), (QUIET, similarity(1))],
    "no_better_than_naive": [
        ("critical", binary(wrong_on(slice(200)))),
        ("critical", regression(with_r2(-0.1))),
        ("critical", ranking(queries(40) | {"score": np.arange(120)})),
        ("critical", similarity(-1)),
        ("critical", clustering({"label": EVEN, "prediction": np.arange(400) // 200})),
        ("warning", binary(wrong_on(slice(194)))),
        (QUIET, binary(wrong_on(slice(160)))),
        (QUIET, ranking(queries(40))),
    ],
    "constant_predictions": [
        ("critical", binary({"label": EVEN, "probability": np.full(400, 0.3)})),
        ("critical", regression({"label": EVEN, "prediction": np.full(400, 0.3)})),
        (QUIET, binary({"label": EVEN, "probability": np.append(np.full(399, 0.3), 0.31)})),
    ],
    "identical_models": [
        ("note", binary(wrong_on(slice(40)), wrong_on(slice(40)))),
        (QUIET, binary(wrong_on(slice(40)), wrong_on(slice(40), [399]))),
    ],
    "missing_predictions": [("warning", binary(with_gaps("prediction"))), (QUIET, SOUND)],
    "missing_queries": [
        ("warning", ranking(take(queries(40), slice(3, None)), truth=queries(40))),
        (QUIET, ranking(take(queries(40), slice(2, None)), truth=queries(40))),
    ],
    "unlabelled_rows": [("note", binary(with_gaps("label"))), (QUIET, SOUND)],
    "overfitting": [
        ("warning", trained(80, 10)),
        (QUIET, trained(80, 64)),
        (QUIET, trained(10, 80)),
        (QUIET, trained(1000, 800, size=10_000)),
    ],
    "miscalibrated": [
        ("warning", binary(stating(0.9, 0.75))),
        (QUIET, binary(stating(0.9, 0.8, each=10))),
        (QUIET, binary(stating(0.9, 0.86, each=3000))),
    ],
    "biased": [
        ("warning", regression(with_bias(0.26))),
        ("warning", regression(with_bias(-0.26))),
        (QUIET, regression(with_bias(0.24))),
        (QUIET, regression(with_bias(0.3, rows=12))),
    ],
    "weak_slice": [
        ("warning", in_halves((60, 10))),
        (QUIET, in_halves((45, 30))),
        (QUIET, in_halves((650, 400), size=10_000)),
    ],
    "slice_reversal": [
        ("warning", in_halves((40, 4), (10, 70))),
        (QUIET, in_halves((14, 4), (10, 70))),
        (QUIET, in_halves((10, 4), (40, 70))),
    ],
}
