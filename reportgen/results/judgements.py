"""What the numbers mean: comparisons, findings, gates and the verdict."""

from dataclasses import dataclass, field, replace
from typing import Literal

from reportgen.results.metrics import MetricValue

Severity = Literal["critical", "warning", "note"]
GateNote = Literal[
    "undefined", "no_interval", "no_slice_judged", "first_run", "not_comparable", "data_changed"
]
Evidence = dict[str, int | float | str | tuple[str, ...] | None]


@dataclass(frozen=True)
class Comparison:
    metric: str
    model: str
    against: str
    difference: float
    """`model` minus `against`."""
    low: float | None
    high: float | None
    p_value: float | None
    p_adjusted: float | None
    test: Literal["paired_t", "mcnemar", "permutation"] | None

    def is_clear(self, confidence: float) -> bool:
        return self.p_adjusted is not None and self.p_adjusted < 1 - confidence

    def reversed(self) -> "Comparison":
        return replace(
            self,
            model=self.against,
            against=self.model,
            difference=-self.difference,
            low=None if self.high is None else -self.high,
            high=None if self.low is None else -self.low,
        )


@dataclass(frozen=True)
class CaseChanges:
    """On how many cases `model` does better and worse than `against`."""

    model: str
    against: str
    measure: Literal["correct", "error", "query"]
    """Classed rightly (so fixed and broken), nearer the label, or ranked better."""
    better: int
    worse: int
    same: int

    def reversed(self) -> "CaseChanges":
        return replace(
            self, model=self.against, against=self.model, better=self.worse, worse=self.better
        )


@dataclass(frozen=True)
class Finding:
    rule: str
    severity: Severity
    model: str | None
    evidence: Evidence = field(default_factory=dict)
    variant: str | None = None
    """Which of the rule's wordings applies."""
    message: str | None = None
    """The manifest's words, for a team's own rule."""


@dataclass(frozen=True)
class GateResult:
    metric: str | None
    model: str
    passed: bool
    kind: Literal["min", "max", "max_drop", "findings"]
    bound: float | None = None
    observed: float | None = None
    """What was held against the bound: a value, a drop, an interval's end or a count."""
    confident: bool = False
    beyond_noise: bool = False
    against: str | None = None
    """The baseline's name, for `max_drop`."""
    against_run: str | None = None
    """Or the date of the earlier run."""
    severity: Severity | None = None
    slice: str | None = None
    failed_slices: tuple[str, ...] = ()
    unjudged_slices: tuple[str, ...] = ()
    note: GateNote | None = None
    estimate: MetricValue | None = None
    """The value or drop whose interval ends at `observed`, where an end was held."""


@dataclass(frozen=True)
class Exclusion:
    """Why a model cannot be recommended."""

    model: str
    failed_gate: bool
    rules: tuple[str, ...]
    undefined: bool = False
    """It has no value for the primary metric."""


@dataclass(frozen=True)
class Verdict:
    kind: Literal["none", "suspect", "single", "winner", "tie"]
    best: str | None
    tied: tuple[str, ...] = ()
    reason: Literal["none_eligible", "not_above_naive", "not_comparable", "untestable"] | None = (
        None
    )
    runner_up: str | None = None
    best_unsuspected: str | None = None
    excluded: tuple[Exclusion, ...] = ()
    hidden_difference: float | None = None
    """In a tie, the largest gap to any of `tied`, either way, that the data could hide."""
    rows_to_settle: int | None = None
    """In a tie, about how many rows (or queries) would confirm a gap of the size seen."""


@dataclass(frozen=True)
class RuleChange:
    rule: str
    change: Literal["off", "tuned", "added"]
    parameters: dict[str, float] = field(default_factory=dict)
