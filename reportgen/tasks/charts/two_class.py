"""The charts of binary classification and anomaly detection."""

from collections.abc import Iterator, Sequence
from typing import Any

from reportgen.results.charts import Chart, Matrix, MatrixChart, Remark
from reportgen.results.metrics import MetricInfo
from reportgen.rows.rows import Rows
from reportgen.tasks import confusion
from reportgen.tasks import two_class_metrics as metrics
from reportgen.tasks.charts import curves, scores
from reportgen.tasks.charts.calibration import calibration, tally_by_octave
from reportgen.tasks.charts.cast import Cast, Measured, about, leaders
from reportgen.tasks.charts.charter import Charter
from reportgen.tasks.task import Plan
from reportgen.tasks.two_class import TwoClassTask

_MODELS_TOLD = 2
_RARE_UNDER = 0.05


class TwoClassCharter(Charter[TwoClassTask]):
    def __init__(self, task: TwoClassTask, plans: Sequence[Plan]) -> None:
        super().__init__(task, plans)
        self._by_place = scores.rulers_for(plans, [task.score_sign(m) for m in range(len(plans))])
        self.rulers = {
            name: ruler for name, place in self.places.items() if (ruler := self._by_place[place])
        }

    def tally(self, rows: Rows) -> dict[str, Any]:
        ruler = self._by_place[rows.model]
        return {"by_threshold": ruler.tally(rows)} if ruler else {}

    def _distribution(self, scored: Cast) -> Chart:
        return scores.distribution(scored, self.rulers, min(self.task.class_rows.values()))

    def _cost(self, scored: Cast) -> Iterator[Chart | None]:
        for metric in metrics.cost(self.task.evaluation.costs):
            yield scores.cost(scored, self.rulers, metric)

    def _confusion(self, cast: Cast) -> MatrixChart | None:
        cast = cast.having(lambda model: "classed" in model.total)
        if not cast.shown:
            return None
        names = self.task.class_names
        panels = []
        for model in cast.shown:
            hits = confusion.hits(model.total)
            misses = confusion.labelled(model.total) - hits
            counts = (hits[0], misses[0]), (misses[1], hits[1])
            cells = tuple(tuple(float(f"{count:.12g}") for count in row) for row in counts)
            panels.append(Matrix(model.name, names, names, cells))
        findings = [finding for model in cast.shown[:_MODELS_TOLD] if (finding := _errors(model))]
        right = {model.name: float(confusion.accuracy(model.total)) for model in cast.shown}
        remarks = (*(findings or [leaders(Remark("right"), right)]), *self.weighted, *cast.notes)
        return MatrixChart("confusion", "actual_class", "predicted_class", tuple(panels), remarks)


def _errors(model: Measured) -> Remark | None:
    recall, specificity = (model.result.metrics[name].value for name in ("recall", "specificity"))
    if recall is None or specificity is None:
        return None
    return Remark("errors", about(model), {"missed": 1 - recall, "alarms": 1 - specificity})


class BinaryCharter(TwoClassCharter):
    def tally(self, rows: Rows) -> dict[str, Any]:
        tallies = super().tally(rows)
        ruler, sizes = self._by_place[rows.model], self.task.class_rows
        rare = sizes.get(self.task.class_names[1], 0) < _RARE_UNDER * sum(sizes.values())
        if rare and ruler and ruler.axis.quantity == "probability":
            tallies["by_octave"] = tally_by_octave(rows)
        return tallies

    def charts(self, cast: Cast, primary: MetricInfo) -> Iterator[Chart | None]:
        scored = cast.having(curves.has_both_classes)
        if scored.shown:
            yield curves.roc(scored)
            yield curves.precision_recall(scored)
        yield self._confusion(cast)
        yield calibration(cast, "stated_probability", "observed_positive")
        if scored.shown:
            yield curves.gain(scored)
            yield self._distribution(scored)
            shown = metrics.F1, metrics.PRECISION, metrics.RECALL
            yield scores.by_threshold(scored, self.rulers, shown)
            yield from self._cost(scored)


class AnomalyCharter(TwoClassCharter):
    def charts(self, cast: Cast, primary: MetricInfo) -> Iterator[Chart | None]:
        scored = cast.having(curves.has_both_classes)
        if scored.shown:
            yield curves.roc(scored)
            allowed = self.task.evaluation.false_positives[-1]
            yield curves.detection(scored, allowed if primary.cutoff is None else primary.cutoff)
            yield self._distribution(scored)
            yield from self._cost(scored)
