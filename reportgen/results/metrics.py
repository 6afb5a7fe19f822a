"""The numbers measured on each model."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from reportgen.results.data import Decision, InputRecord

Better = Literal["higher", "lower", "zero"]
Caveat = Literal["heavy_tails", "few_cases", "sampled"]
NaiveKind = Literal["class_frequencies", "mean", "random_order", "no_correlation", "shuffled"]
_Number = TypeVar("_Number")


@dataclass(frozen=True)
class MetricInfo:
    id: str
    """Such as `auc` or `ndcg@10`."""
    family: str
    """The id without its cutoff: the metric's key in the text catalogue."""
    cutoff: int | None
    better: Better
    least: float | None
    most: float | None
    share: bool = False
    """A share of cases, so that a difference can be told in percentage points."""
    in_label_scale: bool = False
    definition: str | None = None
    """The variant in force, where tools differ."""
    ranked: bool = True
    """False where the models' values do not compare, so that none is marked best."""

    def merit(self, value: _Number) -> _Number:
        """A value, or an array of them, turned so that more is better."""
        number: Any = value
        turned: _Number = {"higher": number, "lower": -number, "zero": -abs(number)}[self.better]
        return turned


@dataclass(frozen=True)
class MetricValue:
    value: float | None
    low: float | None = None
    high: float | None = None
    reason: str | None = None
    """Why there is no value."""
    caveat: Caveat | None = None
    """Why the interval may be too narrow, or that the value comes from a sample."""


@dataclass(frozen=True)
class SliceResult:
    column: str
    value: str
    rows: int
    metrics: dict[str, MetricValue]
    kind: Literal["value", "band", "period", "missing", "other"] = "value"
    bounds: tuple[float, float] | None = None
    """The least and greatest number in a band."""
    small: bool = False
    weak: bool = False


@dataclass(frozen=True)
class ClassResult:
    label: str
    rows: int
    precision: float | None
    recall: float | None
    f1: float | None


@dataclass(frozen=True)
class Confusion:
    label: str
    predicted: str
    rows: int
    share_of_label: float


@dataclass(frozen=True)
class LargeError:
    case: str
    """The row's id (a query, in ranking), or its position from 1 where rows have no id."""
    label: str | float | None
    output: str | float | None
    size: float


@dataclass(frozen=True)
class OperatingPoint:
    threshold: float
    metrics: dict[str, float | None]
    flagged: float
    """The share of rows called positive."""
    best_for: tuple[str, ...] = ()
    """Metrics that this threshold was picked to optimise on the test set, so optimistically."""
    in_use: bool = False


@dataclass(frozen=True)
class ModelResult:
    name: str
    metrics: dict[str, MetricValue]
    description: str | None = None
    source: InputRecord | None = None
    decision: Decision | None = None
    errors: int | None = None
    """Rows classed wrongly."""
    unpredicted: int = 0
    """Labelled rows (in ranking with `truth`, queries) that this model left out."""
    facts: dict[str, float] = field(default_factory=dict)
    """Figures of the task that are not metrics: `clusters`, `noise_share`."""
    slices: tuple[SliceResult, ...] = ()
    """Worst first."""
    classes: tuple[ClassResult, ...] = ()
    confusions: tuple[Confusion, ...] = ()
    largest_errors: tuple[LargeError, ...] = ()
    thresholds: tuple[OperatingPoint, ...] = ()
    train_metrics: dict[str, MetricValue] = field(default_factory=dict)
    train_source: InputRecord | None = None


@dataclass(frozen=True)
class NaiveReference:
    kind: NaiveKind
    metrics: dict[str, MetricValue]
    clearly_beaten_by: tuple[str, ...]
    """The models that are clearly better, or that are useful in spite of a lower accuracy."""
