"""Clustering by distances, with noise, and at sizes that change the method."""

import numpy as np
import pytest
from sklearn import metrics as sk

from reportgen.errors import InputError
from tests.evaluating import close_to, evaluate, measure, only, take, values, without
from tests.metrics.drawing import FEATURES, draw
from tests.metrics.soundness import assert_sound

DISTANCES = {"distances": "d_*"}
CASE = draw("clustering", 200)


def distances_of(names, rows=120):
    """Each row is in a cluster that need not be its nearest."""
    random = np.random.default_rng(0)
    distance, own = random.random((rows, len(names))), np.arange(rows) % len(names)
    columns = {f"d_{name}": distance[:, place] for place, name in enumerate(names)}
    table = {"prediction": np.take(names, own), **columns}
    return table, distance[np.arange(rows), own].mean(), distance.min(axis=1).mean()


@pytest.mark.parametrize(
    "names",
    [[0, 1, 2], [1, 2, 3], ["low", "mid", "top"], sorted(map(str, range(12))), [2, 0, 1], [10, 20]],
    ids=str,
)
def test_average_distance_is_to_the_rows_own_cluster(names):
    table, own, _ = distances_of(names)
    assert measure("clustering", table, columns=DISTANCES)["average_distance"] == close_to(own)


def test_average_distance_is_to_the_nearest_under_mlnet_or_with_no_cluster_given():
    table, _, nearest = distances_of([0, 1, 2])
    by_mlnet = measure("clustering", table, columns=DISTANCES, convention="mlnet")
    unassigned = measure("clustering", without(table, "prediction"), columns=DISTANCES)
    assert [by_mlnet["average_distance"], unassigned["average_distance"]] == close_to([nearest] * 2)


def test_noise_is_left_out_of_distances_and_its_share_is_shown():
    table = {"prediction": [0, 1, -1, -1], "d_0": [1, 9, 50, 60], "d_1": [9, 3, 70, 80]}
    model = evaluate("clustering", table, columns=DISTANCES).models[0]
    assert values(model)["average_distance"] == 2
    assert only(model.facts, "clusters", "noise_share") == {"clusters": 2, "noise_share": 0.5}


@pytest.mark.parametrize("clusters", [[-1] * 200, [0] * 200, [-1] * 199 + [0], range(200)])
def test_clusterings_with_no_structure_have_no_silhouette(clusters):
    result = CASE.with_table(CASE.table | {"prediction": list(clusters)}).evaluate(CASE.table)
    assert_sound(result)
    assert values(result)["silhouette"] is None
    assert values(result)["ami"] == close_to(
        sk.adjusted_mutual_info_score(CASE.table["label"], clusters)
    )
    assert result.verdict.best == "b"


def test_without_labels_davies_bouldin_leads():
    result = CASE.with_table(without(CASE.table, "label")).evaluate()
    assert result.primary_metric == "davies_bouldin"
    assert result.models[0].metrics["ami"].reason == "needs_label"


def test_features_far_from_zero_keep_their_digits():
    far = CASE.table | {name: CASE.table[name] + 1e7 for name in FEATURES}
    assert values(CASE.with_table(far).evaluate()) == close_to(values(CASE.evaluate()), rel=1e-6)


def test_each_model_is_measured_on_its_own_features():
    table = take(CASE.table, CASE.table["prediction"] != -1)
    stretched = table | {FEATURES[-1]: table[FEATURES[-1]] * 5}
    tables = table, stretched, table
    result = CASE.with_table(table).evaluate(*tables[1:])
    for model, own in zip(result.models, tables, strict=True):
        points = np.column_stack([own[name] for name in FEATURES])
        expected = sk.silhouette_score(points, own["prediction"])
        assert values(model)["silhouette"] == close_to(expected)


def test_an_infinite_feature_is_refused_by_its_row():
    table = CASE.table | {FEATURES[0]: np.where(np.arange(200) == 6, -np.inf, 1.0)}
    with pytest.raises(InputError, match=r"row 7\b.*is not a finite number"):
        CASE.with_table(table).evaluate()


def test_many_labels_and_clusters():
    random = np.random.default_rng(0)
    label = random.integers(80, size=1500)
    cluster = np.where(random.random(1500) < 0.6, label, random.integers(120, size=1500))
    found = measure("clustering", {"label": label, "prediction": cluster})
    assert found["ami"] == close_to(sk.adjusted_mutual_info_score(label, cluster))
    assert found["ari"] == close_to(sk.adjusted_rand_score(label, cluster))


def test_a_large_sets_silhouette_is_sampled_says_so_and_ignores_the_order_of_rows():
    table = without(draw("clustering", 6000).table, "id", "label")
    forwards, backwards = (
        CASE.with_table(take(table, slice(None, None, step))).evaluate().models[0]
        for step in (1, -1)
    )
    clustered = take(table, table["prediction"] != -1)
    points = np.column_stack([clustered[name] for name in FEATURES])
    exact = sk.silhouette_score(points, clustered["prediction"])
    assert forwards.metrics["silhouette"].caveat == "sampled"
    assert values(forwards)["silhouette"] == pytest.approx(exact, abs=0.01)
    assert values(backwards) == close_to(values(forwards))
