"""Which rows are scored, and with which others they pair."""

import numpy as np
import pytest

from tests.evaluating import close_to, evaluate, measure, only, refusal, take, values, without
from tests.metrics.drawing import draw

TABLE = draw("regression", 100).table
BACKWARDS = slice(None, None, -1)
GATES = [{"metric": "rmse", "max": 9}]


def csv(path, text):
    path.write_text("\n".join(text.split()) + "\n")
    return path


@pytest.mark.parametrize(
    ("task", "keys"),
    [("regression", ("id",)), ("ranking", ("query", "item")), ("recommendation", ("user", "item"))],
)
def test_rows_pair_by_their_keys_in_any_order(task, keys):
    table = draw(task, 100).table
    if "item" in table:  # An item's name is unique only within its list.
        owners = table[keys[0]].tolist()
        table["item"] = [owners[:row].count(owner) for row, owner in enumerate(owners)]
    result = evaluate(task, table, take(without(table, "label"), BACKWARDS))
    assert result.data.paired_by == keys
    assert values(result.model("b")) == close_to(measure(task, table))


def test_rows_with_no_key_pair_by_position_and_must_be_as_many():
    table = without(TABLE, "id")
    result = evaluate("regression", table, without(table, "label"))
    assert (result.data.paired_by, values(result.model("b"))) == ((), values(result))
    message = refusal("regression", table, take(table, slice(99)))
    assert all(words in message for words in ("100", "99", "position"))


def test_keys_of_two_columns_are_not_run_together():
    table = {"user": ["1", "11"], "item": ["11", "1"], "label": [1, 5], "prediction": [1, 5]}
    result = evaluate("recommendation", table, take(table, BACKWARDS))
    assert (result.rows, values(result.model("b"))["rmse"]) == (2, 0)


def test_ids_are_text(tmp_path):
    truth = csv(tmp_path / "truth.csv", "id,label 007,1 7,2 07,3")
    model = csv(tmp_path / "model.csv", "id,prediction 07,3 7,2 007,1")
    result = evaluate("regression", model, truth=truth)
    assert (result.rows, values(result)["max_error"]) == (3, 0)


@pytest.mark.parametrize("beside", ["", "id,label,prediction k2,2,2 k1,1,1"])
def test_a_repeated_id_is_refused_with_both_lines(tmp_path, beside):
    files = [csv(tmp_path / "other.csv", beside)] if beside else []
    files.append(csv(tmp_path / "twice.csv", "id,label,prediction k1,1,1 k2,2,2 k1,1,3"))
    message = refusal("regression", *files)
    assert all(words in message for words in ("twice.csv", "'k1'", "line 2", "line 4"))


def test_an_item_listed_twice_for_a_query_is_refused():
    table = {"query": list("ppq"), "item": list("xxx"), "label": [1, 0, 1], "score": [1, 2, 3]}
    assert "repeated" in refusal("ranking", table)


def test_a_labelled_row_with_no_id_is_refused(tmp_path):
    assert "line 3" in refusal(
        "regression", csv(tmp_path / "a.csv", "id,label,prediction k,1,1 ,2,2")
    )


def test_labels_come_from_the_truth_alone_and_slices_and_weights_may():
    truth = without(TABLE, "prediction") | {"weight": np.linspace(1, 2, 100)}
    model = take(only(TABLE, "id", "prediction") | {"label": np.zeros(100)}, BACKWARDS)
    settings = {"columns": {"weight": "weight"}, "slices": ["region"]}
    apart = evaluate("regression", model, truth=truth, **settings).models[0]
    together = evaluate("regression", TABLE | truth, **settings).models[0]
    for found, usual in zip((apart, *apart.slices), (together, *together.slices), strict=True):
        assert values(found) == close_to(values(usual))


def test_a_label_missing_from_the_truth_is_not_taken_from_the_predictions():
    result = evaluate("regression", TABLE, truth=take(only(TABLE, "id", "label"), slice(60)))
    assert (result.rows, result.data.unlabelled_rows) == (60, 40)
    assert values(result) == close_to(measure("regression", take(TABLE, slice(60))))


