"""The tail probabilities that the tests need, so that SciPy is not a dependency."""

import math
from functools import lru_cache
from statistics import NormalDist

NORMAL = NormalDist()


def _incomplete_beta(a: float, b: float, x: float) -> float:
    """The regularised incomplete beta function, by its continued fraction."""
    if not 0 < x < 1:
        return float(x >= 1)
    if x > (a + 1) / (a + b + 2):
        return 1 - _incomplete_beta(b, a, 1 - x)
    log_beta = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
    fraction, above, below = 1.0, 1.0, 0.0
    for index in range(1, 100_000):
        m = index // 2
        top = -(a + m) * (a + b + m) if index % 2 else m * (b - m)
        term = top * x / ((a + index - 1) * (a + index))
        above = (1 + term / above) or 1e-300
        below = 1 / ((1 + term * below) or 1e-300)
        fraction *= above * below
        if abs(above * below - 1) < 1e-14:
            break
    return math.exp(a * math.log(x) + b * math.log1p(-x) - log_beta) / (a * fraction)


def t_p_value(statistic: float, freedom: float) -> float:
    """Two-sided."""
    return _incomplete_beta(freedom / 2, 0.5, freedom / (freedom + statistic * statistic))


def normal_reach(confidence: float) -> float:
    """How many standard errors an interval reaches to either side."""
    return NORMAL.inv_cdf((1 + confidence) / 2)


@lru_cache(maxsize=4096)
def t_reach(confidence: float, freedom: int) -> float:
    """By the secant method, between logarithms, where the tail is nearly straight."""

    def miss(log_reach: float) -> float:
        return math.log(t_p_value(math.exp(log_reach), freedom) / (1 - confidence))

    guess = math.log(normal_reach(confidence))
    step, missed = 1 / freedom, miss(guess)
    while abs(missed) > 1e-8:
        guess += step
        before, missed = missed, miss(guess)
        step *= missed / (before - missed)
    return math.exp(guess)


def sign_p_value(better: int, worse: int) -> float:
    """Two-sided and exact: how often a fair coin splits at least so unevenly."""
    fewer, more = sorted((better, worse))
    return 1.0 if more - fewer <= 1 else min(1.0, 2 * _incomplete_beta(more, fewer + 1, 0.5))


def chi_square_p_value(statistic: float, freedom: int) -> float:
    """By Wilson and Hilferty's cube-root approximation."""
    variance = 2 / (9 * freedom)
    return NORMAL.cdf((1 - variance - (statistic / freedom) ** (1 / 3)) / math.sqrt(variance))
