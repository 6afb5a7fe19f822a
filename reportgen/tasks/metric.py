"""How a metric is declared."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from reportgen.results.metrics import Better, MetricInfo
from reportgen.stats.arrays import Array, ratio
from reportgen.stats.estimate import Scale
from reportgen.stats.tally import View

Formula = Callable[[View], Array]
Range = tuple[float | None, float | None]

UNIT: Range = (0, 1)
SIGNED_UNIT: Range = (-1, 1)
FROM_ZERO: Range = (0, None)
UP_TO_ONE: Range = (None, 1)
UNBOUNDED: Range = (None, None)

SQUARE = Scale(np.square, lambda square: np.sqrt(np.maximum(square, 0)))


class Spread(Enum):
    """How the metric's interval is found."""

    PROPORTION = auto()
    """Wilson's, for a count of cases out of a total."""
    BOUNDED = auto()
    """Wilson's, for the number of trials that would give the same standard error."""
    OF_COUNTS = auto()
    """The same with no widening for few telling cases, which the jackknife already overweighs."""
    MEAN = auto()
    """The studentised bootstrap."""
    RATIO = auto()
    """The same, made symmetric: outliers on both sides of a ratio tell nothing of its skew."""
    TESTS_ONLY = auto()
    """None, as the metric's bias would mislead one. Paired differences are still tested."""
    NONE = auto()


@dataclass(frozen=True)
class Need:
    """An input that not every model has."""

    input: str
    entry: str
    """What the tally holds only when the model has that input."""

    @property
    def reason(self) -> str:
        return f"needs_{self.input}"


@dataclass(frozen=True)
class Metric:
    info: MetricInfo
    formula: Formula
    """Of a tally's entries, with or without a leading axis. NaN means undefined."""
    spread: Spread
    needs: Need | None = None
    undefined: str = "no_weight"
    """The reason when the formula gives NaN."""
    over: Formula = lambda t: t["weight"]
    """The weight that the metric is taken over."""
    smooth: Formula | None = None
    """Stands in when buckets are left out, if the formula moves by jumps or needs every row."""
    scale: Scale | None = None
    least_error: Callable[[View, float], float] | None = None
    """Given the total and the value: a floor on the standard error, where few cases hide it."""
    ignores_order: bool = False
    """Whether shuffling a short list leaves it as it was, so that no model can beat guessing."""
    counts_correct: bool = False
    """Whether it is the share of rows classed rightly, which McNemar's test compares."""

    def applies_to(self, total: View) -> bool:
        return self.needs is None or self.needs.entry in total


def info(
    family: str,
    better: Better,
    limits: Range,
    *,
    cutoff: int | None = None,
    share: bool = False,
    in_label_scale: bool = False,
    definition: str | None = None,
) -> MetricInfo:
    name = family if cutoff is None else f"{family.removesuffix('_at')}@{cutoff}"
    return MetricInfo(name, family, cutoff, better, *limits, share, in_label_scale, definition)


def mean_of(entry: str) -> Formula:
    return lambda t: ratio(t[entry], t["weight"])
