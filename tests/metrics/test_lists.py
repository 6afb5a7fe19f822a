"""Ranking and recommendation: gains, relevance, and runs looked up in judgements."""

import math

import numpy as np
import pytest
import pytrec_eval
from sklearn.metrics import ndcg_score

from tests.evaluating import WEIGHTED, close_to, evaluate, measure, only, refusal, take, values
from tests.metrics.drawing import draw
from tests.metrics.oracles import of_lists

TABLE = draw("ranking", 150, ties=True).table
LISTS = TABLE["query"], TABLE["label"], TABLE["score"]
TREC_NAMES = {"map": "map", "mrr": "recip_rank"} | {
    f"{ours}@{k}": f"{theirs}_{k}"
    for ours, theirs in (("ndcg", "ndcg_cut"), ("precision", "P"), ("recall", "recall"))
    for k in (1, 3, 5, 10)
}


def nested(table, column):
    by_query = {}
    for query, item, cell in zip(
        *(table[name].tolist() for name in ("query", "item", column)), strict=True
    ):
        by_query.setdefault(query, {})[item] = cell
    return by_query


@pytest.mark.parametrize("relevant_from", [1, 2])
def test_runs_that_retrieve_their_own_items_agree_with_trec_eval(relevant_from):
    table, random = draw("ranking", 600).table, np.random.default_rng(0)
    table["query"] = np.char.add("q", random.integers(30, size=600).astype(str))
    truth = take(only(table, "query", "item", "label"), random.random(600) < 0.7)
    runs = [
        take(only(table, "query", "item", "score"), (random.random(600) < 0.6) & answered)
        for answered in (True, table["query"] != "q7")
    ]
    result = evaluate("ranking", *runs, truth=truth, relevant_from=relevant_from)
    trec = pytrec_eval.RelevanceEvaluator(
        nested(truth, "label"), set(TREC_NAMES.values()), relevance_level=relevant_from
    )
    for model, run in zip(result.models, runs, strict=True):
        answered = trec.evaluate(nested(run, "score")).values()
        means = {ours: sum(q[name] for q in answered) / 30 for ours, name in TREC_NAMES.items()}
        assert only(values(model), *means) == close_to(means)
    assert (result.rows, [model.unpredicted for model in result.models]) == (30, [0, 1])


@pytest.mark.parametrize("block", [1, 7, 64])
def test_no_query_is_cut_between_blocks(block, monkeypatch):
    shuffled = take(TABLE, np.random.default_rng(0).permutation(len(TABLE["query"])))
    whole = measure("ranking", TABLE)
    monkeypatch.setattr("reportgen.stats.orderings.CACHED_ROWS", block)
    assert measure("ranking", shuffled) == close_to(whole)


def test_tied_scores_agree_with_scikit_learn_in_long_lists():
    label, score = np.random.default_rng(0).integers(4, size=(2, 5, 80))
    table = {"query": np.repeat(range(5), 80), "label": label.ravel(), "score": score.ravel()}
    found = measure("ranking", table, k=[7, 50, 200])
    for k in (7, 50, 200):
        assert found[f"ndcg@{k}"] == close_to(ndcg_score(label, score, k=k))


@pytest.mark.parametrize(
    ("settings", "meaning"),
    [
        ({"gain": "exponential"}, {"gain": lambda label: 2**label - 1}),
        ({"gain": [0, 1, 5, 20]}, {"gain": [0, 1, 5, 20].__getitem__}),
        ({"gain": "linear", "convention": "mlnet"}, {"worst_ties": True}),
        ({"relevant_from": 3}, {"relevant_from": 3}),
    ],
)
def test_gain_and_relevance_are_separate_settings(settings, meaning):
    assert measure("ranking", TABLE, **settings) == close_to(of_lists(*LISTS, **meaning))


def test_low_scores_can_mean_relevant():
    found = measure("ranking", TABLE | {"score": -TABLE["score"]}, score_direction="lower")
    assert found == close_to(of_lists(*LISTS))


def test_a_query_with_nothing_relevant_scores_zero_and_counts():
    table = {"query": list("ppqq"), "label": [2, 0, 0, 0], "score": [2, 1, 2, 1]}
    result = evaluate("ranking", table, k=[2, 4])
    expected = {"ndcg@4": 0.5, "dcg@4": 1 / math.log(2), "precision@4": 1 / 8, "map": 0.5}
    assert only(values(result), *expected) == close_to(expected)
    assert (result.rows, result.primary_metric) == (2, "ndcg@4")


def test_a_label_with_no_gain_is_refused():
    assert "`gain" in refusal("ranking", TABLE, gain=[0, 1])


def test_the_naive_reference_is_a_random_order():
    table = take(TABLE, slice(60))
    tied = of_lists(table["query"], table["label"], np.zeros(60))
    assert values(evaluate("ranking", table).naive) == close_to(tied)


@pytest.mark.parametrize("order", [1, -1])
def test_unjudged_items_do_not_change_the_weight_of_a_query(order):
    truth = {"query": list("ppq"), "item": list("xyx"), "label": [1, 0, 1], "weight": [1, 5, 3]}
    run = {"query": list("ppq"), "item": list("xzz"), "score": [2, 1, 1]}
    found = measure("ranking", run, truth=take(truth, slice(None, None, order)), columns=WEIGHTED)
    assert found["mrr"] == 0.5


@pytest.mark.parametrize(("labels", "mrr"), [([0, 1, 1], 1 / 2), ([3, 1, 4], 1 / 3)])
def test_a_liked_item_is_a_one_or_a_rating_from_four(labels, mrr):
    table = {"user": list("uuu"), "label": labels, "prediction": [0.9, 0.5, 0.1]}
    assert measure("recommendation", table)["mrr"] == close_to(mrr)


def test_recommendation_without_users_has_only_the_errors_of_ratings():
    metrics = evaluate("recommendation", {"label": [1, 5], "prediction": [2, 4]}).models[0].metrics
    assert (metrics["rmse"].value, metrics["ndcg@10"].reason) == (1, "needs_user")
