"""The data of classifiers' charts, against scikit-learn and plain counting."""

import numpy as np
import pytest
from sklearn import calibration, metrics

from tests.charts.evaluating import chart, evaluated, figures, line
from tests.charts.scenarios import binary_columns, multiclass_columns, scenario

COSTS = {"false_positive": 1, "false_negative": 6}


@pytest.fixture(scope="module", params=["plain", "weighted and tied"])
def binary(request):
    """The result, with the labels, probabilities and weights of its one model."""
    cases, outputs = binary_columns(4000)
    stated, weight, roles = outputs["middling"]["probability"], np.ones(4000), {}
    if request.param != "plain":
        stated, weight = stated.round(2), np.random.default_rng(0).uniform(0.2, 3, 4000)
        roles = {"weight": "w"}
    own = {"m": {"probability": stated}}
    result = evaluated("binary", cases | {"w": weight}, own, columns=roles, costs=COSTS)
    return result, cases["label"], stated, weight


def farthest(points, others):
    """How far the worst-placed of the points is from the nearest of the others."""
    apart = np.array(points).T[:, None] - np.array(others).T
    return np.abs(apart).max(axis=-1).min(axis=1).max()


def test_the_roc_curve_is_a_thinned_copy_of_the_true_one(binary):
    result, label, stated, weight = binary
    drawn = line(result, "roc", "m")
    true = metrics.roc_curve(label, stated, sample_weight=weight, drop_intermediate=False)[:2]
    area = metrics.roc_auc_score(label, stated, sample_weight=weight)
    assert len(drawn.x) < 200
    assert farthest((drawn.x, drawn.y), true) < 1e-4
    assert np.trapezoid(drawn.y, drawn.x) == pytest.approx(area, abs=1e-3)
    flagged = stated >= 0.5
    in_use = [np.average(flagged[label == side], weights=weight[label == side]) for side in (0, 1)]
    assert drawn.mark == pytest.approx(in_use)
    caught = true[1][true[0] <= 0.1].max()
    assert chart(result, "roc").remarks[0].shares["high"] == pytest.approx(caught)


def test_the_area_under_the_precision_curve_is_the_average_precision(binary):
    result, label, stated, weight = binary
    drawn = line(result, "precision_recall", "m")
    expected = metrics.average_precision_score(label, stated, sample_weight=weight)
    assert np.trapezoid(drawn.y, drawn.x) == pytest.approx(expected, abs=2e-3)
    precision, recall, _ = metrics.precision_recall_curve(label, stated, sample_weight=weight)
    shares = chart(result, "precision_recall").remarks[0].shares
    assert shares["high"] == pytest.approx(precision[recall >= shares["recall"]][-1])


def test_gain_is_the_share_of_positives_among_the_first_cases():
    cases, outputs = binary_columns()
    first = np.argsort(-outputs["strong"]["probability"])[:180]
    shares = chart(scenario("binary"), "gain").remarks[0].shares
    assert shares["reviewed"] == 0.3
    assert shares["high"] == pytest.approx(cases["label"][first].sum() / cases["label"].sum())


@pytest.mark.parametrize("metric", ["precision", "recall", "f1"])
def test_metrics_by_threshold(binary, metric):
    result, label, stated, weight = binary
    drawn, oracle = line(result, "thresholds", metric), getattr(metrics, f"{metric}_score")
    expected = [oracle(label, stated >= t, sample_weight=weight) for t in drawn.x[::3]]
    assert drawn.y[::3] == pytest.approx(expected, abs=1e-4)


def test_cost_by_threshold(binary):
    result, label, stated, weight = binary
    drawn = line(result, "cost", "m")
    paid = [np.where(label, 6 * (stated < t), stated >= t) for t in drawn.x]
    assert drawn.y == pytest.approx(np.average(paid, axis=1, weights=weight), abs=1e-3)


def test_thresholds_on_a_score_whose_low_values_are_positive():
    cases, outputs = binary_columns()
    score = 5 - 3 * outputs["weak"]["probability"]
    result = evaluated("binary", cases, {"m": {"score": score}}, score_direction="lower")
    drawn = line(result, "thresholds", "recall")
    expected = [np.mean(score[cases["label"] == 1] <= t) for t in drawn.x]
    assert drawn.y == pytest.approx(expected, abs=0.006)
    positives = line(result, "scores", "positives")
    assert np.average(positives.x, weights=positives.y) == pytest.approx(
        score[:180].mean(), abs=0.02
    )


