"""The charts of sentence similarity."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from reportgen.results.charts import Chart, Plot, Remark
from reportgen.results.metrics import MetricInfo
from reportgen.rows.rows import Rows
from reportgen.tasks.charts.bands import Bands, origin_of, prediction_amounts, prediction_by_band
from reportgen.tasks.charts.cast import Cast, leaders
from reportgen.tasks.charts.charter import Charter
from reportgen.tasks.charts.points import Lattice, axis_over, count_cells
from reportgen.tasks.charts.regression import clouds
from reportgen.tasks.similarity import Similarity
from reportgen.tasks.task import Plan


class SimilarityCharter(Charter[Similarity]):
    """Each model predicts on a scale of its own, so it has its own axis."""

    def __init__(self, task: Similarity, plans: Sequence[Plan]) -> None:
        super().__init__(task, plans)
        samples = [plan["sample"] for plan in plans]
        self.gold = Lattice(axis_over("gold", [samples[0]["label"]]))
        self.grids = [
            Lattice(axis_over("predicted_similarity", [s["prediction"]])) for s in samples
        ]
        self.origins = list(map(origin_of, plans))
        self.bands = Bands.of_labels(samples[0]["label"])

    def tally(self, rows: Rows) -> dict[str, Any]:
        gold = rows.shared.of("label_cells", lambda: self.gold.cells(rows["label"]))
        amounts = prediction_amounts(rows, self.origins[rows.model])
        return {
            "pairs": count_cells(self.grids[rows.model].cells(rows["prediction"]), gold),
            **self.bands.tally(rows, rows["label"], **amounts),
        }

    def charts(self, cast: Cast, primary: MetricInfo) -> Iterator[Chart | None]:
        cast = cast.few()
        yield self._predicted_gold(cast)
        origins = dict(zip(self.places, self.origins, strict=True))
        quantities = "gold", "predicted_similarity"
        yield prediction_by_band("by_gold", cast, self.bands, origins, quantities)

    def _predicted_gold(self, cast: Cast) -> Plot:
        panels, notes = clouds(cast, "pairs")
        axes = [self.grids[self.places[model.name]].axis for model in cast.shown]
        panels = tuple(replace(panel, x=axis) for panel, axis in zip(panels, axes, strict=True))
        values = ((model.name, model.result.metrics["pearson"].value) for model in cast.shown)
        defined = {name: value for name, value in values if value is not None}
        finding = leaders(Remark("line"), defined, "numbers") if defined else Remark("flat")
        remarks = (finding, Remark("key"), *notes, *cast.notes)
        return Plot("predicted_gold", axes[0], self.gold.axis, panels, remarks)
