"""Tail probabilities and exact tests against SciPy."""

import numpy as np
import pytest
from scipy import stats

from reportgen.stats import distributions, significance
from tests.evaluating import close_to


@pytest.mark.parametrize("freedom", [1, 2, 5, 29, 127, 511])
def test_student_t(freedom):
    for statistic in (0, 0.01, -0.7, 1.96, 4, -12, 60):
        expected = 2 * stats.t.sf(abs(statistic), freedom)
        assert distributions.t_p_value(statistic, freedom) == pytest.approx(expected, 1e-8, 0)
    for confidence in (0.5, 0.95, 0.999):
        expected = stats.t.ppf((1 + confidence) / 2, freedom)
        assert distributions.t_reach(confidence, freedom) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("better", "worse"), [(5, 0), (0, 6), (3, 3), (4, 3), (14, 4), (480, 520), (501_500, 498_500)]
)
def test_the_sign_test(better, worse):
    expected = stats.binomtest(better, better + worse).pvalue
    assert distributions.sign_p_value(better, worse) == close_to(expected, rel=1e-7)


@pytest.mark.parametrize("freedom", [1, 2, 5, 10])
@pytest.mark.parametrize("tail", [0.2, 0.05, 0.01])
def test_chi_square_is_near_enough_where_decisions_are_made(freedom, tail):
    found = distributions.chi_square_p_value(stats.chi2.isf(tail, freedom), freedom)
    assert found == pytest.approx(tail, rel=0.1)


@pytest.mark.parametrize("count", [2, 5, 12])
@pytest.mark.parametrize("digits", [1, 9])
def test_the_sign_flip_test_is_exact(count, digits):
    amounts = np.random.default_rng(count).normal(0.5, 1, count).round(digits)
    exact = stats.permutation_test([amounts], np.sum, permutation_type="samples")
    assert significance.sign_flip_p_value(amounts) == close_to(exact.pvalue)


def test_holm_steps_down_never_falls_and_skips_tests_not_made():
    adjusted = significance.holm([0.04, None, 0.01, 0.03, 0.005, 0.9, 0.6])
    assert adjusted == close_to([0.12, None, 0.05, 0.12, 0.03, 1, 1])
