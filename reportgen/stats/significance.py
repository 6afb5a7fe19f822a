"""Whether a difference is more than chance would explain."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from reportgen.stats.arrays import Array
from reportgen.stats.distributions import normal_reach, sign_p_value, t_p_value, t_reach
from reportgen.stats.estimate import Estimate, Scale
from reportgen.stats.intervals import Interval

FEW_UNITS = 30


@dataclass(frozen=True)
class Outcome:
    test: Literal["paired_t", "mcnemar", "permutation"]
    p_value: float
    interval: Interval


def t_test(gap: float, error: float, cases: int) -> float:
    if error == 0:
        return 1.0 if gap == 0 else sign_p_value(cases, 0)
    return t_p_value(gap / error, cases - 1)


def p_against_zero(estimate: Estimate) -> float | None:
    if estimate.left_out is None:
        return None
    return t_test(estimate.value, estimate.standard_error, estimate.cases)


def p_unpaired(first: Estimate, second: Estimate) -> float | None:
    if first.left_out is None or second.left_out is None:
        return None
    error = math.hypot(first.standard_error, second.standard_error)
    return t_test(first.value - second.value, error, min(first.cases, second.cases))


def _signed_sums(amounts: Array) -> Array:
    sums = np.zeros(1)
    for amount in amounts:
        sums = np.concatenate([sums - amount, sums + amount])
    return sums


def sign_flip_p_value(amounts: Array) -> float:
    """Exact over every choice of signs; the two halves are listed apart, then matched."""
    observed = abs(amounts.sum()) - 1e-9 * np.abs(amounts).sum()
    if observed <= 0:
        return 1.0
    first, second = (np.sort(_signed_sums(half)) for half in np.array_split(amounts, 2))
    as_extreme = len(second) - np.searchsorted(second, observed - first)
    return float(2 * as_extreme.sum() / (len(first) * len(second)))


def _contributions(gap: Estimate) -> Array:
    """What each bucket adds to a difference, for the buckets that add anything."""
    assert gap.left_out is not None
    amounts: Array = gap.value - (1 - gap.share) * gap.left_out
    return amounts[np.abs(amounts) > max(1e-9 * np.abs(amounts).max(), 1e-14 * abs(gap.value))]


def _agreeing(interval: Interval, p_value: float, confidence: float) -> Interval:
    """Stretch an interval to zero if the exact test, which is the judge, cannot rule zero out."""
    low, high = interval
    return (min(low, 0.0), max(high, 0.0)) if p_value >= 1 - confidence else interval


def paired_test(
    first: Estimate, second: Estimate, scale: Scale | None, confidence: float
) -> Outcome | None:
    """A t test on the buckets, or a permutation test where only a few of them differ."""
    gap = first - second
    if (p_value := p_against_zero(gap)) is None:
        return None
    reach = t_reach(confidence, gap.cases - 1) * gap.standard_error
    interval = gap.value - reach, gap.value + reach
    amounts = _contributions(first.on(scale) - second.on(scale))
    if len(amounts) >= FEW_UNITS:
        return Outcome("paired_t", p_value, interval)
    p_value = sign_flip_p_value(amounts) if gap.value else 1.0
    return Outcome("permutation", p_value, _agreeing(interval, p_value, confidence))


def mcnemar_test(fixed: int, broken: int, rows: int, confidence: float) -> Outcome:
    """The exact test, with Bonett and Price's interval for the gain in accuracy."""
    gained, lost = (fixed + 1) / (rows + 2), (broken + 1) / (rows + 2)
    error = math.sqrt((gained + lost - (gained - lost) ** 2) / (rows + 2))
    reach = normal_reach(confidence) * error
    interval = max(gained - lost - reach, -1.0), min(gained - lost + reach, 1.0)
    p_value = sign_p_value(fixed, broken)
    return Outcome("mcnemar", p_value, _agreeing(interval, p_value, confidence))


def holm(p_values: Sequence[float | None]) -> list[float | None]:
    """Holm's adjusted p-values. Tests that could not be made do not count."""
    tested = sorted((p, index) for index, p in enumerate(p_values) if p is not None)
    adjusted: list[float | None] = [None] * len(p_values)
    floor = 0.0
    for place, (p_value, index) in enumerate(tested):
        floor = max(floor, min(1.0, p_value * (len(tested) - place)))
        adjusted[index] = floor
    return adjusted
