"""What comparisons and rules look at."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from reportgen.measuring.estimating import Measurement
from reportgen.measuring.measure import Measured, MeasuredModel
from reportgen.results.data import DataSummary
from reportgen.results.metrics import ModelResult
from reportgen.stats.significance import holm
from reportgen.tasks.metric import Metric
from reportgen.tasks.task import Task

T = TypeVar("T")


@dataclass(frozen=True)
class Facts:
    task: Task
    measured: Measured
    metrics: dict[str, Metric]
    primary: str
    rows: int
    data: DataSummary
    results: dict[str, ModelResult]
    training: dict[str, Measurement] = field(default_factory=dict)
    discredited: frozenset[str | None] = frozenset()
    """The models with a critical finding so far."""

    @property
    def models(self) -> tuple[MeasuredModel, ...]:
        return self.measured.models

    @property
    def confidence(self) -> float:
        return self.measured.estimator.confidence

    def having(self, metric: str) -> Iterator[tuple[MeasuredModel, float]]:
        """Each model that has a value for the metric, with that value."""
        for model in self.models:
            if estimate := model.whole.estimates.get(metric):
                yield model, estimate.value

    def having_both(self, first: str, second: str) -> Iterator[tuple[MeasuredModel, float, float]]:
        for model, value in self.having(first):
            if other := model.whole.estimates.get(second):
                yield model, value, other.value

    def merit(self, measurement: Measurement, metric: str | None = None) -> float | None:
        """The value, of the primary metric unless one is named, turned so that more is better."""
        name = metric or self.primary
        estimate = measurement.estimates.get(name)
        return None if estimate is None else self.metrics[name].info.merit(estimate.value)

    def lead(self, first: Measurement, second: Measurement) -> float:
        """By how much the first is better on the primary metric, which both must have."""
        merit = self.metrics[self.primary].info.merit
        return merit(first.estimates[self.primary].value) - merit(
            second.estimates[self.primary].value
        )

    @property
    def leader(self) -> MeasuredModel | None:
        """The model with the best primary metric, of those not discredited if there are any."""
        models = (model for model, _ in self.having(self.primary))
        return max(
            models,
            key=lambda m: (m.name not in self.discredited, self.merit(m.whole) or 0),
            default=None,
        )

    def clearly(self, tested: Sequence[tuple[T, float | None]]) -> list[T]:
        """Those whose p-value is under 1 - confidence after Holm's correction."""
        adjusted = holm([p_value for _, p_value in tested])
        return [
            subject
            for (subject, _), p_value in zip(tested, adjusted, strict=True)
            if p_value is not None and p_value < 1 - self.confidence
        ]
