"""The charts of regression."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from reportgen.results.charts import Axis, Chart, Guide, Panel, Plot, Remark
from reportgen.results.metrics import MetricInfo
from reportgen.rows.rows import Rows
from reportgen.stats.arrays import Array, sum_by
from reportgen.tasks.charts.bands import Bands, error_by_band
from reportgen.tasks.charts.cast import Cast, about, leaders, only_if
from reportgen.tasks.charts.charter import Charter
from reportgen.tasks.charts.points import (
    SIDE,
    Lattice,
    axis_over,
    body_of,
    cloud,
    count_cells,
    diagonal,
    from_zero,
    rounded,
    series,
    wants_log,
)
from reportgen.tasks.regression import Regression
from reportgen.tasks.task import Plan

_CELLS_MERGED_FROM_ROWS = {5000: 1, 60: 3, 0: 5}
"""Odd, so that zero stays in the middle of a bin."""
_BINNED = 45
"""The cells about zero that the distribution draws: a multiple of each number merged."""
_AT_ZERO = SIDE // 2 + 1
_DRAWN = slice(_AT_ZERO - _BINNED // 2, _AT_ZERO + _BINNED // 2 + 1)


def clouds(cast: Cast, entry: str) -> tuple[tuple[Panel, ...], tuple[Remark, ...]]:
    """A panel for each model from an entry of `count_cells`, and what to say of the drawing."""
    tables = {model.name: model.extra[entry] for model in cast.shown}
    panels = tuple(Panel(model=name, clouds=(cloud(table),)) for name, table in tables.items())
    return panels, (Remark("darker"), *_beyond([(t, t[1:-1, 1:-1]) for t in tables.values()]))


def _beyond(counts: Sequence[tuple[Array, Array]]) -> tuple[Remark, ...]:
    """From each model's counts of all rows, and of those drawn."""
    share = max(float(1 - drawn.sum() / every.sum()) for every, drawn in counts)
    return only_if(share, Remark("outside", shares={"share": share}))


