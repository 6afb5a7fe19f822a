"""Sentence similarity: how well predictions follow gold scores, on whatever scale."""

from collections.abc import Callable

import numpy as np

from reportgen.manifest.settings import Evaluation
from reportgen.rows.rows import Rows
from reportgen.stats import moments
from reportgen.stats.arrays import Array, distinct, run_starts
from reportgen.stats.bins import bin_of, even_levels, quantile_edges
from reportgen.stats.grid import SAMPLED_ROWS, Grid
from reportgen.stats.histogram import Histogram
from reportgen.stats.moments import pair_code
from reportgen.stats.tally import Sample, Tally, View
from reportgen.tasks.metric import SIGNED_UNIT, Metric, Spread, info
from reportgen.tasks.task import Plan, Preview, Task, largest

_SIDES = ("label", "prediction")
_COARSE_LEVELS = 32
_FINE_LEVELS = 1024


def _correlation(family: str, formula: Callable[[View], Array]) -> Metric:
    def where_both_vary(t: View) -> Array:
        return np.where(all(extent.varies for extent in t["extents"]), formula(t), np.nan)

    return Metric(
        info(family, "higher", SIGNED_UNIT),
        where_both_vary,
        Spread.BOUNDED,
        undefined="no_variation",
    )


def _levels(values: Array) -> Array:
    return np.unique(values, return_inverse=True)[1]


def _every_pair(rows: Rows) -> Histogram:
    """For `spearman` alone: a cell for each row, ties not merged, which spares a second sort."""
    order = np.argsort(rows["prediction"])
    predicted = np.cumsum(run_starts(rows["prediction"][order])) - 1
    gold = rows.shared.of("levels", lambda: _levels(rows["label"]))[order]
    weight = np.ones(len(rows)) if rows.weight is None else rows.weight[order]
    return Histogram(weight, pair_code(predicted, gold))


def _sides(rows: Rows) -> dict[str, Array]:
    return {side: rows[side] for side in _SIDES}


class Similarity(Task):
    """Rows have `label` and `prediction`."""

    naive_kind = "no_correlation"
    naive_values = {"pearson": 0.0, "spearman": 0.0}  # noqa: RUF012
    outputs = ("prediction",)

    @classmethod
    def metrics(cls, evaluation: Evaluation) -> tuple[Metric, ...]:
        return (
            _correlation("pearson", lambda t: moments.pearson(t["moments"])),
            _correlation("spearman", lambda t: moments.spearman(t["pairs"])),
        )

    def headline(self) -> tuple[str, ...]:
        return "pearson", "spearman"

    def preview(self, rows: Rows) -> Preview:
        return {"sample": rows.sample(self.sample_size, **_sides(rows))}

    def plan(self, preview: Preview) -> Plan:
        levels = even_levels(_COARSE_LEVELS)
        edges = [quantile_edges(preview["sample"][side], levels) for side in _SIDES]
        return {**preview, "edges": edges}

    def sketch(self, rows: Rows, size: int) -> Preview:
        """The heaviest rows each get a level, as their ranks count the most."""
        sketch = {"sample": rows.sample(size, **_sides(rows))}
        if rows.weight is None:
            return sketch
        heaviest = Sample.of(-rows.weight, _FINE_LEVELS, tiebreak=rows["hash"], **_sides(rows))
        return sketch | {"heaviest": heaviest}

    def grids(self, sketch: Preview, rows: int) -> Plan:
        """Every pair of levels may have a cell, so that levels are few unless rows are."""
        sample, levels = sketch["sample"], SAMPLED_ROWS if rows < SAMPLED_ROWS else _FINE_LEVELS

        def grid(side: str) -> Grid:
            # Taken twice, as a value that most rows share would use up the levels.
            spreads = sample[side], distinct(sample[side])
            edges = distinct(
                np.concatenate([quantile_edges(s, even_levels(levels)) for s in spreads])
            )
            steps = 1 if sample.is_whole else max(1, round(levels / max(len(edges), 1)))
            heaviest = [sketch["heaviest"][side]] if "heaviest" in sketch else []
            return Grid.through(edges, *heaviest, steps=steps)

        return {"grids": [*map(grid, _SIDES)]}

    def tally(self, rows: Rows, plan: Plan) -> Tally:
        label, prediction = sides = [rows[side] for side in _SIDES]
        if self.partitioned:
            exact = Histogram.of(pair_code(*map(Grid.levels, plan["grids"], sides)), rows.weight)
        else:
            exact = _every_pair(rows)
        height, width = (len(edges) + 1 for edges in plan["edges"])
        across, down = map(bin_of, sides, plan["edges"])
        cells = pair_code(*np.divmod(np.arange(height * width), width))
        coarse = Histogram(rows.sum_in(across * width + down, len(cells)), cells).without_gaps()
        return Tally(
            {**rows.sizes, "moments": rows.moments(label, prediction), "pairs": coarse},
            {"pairs": exact, "extents": [rows.extent(side) for side in sides]},
        )

    def worst_cases(self, rows: Rows, plan: Plan) -> Sample | None:
        """By the gap between the two sides, each in its own standard deviations."""
        sample = plan["sample"]
        if not all(sample[side].std() > 0 for side in _SIDES):
            return None
        gold, said = ((rows[side] - sample[side].mean()) / sample[side].std() for side in _SIDES)
        return largest(np.abs(said - gold), rows["hash"], rows["label"], rows["prediction"])
