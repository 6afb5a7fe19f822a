"""Intervals are as wide as textbook methods say, and follow the units of resampling."""

import numpy as np
import pytest
from scipy import stats

from tests.evaluating import classed, evaluate, findings, take, without
from tests.metrics.drawing import draw

REACH = stats.norm.ppf(0.975)


def width(found):
    return found.high - found.low


def delong_error(label, *scores):
    """Of one AUC, or of the difference between two."""
    wins = [(np.sign(s[label == 1, None] - s[label == 0]) + 1) / 2 for s in scores]
    gap = wins[0] - sum(wins[1:])
    return np.sqrt(sum(np.var(gap.mean(axis), ddof=1) / gap.shape[1 - axis] for axis in (0, 1)))


@pytest.mark.parametrize(("rows", "slack"), [(400, 0.05), (3000, 0.12)])
@pytest.mark.parametrize("ties", [False, True])
def test_auc_agrees_with_delong(rows, slack, ties):
    first, second = (draw("anomaly", rows, model=model, ties=ties).table for model in (0, 1))
    result, label = evaluate("binary", first, second), first["label"]
    alone = delong_error(label, first["score"])
    paired = delong_error(label, first["score"], second["score"])
    assert width(result.model("a").metrics["auc"]) == pytest.approx(2 * REACH * alone, rel=slack)
    assert width(result.comparison("a", "b")) == pytest.approx(2 * REACH * paired, rel=slack)


@pytest.mark.parametrize("wrong", [0, 1, 20])
@pytest.mark.parametrize("confidence", [0.8, 0.95])
def test_accuracy_has_wilsons_interval(wrong, confidence):
    result = evaluate("binary", classed(np.arange(80) % 2, slice(wrong)), confidence=confidence)
    found = result.models[0].metrics["accuracy"]
    wilson = stats.binomtest(80 - wrong, 80).proportion_ci(confidence, "wilson")
    assert (found.low, found.high) == pytest.approx(wilson, abs=0.01)


def test_a_perfect_model_on_few_rows_has_no_interval_of_zero_width():
    label = np.arange(20) % 2
    metrics = evaluate("binary", classed(label) | {"score": label}).models[0].metrics
    widths = {name: width(found) for name, found in metrics.items() if found.low is not None}
    assert {"auc", "accuracy", "aucpr", "f1"} <= widths.keys()
    assert min(widths.values()) > 0.05


@pytest.mark.parametrize("ranks", [(75, 77), (222, 224), (200, 210, 220)])
def test_a_few_positives_that_happen_to_score_alike_prove_nothing(ranks):
    score = np.arange(300)
    label = np.isin(score, ranks)
    assert stats.mannwhitneyu(score[label], score[~label], method="exact").pvalue > 0.2
    result = evaluate("anomaly", {"label": label, "score": score})
    auc = result.models[0].metrics["auc"]
    assert auc.low is None or auc.low < 0.5 < auc.high
    assert result.verdict.kind == "none"
    assert not findings(result, "inverted_scores")


@pytest.mark.parametrize("rows", [400, 5000])
def test_a_mean_error_has_about_the_usual_interval(rows):
    table = draw("regression", rows).table
    error = table["prediction"] - table["label"]
    metrics = evaluate("regression", table).models[0].metrics
    for name, terms in (("bias", error), ("mae", np.abs(error)), ("mse", error**2)):
        assert width(metrics[name]) == pytest.approx(2 * REACH * stats.sem(terms), rel=0.2)
    assert metrics["max_error"].low is None


def test_pearson_has_about_fishers_interval():
    table = draw("similarity", 500).table
    fisher = stats.pearsonr(table["label"], table["prediction"]).confidence_interval()
    found = evaluate("similarity", table).models[0].metrics["pearson"]
    assert width(found) == pytest.approx(width(fisher), rel=0.2)


@pytest.mark.parametrize(
    ("task", "metric"), [("binary", "accuracy"), ("binary", "auc"), ("regression", "mae")]
)
def test_copies_within_a_unit_do_not_narrow_an_interval(task, metric):
    table = draw(task, 200).table
    copied = take(without(table, "id") | {"patient": table["id"]}, np.tile(np.arange(200), 9))
    alone, grouped, unaware = (
        evaluate(task, table),
        evaluate(task, copied, columns={"unit": "patient"}),
        evaluate(task, copied),
    )
    usual = width(alone.models[0].metrics[metric])
    assert width(grouped.models[0].metrics[metric]) == pytest.approx(usual, rel=0.15)
    assert width(unaware.models[0].metrics[metric]) == pytest.approx(usual / 3, rel=0.2)
    assert (grouped.data.resampled_by, grouped.data.units) == ("unit", 200)


@pytest.mark.parametrize(("task", "unit"), [("ranking", "query"), ("recommendation", "user")])
def test_lists_are_resampled_whole(task, unit):
    case = draw(task, 300)
    data = case.evaluate().data
    assert (data.resampled_by, data.units) == (unit, len(set(case.table[unit])))
