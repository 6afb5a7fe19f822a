"""What happened against the probability that was given."""

from dataclasses import replace

import numpy as np

from reportgen.results.charts import Axis, Panel, Plot, Remark
from reportgen.rows.rows import Rows
from reportgen.stats.arrays import Array, sum_by
from reportgen.tasks.charts.cast import Cast, Measured, about
from reportgen.tasks.charts.points import diagonal, series, share_axis

_LEAST_CASES = (5, 20)
_CHANCE_FROM = 0.05
_OCTAVES = 24
_LEAST_EVENTS = 5
_TOPS = (0.002, 0.01, 0.02, 0.1, 0.2, 1.0)
_ROOT_TICKS = (0.0, 0.05, 0.25, 0.5, 1.0)


def tally_by_octave(rows: Rows) -> Array:
    """For a rare class, whose probabilities would nearly all share the lowest of ten even bins.

    Each bin is twice as wide as the last, and holds the weight, stated sum and weight come true.
    """
    stated = rows["probability"]
    bins = np.frexp(np.clip(stated, 2.0**-_OCTAVES, 0.75))[1].astype(np.intp) + _OCTAVES - 1
    outcomes = sum_by(2 * bins + rows["label"], rows.weight, 2 * _OCTAVES).reshape(-1, 2)
    hoped = sum_by(bins, rows.weighted(stated), _OCTAVES)
    return np.stack([outcomes.sum(axis=1), hoped, outcomes[:, 1]])


def _pooled(by_bin: Array, sizes: Array, least: float) -> Array:
    """Neighbouring bins joined until each is large enough for its share to mean something."""
    starts, gathered = [0], 0.0
    for place, size in enumerate(sizes):
        if gathered >= least and sizes[place:].sum() >= least:
            starts.append(place)
            gathered = 0.0
        gathered += size
    return np.add.reduceat(by_bin, starts, axis=1)


def _points(model: Measured, *, rare: bool) -> Array:
    rows, weight = model.total["rows"], model.total["weight"]
    if not rare:
        by_bin = model.total["calibration"] * rows / weight
        return _pooled(by_bin, by_bin[0], np.clip(rows / 20, *_LEAST_CASES))
    by_bin = model.extra["by_octave"] * rows / weight
    # A share near zero rests on its events, not on its cases.
    return _pooled(by_bin, by_bin[1:].mean(axis=0), _LEAST_EVENTS)


def _root_axis(quantity: str, highest: float) -> Axis:
    top = next((top for top in _TOPS if top >= highest), 1.0)
    ticks = tuple(top * tick for tick in _ROOT_TICKS)
    return replace(share_axis(quantity, top), root=True, ticks=ticks)


def calibration(cast: Cast, stated_quantity: str, observed_quantity: str) -> Plot | None:
    cast = cast.having(lambda model: "calibration" in model.total)
    rare = all("charts" in model.total and "by_octave" in model.extra for model in cast.shown)
    lines, gaps = [], []
    for model in cast.shown:
        cases, stated, came_true = _points(model, rare=rare)
        said, seen = stated / cases, came_true / cases
        lines.append(series(model.name, said, seen, form="dotted_line"))
        # A wide gap in a handful of cases tells less than a modest one in many.
        gap = np.sqrt(seen) - np.sqrt(said) if rare else seen - said
        telling = np.abs(gap) * np.sqrt(cases)
        place = telling.argmax()
        # The test is of the ten even bins, so it says nothing of gaps between finer ones.
        if rare or not model.total["calibration_p"] >= _CHANCE_FROM:
            shares = {"stated": float(said[place]), "observed": float(seen[place])}
            gaps.append((telling[place], Remark("gap", about(model), shares)))
    if not lines:
        return None
    finding = max(gaps, key=lambda gap: gap[0])[1] if gaps else Remark("chance")
    remarks = (finding, Remark("key"))
    highest = max(max(*line.x, *line.y) for line in lines)
    x, y = (
        _root_axis(quantity, highest) if rare else share_axis(quantity)
        for quantity in (stated_quantity, observed_quantity)
    )
    guide = diagonal("calibrated", high=x.high)
    return Plot("calibration", x, y, (Panel(tuple(lines)),), (*remarks, *cast.notes), guide)