def test_scores_are_each_class_s_histogram(binary):
    result, label, stated, weight = binary
    for name, side in (("negatives", 0), ("positives", 1)):
        own = label == side
        counts, _ = np.histogram(stated[own], np.arange(51) / 50, weights=weight[own])
        assert line(result, "scores", name).y[::2] == pytest.approx(counts / counts.sum(), abs=1e-4)
    alarms, caught, _ = metrics.roc_curve(label, stated, sample_weight=weight)
    least_astray = np.min(alarms + 1 - caught) / 2
    assert chart(result, "scores").remarks[0].shares["high"] == pytest.approx(least_astray)


def test_binary_confusion_matrix(binary):
    result, label, stated, weight = binary
    expected = metrics.confusion_matrix(label, stated >= 0.5, sample_weight=weight)
    assert np.array(chart(result, "confusion").panels[0].counts) == pytest.approx(expected)


def test_calibration():
    cases, outputs = binary_columns(4000)
    seen, said = calibration.calibration_curve(
        cases["label"], outputs["weak"]["probability"], n_bins=10
    )
    drawn = line(evaluated("binary", cases, outputs), "calibration", "weak")
    assert np.array([drawn.x, drawn.y]) == pytest.approx(np.array([said, seen]), abs=1e-4)


def test_thin_calibration_bins_are_pooled_and_lose_no_case():
    stated = np.repeat([0.05, 0.15, 0.85, 0.95], [3, 3, 5, 1])
    label = [0, 0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 1]
    drawn = line(
        evaluated("binary", {"label": label}, {"m": {"probability": stated}}), "calibration", "m"
    )
    assert drawn.x == pytest.approx([0.1, 5.2 / 6], abs=1e-4)
    assert drawn.y == pytest.approx([1 / 6, 4 / 6], abs=1e-4)


def test_detection_rate_at_each_count_of_false_alarms():
    cases, outputs = binary_columns(3000, rate=0.05)
    score, label = outputs["weak"]["probability"].round(3), cases["label"]
    drawn = line(evaluated("anomaly", cases, {"m": {"score": score}}), "detection", "m")
    normals = np.append(np.sort(score[label == 0])[::-1], -np.inf)
    expected = [np.mean(score[label == 1] > normals[int(count)]) for count in drawn.x]
    assert drawn.y == pytest.approx(expected, abs=1e-4)
    assert drawn.mark == pytest.approx((10, expected[9]))


def test_multiclass_matrix_recalls_and_pairs():
    cases, outputs = multiclass_columns()
    result, said = scenario("multiclass"), outputs["weak"]["prediction"]
    table, matrix = (
        metrics.confusion_matrix(cases["label"], said),
        chart(result, "confusion").panels[2],
    )
    assert np.array_equal(matrix.counts, table)
    for row in chart(result, "class_recall").panels[0].rows:
        own = cases["label"] == row.label[0]
        assert (row.count, row.marks[2].value) == (own.sum(), np.mean(said[own] == row.label[0]))
    for row in chart(result, "confused_pairs").panels[0].rows:
        assert row.marks[2].value == table[tuple(map(matrix.rows.index, row.label))]


def test_a_cut_matrix_keeps_each_model_s_commonest_mistake_and_every_case_of_its_rows():
    result = scenario("1,000 classes")
    pairs = [row.label for row in chart(result, "confused_pairs").panels[0].rows]
    for matrix in chart(result, "confusion").panels:
        worst = result.model(matrix.model).confusions[0]
        row = matrix.counts[matrix.rows.index(worst.label)]
        assert row[matrix.columns.index(worst.predicted)] == worst.rows
        assert (worst.label, worst.predicted) in pairs
    assert list(map(sum, matrix.counts)) == [result.data.class_rows[name] for name in matrix.rows]
    assert "10 of 1,000 classes" in figures(result)["confusion"].caption


def test_a_constant_model_has_its_threshold_drawn():
    for chart_id in ("scores", "thresholds"):
        panels = chart(scenario("mixed outputs"), chart_id).panels
        assert [panel.threshold for panel in panels] == [0.5, None]
    result = evaluated("binary", {"label": [0, 1] * 20}, {"m": {"probability": [0.6] * 40}})
    assert chart(result, "thresholds").panels[0].threshold == 0.5