class ErrorGrid:
    """Errors on an axis which no one wild model sets for the rest.

    Zero is the middle of a cell: on an edge, the smallest errors would be drawn to either side.
    """

    def __init__(self, plans: Sequence[Plan]) -> None:
        errors = (plan["sample"]["prediction"] - plan["sample"]["label"] for plan in plans)
        reaches = [max(map(abs, body_of(sample, 0.5))) for sample in errors]
        reach = min(max(reaches), 2 * np.median(reaches) or np.inf) or 1.0
        (self.step,) = rounded(np.array([1.03 * reach / (_BINNED / 2)]))
        low = -(_AT_ZERO - 0.5) * self.step
        self.grid = Lattice(Axis("error", low, low + SIDE * self.step))

    def tally(self, error: Array, cells: Array) -> dict[str, Array]:
        signs = np.array([np.count_nonzero(error > 0), np.count_nonzero(error < 0)])
        return {"error_cells": np.bincount(cells, minlength=SIDE + 2), "signs": signs}

    def chart(self, cast: Cast, notes: tuple[Remark, ...]) -> Plot:
        counts = {model.name: model.extra["error_cells"] for model in cast.shown}
        rows = int(cast.lead.total["rows"])
        merged = next(cells for least, cells in _CELLS_MERGED_FROM_ROWS.items() if rows >= least)
        width, bins = merged * self.step, _BINNED // merged
        middles = (np.arange(bins) - bins // 2) * width
        lines = tuple(
            series(name, middles, cells[_DRAWN].reshape(-1, merged).sum(axis=1) / rows)
            for name, cells in counts.items()
        )
        over, under = (cast.lead.extra["signs"] / rows).tolist()
        remarks = (
            Remark("lean", about(cast.lead), {"over": over, "under": under}),
            Remark("key", numbers={"width": width}),
            *_beyond([(cells, cells[_DRAWN]) for cells in counts.values()]),
            *notes,
            *cast.notes,
        )
        y = from_zero("share_of_cases", [max(line.y) for line in lines], "share")
        zero = Guide("no_error", (0, 0), (0, y.high))
        return Plot("errors", self.grid.axis, y, (Panel(lines),), remarks, zero)


class RegressionCharter(Charter[Regression]):
    def __init__(self, task: Regression, plans: Sequence[Plan]) -> None:
        super().__init__(task, plans)
        labels = plans[0]["sample"]["label"]
        log = wants_log(labels)
        own = axis_over("actual", [labels], log=log)
        # Predictions may stretch the labels' axis, but not so far that the labels vanish.
        room = (own.high - own.low) / 2 if np.ptp(labels) else np.inf
        limits = (own.low / 3, own.high * 3) if log else (own.low - room, own.high + room)
        predictions = [np.clip(plan["sample"]["prediction"], *limits) for plan in plans]
        self.values = Lattice(axis_over("actual", [labels, *predictions], log=log))
        self.errors = ErrorGrid(plans)
        self.bands = Bands.of_labels(labels)

    def tally(self, rows: Rows) -> dict[str, Any]:
        error = rows["prediction"] - rows["label"]
        size = np.abs(error)
        actual = rows.shared.of("label_cells", lambda: self.values.cells(rows["label"]))
        predicted, missed = self.values.cells(rows["prediction"]), self.errors.grid.cells(error)
        by_prediction = [sum_by(predicted, rows.weighted(a), SIDE + 2) for a in (None, size)]
        return {
            "predicted_actual": count_cells(actual, predicted),
            "residuals": count_cells(predicted, missed),
            "by_prediction": np.stack(by_prediction),
            **self.errors.tally(error, missed),
            **self.bands.tally(rows, rows["label"], error=size),
        }

    def charts(self, cast: Cast, primary: MetricInfo) -> Iterator[Chart | None]:
        cast = cast.few()
        yield self._predicted_actual(cast)
        yield self._residuals(cast)
        yield self.errors.chart(cast, self.unweighted)
        yield error_by_band("error_by_label", cast, self.bands)

    def _predicted_actual(self, cast: Cast) -> Plot:
        panels, notes = clouds(cast, "predicted_actual")
        medians = {model.name: model.total["errors"].quantile(0.5) for model in cast.shown}
        axis = self.values.axis
        remarks = (
            leaders(Remark("half"), medians, "numbers", "lower"),
            *notes,
            *cast.notes,
        )
        guide = diagonal("perfect", axis.low, axis.high)
        return Plot(
            "predicted_actual", axis, self.values.named("predicted"), panels, remarks, guide
        )

    def _residuals(self, cast: Cast) -> Plot:
        panels, notes = clouds(cast, "residuals")
        x = self.values.named("predicted")
        remarks = (self._error_by_half(cast), Remark("key"), *notes[1:], *cast.notes)
        zero = Guide("no_error", (x.low, x.high), (0, 0))
        return Plot("residuals", x, self.errors.grid.axis, panels, remarks, zero)

    def _error_by_half(self, cast: Cast) -> Remark:
        """The mean error either side of the edge that best halves the leader's predictions."""
        weight, error = cast.lead.extra["by_prediction"]
        split = int(np.abs(np.cumsum(weight)[:-1] - weight.sum() / 2).argmin())
        halves = {"lower": slice(split + 1), "upper": slice(split + 1, None)}
        if not all(weight[half].any() for half in halves.values()):
            return Remark(
                "flat", about(cast.lead), numbers={"error": float(error.sum() / weight.sum())}
            )
        means = {
            name: float(error[half].sum() / weight[half].sum()) for name, half in halves.items()
        }
        # The axis's ends decide how many digits the split needs.
        start, middle, end = self.values.edges[[0, split, -1]].tolist()
        figures = {**means, "split": middle, "start": start, "end": end}
        return Remark("halves", about(cast.lead), numbers=figures)
