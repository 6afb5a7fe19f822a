"""Sentence similarity: how well predictions follow gold scores, on whatever scale."""

from collections.abc import Callable

import numpy as np

from reportgen.manifest.settings import Evaluation
from reportgen.rows.rows import Rows
from reportgen.stats import moments
from reportgen.stats.arrays import Array, bin_of, even_levels, quantile_edges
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
        return {"sample": rows.sample(self.sample_size, **{side: rows[side] for side in _SIDES})}

    def plan(self, preview: Preview) -> Plan:
        def edges(levels: int) -> list[Array]:
            return [quantile_edges(preview["sample"][side], even_levels(levels)) for side in _SIDES]

        return {**preview, "edges": edges(_COARSE_LEVELS), "grid": edges(_FINE_LEVELS)}

    def tally(self, rows: Rows, plan: Plan) -> Tally:
        label, prediction = sides = [rows[side] for side in _SIDES]
        if self.partitioned:
            exact = Histogram.of(pair_code(*map(bin_of, sides, plan["grid"])), rows.weight)
        else:
            codes = pair_code(rows.shared.of("levels", lambda: _levels(label)), _levels(prediction))
            exact = Histogram.of(codes, rows.weight)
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
        if not all(np.ptp(sample[side]) for side in _SIDES):
            return None
        gold, said = ((rows[side] - sample[side].mean()) / sample[side].std() for side in _SIDES)
        return largest(np.abs(said - gold), rows["hash"], rows["label"], rows["prediction"])
