"""What intervals add to the time that metrics take.

They have no switch, so this patches out what exists only for them, and checks that it did.
"""

import datetime
import math
import statistics
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np

from benchmarks.markdown import table
from benchmarks.speed.datasets import manifest_for
from benchmarks.speed.options import Options
from benchmarks.speed.synthetic import MAKERS, Shape
from reportgen.engines import open_engine
from reportgen.manifest.loader import load_manifest
from reportgen.measuring.measure import measure, survey
from reportgen.reading.inputs import open_inputs
from reportgen.results.metrics import MetricValue
from reportgen.rows.layout import Layout
from reportgen.rows.rows import Rows
from reportgen.stats.arrays import Array, sum_by
from reportgen.stats.estimate import Estimate

_ROWS = 1_000_000
_GOAL = 0.5
_METHOD = (
    "Three models of a million rows. The time is that of measuring, from paired rows to metric "
    "values, with no reading, charts or paired tests. Without intervals there is one bucket, whose "
    "sums are plain sums; no binned curve or histogram is tallied; no bucket is left out; and no "
    "interval is made. The two ways take turns, and are checked to give the same values."
)

Values = dict[tuple[str, str], MetricValue]


def _plain_sum_by(group: Array, amounts: Array | None, groups: int) -> Array:
    """Counting into one bin is slower than a sum, which would flatter the intervals."""
    assert groups == 1
    return np.array([float(len(group))]) if amounts is None else amounts.sum(axis=-1)[..., None]


def _plain_sum_in(rows: Rows, cell: Array, cells: int, amounts: Array | None = None) -> Array:
    return sum_by(cell, rows.weighted(amounts), cells)[None]


def _no_curve(rows: Rows, score: Array, positive: Array, edges: Array) -> Array:
    return np.zeros((1, 2, len(edges) + 1))


def _no_bins(values: Array, edges: Array) -> Array:
    return np.empty(0, dtype=np.intp)


_WITHOUT_INTERVALS: dict[str, Any] = {
    "measuring.partition.BUCKETS": 1,
    "rows.rows.sum_by": _plain_sum_by,
    "rows.rows.Rows.sum_in": _plain_sum_in,
    "tasks.two_class.binned_curve": _no_curve,
    "tasks.multiclass.binned_curve": _no_curve,
    "tasks.regression.bin_of": _no_bins,
    "tasks.similarity.bin_of": _no_bins,
    "stats.tally.Tally.leaving_one_out": lambda tally: {},
    "measuring.estimating._estimate": lambda metric, value, *_: Estimate.certain(value),
    "measuring.estimating.Estimator._with_interval": (
        lambda self, metric, estimate, *_: MetricValue(estimate.value)
    ),
}


@contextmanager
def _without_intervals() -> Iterator[None]:
    with ExitStack() as patches:
        for name, stand_in in _WITHOUT_INTERVALS.items():
            patches.enter_context(patch(f"reportgen.{name}", stand_in))
        yield


def _measure(path: Path) -> tuple[float, Values]:
    """The rows are read afresh, as they keep what a measuring derives from them."""
    manifest = load_manifest(path, date=datetime.date.today())
    (evaluation,) = manifest.evaluations
    layout = Layout(evaluation, open_inputs(evaluation, manifest.folder))
    with open_engine(manifest, lambda *_: None) as engine:
        surveyed = survey(layout, manifest, engine)
        started = time.perf_counter()
        models = measure(surveyed, manifest, with_charts=False).models
        seconds = time.perf_counter() - started
    return seconds, {(m.name, name): v for m in models for name, v in m.whole.values.items()}


def _check(full: Values, bare: Values) -> None:
    assert full.keys() == bare.keys(), "the patches changed which metrics there are"
    assert any(found.low is not None for found in full.values()), "no interval was made"
    for key, found in bare.items():
        assert found.low is None, f"{key} kept its interval"
        a, b = found.value, full[key].value
        same = a == b if a is None or b is None else math.isclose(a, b, rel_tol=1e-7)
        assert same, f"{key} is {a} without intervals and {b} with them"


def _row(shape: Shape, options: Options) -> list[str]:
    path, turns = manifest_for(shape, options), []
    for _ in range(options.repeats + 1):
        full_time, full_values = _measure(path)
        with _without_intervals():
            bare_time, bare_values = _measure(path)
        _check(full_values, bare_values)
        turns.append((bare_time, full_time))
    bare, full = map(statistics.median, zip(*turns[1:], strict=True))  # The first warms up.
    added = full / bare - 1
    goal = "met" if added <= _GOAL else "missed"
    return [shape.task, f"{bare:.3f} s", f"{full:.3f} s", f"{added:+.0%}", goal]


def tables(options: Options) -> Iterator[str]:
    if rows := [_row(Shape(task, _ROWS), options) for task in MAKERS if options.wants(task)]:
        yield table(["Task", "Without intervals", "With", "Added", f"At most {_GOAL:.0%}"], rows)
        yield _METHOD
