"""Charts along the score itself: where each class lies, and what each threshold would give."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from reportgen.results.charts import Axis, Panel, Plot, Remark, Series
from reportgen.results.metrics import OperatingPoint
from reportgen.rows.rows import Rows
from reportgen.stats.arrays import Array, sum_by
from reportgen.stats.curves import Curve, ks
from reportgen.tasks.charts.cast import Cast, Measured, about, leaders, only_if
from reportgen.tasks.charts.points import (
    Lattice,
    axis_over,
    from_zero,
    series,
    share_axis,
    wants_log,
)
from reportgen.tasks.metric import Metric
from reportgen.tasks.task import Plan
from reportgen.tasks.thresholds import at_thresholds, threshold_curve

_STEPS = 100
_PROBABILITY_TOPS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1.0)
_BINS_FROM_ROWS = {1000: 50, 50: 20, 0: 10}
_COSTLIEST_SHOWN = 3
_SPIKE = 0.35
_ROOT_TICKS = (0.0, 0.05, 0.25, 0.5, 1.0)


@dataclass(frozen=True)
class Ruler:
    """Even thresholds along the column that a model's `threshold` applies to."""

    axis: Axis
    sign: int = 1
    """Rows hold scores times this, so that high is positive."""

    @property
    def thresholds(self) -> Array:
        """In the user's own terms, loosest first."""
        return Lattice(self.axis, _STEPS).edges[:: self.sign]

    def tally(self, rows: Rows) -> Array:
        """By class, the weight that falls short of every threshold, then that from each one on."""
        values = rows[self.axis.quantity]
        cell = Lattice(self.axis, _STEPS).cells(values if self.sign > 0 else -values)
        return (
            sum_by(2 * cell + rows["label"], rows.weight, 2 * (_STEPS + 2))
            .reshape(-1, 2)
            .T[:, :: self.sign]
        )


def rulers_for(plans: Sequence[Plan], signs: Sequence[int]) -> list[Ruler | None]:
    """Probabilities share an axis; other scores have scales of their own."""
    samples = [
        [plan[side] for side in ("negatives", "positives") if side in plan] for plan in plans
    ]
    stated = [s["probability"] for sides in samples for s in sides if "probability" in s.columns]
    highest = max((sample.max(initial=0) for sample in stated), default=1)
    top = next(top for top in _PROBABILITY_TOPS if top >= highest)
    rulers: list[Ruler | None] = []
    for sides, sign in zip(samples, signs, strict=True):
        if not sides or "probability" in sides[0].columns:
            rulers.append(Ruler(Axis("probability", 0.0, top)) if sides else None)
            continue
        scores = [sign * side["score"] for side in sides if len(side["score"])]
        rulers.append(
            Ruler(axis_over("score", scores, log=wants_log(np.concatenate(scores))), sign)
        )
    return rulers


def _point(model: Measured, best_for: str) -> OperatingPoint | None:
    return next((point for point in model.result.thresholds if best_for in point.best_for), None)


def _in_use(model: Measured, axis: Axis) -> float | None:
    """The decision's threshold, if it lies on this axis."""
    decision = model.result.decision
    if decision is None or decision.threshold is None or decision.column != axis.quantity:
        return None
    return decision.threshold if axis.low <= decision.threshold <= axis.high else None


def _panel(model: Measured, ruler: Ruler, lines: Sequence[Series]) -> Panel:
    return Panel(tuple(lines), model.name, (), _in_use(model, ruler.axis), ruler.axis)


