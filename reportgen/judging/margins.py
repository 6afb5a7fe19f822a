"""How much worse one value of a metric is than another, and how sure that is."""

import math

from reportgen.results.judgements import Comparison
from reportgen.results.metrics import MetricInfo, MetricValue


def drop(
    info: MetricInfo, now: MetricValue, before: MetricValue, paired: Comparison | None = None
) -> MetricValue:
    """Positive where `now` is worse. `paired` is `now` minus `before` on the same rows."""
    if now.value is None or before.value is None:
        return MetricValue(None)
    size = info.merit(before.value) - info.merit(now.value)
    ends = _paired_ends(info, now, before, paired) or _independent_ends(info, now, before, size)
    return MetricValue(size, *ends) if ends else MetricValue(size)


def _paired_ends(
    info: MetricInfo, now: MetricValue, before: MetricValue, paired: Comparison | None
) -> tuple[float, float] | None:
    if paired is None or paired.low is None or paired.high is None:
        return None
    as_is, turned = (paired.low, paired.high), (-paired.high, -paired.low)
    if info.better != "zero":
        return turned if info.better == "higher" else as_is
    sides = {_side_of_zero(now), _side_of_zero(before)}
    if sides in ({1}, {-1}):
        return as_is if sides == {1} else turned
    # Across zero the difference does not give the change in size, but it does bound it.
    reach = max(abs(paired.low), abs(paired.high))
    mine, theirs = _merit_range(info, now), _merit_range(info, before)
    if mine is None or theirs is None:
        return -reach, reach
    return max(-reach, theirs[0] - mine[2]), min(reach, theirs[2] - mine[0])


def _independent_ends(
    info: MetricInfo, now: MetricValue, before: MetricValue, size: float
) -> tuple[float, float] | None:
    """Newcombe's square-and-add. On shared rows it errs on the wide side."""
    mine, theirs = _merit_range(info, now), _merit_range(info, before)
    if mine is None or theirs is None:
        return None
    return (
        size - math.hypot(mine[2] - mine[1], theirs[1] - theirs[0]),
        size + math.hypot(mine[1] - mine[0], theirs[2] - theirs[1]),
    )


def _merit_range(info: MetricInfo, metric: MetricValue) -> tuple[float, float, float] | None:
    """The worst, measured and best merit within the interval."""
    if metric.value is None or metric.low is None or metric.high is None:
        return None
    worst, best = sorted((info.merit(metric.low), info.merit(metric.high)))
    if info.better == "zero" and not _side_of_zero(metric):
        best = 0.0
    return worst, info.merit(metric.value), best


def _side_of_zero(metric: MetricValue) -> int:
    if metric.low is None or metric.high is None:
        return 0
    return (metric.low > 0) - (metric.high < 0)
