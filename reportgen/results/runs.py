"""What `history` keeps of a run: aggregates alone, with no id, label or output of any row."""

import datetime
from dataclasses import dataclass, field

from reportgen.results.history import Break
from reportgen.results.metrics import MetricValue

RECORD_VERSION = 1

# These say which metrics there are, and a metric's id already holds its cutoff.
_CUTOFF_SETTINGS = ("k", "false_positives")


@dataclass(frozen=True)
class RecordedSlice:
    column: str
    key: str
    """What finds the same slice in another run."""
    metrics: dict[str, MetricValue]


@dataclass(frozen=True)
class RecordedModel:
    name: str
    metrics: dict[str, MetricValue]
    """Those that have a value."""
    sha256: str | None = None
    slices: tuple[RecordedSlice, ...] = ()
    """Those that a gate judges."""


@dataclass(frozen=True)
class Run:
    """One evaluation on one day."""

    name: str
    date: str
    passed: bool
    task: str
    rows: int
    fingerprint: str
    primary_metric: str
    models: tuple[RecordedModel, ...]
    best: str | None = None
    findings: tuple[str, ...] = ()
    positive: str | None = None
    weighted: bool = False
    settings: dict[str, str | float | tuple[float, ...]] = field(default_factory=dict)
    definitions: dict[str, str] = field(default_factory=dict)
    """The variant of each metric that has several."""

    def __post_init__(self) -> None:
        datetime.date.fromisoformat(self.date)  # Without a real date, a record is damaged.

    def model(self, name: str | None) -> RecordedModel | None:
        return next((model for model in self.models if model.name == name), None)

    def breaks_from(self, earlier: "Run", metric: str) -> tuple[Break, ...]:
        """Why the two runs' values of the metric do not compare directly."""
        changed: dict[Break, bool] = {
            "data": self.fingerprint != earlier.fingerprint,
            "definition": self._meaning(metric) != earlier._meaning(metric),
        }
        return tuple(kind for kind, differs in changed.items() if differs)

    def _meaning(self, metric: str) -> tuple[object, ...]:
        settings = {
            key: value
            for key, value in self.settings.items()
            if key not in _CUTOFF_SETTINGS and (metric == "cost" or not key.startswith("cost"))
        }
        return self.task, self.positive, self.weighted, settings, self.definitions.get(metric)


@dataclass(frozen=True, kw_only=True)
class Record:
    """One file in the history folder."""

    schema_version: int = RECORD_VERSION
    date: str
    sequence: int
    """The run's place among those of its date, from 1."""
    created: str
    versions: dict[str, str]
    evaluations: tuple[Run, ...]
