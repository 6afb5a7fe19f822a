"""A metric's values, intervals and differences in writing."""

from collections.abc import Iterable
from statistics import median_low

from reportgen.render import digits
from reportgen.render.digits import BILLION, MILLION
from reportgen.render.language import Language
from reportgen.results.metrics import MetricInfo, MetricValue
from reportgen.results.report import EvaluationResult

NO_VALUE = "–"
ARROWS = {"higher": "↑", "lower": "↓", "zero": "→0"}
_SMALLEST_P = 0.001


class MetricFormat:
    """Writes all of one metric's values in one form, to the same decimals, so they line up."""

    def __init__(self, info: MetricInfo, values: Iterable[MetricValue], language: Language) -> None:
        self._info = info
        self._language = language
        known = [(one.value, one) for one in values if one.value is not None]
        wanted = [self._decimals_of(value, one) for value, one in known]
        self._significant = max(
            (digits.significant_following(value, one.low, one.high) for value, one in known),
            default=digits.SIGNIFICANT,
        )
        self._decimals = median_low(wanted) if wanted else digits.SIGNIFICANT
        self._usual_size = median_low(abs(value) for value, _ in known) if known else None

    @classmethod
    def of(cls, evaluation: EvaluationResult, metric: str, language: Language) -> "MetricFormat":
        values = (model.metrics[metric] for model in evaluation.models if metric in model.metrics)
        return cls(evaluation.metrics[metric], values, language)

    def _decimals_of(self, value: float, estimate: MetricValue) -> int:
        if self._info.most == 1 or value == 0:
            return digits.decimals_of_share(estimate.low, estimate.high)
        return digits.decimals_following(value, estimate.low, estimate.high)

    def value(self, value: float | None, *, signed: bool = False) -> str:
        if value is None:
            return NO_VALUE
        size = abs(value)
        # The usual size sets the form, except for a value so far from it as to be unreadable.
        usual = size if self._usual_size is None else self._usual_size
        if size >= (MILLION if usual >= BILLION else 10 * BILLION):
            return self._language.scientific(value, self._significant, signed=signed)
        if size >= (MILLION / 10 if usual >= MILLION else 100 * MILLION):
            return self._language.millions(value, self._significant, signed=signed)
        decimals = self._decimals
        if size >= 1000:
            decimals = min(decimals, digits.decimals_for(value, 6))
        elif self._info.in_label_scale and self._info.better != "zero":
            decimals = max(decimals, digits.decimals_for(value, 2))
        limits = (self._info.least, self._info.most)
        return self._language.number(value, decimals, signed=signed, short_of=limits)

    def roughly(self, value: float | None) -> str:
        """For a yardstick, which does not earn more decimals than the rest of its column."""
        decimals, above_zero = self._decimals, self._info.least == 0
        if value and above_zero and digits.decimals_short_of(value, decimals, (0,)) > decimals:
            return f"<\N{NO-BREAK SPACE}{self._language.number(10.0**-decimals, decimals)}"
        return self.value(value)

    def interval(self, estimate: MetricValue) -> str:
        """Such as `0.89 to 0.93`; empty where there is none, or it has no width."""
        if estimate.low is None or estimate.high is None:
            return ""
        low, high = self.value(estimate.low), self.value(estimate.high)
        return "" if low == high else self._language.text("report.range", low=low, high=high)

    def difference(self, value: float, *, signed: bool = True) -> str:
        """Never rounded to zero, as the side of zero is what a reader looks for."""
        if abs(value) >= 1000:
            return self.value(value, signed=signed)
        return self._language.number(value, self._decimals, signed=signed, short_of=(0,))

    def apart_from(self, value: float, bound: float) -> str:
        """With the digits that show which side of the bound the value is on."""
        decimals = max(self._decimals, digits.decimals_typed(bound))
        limits = (bound, self._info.least, self._info.most)
        return self._language.number(value, decimals, short_of=limits)


def p_value(p: float | None, confidence: float, language: Language) -> str:
    if p is None:
        return NO_VALUE
    if p < _SMALLEST_P:
        return f"<\N{NO-BREAK SPACE}{language.number(_SMALLEST_P, 3)}"
    return language.number(p, 3 if p < 0.1 else 2, short_of=(round(1 - confidence, 9), 1))
