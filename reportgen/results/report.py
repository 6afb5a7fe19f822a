"""The whole of a run's results, laid out as in `results.json`."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from reportgen.results.charts import Chart
from reportgen.results.data import DataSummary
from reportgen.results.history import History, SkippedRecord
from reportgen.results.judgements import (
    CaseChanges,
    Comparison,
    Finding,
    GateResult,
    RuleChange,
    Verdict,
)
from reportgen.results.metrics import MetricInfo, ModelResult, NaiveReference

SCHEMA_VERSION = 1

_Pair = TypeVar("_Pair", Comparison, CaseChanges)


@dataclass(frozen=True)
class EvaluationResult:
    name: str
    task: str
    rows: int
    primary_metric: str
    baseline: str | None
    verdict: Verdict
    models: tuple[ModelResult, ...]
    """In the manifest's order."""
    naive: NaiveReference
    comparisons: tuple[Comparison, ...]
    """Every pair on the primary metric, and each model against the baseline on every metric."""
    case_changes: tuple[CaseChanges, ...]
    """Every pair, where the task has such a measure."""
    findings: tuple[Finding, ...]
    """Most serious first."""
    gates: tuple[GateResult, ...]
    metrics: dict[str, MetricInfo]
    """Every metric of the task, in display order."""
    headline_metrics: tuple[str, ...]
    """The leaderboard's columns, the primary metric first."""
    data: DataSummary
    settings: dict[str, str | float | tuple[float, ...]]
    """What in the manifest defines the metrics: `convention`, `gain`, `costs` and the like."""
    charts: tuple[Chart, ...] = ()
    history: History | None = None
    baseline_gates: tuple[GateResult, ...] = ()
    """`min` and `max` gates held to the baseline: they bar a recommendation, and fail no run."""

    def model(self, name: str) -> ModelResult:
        return {model.name: model for model in self.models}[name]

    def comparison(self, model: str, against: str, metric: str | None = None) -> Comparison | None:
        """`model` minus `against`, on the primary metric unless another is named."""
        wanted = metric or self.primary_metric
        return _seen_from((c for c in self.comparisons if c.metric == wanted), model, against)

    def changes(self, model: str, against: str) -> CaseChanges | None:
        return _seen_from(self.case_changes, model, against)


def _seen_from(pairs: Iterable[_Pair], model: str, against: str) -> _Pair | None:
    for pair in pairs:
        if {pair.model, pair.against} == {model, against}:
            return pair if pair.model == model else pair.reversed()
    return None


@dataclass(frozen=True)
class Provenance:
    created: str
    """ISO 8601, in UTC."""
    date: str
    """The day that the report is about."""
    versions: dict[str, str]
    command: str | None
    confidence: float
    seed: int
    engine: str


@dataclass(frozen=True, kw_only=True)
class Results:
    schema_version: int = SCHEMA_VERSION
    title: str | None
    passed: bool
    description: str | None = None
    author: str | None = None
    evaluations: tuple[EvaluationResult, ...]
    provenance: Provenance
    rule_changes: tuple[RuleChange, ...] = ()
    skipped_records: tuple[SkippedRecord, ...] = ()
