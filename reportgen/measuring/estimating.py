"""From a summed tally to each metric's value and interval."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from reportgen.results.metrics import Caveat, MetricValue
from reportgen.stats.arrays import Array, fold, ratio
from reportgen.stats.distributions import normal_reach
from reportgen.stats.estimate import Estimate
from reportgen.stats.intervals import Interval, bounded_interval, studentised_interval, wilson
from reportgen.stats.tally import Tally, View
from reportgen.tasks.metric import Formula, Metric, Spread

_FEW_CASES = 30
_HEAVY_TAILED_FREEDOM = 20


@dataclass(frozen=True)
class Measurement:
    """Of one model, on all rows or on a slice."""

    total: View
    estimates: dict[str, Estimate]
    """Of the metrics that have a value."""
    values: dict[str, MetricValue]
    """Of those that the model's columns allow."""

    @property
    def rows(self) -> int:
        return round(float(self.total["rows"]))


@dataclass(frozen=True)
class Estimator:
    metrics: Sequence[Metric]
    confidence: float
    seed: int
    units_per_row: float
    """1 where rows (or queries) are independent; less where several share a unit."""
    weighted: bool

    @property
    def plain_rows(self) -> bool:
        """Whether counts of rows follow the binomial law."""
        return self.units_per_row == 1 and not self.weighted

    @np.errstate(all="ignore")
    def measure(self, tally: Tally, sampled: Sequence[str] = ()) -> Measurement:
        total, remainders = tally.total(), tally.leaving_one_out()
        estimates, values = {}, {}
        weights: dict[Formula, Array] = {}
        for metric in (metric for metric in self.metrics if metric.applies_to(total)):
            name = metric.info.id
            value = float(metric.formula(total)) if total["weight"] > 0 else np.nan
            if not np.isfinite(value):
                values[name] = MetricValue(None, reason=_reason(metric, value, total))
                continue
            if metric.over not in weights:
                weights[metric.over] = metric.over(tally.buckets)
            weight = weights[metric.over]
            estimate = _estimate(metric, _within_range(metric, value), weight, remainders)
            if metric.least_error:
                estimate = estimate.no_surer_than(metric.least_error(total, estimate.value))
            rows = float(weight.sum() / total["weight"] * total["rows"])
            estimates[name], values[name] = estimate, self._with_interval(metric, estimate, rows)
            if name in sampled:
                values[name] = replace(values[name], caveat="sampled")
        return Measurement(total, estimates, values)

    def _with_interval(self, metric: Metric, estimate: Estimate, rows: float) -> MetricValue:
        """`rows` is how many the metric is taken over, and `trials` how many are independent."""
        by_row = self.units_per_row == 1
        trials = rows if by_row else max(rows * self.units_per_row, estimate.buckets)
        interval = self._interval(metric, estimate, trials)
        if interval is None or not np.isfinite(interval).all():
            return MetricValue(estimate.value)
        low, high = (_within_range(metric, end) for end in interval)
        low, high = min(low, estimate.value), max(high, estimate.value)
        caveat = self._caveat(metric, estimate, trials)
        return MetricValue(estimate.value, low, high, caveat=caveat)

    def _interval(self, metric: Metric, estimate: Estimate, trials: float) -> Interval | None:
        if metric.spread is Spread.PROPORTION and self.plain_rows:
            return wilson(estimate.value, trials, normal_reach(self.confidence))
        if estimate.left_out is None or metric.spread is Spread.TESTS_ONLY:
            return None
        if metric.spread in (Spread.PROPORTION, Spread.OF_COUNTS, Spread.BOUNDED):
            limits = 0.0 if metric.info.least == 0 else -1.0, 1.0
            of_counts = metric.spread is Spread.OF_COUNTS
            return bounded_interval(estimate, limits, trials, self.confidence, of_counts=of_counts)
        scaled = estimate.on(metric.scale)
        if scaled.standard_error == 0:
            return None
        low, high = studentised_interval(
            scaled, self.confidence, self.seed, symmetric=metric.spread is Spread.RATIO
        )
        return (metric.scale.back(low), metric.scale.back(high)) if metric.scale else (low, high)

    def _caveat(self, metric: Metric, estimate: Estimate, trials: float) -> Caveat | None:
        if metric.spread is Spread.PROPORTION and self.plain_rows:
            return None
        if min(trials, estimate.buckets) < _FEW_CASES:
            return "few_cases"
        heavy = (
            metric.spread in (Spread.MEAN, Spread.RATIO)
            and estimate.freedom < _HEAVY_TAILED_FREEDOM
        )
        return "heavy_tails" if heavy else None


def _within_range(metric: Metric, value: float) -> float:
    least, most = metric.info.least, metric.info.most
    above_least = value if least is None else max(value, least)
    return float(above_least if most is None else min(above_least, most)) + 0.0  # Not -0.0.


def _reason(metric: Metric, value: float, total: View) -> str:
    if total["weight"] <= 0:
        return "no_weight"
    return "overflow" if np.isinf(value) else metric.undefined


def _estimate(metric: Metric, value: float, weight: Array, remainders: View) -> Estimate:
    share = ratio(weight, weight.sum())
    if metric.spread is Spread.NONE:
        return Estimate(value, share, None)
    values = (metric.smooth or metric.formula)(remainders)
    # The stand-in, or the binned tally, tells how the exact value would move.
    moves = values[:-1] - values[-1]
    if len(moves) < len(share):
        share = fold(share, len(moves))
    sound = np.isfinite(moves).all() and np.count_nonzero(share) > 1
    return Estimate(value, share, value + moves if sound else None)
