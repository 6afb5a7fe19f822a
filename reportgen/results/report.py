"""The whole of a run's results, laid out as in `results.json`."""

from dataclasses import dataclass, field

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
    case_changes: tuple[CaseChanges, ...]
    """Each model against the baseline or, with none, the leader against each of the others."""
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

    def model(self, name: str) -> ModelResult:
        return {model.name: model for model in self.models}[name]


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
    skipped_records: tuple[SkippedRecord, ...] = field(default=())
