"""Charts of how well scores order two classes: ROC, precision and recall, gain, detection."""

from collections.abc import Callable

import numpy as np

from reportgen.results.charts import Axis, Guide, Panel, Plot, Point, Remark, Series
from reportgen.stats.arrays import Array, distinct, sum_by
from reportgen.stats.curves import Curve, detection_rate
from reportgen.tasks.charts.cast import Cast, Measured, leaders, only_if
from reportgen.tasks.charts.points import diagonal, series, share_axis, thinned

_LEVELS = np.linspace(0, 1, 400) ** 2
_ALARM_RATES = (0.1, 0.05, 0.01, 0.001)
_NEARLY_ALL = 0.97
_WANTED_RECALLS = (0.8, 0.9, 0.95, 0.99)
_REVIEWED = (0.01, 0.05, 0.1, 0.2, 0.3, 0.5)
_SLACK = 1e-12


def has_both_classes(model: Measured) -> bool:
    return "curve" in model.total and min(model.total["classes"]) > 0


def _counts(curve: Curve) -> tuple[Array, Array]:
    """False and true positives from the origin, at enough thresholds to trace every turn."""
    sides = curve.false_positives, curve.true_positives
    found = np.concatenate([np.searchsorted(side, _LEVELS * side[-1]) for side in sides])
    cells = distinct(
        np.clip(np.concatenate([found - 1, found, [len(sides[0])]]), 0, len(sides[0]) - 1)
    )
    return np.append(0.0, sides[0][cells]), np.append(0.0, sides[1][cells])


def _lines(
    cast: Cast,
    trace: Callable[[Array, Array], tuple[Array, Array]],
    in_use: Callable[[Measured], Point | None] = lambda _: None,
) -> tuple[Panel]:
    lines = (
        series(model.name, *thinned(*trace(*_counts(model.total["curve"]))), mark=in_use(model))
        for model in cast.shown
    )
    return (Panel(tuple(lines)),)


def _values(model: Measured, first: str, second: str) -> Point | None:
    one, other = (model.result.metrics[metric].value for metric in (first, second))
    return None if one is None or other is None else (one, other)


def _marks_noted(panels: tuple[Panel]) -> tuple[Remark, ...]:
    return only_if(any(line.mark for line in panels[0].series), Remark("in_use"))


def roc(cast: Cast) -> Plot:
    def in_use(model: Measured) -> Point | None:
        point = _values(model, "specificity", "recall")
        return point and (1 - point[0], point[1])

    # The loosest rate at which the models still have something left to catch.
    for rate in _ALARM_RATES:
        caught = {model.name: _caught_within(model.total["curve"], rate) for model in cast.shown}
        if min(caught.values()) < _NEARLY_ALL:
            break
    panels = _lines(cast, lambda alarms, hits: (alarms / alarms[-1], hits / hits[-1]), in_use)
    finding = leaders(Remark("catch", shares={"rate": rate}), caught)
    remarks = (finding, *_marks_noted(panels), *cast.notes)
    axes = share_axis("false_alarms"), share_axis("caught")
    return Plot("roc", *axes, panels, remarks, diagonal("chance"))


def _caught_within(curve: Curve, rate: float) -> float:
    allowed = rate * curve.all_negatives * (1 + _SLACK)
    cells = np.searchsorted(curve.false_positives, allowed, side="right")
    return float(curve.true_positives[cells - 1] / curve.all_positives) if cells else 0.0


def _positive_share(cast: Cast) -> float:
    classes = cast.lead.total["classes"]
    return float(classes[1] / classes.sum())


def precision_recall(cast: Cast) -> Plot:
    def trace(alarms: Array, hits: Array) -> tuple[Array, Array]:
        """In steps, as average precision counts it: a slope across a tie would flatter."""
        rises = np.flatnonzero(np.diff(hits) > 0) + 1
        recall = np.column_stack([hits[rises - 1], hits[rises]]).ravel() / hits[-1]
        return recall, np.repeat(hits[rises] / (hits + alarms)[rises], 2)

    def right_at(curve: Curve, recall: float) -> float:
        wanted = recall * curve.all_positives * (1 - _SLACK)
        cell = np.searchsorted(curve.true_positives, wanted)
        hits = curve.true_positives[cell]
        return float(hits / (hits + curve.false_positives[cell]))

    for recall in _WANTED_RECALLS:
        right = {model.name: right_at(model.total["curve"], recall) for model in cast.shown}
        if max(right.values()) < _NEARLY_ALL:
            break
    chance = _positive_share(cast)
    remarks = (
        leaders(Remark("right", shares={"recall": recall}), right),
        Remark("chance", shares={"share": chance}),
        *cast.notes,
    )
    panels = _lines(cast, trace, lambda model: _values(model, "recall", "precision"))
    axes = share_axis("caught"), share_axis("flagged_rightly")
    return Plot(
        "precision_recall", *axes, panels, remarks, Guide("chance", (0, 1), (chance, chance))
    )


def gain(cast: Cast) -> Plot:
    def trace(alarms: Array, hits: Array) -> tuple[Array, Array]:
        return (alarms + hits) / (alarms[-1] + hits[-1]), hits / hits[-1]

    chance = _positive_share(cast)
    reviewed = next((share for share in _REVIEWED if share >= chance), _REVIEWED[-1])
    found = {}
    for model in cast.shown:
        curve = model.total["curve"]
        counts = (np.append(0.0, side) for side in (curve.false_positives, curve.true_positives))
        found[model.name] = float(np.interp(reviewed, *trace(*counts)))
    remarks = (
        leaders(Remark("found", shares={"reviewed": reviewed}), found),
        Remark("ceiling", shares={"share": min(1.0, reviewed / chance)}),
        *cast.notes,
    )
    axes = share_axis("reviewed"), share_axis("caught")
    return Plot("gain", *axes, _lines(cast, trace), remarks, diagonal("chance"))


def detection(cast: Cast, allowed: int) -> Plot:
    normals = max(int(cast.lead.total["curve"].negative_rows.sum()), 2)
    counts = distinct(
        np.append(np.geomspace(1, normals, 80).round(), min(max(allowed, 1), normals))
    )
    lines = tuple(_detection_line(model, counts, allowed) for model in cast.shown)
    found = {m.name: m.result.metrics[f"detection_rate@{allowed}"].value or 0.0 for m in cast.shown}
    remarks = (leaders(Remark("found", numbers={"allowed": allowed}), found), *cast.notes)
    x = Axis("false_positives", 1, normals, "count", log=True)
    return Plot("detection", x, share_axis("detected"), (Panel(lines),), remarks)


def _detection_line(model: Measured, counts: Array, allowed: int) -> Series:
    """Cells between two counts are merged first, which leaves the rate at each count exact."""
    curve: Curve = model.total["curve"]
    merged = np.searchsorted(counts, np.cumsum(curve.negative_rows))
    sums = sum_by(merged, curve.sums[:, ::-1], len(counts))
    coarse = Curve(sums[:, ::-1], -counts[::-1])
    rates = np.array([detection_rate(coarse, count) for count in counts])
    mark = (allowed, float(rates[counts == allowed][0])) if allowed in counts else None
    return series(model.name, counts, rates, mark=mark)
