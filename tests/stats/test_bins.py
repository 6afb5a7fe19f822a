import numpy as np
import pytest

from reportgen.stats.bins import bin_of, quantile_edges, tail_levels
from reportgen.stats.tally import Sample

ROWS = 70_000
DRAWS = {
    "signed": lambda rng: rng.normal(size=ROWS),
    "saturated": lambda rng: 1 / (1 + np.exp(-30 * rng.normal(size=ROWS))),
    "far from zero": lambda rng: 1e9 + rng.normal(size=ROWS),
    "beyond float32": lambda rng: rng.normal(size=ROWS) * 10.0 ** rng.integers(-300, 300, ROWS),
    "both zeros": lambda rng: rng.choice([-1.0, -0.0, 0.0, 1e-320, 2.5], ROWS),
    "sorted": lambda rng: np.sort(rng.random(ROWS)),
    "periodic": lambda rng: np.arange(ROWS) % 61 + rng.random(ROWS),
}


@pytest.mark.parametrize("draw", DRAWS.values(), ids=DRAWS)
def test_bins_are_those_of_a_plain_search(draw):
    values = draw(np.random.default_rng(0))
    edges = quantile_edges(values, tail_levels(64))
    assert np.array_equal(bin_of(values, edges), np.digitize(values, edges))


@pytest.mark.parametrize("limit", [1, 10, 5000])
@pytest.mark.parametrize("draw", DRAWS.values(), ids=DRAWS)
def test_the_first_rows_are_those_of_a_full_sort(draw, limit):
    rank = draw(np.random.default_rng(0))
    assert np.array_equal(Sample.first(rank, limit), np.argsort(rank, kind="stable")[:limit])
