"""Regression and similarity at the edges of float64."""

import numpy as np
import pytest

from tests.evaluating import WEIGHTED, close_to, evaluate, measure, only, values
from tests.metrics.drawing import draw
from tests.metrics.soundness import assert_sound

TABLE = only(draw("regression", 200).table, "label", "prediction")


@pytest.mark.parametrize(("task", "metric"), [("regression", "r2"), ("similarity", "pearson")])
def test_labels_near_a_billion_keep_their_digits(task, metric):
    near = {name: np.round(column * 64) / 64 for name, column in TABLE.items()}
    far = {name: column + 1e9 for name, column in near.items()}
    assert measure(task, far)[metric] == close_to(measure(task, near)[metric])


@pytest.mark.parametrize(("task", "metric"), [("regression", "r2"), ("similarity", "pearson")])
def test_a_wild_row_with_no_weight_changes_nothing(task, metric):
    table = {name: np.append(column, 1e12) for name, column in TABLE.items()}
    found = measure(task, table | {"weight": np.append(np.ones(200), 0)}, columns=WEIGHTED)
    assert found[metric] == close_to(measure(task, TABLE)[metric])


def test_r2_is_undefined_when_all_labels_are_equal():
    result = evaluate("regression", {"label": [0.1] * 7, "prediction": np.arange(7) / 10})
    assert result.models[0].metrics["r2"].reason == "constant_label"


def test_mape_is_a_fraction_and_undefined_with_a_zero_label():
    assert measure("regression", {"label": [-2, 4], "prediction": [-3, 4]})["mape"] == 0.25
    result = evaluate("regression", {"label": [0, 4], "prediction": [0, 4]})
    assert result.models[0].metrics["mape"].reason == "zero_label"


@pytest.mark.parametrize("task", ["regression", "similarity"])
@pytest.mark.parametrize("factor", [1e-60, 1e60])
def test_the_unit_of_measure_changes_no_conclusion(task, factor):
    scaled = evaluate(task, {name: column * factor for name, column in TABLE.items()})
    plain = evaluate(task, TABLE)
    for name, info in plain.metrics.items():
        unit = factor ** (2 if name == "mse" else info.in_label_scale)
        found, usual = scaled.models[0].metrics[name], plain.models[0].metrics[name]
        assert found.value / unit == close_to(usual.value)
        assert (found.low and found.low / unit) == close_to(usual.low, rel=1e-4)
    assert scaled.verdict == plain.verdict


@pytest.mark.parametrize("task", ["regression", "similarity"])
@pytest.mark.parametrize("wild", [3.4e38, 1e100, 1e200])
def test_one_diverged_prediction_gives_a_right_value_or_says_overflow(task, wild):
    diverged = TABLE | {"prediction": np.append(TABLE["prediction"][1:], wild)}
    result = evaluate(task, diverged, TABLE, baseline="b")
    assert_sound(result)
    assert {found.reason for found in result.model("a").metrics.values()} <= {None, "overflow"}
    assert result.verdict.best == "b"
    if task == "similarity" and (pearson := values(result)["pearson"]) is not None:
        assert pearson == close_to(np.corrcoef(TABLE["label"], np.arange(200) == 199)[0, 1])


def test_the_naive_reference_predicts_the_mean():
    naive = values(evaluate("regression", TABLE).naive)
    expected = {"rmse": TABLE["label"].std(), "r2": 0, "bias": 0}
    assert only(naive, *expected) == close_to(expected)
