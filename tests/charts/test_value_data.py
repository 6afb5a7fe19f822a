"""The data of the charts of values, lists and clusters, against independent sums."""

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics
from sklearn.decomposition import PCA

from reportgen.tasks.charts.projection import principal_plane
from tests.charts.evaluating import chart, evaluated, line
from tests.charts.scenarios import (
    cluster_columns,
    ranking_columns,
    rating_columns,
    scenario,
    value_columns,
)


def frame(columns, model="strong"):
    cases, outputs = columns
    return pd.DataFrame(cases | outputs[model])


def dense(cloud):
    counts = np.zeros((cloud.side, cloud.side))
    counts[cloud.columns, cloud.rows] = cloud.counts
    return counts


def test_clouds_are_two_way_histograms():
    rows = frame(value_columns())
    sides = {
        ("regression", "predicted_actual"): (rows.label, rows.prediction),
        ("regression", "residuals"): (rows.prediction, rows.prediction - rows.label),
        ("similarity", "predicted_gold"): (rows.prediction, rows.label),
    }
    for (task, chart_id), (across, up) in sides.items():
        plot = chart(scenario(task), chart_id)
        (cloud,), ends = plot.panels[0].clouds, [(a.low, a.high) for a in (plot.x, plot.y)]
        assert np.array_equal(dense(cloud), np.histogram2d(across, up, cloud.side, ends)[0])


def test_outliers_are_counted_and_do_not_set_the_axis():
    plot = chart(scenario("outliers"), "predicted_actual")
    drawn = sum(plot.panels[2].clouds[0].counts)
    assert plot.y.high < 10
    assert 4990 < drawn <= 4997
    assert plot.remarks[-1].shares == {"share": pytest.approx(1 - drawn / 5000)}


def test_only_a_long_tail_gets_logarithmic_axes():
    assert chart(scenario("heavy tails"), "predicted_actual").x.log
    assert not chart(scenario("near a billion"), "predicted_actual").x.log


def test_what_the_captions_say_of_errors():
    rows, result = frame(value_columns()), scenario("regression")
    error = rows.prediction - rows.label
    assert chart(result, "predicted_actual").remarks[0].numbers["high"] == error.abs().median()
    assert chart(result, "errors").remarks[0].shares["over"] == (error > 0).mean()
    halves = chart(result, "residuals").remarks[0].numbers
    means = error.abs().groupby(rows.prediction >= halves["split"]).mean()
    assert [halves["lower"], halves["upper"]] == pytest.approx(list(means))


def test_weighted_error_by_band_of_the_label():
    cases, outputs = value_columns()
    cases["w"] = np.random.default_rng(0).uniform(0.1, 3, 600)
    result, rows = (
        evaluated("regression", cases, outputs, columns={"weight": "w"}),
        frame((cases, outputs)),
    )
    bands = chart(result, "error_by_label").panels[0].rows
    assert sum(band.count for band in bands) == 600
    for band in bands:
        inside = rows[rows.label.between(*band.label)]
        expected = metrics.mean_absolute_error(
            inside.label, inside.prediction, sample_weight=inside.w
        )
        assert (band.count, band.marks[0].value) == (len(inside), pytest.approx(expected))


def test_prediction_by_rating_and_error_by_activity():
    rows, result = frame(rating_columns()), scenario("recommendation")
    dots, by_rating = line(result, "by_rating", "strong"), rows.groupby("label").prediction
    assert dots.x == (1, 2, 3, 4, 5)
    assert dots.y == pytest.approx(list(by_rating.mean()), abs=1e-3)
    assert dots.high == pytest.approx(list(by_rating.mean() + by_rating.std(ddof=0)), abs=1e-3)
    rated = rows.groupby("user").item.transform("size")
    for band in chart(result, "error_by_activity").panels[0].rows:
        errors = (rows.prediction - rows.label)[rated.between(*band.label)].abs()
        assert (band.count, band.marks[0].value) == (len(errors), pytest.approx(errors.mean()))


def test_ndcg_by_position_and_by_query():
    rows = frame(ranking_columns())
    rows = rows[rows.groupby("query").item.transform("size") > 1]
    result = evaluated("ranking", dict(rows), {"m": {}})
    by_query = np.array(
        [
            [metrics.ndcg_score([own.label], [own.score], k=k) for k in range(1, 11)]
            for _, own in rows.groupby("query")
        ]
    )
    assert line(result, "ndcg_by_position", "m").y == pytest.approx(by_query.mean(axis=0), abs=1e-4)
    spread = line(result, "query_scores", "m")
    assert np.trapezoid(spread.y, spread.x) == pytest.approx(by_query[:, -1].mean(), abs=2e-3)
    median = chart(result, "query_scores").remarks[0].numbers["high"]
    assert median == pytest.approx(np.median(by_query[:, -1]), abs=1e-4)


def bars(result, chart_id):
    return {int(row.label[0]): row.marks[0].value for row in chart(result, chart_id).panels[0].rows}


def test_cluster_sizes_spreads_and_labels():
    rows, result = frame(cluster_columns()), scenario("clustering")
    clustered = rows[rows.prediction >= 0]
    points = clustered.filter(like="x")
    offsets = points - points.groupby(clustered.prediction).transform("mean")
    spreads = np.sqrt(np.square(offsets).sum(axis=1)).groupby(clustered.prediction).mean()
    assert bars(result, "cluster_sizes") == pytest.approx(
        dict(clustered.prediction.value_counts() / 600)
    )
    assert bars(result, "cluster_spread") == pytest.approx(dict(spreads))
    table, drawn = pd.crosstab(rows.label, rows.prediction), chart(result, "clusters_labels")
    assert np.array_equal(drawn.panels[0].counts, table[list(map(int, drawn.panels[0].columns))])
    assert drawn.remarks[0].shares["high"] == pytest.approx(table.max().sum() / 600)


def test_spread_from_distances_alone():
    distances = {"d0": [1.0, 3.0, 9.0], "d1": [8.0, 7.0, 0.5]}
    result = evaluated("clustering", {}, {"m": distances}, columns={"distances": ["d0", "d1"]})
    rows = chart(result, "cluster_spread").panels[0].rows
    assert [row.marks[0].value for row in rows] == [2.0, 0.5]


def test_the_projection_is_onto_the_principal_components():
    points = frame(cluster_columns(features=80)).filter(like="x").to_numpy()
    cosines = PCA(2, svd_solver="full").fit(points).components_ @ principal_plane(
        points - points.mean(axis=0)
    )
    assert np.abs(cosines) == pytest.approx(np.eye(2), abs=1e-6)


def test_each_centre_lies_amid_its_own_cluster():
    for cloud in chart(scenario("clustering"), "projection").panels[0].clouds:
        middle = np.average([cloud.columns, cloud.rows], axis=1, weights=cloud.counts)
        assert cloud.centre == pytest.approx((middle + 0.5) / cloud.side, abs=0.01)


@pytest.mark.parametrize("rows", [40, 600, 6000])
def test_the_smallest_errors_are_drawn_at_zero(rows):
    cases, outputs = value_columns(rows)
    outputs["strong"]["prediction"] = cases["label"] + np.resize([1e-4, -1e-4], rows)
    drawn = line(evaluated("regression", cases, outputs), "errors", "strong")
    assert [(x, y) for x, y in zip(drawn.x, drawn.y, strict=True) if y] == [(0, 1)]
