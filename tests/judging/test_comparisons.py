"""Paired differences, and which test judges them."""

import numpy as np
import pytest
from scipy import stats

from tests.evaluating import classed, close_to, evaluate
from tests.metrics.drawing import draw


@pytest.mark.parametrize("task", ["binary", "multiclass"])
@pytest.mark.parametrize(("fixed", "broken"), [(5, 0), (6, 0), (14, 4), (60, 45), (3, 3)])
def test_unweighted_accuracy_is_compared_by_mcnemars_exact_test(task, fixed, broken):
    label = np.arange(1000) % 2
    old, new = classed(label, slice(fixed + 20)), classed(label, slice(fixed, fixed + 20 + broken))
    result = evaluate(task, old, new)
    pair, exact = result.comparison("b", "a"), stats.binomtest(fixed, fixed + broken).pvalue
    assert [pair.difference, pair.p_value] == close_to([(fixed - broken) / 1000, exact])
    assert (pair.low > 0) == (exact < 0.05) == (result.verdict.kind == "winner")


def exact_p(gaps):
    return stats.permutation_test([gaps], np.sum, permutation_type="samples").pvalue


@pytest.mark.parametrize("seed", range(3))
def test_few_queries_are_compared_by_a_permutation_test(seed):
    ranks = np.random.default_rng(seed).integers(1, [[4], [7]], (2, 11))
    lists = {"query": np.repeat(range(11), 6), "label": np.tile([1, 0, 0, 0, 0, 0], 11)}
    runs = [
        lists | {"score": [s for r in own for s in (0.5 - r, -1, -2, -3, -4, -5)]} for own in ranks
    ]
    pair = evaluate("ranking", *runs, primary_metric="mrr").comparison("a", "b")
    gaps = 1 / ranks[0] - 1 / ranks[1]
    assert [pair.difference, pair.p_value] == close_to([gaps.mean(), exact_p(gaps)])


@pytest.mark.parametrize(("metric", "loss"), [("mae", np.abs), ("rmse", np.square)])
def test_few_units_of_unequal_size_are_compared_by_a_permutation_test(metric, loss):
    unit = np.random.default_rng(0).integers(10, size=700)
    tables = [draw("regression", 700, model=model).table | {"site": unit} for model in (0, 1)]
    first, second = (loss(table["prediction"] - table["label"]) for table in tables)
    result = evaluate("regression", *tables, columns={"unit": "site"}, primary_metric=metric)
    assert result.comparison("a", "b").p_value == close_to(
        exact_p(np.bincount(unit, first - second))
    )


def test_many_rows_are_compared_as_by_a_paired_t_test():
    tables = [draw("regression", 300, model=model).table for model in (0, 1)]
    usual = stats.ttest_rel(*(np.abs(table["prediction"] - table["label"]) for table in tables))
    pair = evaluate("regression", *tables, primary_metric="mae").comparison("a", "b")
    assert pair.p_value == pytest.approx(usual.pvalue, rel=0.1)
    assert (pair.low, pair.high) == pytest.approx(usual.confidence_interval(), abs=0.01)


def test_a_small_steady_gain_is_found_though_the_intervals_overlap():
    old = draw("regression", 300).table
    new = old | {"prediction": old["label"] + 0.98 * (old["prediction"] - old["label"])}
    result = evaluate("regression", old, new)
    assert result.model("b").metrics["rmse"].high > result.model("a").metrics["rmse"].value
    assert (result.verdict.kind, result.verdict.best) == ("winner", "b")


def test_every_pair_is_compared_on_the_primary_metric_and_the_baseline_on_all():
    tables = [draw("similarity", 100, model=model).table for model in range(3)]
    pairs = evaluate("similarity", *tables, baseline="b").comparisons
    primary = [pair for pair in pairs if pair.metric == "pearson"]
    assert sorted("".join(sorted(p.model + p.against)) for p in primary) == ["ab", "ac", "bc"]
    assert {(p.model, p.against) for p in pairs if p not in primary} == {("a", "b"), ("c", "b")}
    rising = sorted(primary, key=lambda pair: pair.p_value)
    holm = np.maximum.accumulate([p.p_value * (3 - place) for place, p in enumerate(rising)])
    assert [pair.p_adjusted for pair in rising] == close_to(np.minimum(holm, 1).tolist())


def test_identical_models_do_not_differ():
    case = draw("binary", 600, weighted=True)
    pairs = case.evaluate(case.table, baseline="a").comparisons
    assert {(pair.difference, pair.p_value) for pair in pairs} == {(0, 1)}
