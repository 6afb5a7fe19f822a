"""Errors and predictions in bands of the label, or of anything else that the models share."""

from dataclasses import replace
from typing import Any

import numpy as np

from reportgen.results.charts import Axis, Mark, Panel, Plot, Remark, Row, RowChart, RowPanel
from reportgen.rows.rows import Rows
from reportgen.stats.arrays import Array, distinct, sum_by
from reportgen.stats.bins import bin_of, even_levels, quantile_edges
from reportgen.stats.tally import Extent
from reportgen.tasks.charts.cast import Cast, about
from reportgen.tasks.charts.points import drawable, from_zero, rounded, series
from reportgen.tasks.task import Plan

_BANDS = 6
_MOST_LEVELS = 11


class Bands:
    def __init__(self, name: str, edges: Array) -> None:
        self.name, self.edges, self.count = name, edges, len(edges) + 1

    @classmethod
    def of_labels(cls, sample: Array) -> "Bands":
        """One for each value if they are few, as ratings are; else of about equal size."""
        levels = distinct(sample)
        few = len(levels) <= _MOST_LEVELS
        return cls("label_bands", levels if few else quantile_edges(sample, even_levels(_BANDS)))

    def tally(self, rows: Rows, banded: Array, **amounts: Array) -> dict[str, Any]:
        """By band: the rows, their weight, the extent of what is banded, and each weighted sum."""
        band, common = rows.shared.of(self.name, lambda: self._common(rows, banded))
        sums = {name: sum_by(band, rows.weighted(a), self.count) for name, a in amounts.items()}
        return {self.name: common | sums}

    def _common(self, rows: Rows, banded: Array) -> tuple[Array, dict[str, Any]]:
        band = bin_of(banded, self.edges)
        least, most = np.full(self.count, np.inf), np.full(self.count, -np.inf)
        np.minimum.at(least, band, banded)
        np.maximum.at(most, band, banded)
        return band, {
            "rows": sum_by(band, None, self.count),
            "weight": sum_by(band, rows.weight, self.count),
            "extents": list(map(Extent, least.tolist(), most.tolist())),
            "banded": sum_by(band, rows.weighted(banded), self.count),
        }


def error_by_band(chart_id: str, cast: Cast, bands: Bands) -> RowChart | None:
    """From the amount `error`. One band alone has nothing to show."""
    tallies = {model.name: model.extra[bands.name] for model in cast.shown}
    common = tallies[cast.lead.name]
    rows = [
        Row(
            (common["extents"][band].least, common["extents"][band].most),
            tuple(
                Mark(name, float(t["error"][band] / t["weight"][band]))
                for name, t in tallies.items()
            ),
            int(common["rows"][band]),
        )
        for band in np.flatnonzero(common["weight"])
    ]
    errors = [mark.value for row in rows for mark in row.marks]
    if len(rows) < 2 or not drawable(errors):
        return None
    ends = {"low": rows[0].marks[0].value, "high": rows[-1].marks[0].value}
    finding = Remark("ends", about(cast.lead), numbers=ends)
    axis = from_zero("mean_error", errors)
    return RowChart(chart_id, axis, (RowPanel(tuple(rows)),), (finding, *cast.notes))


def origin_of(plan: Plan) -> float:
    return float(np.quantile(plan["sample"]["prediction"], 0.5, method="nearest"))


def prediction_amounts(rows: Rows, origin: float) -> dict[str, Array]:
    """Measured from an origin among the predictions, so that their squares keep their digits."""
    offset = rows["prediction"] - origin
    return {"offset": offset, "square": offset * offset}


def prediction_by_band(
    chart_id: str, cast: Cast, bands: Bands, origins: dict[str, float], quantities: tuple[str, str]
) -> Plot | None:
    """From `prediction_amounts`."""
    common = cast.lead.extra[bands.name]
    filled = np.flatnonzero(common["weight"])
    weight = common["weight"][filled]
    labels = common["banded"][filled] / weight
    dots = []
    for model in cast.shown:
        offset, square = (
            model.extra[bands.name][name][filled] / weight for name in ("offset", "square")
        )
        mean = origins[model.name] + offset
        deviation = np.sqrt(np.maximum(square - offset * offset, 0))
        if not drawable([labels, mean, deviation]):
            return None
        ends = {"low": rounded(mean - deviation), "high": rounded(mean + deviation)}
        dots.append(series(model.name, labels, mean, form="dots", **ends))
    first = dots[0]
    figures = {"least": first.x[0], "low": first.y[0], "most": first.x[-1], "high": first.y[-1]}
    finding = Remark("ends" if len(labels) > 1 else "even", about(cast.lead), numbers=figures)
    margin = np.ptp(labels) * 0.6 / max(len(labels) - 1, 1) or abs(labels[0]) / 10 or 1
    x = Axis(quantities[0], float(labels[0] - margin), float(labels[-1] + margin))
    if not any(common["extents"][band].varies for band in filled):
        x = replace(x, ticks=first.x)
    low, high = min(min(d.low) for d in dots), max(max(d.high) for d in dots)
    y = Axis(quantities[1], low - (high - low) * 0.05, high + (high - low) * 0.05)
    return Plot(chart_id, x, y, (Panel(tuple(dots)),), (finding, Remark("spread"), *cast.notes))
