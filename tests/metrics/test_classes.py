"""The definitions of classification metrics, where they vary or run out."""

import math

import numpy as np
import pytest
from sklearn import metrics as sk

from tests.evaluating import WEIGHTED, close_to, evaluate, measure, only, values, without
from tests.metrics.drawing import CLASSES, draw
from tests.metrics.soundness import assert_sound

BINARY = draw("binary", 200, ties=True).table
LABEL, SCORE, CHANCE, SAID = (BINARY[c] for c in ("label", "score", "probability", "prediction"))
BY_CLASS = {"probabilities": "p_{class}"}


@pytest.mark.parametrize(
    ("columns", "settings", "decision"),
    [
        ("prediction probability score", {"threshold": 0.3}, CHANCE >= 0.3),
        ("prediction score", {"threshold": 0.3}, SCORE >= 0.3),
        ("score", {"threshold": 0}, SCORE >= 0),
        ("score", {"threshold": 0.3, "score_direction": "lower"}, SCORE <= 0.3),
        ("prediction probability score", {}, SAID),
        ("probability score", {}, CHANCE >= 0.5),
        ("prediction probability score", {"convention": "mlnet"}, SCORE > 0),
        ("probability score", {"convention": "mlnet", "threshold": 0.3}, CHANCE >= 0.3),
    ],
)
def test_how_a_binary_decision_is_made(columns, settings, decision):
    result = evaluate("binary", only(BINARY, "label", *columns.split()), **settings)
    assert values(result)["f1"] == close_to(sk.f1_score(LABEL, decision))
    assert result.models[0].errors == np.sum(decision != LABEL)


@pytest.mark.parametrize(
    ("column", "primary", "reasons"),
    [
        ("score", "auc", {"accuracy": "needs_decision", "log_loss": "needs_probability"}),
        ("prediction", "accuracy", {"auc": "needs_score", "brier": "needs_probability"}),
        ("probability", "auc", {"auc": None, "accuracy": None, "log_loss": None}),
    ],
)
def test_a_metric_that_the_columns_do_not_allow_says_what_it_needs(column, primary, reasons):
    result = evaluate("binary", only(BINARY, "label", column))
    assert {name: result.models[0].metrics[name].reason for name in reasons} == reasons
    assert result.primary_metric == primary


@pytest.mark.parametrize("order", [1, -1])
def test_the_primary_metric_is_the_first_that_every_model_has(order):
    result = evaluate("binary", *[BINARY, only(BINARY, "id", "label", "prediction")][::order])
    assert result.primary_metric == "accuracy"
    assert_sound(result)


def test_models_with_no_metric_in_common_are_still_reported():
    result = evaluate("binary", only(BINARY, "label", "prediction"), only(BINARY, "label", "score"))
    assert (result.verdict.kind, result.verdict.best) == ("single", "b")
    assert_sound(result)


@pytest.mark.parametrize("task", ["binary", "anomaly"])
def test_scores_are_flipped_only_when_told(task):
    table, auc = {"label": LABEL, "score": -SCORE}, sk.roc_auc_score(LABEL, SCORE)
    assert measure(task, table)["auc"] == close_to(1 - auc)
    told = measure(task, table, score_direction="lower")
    assert told == close_to(measure(task, {"label": LABEL, "score": SCORE}))


def test_with_no_predicted_positives_precision_is_undefined_and_f1_is_zero():
    found = measure("binary", {"label": [0, 1, 1], "prediction": [0, 0, 0]})
    assert only(found, "precision", "f1", "mcc") == {"precision": None, "f1": 0, "mcc": None}


def test_log_loss_clips_a_sure_mistake():
    epsilon = np.finfo(float).eps
    binary = {"label": [1, 0], "probability": [0.0, 1.0]}
    assert measure("binary", binary)["log_loss"] == close_to(-math.log(epsilon))
    three = {"label": ["x"], "p_x": [0.0], "p_y": [1.0], "p_z": [0.0]}
    for convention, floor in (("standard", epsilon), ("mlnet", 1e-15)):
        found = measure("multiclass", three, columns=BY_CLASS, convention=convention)
        assert found["log_loss"] == close_to(-math.log(floor))


def test_mlnet_aucpr_by_hand():
    found = measure("binary", {"label": [1, 0, 1, 0], "score": [4, 3, 2, 1]}, convention="mlnet")
    assert found["aucpr"] == close_to(((1 + 1) / 2 + (1 / 2 + 2 / 3) / 2) / 2)


