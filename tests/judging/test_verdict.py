"""Each kind of verdict, and the two exceptions that keep useful models in."""

import numpy as np
import pytest

from tests.evaluating import classed, evaluate, findings, without
from tests.metrics.drawing import FEATURES, draw

LABEL = np.arange(400) % 2
PERFECT, GOOD, FAIR, USELESS = (classed(LABEL, slice(wrong)) for wrong in (0, 20, 60, 200))


def outcome(result):
    return result.verdict.kind, result.verdict.best


def test_a_clear_winner():
    result = evaluate("binary", FAIR, GOOD)
    assert (*outcome(result), result.verdict.tied) == ("winner", "b", ())


def test_a_tie_lists_those_that_cannot_be_told_apart_and_what_it_could_hide():
    result = evaluate("binary", GOOD, FAIR, classed(LABEL, slice(100, 124)))
    verdict, pair = result.verdict, result.comparison("a", "c")
    assert (*outcome(result), verdict.tied) == ("tie", "a", ("c",))
    assert verdict.hidden_difference == pair.high > 0.01
    # McNemar's sample size for 80% power, with 11% of rows in dispute and a gap of 1%.
    assert verdict.rows_to_settle == pytest.approx(2.8**2 * 0.11 / 0.01**2, rel=0.2)


def test_a_tie_could_hide_the_widest_gap_to_any_tied_model():
    result = evaluate("binary", GOOD, classed(LABEL, slice(21)), classed(LABEL, slice(100, 124)))
    near, far = (result.comparison("a", rival).high for rival in result.verdict.tied)
    assert result.verdict.hidden_difference == far > near


def test_holms_correction_can_turn_a_winner_into_a_tie():
    rivals = classed(LABEL, slice(26)), classed(LABEL, slice(20), slice(50, 56))
    assert outcome(evaluate("binary", GOOD, rivals[0])) == ("winner", "a")
    assert evaluate("binary", GOOD, *rivals).verdict.tied == ("b", "c")


def test_confidence_sets_how_clear_a_win_must_be():
    rival = classed(LABEL, slice(25))
    assert outcome(evaluate("binary", GOOD, rival)) == ("tie", "a")
    assert outcome(evaluate("binary", GOOD, rival, confidence=0.9)) == ("winner", "a")


def test_a_single_eligible_model_and_why_the_others_are_not():
    result = evaluate("binary", USELESS, GOOD)
    assert outcome(result) == ("single", "b")
    assert [(e.model, e.rules) for e in result.verdict.excluded] == [
        ("a", ("no_better_than_naive",))
    ]


def test_none_when_no_model_is_eligible():
    assert outcome(evaluate("binary", USELESS, classed(LABEL, slice(220)))) == ("none", None)


def test_none_when_the_best_is_not_clearly_better_than_naive():
    result = evaluate("binary", classed(LABEL, slice(194)))
    assert (*outcome(result), result.verdict.excluded) == ("none", None, ())


def test_five_cases_better_than_naive_are_not_clearly_better():
    """Five fixed and none broken is p = 0.0625, against guessing as against a rival."""
    label = (np.arange(100) < 40).astype(int)
    assert outcome(evaluate("binary", classed(label, slice(35)))) == ("none", None)


def test_four_queries_cannot_be_clearly_better_than_a_random_order():
    """The least p of a permutation test on four queries is 0.125."""
    query = np.repeat(range(4), [4, 5, 6, 7])
    first = np.diff(query, prepend=-1)
    result = evaluate("ranking", {"query": query, "label": first, "score": first})
    assert outcome(result) == ("none", None)


def test_a_perfect_model_is_suspect_and_the_best_other_is_named():
    result = evaluate("binary", FAIR, PERFECT, GOOD)
    assert (*outcome(result), result.verdict.best_unsuspected) == ("suspect", "b", "c")
    assert outcome(evaluate("binary", PERFECT)) == ("suspect", "a")


@pytest.mark.parametrize(("noise", "kind"), [(0.005, "suspect"), (0.1, "single")])
def test_only_a_critical_r2_is_suspect(noise, kind):
    table = draw("regression", 200).table
    table["prediction"] = table["label"] + noise * (table["prediction"] - table["label"])
    result = evaluate("regression", table)
    assert findings(result, "suspiciously_high_r2")
    assert outcome(result) == (kind, "a")


def test_a_rule_switched_off_no_longer_bears_on_the_verdict():
    result = evaluate("binary", PERFECT, GOOD, rules={"perfect_score": "off"})
    assert outcome(result) == ("winner", "a")


def test_opposite_biases_of_one_size_are_a_tie():
    table = draw("regression", 300).table
    error = table["prediction"] - table["label"]
    tables = [
        table | {"prediction": table["prediction"] - error.mean() + by} for by in (0.2, -0.201)
    ]
    assert outcome(evaluate("regression", *tables, primary_metric="bias")) == ("tie", "a")


@pytest.mark.parametrize("task", ["binary", "multiclass"])
def test_a_model_that_finds_the_rare_class_is_kept_unless_accuracy_was_asked_for(task):
    label = (np.arange(1000) < 50).astype(int)
    finds_them = classed(label, slice(45, 150))
    by_default = evaluate(task, finds_them)
    asked = evaluate(task, finds_them, primary_metric=by_default.primary_metric)
    assert [f.severity for f in findings(by_default, "no_better_than_naive")] == ["warning"]
    assert [f.severity for f in findings(asked, "no_better_than_naive")] == ["critical"]
    assert (outcome(by_default), outcome(asked)) == (("single", "a"), ("none", None))
    assert outcome(evaluate(task, classed(label, slice(5, 145)))) == ("none", None)


def test_a_recommender_judged_on_its_ranking_is_kept_whatever_its_ratings():
    table = draw("recommendation", 600).table
    table["prediction"] = table["prediction"] + 20
    on_ranking = evaluate("recommendation", table, primary_metric="ndcg@10")
    assert outcome(evaluate("recommendation", table)) == ("none", None)
    assert outcome(on_ranking) == ("single", "a")
    assert {f.rule: f.severity for f in on_ranking.findings} == {
        "negative_r2": "note",
        "biased": "note",
    }


@pytest.mark.parametrize(
    ("change", "kind"), [("nothing", "winner"), ("features", "tie"), ("noise", "tie")]
)
def test_distances_name_no_winner_unless_features_and_noise_rows_agree(change, kind):
    case = draw("clustering", 400)
    true = np.unique(case.table["label"], return_inverse=True)[1]
    good = without(case.table, "label") | {"prediction": true}
    poor = good | {"prediction": np.where(np.arange(400) < 100, np.arange(400) % 3, true)}
    if change == "features":
        poor[FEATURES[0]] = poor[FEATURES[0]] * 2
    elif change == "noise":
        poor["prediction"][-5:] = -1
    assert outcome(case.with_table(good).evaluate(poor)) == (kind, "a")
