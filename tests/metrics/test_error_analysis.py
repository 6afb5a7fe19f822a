"""Thresholds, case changes, largest errors, confusions and training sets."""

import numpy as np
import pytest

from tests.evaluating import classed, close_to, evaluate, measure, only, source, values
from tests.metrics.drawing import COSTS, draw
from tests.metrics.oracles import of_decision

BINARY = draw("binary", 120, ties=True, weighted=True)


@pytest.mark.parametrize(("column", "sign"), [("probability", 1), ("score", 1), ("score", -1)])
def test_each_row_of_the_thresholds_table_is_what_that_threshold_would_give(column, sign):
    label, weight, output = (BINARY.table[name] for name in ("label", "weight", column))
    table = only(BINARY.table, "label", "weight", "score") | {column: sign * output}
    direction = "higher" if sign > 0 else "lower"
    result = BINARY.with_table(table).evaluate(threshold=0.3, score_direction=direction)
    points = result.models[0].thresholds
    assert [point.threshold for point in points if point.in_use] == [0.3]
    for point in points:
        flagged = output >= sign * point.threshold
        assert point.metrics == close_to(only(of_decision(label, flagged, weight), *point.metrics))
        assert point.flagged == close_to(np.average(flagged, weights=weight))
    levels = np.unique(output)[:, None]
    found, alarms = ((output >= levels) @ (weight * (label == side)) for side in (1, 0))
    missed = weight @ label - found
    cost = alarms * COSTS["false_positive"] + missed * COSTS["false_negative"]
    best = {name: point.metrics[name] for point in points for name in point.best_for}
    assert best == close_to(
        {"f1": max(2 * found / (2 * found + alarms + missed)), "cost": min(cost) / weight.sum()}
    )


def test_the_cheapest_threshold_is_no_dearer_than_the_one_in_use():
    table = {"label": [0, 1, 0, 0], "probability": [0.4, 0.3, 0.2, 0.1]}
    costs = {"false_positive": 10, "false_negative": 1}
    points = evaluate("binary", table, costs=costs).models[0].thresholds
    cheapest = min(point.metrics["cost"] for point in points)
    assert {point.metrics["cost"] for point in points if "cost" in point.best_for} <= {cheapest}


def counts(changes):
    return changes.better, changes.worse, changes.same


def test_cases_fixed_and_broken():
    label = np.arange(100) % 2
    old, new = classed(label, slice(0, 14)), classed(label, slice(11, 15))
    result = evaluate("binary", old, new, baseline="a")
    assert [model.errors for model in result.models] == [14, 4]
    assert counts(result.changes("b", "a")) == (11, 1, 88)
    assert counts(result.changes("a", "b")) == (1, 11, 88)


def test_predictions_nearer_the_label():
    tables = ({"label": [5] * 4, "prediction": said} for said in ([5, 4, 7, 9], [6, 6, 8, 2]))
    assert counts(evaluate("regression", *tables).changes("a", "b")) == (2, 1, 1)


def test_queries_won_and_lost_and_the_worst_of_them():
    lists = {"query": list("ppqqrrss"), "label": [1, 0] * 4}
    scores = [2, 1, 2, 1, 1, 2, 2, 1], [1, 2, 1, 2, 2, 1, 2, 1]
    result = evaluate("ranking", *(lists | {"score": score} for score in scores))
    assert counts(result.changes("a", "b")) == (2, 1, 1)
    assert [error.case for error in result.model("a").largest_errors] == ["r"]


def test_largest_errors_are_named_by_id_largest_first():
    table = draw("regression", 700).table
    size = np.abs(table["prediction"] - table["label"])
    errors = evaluate("regression", table).models[0].largest_errors
    worst = np.argsort(-size)[: max(5, len(errors))]
    assert [(e.case, e.label, e.output, e.size) for e in errors] == [
        (table["id"][row], table["label"][row], table["prediction"][row], size[row])
        for row in worst
    ]


def test_rows_with_no_id_are_named_by_their_place_in_the_file():
    table = {"label": [None, "no", "yes", "no"], "probability": [0.5, 0.2, 0.9, 0.95]}
    worst = evaluate("binary", table, positive="yes").models[0].largest_errors[0]
    assert (worst.case, worst.label, worst.output) == ("4", "no", 0.95)


def test_most_confused_classes():
    table = {"label": list("xxxxyyzz"), "prediction": list("xyyyyzzz")}
    confusions = evaluate("multiclass", table).models[0].confusions
    assert [(c.label, c.predicted, c.rows, c.share_of_label) for c in confusions] == [
        ("x", "y", 3, 0.75),
        ("y", "z", 1, 0.5),
    ]


@pytest.mark.parametrize("task", ["binary", "regression", "ranking"])
def test_training_predictions_are_measured_like_any_others(task):
    test, train = draw(task, 100).table, draw(task, 150, seed=1).table
    each = [{}, {"train_predictions": source(train)}]
    first, second = evaluate(task, test, test, each=each, expected_rows=100).models
    trained = {name: found.value for name, found in second.train_metrics.items()}
    assert trained == close_to(measure(task, train))
    assert values(second) == values(first)
    assert not first.train_metrics