def distribution(cast: Cast, rulers: Mapping[str, Ruler], fewest_rows: int) -> Plot:
    bins = next(bins for rows, bins in _BINS_FROM_ROWS.items() if fewest_rows >= rows)
    panels, astray, piled = [], {}, False
    for model in cast.shown:
        ruler, weights = rulers[model.name], model.extra["by_threshold"]
        bar = np.clip((np.arange(_STEPS + 2) - 1) * bins // _STEPS, 0, bins - 1)
        shares = sum_by(bar, weights, bins) / weights.sum(axis=1, keepdims=True)
        x = np.repeat(ruler.thresholds[:: _STEPS // bins], 2)[1:-1]
        areas = [
            series(name, x, np.repeat(shares[side], 2), of="quantity", form=form)
            for name, side, form in (("positives", 1, "area"), ("negatives", 0, "outline"))
        ]
        panels.append(_panel(model, ruler, areas))
        astray[model.name] = float(1 - ks(threshold_curve(model.total))) / 2
        piled |= ruler.axis.high != 1 and bool(weights[:, [0, -1]].any())
    remarks = (
        leaders(Remark("astray"), astray, better="lower"),
        Remark("key"),
        *only_if(piled, Remark("piled")),
        *cast.notes,
    )
    axes = [rulers[model.name].axis for model in cast.shown]
    x_axis = replace(axes[0], quantity=max(axis.quantity for axis in axes))
    tallest = max(max(area.y) for panel in panels for area in panel.series)
    y_axis = share_axis("share_of_class", min(1.0, tallest * 1.05))
    if tallest > _SPIKE:
        y_axis = replace(y_axis, root=True, ticks=tuple(t for t in _ROOT_TICKS if t <= y_axis.high))
    return Plot("scores", x_axis, y_axis, tuple(panels), remarks)


def _by_threshold(model: Measured, metric: Metric) -> Array:
    """Loosest first, as the ruler's thresholds are."""
    weights = model.extra["by_threshold"]
    curve = Curve(weights, np.arange(weights.shape[1]))
    return metric.formula(at_thresholds(curve))[-2::-1]


def by_threshold(cast: Cast, rulers: Mapping[str, Ruler], metrics: Sequence[Metric]) -> Plot:
    panels = []
    for model in cast.shown:
        ruler = rulers[model.name]
        lines = (
            series(m.info.id, ruler.thresholds[::2], _by_threshold(model, m)[::2], of="quantity")
            for m in metrics
        )
        panels.append(_panel(model, ruler, list(lines)))
    remarks = [Remark("key"), *cast.notes]
    if (peak := _point(cast.lead, "f1")) and (f1 := peak.metrics["f1"]) is not None:
        figures = {"f1": f1, "threshold": peak.threshold}
        remarks.insert(0, Remark("peak", about(cast.lead), numbers=figures))
    x = replace(rulers[cast.lead.name].axis, quantity="threshold")
    return Plot("thresholds", x, Axis("value", 0.0, 1.0), tuple(panels), tuple(remarks))


def cost(cast: Cast, rulers: Mapping[str, Ruler], metric: Metric) -> Plot | None:
    best = _point(cast.lead, "cost")
    if best is None or (least := best.metrics["cost"]) is None:
        return None
    costs = {model.name: _by_threshold(model, metric) for model in cast.shown}
    now = {model.name: model.result.metrics["cost"].value for model in cast.shown}
    # The ends of a cost curve can tower over its valley, which is the part that matters.
    ceiling = _COSTLIEST_SHOWN * max(
        max(now[name] or 0, line.min()) for name, line in costs.items()
    )
    panels = []
    for model in cast.shown:
        ruler, line = rulers[model.name], costs[model.name]
        cheap = np.flatnonzero(line <= (ceiling or np.inf))
        valley = slice(cheap[0], cheap[-1] + 1)
        panel = _panel(model, ruler, ())
        paid = now[model.name]
        mark = None if panel.threshold is None or paid is None else (panel.threshold, paid)
        drawn = series(model.name, ruler.thresholds[valley], line[valley], mark=mark)
        panels.append(replace(panel, series=(drawn,), threshold=None))
    lines = tuple(panel.series[0] for panel in panels)
    cut = any(len(line.x) <= _STEPS for line in lines)
    if len({panel.x for panel in panels}) == 1:
        panels = [Panel(lines)]
    remarks = (
        Remark("least", about(cast.lead), numbers={"cost": least, "threshold": best.threshold}),
        *only_if(
            now[cast.lead.name] is not None,
            Remark("now", numbers={"cost": now[cast.lead.name] or 0}),
        ),
        *only_if(cut, Remark("cut")),
        *cast.notes,
    )
    x = replace(rulers[cast.lead.name].axis, quantity="threshold")
    y = from_zero(
        "cost_per_case", [max(line.y) for line in lines] + [paid or 0 for paid in now.values()]
    )
    return Plot("cost", x, y, tuple(panels), remarks)
