"""An evaluation's earlier runs, as the report shows them."""

from dataclasses import dataclass
from typing import Literal

from reportgen.results.metrics import MetricValue

Break = Literal["data", "definition"]


@dataclass(frozen=True)
class TrendPoint:
    date: str
    passed: bool
    values: dict[str, MetricValue]
    """The primary metric, by model."""
    breaks: tuple[Break, ...] = ()
    """What changed since the point before, so that the two do not compare directly."""


@dataclass(frozen=True)
class MetricChange:
    model: str
    metric: str
    before: float
    after: float
    beyond_noise: bool | None


@dataclass(frozen=True)
class History:
    runs: int
    trend: tuple[TrendPoint, ...]
    """Oldest first, ending with this run."""
    previous_date: str | None = None
    breaks: tuple[Break, ...] = ()
    changes: tuple[MetricChange, ...] = ()
    previous_best: str | None = None
    models_added: tuple[str, ...] = ()
    models_removed: tuple[str, ...] = ()
    new_findings: tuple[str, ...] = ()
    cleared_findings: tuple[str, ...] = ()


@dataclass(frozen=True)
class SkippedRecord:
    file: str
    reason: Literal["damaged", "newer"]