def test_a_column_called_weight_is_used_only_when_named():
    with_column = measure("regression", TABLE | {"weight": np.linspace(1, 9, 100)})
    assert with_column == measure("regression", TABLE)


def test_files_that_disagree_on_a_label_are_refused_with_the_rows(tmp_path):
    first = csv(tmp_path / "first.csv", "id,label,prediction j,cat,cat k,dog,cat l,dog,dog")
    second = csv(tmp_path / "second.csv", "id,label,prediction k,cat,cat l,dog,dog j,cat,cat")
    message = refusal("multiclass", first, second)
    assert all(
        words in message for words in ("first.csv", "line 3", "second.csv", "line 2", "truth")
    )


def test_labels_may_differ_by_float32_rounding_and_no_more():
    rounded = TABLE | {"label": TABLE["label"].astype(np.float32)}
    assert evaluate("regression", TABLE, rounded).rows == 100
    assert "disagree" in refusal("regression", TABLE, TABLE | {"label": TABLE["label"] * 1.0001})


def test_classes_that_differ_only_in_case_cannot_be_swapped_between_files():
    first = {"label": list("aAbB"), "prediction": list("aAbB")}
    assert "disagree" in refusal("multiclass", first, first | {"label": list("AabB")})


@pytest.mark.parametrize("gap", ["absent", "", "NA", "NaN", "?"])
def test_a_row_that_one_model_left_out_is_left_out_for_all(tmp_path, gap):
    rows = " ".join(f"{row},{row},{row + 1}" for row in range(1, 20))
    whole = csv(tmp_path / "whole.csv", f"id,label,prediction {rows} 0,0,50")
    last = "" if gap == "absent" else f"0,0,{gap}"
    result = evaluate(
        "regression", whole, csv(tmp_path / "gap.csv", f"id,label,prediction {rows} {last}")
    )
    assert (result.rows, result.data.unpredicted_rows) == (19, 1)
    assert [(m.unpredicted, values(m)["max_error"]) for m in result.models] == [(0, 1), (1, 1)]


@pytest.mark.parametrize(
    ("settings", "allowed"),
    [
        ({}, 5),
        ({"max_missing": 0.29}, 29),
        ({"gates": GATES}, 0),
        ({"gates": GATES, "max_missing": 0.1}, 10),
    ],
)
def test_past_max_missing_the_run_stops(settings, allowed):
    enough, short = (take(TABLE, slice(rows, None)) for rows in (allowed, allowed + 1))
    assert evaluate("regression", TABLE, enough, **settings).rows == 100 - allowed
    assert "max_missing" in refusal("regression", TABLE, short, **settings)


def test_the_gaps_of_different_models_add_up():
    parts = take(TABLE, slice(3, None)), take(TABLE, slice(97))
    assert "max_missing" in refusal("regression", *parts)


def test_expected_rows_stops_any_other_count():
    assert evaluate("regression", TABLE, expected_rows=100).rows == 100
    for other in (99, 101):
        assert "expected_rows" in refusal("regression", TABLE, expected_rows=other)


@pytest.mark.parametrize("cell", ["inf", "high", "1e999"])
def test_a_cell_that_is_not_a_finite_number_is_refused_with_its_line(tmp_path, cell):
    file = csv(tmp_path / "a.csv", f"label,prediction 1,1 2,{cell} 3,3")
    assert "line 3" in refusal("regression", file)


@pytest.mark.parametrize(
    ("column", "cells", "words"),
    [
        ("label", [None] * 2, "no row"),
        ("weight", [0, 0], "weight"),
        ("weight", [1, -1], "weight"),
        ("weight", [1, None], "weight"),
    ],
)
def test_rows_that_cannot_be_scored_are_refused(column, cells, words):
    table = {"label": [1, 2], "prediction": [1, 2], "weight": [1, 1], column: cells}
    assert words in refusal("regression", table, columns={"weight": "weight"})


def test_the_fingerprint_follows_the_labels_and_not_the_predictions():
    usual, other_model, other_labels = (
        evaluate("regression", TABLE | change).data.fingerprint
        for change in ({}, {"prediction": TABLE["label"]}, {"label": TABLE["label"][BACKWARDS]})
    )
    assert usual == other_model != other_labels
