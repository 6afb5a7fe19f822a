"""Fine cells that partitions share, as they cannot be sorted together."""

from dataclasses import dataclass

import numpy as np

from reportgen.stats.arrays import Array, distinct
from reportgen.stats.bins import bin_of
from reportgen.stats.tally import Sample

SAMPLED_ROWS = 2**18
"""A grid through a sample of so many keeps the metrics that need an order within 1e-5."""
_AS_GOOD_AS_EXACT = 2**44


def cells_for(rows: int, usually: int = SAMPLED_ROWS) -> int:
    """Among few rows, even one out of order would show."""
    return _AS_GOOD_AS_EXACT if rows < SAMPLED_ROWS else usually


def steps_for(sample: Sample, cells: int) -> int:
    """What makes up for a sample of fewer rows than that."""
    return 1 if sample.is_whole else -(-cells // sample.limit)


@dataclass(frozen=True)
class Grid:
    points: Array
    """Ascending. Each is a cell by itself, as many rows may share its value."""
    steps: int = 1
    """The equal cells into which each gap between points is cut."""

    @classmethod
    def through(cls, *points: Array, steps: int = 1) -> "Grid":
        return cls(distinct(np.concatenate(points)), steps)

    def levels(self, values: Array) -> Array:
        """Whole numbers from 0 that rise with the cells."""
        reached, start, _, step = self._placed(values)
        return reached * (self.steps + 1) + (step.astype(np.intp) + 1) * (values > start)

    def cut(self, values: Array) -> tuple[Array, Array]:
        """The values to tally and the points to tally them on, without listing every step."""
        if self.steps == 1:
            return values, self.points
        _, start, width, step = self._placed(values)
        moved = np.maximum(start + step * width, np.nextafter(start, np.inf))
        # Beyond the outermost points there are few values, and each stays as it is.
        moved = np.where(width > 0, np.minimum(moved, values), values)
        return moved, distinct(moved)

    def _placed(self, values: Array) -> tuple[Array, Array, Array, Array]:
        """How many points each value reaches, the last of them, a step's width and its number."""
        reached = bin_of(values, self.points)
        start = np.append(self.points[:1], self.points)[reached]
        width = np.pad(np.diff(self.points / self.steps), 1)[reached]
        step = np.divide(values - start, width, out=np.zeros(len(values)), where=width > 0)
        return reached, start, width, np.minimum(np.floor(step), self.steps - 1)
