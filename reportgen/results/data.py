"""The data as it was read."""

import operator
from dataclasses import dataclass, field
from typing import Any, Literal

_COMPARISONS: dict[str, Any] = {
    ">=": operator.ge,
    ">": operator.gt,
    "<=": operator.le,
    "<": operator.lt,
}


@dataclass(frozen=True)
class InputRecord:
    name: str
    """Never an absolute path or a secret."""
    format: str
    parts: int
    size: int | None
    sha256: str | None
    columns: dict[str, tuple[str, ...]]
    """The columns that played each role."""


@dataclass(frozen=True)
class Decision:
    """How a model's outputs became a class: `column` compared with `threshold`, if there is one."""

    column: Literal["prediction", "probability", "probabilities", "score"]
    comparison: Literal[">=", ">", "<=", "<"] | None = None
    threshold: float | None = None

    def flags(self, output: Any) -> Any:
        """Whether an output, or each in an array, is called positive."""
        return _COMPARISONS[self.comparison](output, self.threshold) if self.comparison else output


@dataclass(frozen=True)
class SliceColumn:
    column: str
    kind: Literal["values", "bands", "periods"]
    pooled_values: int = 0
    """How many rare values share the `other` slice."""


@dataclass(frozen=True)
class DataSummary:
    fingerprint: str
    """Equal for the same cases, labels and weights, in any order."""
    paired_by: tuple[str, ...]
    """Roles; none means by position."""
    resampled_by: Literal["row", "unit", "query", "user"]
    units: int
    """How many independent rows, units, queries or users there are."""
    counted_in: Literal["rows", "queries"] = "rows"
    weighted: bool = False
    labelled_rows: int = 0
    unlabelled_rows: int = 0
    unpredicted_rows: int = 0
    """Left out for every model, as some model did not predict them."""
    positive: str | None = None
    class_rows: dict[str, int] = field(default_factory=dict)
    """Rows of each class among the labels, in display order."""
    slice_columns: tuple[SliceColumn, ...] = ()
    truth: InputRecord | None = None
    partitioned: bool = False
    """Metrics that need a global order were taken on a fine grid, and hold to 1e-5."""