def test_the_detection_rate_counts_anomalies_strictly_above_the_next_normal_row():
    table = {"label": [1, 0, 1, 1, 0, 1, 0], "score": [9, 8, 8, 7, 6, 5, 4]}
    found = measure("anomaly", table, false_positives=[0, 1, 2, 3])
    assert [found[f"detection_rate@{allowed}"] for allowed in range(4)] == [0.25, 0.75, 1, 1]


def test_scores_that_differ_in_the_last_bit_or_are_huge_keep_their_order():
    score = [-1.7e308, 1.0, np.nextafter(1, 2), np.nextafter(np.nextafter(1, 2), 2), 1e300, 1.7e308]
    result = evaluate("binary", {"label": [0, 1, 0, 1, 0, 1], "score": score})
    assert values(result)["auc"] == close_to(6 / 9)
    assert_sound(result)


def test_top_accuracy_and_the_figures_of_each_class():
    case = draw("multiclass", 300, weighted=True)
    table, by = case.table, {"sample_weight": case.table["weight"]}
    model = case.evaluate(k=[2, 4]).models[0]
    chances = np.column_stack([table[f"p_{name}"] for name in CLASSES])
    for k in (2, 4):
        top = sk.top_k_accuracy_score(table["label"], chances, k=k, **by)
        assert values(model)[f"top_accuracy@{k}"] == close_to(top)
    *by_class, _ = sk.precision_recall_fscore_support(table["label"], table["prediction"], **by)
    assert [[c.precision, c.recall, c.f1] for c in model.classes] == close_to(
        np.transpose(by_class).tolist()
    )


def test_macro_accuracy_is_over_the_classes_among_the_labels():
    table = {"label": list("xxyy"), "prediction": list("xzyy")}
    found = measure("multiclass", table, classes=list("wxyz"))
    assert found["macro_accuracy"] == 0.75
    assert found["macro_f1"] == close_to(sk.f1_score(*table.values(), average="macro"))


def test_probabilities_match_classes_by_name_and_may_cover_classes_that_no_row_has():
    table = {"label": ["y", "x"], "p_z": [0.1, 0.3], "p_y": [0.7, 0.2], "p_x": [0.2, 0.5]}
    found = measure("multiclass", table, columns=BY_CLASS)
    assert only(found, "log_loss", "micro_accuracy", "macro_auc") == close_to(
        {"log_loss": -math.log(0.7 * 0.5) / 2, "micro_accuracy": 1, "macro_auc": 1}
    )


def test_a_class_that_only_another_model_predicts_changes_no_value():
    first = {"label": list("xyxy"), "p_x": [0.8, 0.3, 0.4, 0.1], "p_y": [0.2, 0.7, 0.6, 0.9]}
    second = {"label": list("xyxy"), "prediction": list("xyzy")}
    own = {"each": [{"columns": {"probabilities": {"x": "p_x", "y": "p_y"}}}]}
    beside = measure("multiclass", first, second, **own)
    assert beside == close_to(measure("multiclass", first, **own))


@pytest.mark.parametrize("order", [1, -1])
def test_a_model_with_only_predictions_beside_one_with_probabilities(order):
    table = draw("multiclass", 200).table
    tables = [table, only(table, "id", "label", "prediction")][::order]
    result = evaluate("multiclass", *tables, each=[{"columns": BY_CLASS}, {}][::order])
    full, plain = result.models[::order]
    assert plain.metrics["log_loss"].reason == "needs_probabilities"
    assert values(plain)["macro_f1"] == values(full)["macro_f1"]
    naive = only(values(result.naive), "macro_auc", "log_loss_reduction")
    assert naive == close_to({"macro_auc": 0.5, "log_loss_reduction": 0})


def test_two_classes_as_multiclass_agree_with_binary():
    table = {"label": LABEL, "p_0": 1 - CHANCE, "p_1": CHANCE}
    many = measure("multiclass", table, columns=BY_CLASS)
    two = measure("binary", without(BINARY, "score"))
    assert [many[name] for name in ("macro_auc", "log_loss", "brier")] == close_to(
        [two[name] for name in ("auc", "log_loss", "brier")]
    )


def test_the_naive_reference_predicts_the_weighted_class_frequencies():
    table = {"label": [0, 0, 0, 1], "probability": [0.1, 0.2, 0.3, 0.9], "weight": [1, 1, 1, 7]}
    naive = values(evaluate("binary", table, columns=WEIGHTED).naive)
    expected = {"accuracy": 0.7, "auc": 0.5, "aucpr": 0.7, "brier": 0.21, "log_loss_reduction": 0}
    assert only(naive, *expected) == close_to(expected)
