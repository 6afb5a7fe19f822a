"""Which classes there are, and which is positive."""

import numpy as np
import pytest

from tests.evaluating import evaluate, measure, refusal, values

SCORE = [0.1, 0.2, 0.8, 0.9]


def scored(negative, positive):
    return {"label": [negative, negative, positive, positive], "score": SCORE}


@pytest.mark.parametrize("labels", [("0", "1"), ("False", "TRUE"), ("0.0", "1.0"), ("-1", "1")])
def test_the_positive_class_of_the_usual_labels_needs_no_naming(labels):
    assert measure("binary", scored(*labels))["auc"] == 1


@pytest.mark.parametrize(
    ("task", "labels"),
    [("binary", ("no", "yes")), ("binary", ("1", "2")), ("anomaly", ("-1", "1"))],
)
def test_any_other_labels_need_positive(task, labels):
    assert "positive" in refusal(task, scored(*labels))
    assert [measure(task, scored(*labels), positive=name)["auc"] for name in labels] == [0, 1]


def test_zero_can_be_the_positive_class():
    result = evaluate("binary", {"label": [0, 0, 0, 1], "prediction": [0, 0, 1, 1]}, positive="0")
    assert (values(result)["precision"], result.data.class_rows) == (1, {"1": 1, "0": 3})


def test_a_positive_that_is_no_label_is_refused():
    assert "'churn'" in refusal("binary", scored("stayed", "churned"), positive="churn")


def test_a_third_label_is_refused_except_that_mlnet_takes_all_above_zero():
    table = {"label": [-1, 0, 1, 2], "score": SCORE}
    assert "multiclass" in refusal("binary", table)
    assert measure("binary", table, convention="mlnet")["auc"] == 1


def test_a_binary_prediction_that_is_not_a_class_is_refused():
    assert "columns" in refusal("binary", {"label": [0, 0, 1, 1], "prediction": SCORE})


@pytest.mark.parametrize("task", ["binary", "multiclass"])
def test_one_and_true_are_one_class_however_spelt(task):
    table = {"label": ["1", "1.0", "true", "0"], "prediction": ["True", "1", "1.0", "false"]}
    result = evaluate(task, table, table | {"label": ["true", "1", "1", "0.0"]})
    assert (result.models[0].errors, sorted(result.data.class_rows.values())) == (0, [1, 3])


@pytest.mark.parametrize("labels", [("007", "7"), ("1.10", "1.1"), ("NA", "None"), ("a", "A")])
def test_other_labels_are_text_as_typed(labels):
    result = evaluate("multiclass", {"label": labels, "prediction": [labels[0]] * 2})
    assert (set(result.data.class_rows), values(result)["micro_accuracy"]) == (set(labels), 0.5)


@pytest.mark.parametrize("task", ["binary", "multiclass"])
@pytest.mark.parametrize("labels", [("0", "1"), ("false", "true")])
def test_na_among_numbers_or_truth_values_is_a_missing_label(task, labels):
    result = evaluate(task, {"label": [*labels, "NA"], "prediction": [*labels, labels[0]]})
    assert (result.rows, result.data.unlabelled_rows) == (2, 1)


@pytest.mark.parametrize(
    "settings", [{"task": "binary", "positive": "CAT"}, {"task": "multiclass"}]
)
def test_predictions_in_another_letter_case_are_the_same_classes(settings):
    table = {"label": ["cat", "dog", "dog"], "prediction": ["Cat", "Dog", "Cat"]}
    rest = dict(settings)
    result = evaluate(rest.pop("task"), table, **rest)
    assert (result.models[0].errors, result.data.class_rows) == (1, {"cat": 1, "dog": 2})


def test_classes_sets_the_order_and_must_list_every_class():
    table = {"label": ["low", "high"], "prediction": ["low", "mid"]}
    result = evaluate("multiclass", table, classes=["low", "mid", "high"])
    assert [(c.label, c.rows) for c in result.models[0].classes] == [
        ("low", 1),
        ("mid", 0),
        ("high", 1),
    ]
    assert "'high'" in refusal("multiclass", table, classes=["low", "mid"])


def test_an_unnamed_vector_follows_classes():
    table = {"label": ["z", "x"], "p": [[0.7, 0.2, 0.1], [0.1, 0.1, 0.8]]}
    found = measure("multiclass", table, columns={"probabilities": "p"}, classes=list("zyx"))
    assert found["micro_accuracy"] == 1


@pytest.mark.parametrize(
    ("last", "allowed"), [(0.515, True), (0.485, True), (0.53, False), (0.47, False)]
)
def test_probabilities_may_miss_a_sum_of_one_by_rounding_and_no_more(last, allowed):
    table = {"label": ["x", "y"], "p_x": [0.6, 0.5], "p_y": [0.4, last]}
    settings = {"columns": {"probabilities": "p_{class}"}}
    if allowed:
        assert evaluate("multiclass", table, **settings).rows == 2
    else:
        assert "row 2" in refusal("multiclass", table, **settings)


def test_predictions_in_another_vocabulary_are_refused():
    table = {"label": ["cat", "dog", "eel"] * 10, "prediction": [0, 1, 2] * 10}
    assert "classes alike" in refusal("multiclass", table)


@pytest.mark.parametrize("task", ["binary", "multiclass", "clustering"])
def test_an_id_column_given_as_the_label_is_diagnosed(task):
    table = {"label": [f"case {row}" for row in range(500)], "prediction": ["case 1"] * 500}
    assert "ids" in refusal(task, table)


@pytest.mark.parametrize("digits", [1, 6])
def test_a_regression_file_given_as_multiclass_is_diagnosed(digits):
    label = np.random.default_rng(0).normal(20, 5, 5000)
    table = {"label": label.round(digits), "prediction": label + 0.123}
    assert "regression" in refusal("multiclass", table)
