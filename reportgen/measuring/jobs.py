"""What runs on each partition. Only things that add come back."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import Any

import numpy as np

from reportgen.measuring.partition import SLICE_BUCKETS, Partition
from reportgen.rows.rows import Rows
from reportgen.stats.arrays import Array
from reportgen.stats.tally import Tally, add
from reportgen.tasks import charts
from reportgen.tasks.task import Plan, Preview, Task

_GLANCE = 64
_SKETCHED_ROWS = 2**18
_SKETCHED_IN_ALL_SLICES = 2**19
"""The slices share this, which bounds the size of their tallies however many they are."""
# A metric that overflows has no value, and says why.
_overflow_is_reported = np.errstate(over="ignore", invalid="ignore")


@_overflow_is_reported
def preview_model(model: int, with_charts: bool, partition: Partition) -> Preview:
    task, rows = partition.task, partition.rows(model)
    preview = _preview(task, rows)
    if task.partitioned and partition.slices:
        size = min(_SKETCHED_ROWS, _SKETCHED_IN_ALL_SLICES // len(partition.slices))
        preview["slice_sketches"] = [task.sketch(rows.take(own), size) for own in partition.slices]
    return preview | ({"charts": charts.preview(task, rows)} if with_charts else {})


def _preview(task: Task, rows: Rows) -> Preview:
    sketched = {"sketch": task.sketch(rows, _SKETCHED_ROWS)} if task.partitioned else {}
    return task.preview(rows) | sketched


def make_plan(task: Task, preview: Preview) -> Plan:
    """Sketches are large, and only their grids go back to the partitions."""
    grids = dict(task.grids(preview.pop("sketch"))) if task.partitioned else {}
    if "slice_sketches" in preview:
        grids["slice_grids"] = [task.grids(sketch) for sketch in preview.pop("slice_sketches")]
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
def tally_slices(model: int, plan: Plan, partition: Partition) -> list[Tally | None]:
    task = partition.task
    rows = task.for_slices(partition.rows(model), plan).folded(SLICE_BUCKETS)
    grids = plan.get("slice_grids") or [{}] * len(partition.slices)
    return [
        task.tally(rows.take(own), {**plan, **grid}) if len(own) else None
        for own, grid in zip(partition.slices, grids, strict=True)
    ]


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
