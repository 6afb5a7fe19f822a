import numpy as np
import pytest

from reportgen.stats.grid import Grid


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("steps", [2, 100, 2**32])
def test_a_values_cell_keeps_its_order_whatever_it_is_tallied_with(seed, steps):
    """Rounded values fall on the steps themselves, where floating point could split a tie."""
    random = np.random.default_rng(seed)
    values = np.sort(random.normal(size=3000).round(2))
    grid = Grid.through(random.choice(values, 20), steps=steps)

    moved, _ = grid.cut(values)

    assert (np.diff(moved) >= 0).all()
    assert (np.diff(grid.levels(values)) >= 0).all()
    assert np.array_equal(grid.cut(values[::7])[0], moved[::7])
    assert np.array_equal(np.isin(moved, grid.points), np.isin(values, grid.points))
    assert (values - moved).max() <= np.diff(grid.points).max() / steps * 1.001


def test_values_beyond_the_points_stay_as_they_are():
    moved, points = Grid(np.array([0.0, 1.0]), 2).cut(np.array([-3, 0.6, 0.9, 1, 7, 8]))
    assert moved.tolist() == [-3, 0.5, 0.5, 1, 7, 8]
    assert points.tolist() == [-3, 0.5, 1, 7, 8]
