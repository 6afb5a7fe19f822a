"""What happened against the probability that was given."""

import numpy as np

from reportgen.results.charts import Panel, Plot, Remark
from reportgen.stats.arrays import Array
from reportgen.tasks.charts.cast import Cast, about
from reportgen.tasks.charts.points import diagonal, series, share_axis

_LEAST_CASES = (5, 20)
_CHANCE_FROM = 0.05


def _pooled(by_bin: Array, least: float) -> Array:
    """Neighbouring bins joined until each has enough cases for its share to mean something."""
    starts, gathered = [0], 0.0
    for place, cases in enumerate(by_bin[0]):
        if gathered >= least and by_bin[0, place:].sum() >= least:
            starts.append(place)
            gathered = 0.0
        gathered += cases
    return np.add.reduceat(by_bin, starts, axis=1)


def calibration(cast: Cast, stated_quantity: str, observed_quantity: str) -> Plot | None:
    cast = cast.having(lambda model: "calibration" in model.total)
    lines, gaps = [], []
    for model in cast.shown:
        rows = model.total["rows"]
        by_bin = model.total["calibration"] * rows / model.total["weight"]
        cases, stated, came_true = _pooled(by_bin, np.clip(rows / 20, *_LEAST_CASES))
        said, seen = stated / cases, came_true / cases
        lines.append(series(model.name, said, seen, form="dotted_line"))
        # A wide gap in a handful of cases tells less than a modest one in many.
        telling = np.abs(seen - said) * np.sqrt(cases)
        place = telling.argmax()
        gaps.append(
            (telling[place], model, {"stated": float(said[place]), "observed": float(seen[place])})
        )
    if not lines:
        return None
    _, model, shares = max(gaps, key=lambda gap: gap[0])
    remarks = (
        Remark("gap", about(model), shares),
        Remark("chance" if model.total["calibration_p"] >= _CHANCE_FROM else "key"),
        *cast.notes,
    )
    axes = share_axis(stated_quantity), share_axis(observed_quantity)
    return Plot("calibration", *axes, (Panel(tuple(lines)),), remarks, diagonal("calibrated"))
