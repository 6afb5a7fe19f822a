"""The charts of ranking and recommendation."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from reportgen.results.charts import Axis, Chart, Panel, Plot, Remark, Series
from reportgen.results.metrics import MetricInfo
from reportgen.rows.rows import Rows
from reportgen.stats.histogram import Histogram
from reportgen.tasks.charts.bands import (
    Bands,
    error_by_band,
    origin_of,
    prediction_amounts,
    prediction_by_band,
)
from reportgen.tasks.charts.cast import Cast, about, leaders, only_if
from reportgen.tasks.charts.charter import Charter
from reportgen.tasks.charts.points import diagonal, from_zero, series, share_axis, thinned
from reportgen.tasks.charts.regression import ErrorGrid
from reportgen.tasks.lists import CHARTED_POSITIONS
from reportgen.tasks.ranking import Ranking
from reportgen.tasks.recommendation import Recommendation
from reportgen.tasks.task import Plan

_POSITIONS = np.arange(1, CHARTED_POSITIONS + 1)
_POSITION = Axis(
    "position", 0.7, CHARTED_POSITIONS + 0.3, "count", ticks=tuple(_POSITIONS.tolist())
)
_ACTIVITY_EDGES = np.array([2, 3, 5, 10, 20, 50, 100, 500])


def _by_position(cast: Cast, entry: str) -> tuple[Series, ...]:
    means = (
        (m.name, m.total[entry][:CHARTED_POSITIONS] / m.total["query_weight"]) for m in cast.shown
    )
    return tuple(series(name, _POSITIONS, mean, form="dotted_line") for name, mean in means)


def _ndcg_by_position(cast: Cast) -> Plot:
    lines = _by_position(cast, "ndcg")
    early, late = (max(lines, key=lambda line: line.y[end]) for end in (0, -1))
    form = "alone" if len(lines) == 1 else "same" if late.y[0] == early.y[0] else "changes"
    if len(lines) > 1 and len({(line.y[0], line.y[-1]) for line in lines}) == 1:
        form = "level"
    figures = {"first": early.y[0], "last": late.y[-1], "depth": CHARTED_POSITIONS}
    finding = Remark(form, {"early": (early.name,), "model": (late.name,)}, numbers=figures)
    low, high = min(min(line.y) for line in lines), max(max(line.y) for line in lines)
    margin = max((high - low) * 0.15, 0.02)
    y = Axis("mean_ndcg", max(0.0, low - margin), min(1.0, high + margin))
    remarks = (finding, Remark("key"), *cast.notes)
    return Plot("ndcg_by_position", _POSITION, y, (Panel(lines),), remarks)


def _dcg_by_position(cast: Cast) -> Plot:
    lines = _by_position(cast, "dcg")
    first, last = lines[0].y[0], lines[0].y[-1]
    finding = Remark(
        "gathered" if last else "nothing",
        about(cast.lead),
        {"share": first / last if last else 0.0},
        {"last": last, "depth": CHARTED_POSITIONS},
    )
    y = from_zero("mean_dcg", [line.y[-1] for line in lines])
    return Plot("dcg_by_position", _POSITION, y, (Panel(lines),), (finding, *cast.notes))


def _query_scores(cast: Cast, primary: MetricInfo) -> Plot:
    spreads: dict[str, Histogram] = {model.name: model.extra["by_query"] for model in cast.shown}
    top = primary.most or max(float(spread.values[-1]) for spread in spreads.values()) or 1.0
    lines = []
    for name, spread in spreads.items():
        reaching = np.append(np.cumsum(spread.sums[::-1])[::-1] / spread.sums.sum(), 0)
        steps = np.repeat(np.append(0, spread.values / top), 2)[1:], np.repeat(reaching, 2)[:-1]
        x, y = thinned(*steps)
        lines.append(series(name, x * top, y))
    lead = spreads[cast.lead.name]
    zero = float(lead.sums[lead.values == 0].sum() / lead.sums.sum())
    remarks = (
        leaders(Remark("half"), {name: s.quantile(0.5) for name, s in spreads.items()}, "numbers"),
        *only_if(zero, Remark("zero", about(cast.lead), {"share": zero})),
        *cast.notes,
    )
    axes = Axis(primary.id, 0.0, top), share_axis("share_of_queries")
    return Plot("query_scores", *axes, (Panel(tuple(lines)),), remarks)


def _with_diagonal(chart: Plot) -> Plot:
    ratings = chart.panels[0].series[0].x
    y = replace(chart.y, low=min(chart.y.low, ratings[0]), high=max(chart.y.high, ratings[-1]))
    return replace(chart, y=y, guide=diagonal("perfect", ratings[0], ratings[-1]))


class RankingCharter(Charter[Ranking]):
    def tally(self, rows: Rows) -> dict[str, Any]:
        weight = self.task.lists.queries(rows).rows.weight
        return {"by_query": Histogram.of(self.task.by_query(rows).round(4), weight)}

    def charts(self, cast: Cast, primary: MetricInfo) -> Iterator[Chart | None]:
        cast = cast.few()
        yield _ndcg_by_position(cast)
        yield _dcg_by_position(cast)
        yield _query_scores(cast, primary)


class RecommendationCharter(Charter[Recommendation]):
    def __init__(self, task: Recommendation, plans: Sequence[Plan]) -> None:
        super().__init__(task, plans)
        self.origins = list(map(origin_of, plans))
        self.ratings = Bands.of_labels(plans[0]["sample"]["label"])
        self.activity = Bands("activity_bands", _ACTIVITY_EDGES)
        self.errors = ErrorGrid(plans)

    def tally(self, rows: Rows) -> dict[str, Any]:
        error = rows["prediction"] - rows["label"]
        amounts = prediction_amounts(rows, self.origins[rows.model])
        tally = self.ratings.tally(rows, rows["label"], **amounts)
        tally |= self.errors.tally(error, self.errors.grid.cells(error))
        if "group" in rows:
            # A user's rows are all in one partition.
            user = rows["group"]
            rated = rows.shared.of("rated", lambda: np.bincount(user).astype(float)[user])
            tally |= self.activity.tally(rows, rated, error=np.abs(error))
        return tally

    def charts(self, cast: Cast, primary: MetricInfo) -> Iterator[Chart | None]:
        cast = cast.few()
        origins = dict(zip(self.places, self.origins, strict=True))
        chart = prediction_by_band(
            "by_rating", cast, self.ratings, origins, ("rating", "predicted_rating")
        )
        yield chart and _with_diagonal(chart)
        yield self.errors.chart(cast, self.unweighted)
        if self.activity.name in cast.lead.extra:
            yield error_by_band("error_by_activity", cast, self.activity)
            yield _ndcg_by_position(cast)
