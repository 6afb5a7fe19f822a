"""What other thresholds would have given."""

from collections.abc import Sequence

import numpy as np

from reportgen.results.data import Decision
from reportgen.results.metrics import OperatingPoint
from reportgen.stats.arrays import Array
from reportgen.stats.curves import Curve
from reportgen.stats.tally import View
from reportgen.tasks import confusion
from reportgen.tasks.metric import Metric
from reportgen.tasks.two_class_metrics import POSITIVE

RECALL_TARGETS = (0.5, 0.75, 0.9, 0.95)
SHOWN = ("precision", "recall", "specificity", "f1", "accuracy", "cost")
OPTIMISED = ("f1", "cost")


def at_thresholds(curve: Curve, cells: Array | slice = slice(None)) -> View:
    """A view for the metrics of decisions, with the curve's thresholds along the leading axis."""
    return _flagging(curve, curve.true_positives[cells], curve.false_positives[cells])


def _flagging(curve: Curve, found: Array, false_alarms: Array) -> View:
    negatives, positives = float(curve.all_negatives), float(curve.all_positives)
    classed = np.empty((3, 2, len(found)))
    classed[0] = negatives - false_alarms, found
    classed[1] = [[negatives], [positives]]
    classed[2, POSITIVE] = found + false_alarms
    classed[2, 1 - POSITIVE] = negatives + positives - classed[2, POSITIVE]
    return {"classed": np.moveaxis(classed, -1, 0), "weight": negatives + positives}


def threshold_curve(total: View) -> Curve:
    """On the column that the `threshold` setting applies to. Low scores are negated if positive."""
    curve: Curve = total.get("probability_curve") or total["curve"]
    return curve


def _best_places(curve: Curve, cells: Array, metrics: Sequence[Metric]) -> dict[str, int]:
    """Which of the cells is best on each metric, unless it is better to flag nothing."""
    reached = (np.append(sums[cells], 0) for sums in (curve.true_positives, curve.false_positives))
    view = _flagging(curve, *reached)
    places = {m.info.id: int(np.argmax(m.info.merit(m.formula(view)))) for m in metrics}
    return {name: place for name, place in places.items() if place < len(cells)}


def operating_points(
    total: View, metrics: Sequence[Metric], decision: Decision | None, sign: int
) -> tuple[OperatingPoint, ...]:
    """Thresholds that reach some recalls, those that are best on these rows, and the one in use."""
    curve = threshold_curve(total)
    if min(curve.all_positives, curve.all_negatives) <= 0 or len(curve.values) < 2:
        return ()
    shown = {m.info.id: m for name in SHOWN for m in metrics if m.info.id == name}

    def point(view: View, threshold: float, best_for: tuple[str, ...] = ()) -> OperatingPoint:
        values = {name: confusion.defined(m.formula(view).item()) for name, m in shown.items()}
        flagged = (confusion.predicted(view)[..., POSITIVE] / view["weight"]).item()
        return OperatingPoint(threshold, values, flagged, best_for, in_use=view is total)

    cells = np.flatnonzero(curve.positives > 0)
    best = _best_places(curve, cells, [shown[name] for name in OPTIMISED if name in shown])
    targets = np.multiply(RECALL_TARGETS, curve.all_positives * (1 - 1e-12))
    picked = {*np.searchsorted(curve.true_positives[cells], targets).tolist(), *best.values()}
    points = [
        point(
            at_thresholds(curve, cells[[place]]),
            sign * float(curve.thresholds[cells[place]]),
            tuple(name for name, found in best.items() if found == place),
        )
        for place in picked
    ]
    if decision and decision.threshold is not None:
        points.append(point(total, decision.threshold))
    return tuple(sorted(points, key=lambda p: (p.flagged, not p.in_use)))
