"""How many digits a number deserves."""

import math
from collections.abc import Collection, Iterable

SIGNIFICANT = 3
MOST_DECIMALS = 12
MILLION, BILLION = 1e6, 1e9
_NOISE = 1e-10
_LARGEST_PLAIN, _SMALLEST_PLAIN = 1e12, 1e-6


def decimals_for(value: float, significant: int = SIGNIFICANT) -> int:
    """The decimals that show `significant` digits; whole digits are never dropped."""
    if value == 0:
        return 0
    return max(0, significant - 1 - _exponent(value))


def significant_following(value: float, low: float | None, high: float | None) -> int:
    """Three to six digits: as many as reach the second digit of the interval's width."""
    if low is None or high is None or high <= low or value == 0:
        return SIGNIFICANT
    finer = _exponent(value) - _exponent(high - low)
    return min(max(SIGNIFICANT, 2 + finer), 2 * SIGNIFICANT)


def decimals_following(value: float, low: float | None, high: float | None) -> int:
    size = max(abs(value), abs(low or 0), abs(high or 0))
    return decimals_for(size, significant_following(size, low, high))


def _exponent(value: float) -> int:
    return math.floor(math.log10(abs(value)))


def decimals_of_share(low: float | None, high: float | None) -> int:
    """For a metric that ends at 1: two digits of the interval's width, and two to five decimals."""
    if low is None or high is None or high - low < _NOISE:
        return SIGNIFICANT
    return min(max(2, decimals_for(high - low, 2)), 5)


def decimals_typed(value: float) -> int:
    return len(f"{value:.{MOST_DECIMALS}f}".rstrip("0").partition(".")[2])


def decimals_telling_apart(values: Collection[float]) -> int:
    decimals = decimals_for(max(map(abs, values)))
    while decimals < MOST_DECIMALS and len({round(v, decimals) for v in values}) < len(set(values)):
        decimals += 1
    return decimals


def decimals_short_of(value: float, decimals: int, bounds: Iterable[float | None]) -> int:
    """Enough decimals that the value is not rounded onto a bound that it does not reach."""
    unreached = {bound for bound in bounds if bound is not None and bound != value}
    enough = (d for d in range(decimals, MOST_DECIMALS) if round(value, d) not in unreached)
    # A gap too small for any of these is floating-point noise.
    return next(enough, decimals)


def needs_exponent(value: float) -> bool:
    return value != 0 and not _SMALLEST_PLAIN <= abs(value) < _LARGEST_PLAIN
