"""What runs on each partition. Only things that add come back."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations, starmap
from typing import Any

import numpy as np

from reportgen.measuring.partition import SLICE_BUCKETS, Partition
from reportgen.rows.rows import Rows
from reportgen.stats.arrays import Array
from reportgen.stats.grid import SAMPLED_ROWS
from reportgen.stats.tally import Tally, add
from reportgen.tasks import charts
from reportgen.tasks.task import Plan, Preview, Task

_GLANCE = 64
_SAMPLED_IN_ALL_SLICES, _FEWEST_SAMPLED = 2**19, 1024
"""The slices share their sample, as all their grids travel to every worker."""
# A metric that overflows has no value, and says why.
_overflow_is_reported = np.errstate(over="ignore", invalid="ignore")


@_overflow_is_reported
def preview_model(model: int, with_charts: bool, partition: Partition) -> Preview:
    task, rows = partition.task, partition.rows(model)
    preview = _preview(task, rows)
    if task.partitioned and partition.slicings:
        share = _SAMPLED_IN_ALL_SLICES // sum(len(one.slices) for one in partition.slicings)
        size = min(max(share, _FEWEST_SAMPLED), SAMPLED_ROWS)
        preview["slice_sketches"] = [
            [_sketch(task, rows.take(own), size) for own in partition.slices(column)]
            for column in range(len(partition.slicings))
        ]
    return preview | ({"charts": True} if with_charts else {})


def _sketch(task: Task, rows: Rows, size: int) -> list[Any]:
    """The arguments of `Task.grids`."""
    return [task.sketch(rows, size), len(rows)]


def _preview(task: Task, rows: Rows) -> Preview:
    sketched = {"sketch": _sketch(task, rows, SAMPLED_ROWS)} if task.partitioned else {}
    return task.preview(rows) | sketched


def make_plan(task: Task, preview: Preview) -> Plan:
    """Sketches are large, and only their grids go back to the partitions."""
    grids = dict(task.grids(*preview.pop("sketch"))) if task.partitioned else {}
    if "slice_sketches" in preview:
        grids["slice_grids"] = [
            [*starmap(task.grids, own)] for own in preview.pop("slice_sketches")
        ]
    return {**task.plan(preview), **grids}


@_overflow_is_reported
def tally_model(model: int, plans: Sequence[Plan], partition: Partition) -> Tally:
    task, rows, plan = partition.task, partition.rows(model), plans[model]
    tally = task.tally(rows, plan)
    extras: dict[str, Any] = {"outputs": _distinct_outputs(rows, task.outputs)}
    if worst := task.worst_cases(rows, plan):
        worst.columns["name"] = partition.names(worst["row"])
        extras["worst"] = worst
    if "charts" in plan:
        extras["charts"] = charts.tally(task, rows, plans)
    return tally | Tally(whole=extras)


@_overflow_is_reported
def tally_slices(
    model: int, plan: Plan, column: int, places: range, partition: Partition
) -> list[Tally | None]:
    """Of the slices at these places in `Partition.slices`."""
    task, whole, slices = partition.task, partition.rows(model), partition.slices(column)
    rows = whole.own.of("for slices", lambda: task.for_slices(whole, plan).folded(SLICE_BUCKETS))

    def tally(place: int) -> Tally:
        grids = plan["slice_grids"][column][place] if task.partitioned else {}
        return task.tally(rows.take(slices[place]), {**plan, **grids})

    return [tally(place) if len(slices[place]) else None for place in places]


def preview_naive(model: int, plan: Plan, partition: Partition) -> Preview | None:
    rows = partition.naive_rows(model, plan)
    return None if rows is None else _preview(partition.task, rows)


def tally_naive(model: int, plan: Plan, own_plan: Plan, partition: Partition) -> Tally:
    rows = partition.naive_rows(model, plan)
    assert rows is not None
    return partition.task.tally(rows, own_plan)


def _varies(values: Array) -> bool:
    return bool((np.fmin.reduce(values, axis=-1) < np.fmax.reduce(values, axis=-1)).any())


def _distinct_outputs(rows: Rows, names: Sequence[str]) -> frozenset[bytes | None]:
    """The one output that all rows have, or None if they vary."""
    columns = [rows[name] for name in names if name in rows]
    if any(_varies(column[..., :_GLANCE]) or _varies(column) for column in columns):
        return frozenset([None])
    constants = [np.ravel(np.fmin.reduce(column, axis=-1)) + 0.0 for column in columns]
    return frozenset([np.concatenate(constants).tobytes()])


@dataclass(frozen=True)
class PairCounts:
    """Each array is by model and other model."""

    better: Array
    """On how many cases the first does better. -1 where one of the two has no such measure."""
    outputs_differ: Array
    incomparable: int

    def __add__(self, other: "PairCounts") -> "PairCounts":
        return PairCounts(*add(list(vars(self).values()), list(vars(other).values())))


def _equal(first: Array, second: Array) -> bool:
    """The quick comparisons come first, and nearly always settle it."""
    if first is second:
        return True
    alike = partial(np.array_equal, equal_nan=True)
    return alike(first[..., :_GLANCE], second[..., :_GLANCE]) and (
        np.array_equal(first, second) or alike(first, second)
    )


def _same(first: Rows, second: Rows, names: Sequence[str]) -> bool:
    return all(
        (name in first) == (name in second)
        and (name not in first or _equal(first[name], second[name]))
        for name in names
    )


def count_pairs(partition: Partition) -> PairCounts:
    task, models = partition.task, partition.models
    better = np.full((len(models), len(models)), -1)
    differ = np.zeros_like(better)
    losses = [task.losses(rows) for rows in models] if len(models) > 1 else []
    for a, b in combinations(range(len(models)), 2):
        differ[a, b] = differ[b, a] = not _same(models[a], models[b], task.outputs)
        first, second = losses[a], losses[b]
        if first is not None and second is not None:
            better[a, b], better[b, a] = (
                np.count_nonzero(first < second),
                np.count_nonzero(second < first),
            )
    incomparable = sum(not _same(models[0], rows, task.comparable_by) for rows in models[1:])
    return PairCounts(better, differ, incomparable)
