"""From values to positions, with round ticks written as the locale writes numbers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from babel.numbers import format_compact_decimal
from matplotlib.ticker import MaxNLocator

from reportgen.render.charts.canvas import LINE, Canvas
from reportgen.render.charts.lettering import width_of
from reportgen.render.language import MINUS, Language
from reportgen.render.style import GRID
from reportgen.results.charts import Axis

Tick = tuple[float, str]
_GAP = 7
_ENOUGH_TICKS = 4
_COMPACT_FROM = 100_000


@dataclass(frozen=True)
class Scale:
    axis: Axis
    start: float
    end: float

    def __call__(self, value: float) -> float:
        """The position of the value, or of the nearer end for one beyond the axis."""
        low, high = self.axis.low, self.axis.high
        value = min(max(value, low), high)
        if self.axis.log:
            value, low, high = math.log(value), math.log(low), math.log(high)
        elif self.axis.root:
            value, low, high = math.sqrt(value), math.sqrt(low), math.sqrt(high)
        return self.start + (self.end - self.start) * ((value - low) / (high - low))


def with_room(axis: Axis, margin: float = 0) -> Axis:
    """The axis, made longer by a share of its length; one of no length gets some."""
    if axis.log:
        factor = (axis.high / axis.low) ** margin if axis.high > axis.low else 2
        return replace(axis, low=axis.low / factor, high=axis.high * factor)
    length = axis.high - axis.low
    if length > abs(axis.high) * 1e-12:
        return replace(axis, low=axis.low - length * margin, high=axis.high + length * margin)
    room = abs(axis.high) / 20 or 1
    return replace(axis, low=axis.low - room * (axis.low != 0), high=axis.high + room)


def spanning(quantity: str, values: Sequence[float], *, share: bool = False) -> Axis:
    axis = Axis(quantity, min(values), max(values), "share" if share else "number")
    return with_room(axis, 0.05)


def ticks_of(axis: Axis, most: int, language: Language) -> list[Tick]:
    values = _tick_values(axis, most)
    return list(zip(values, _written(values, axis, language), strict=True))


def _tick_values(axis: Axis, most: int) -> list[float]:
    if axis.ticks is not None:
        return list(axis.ticks[:: max(1, math.ceil(len(axis.ticks) / (2 * most)))])
    if axis.log:
        powers = range(math.floor(math.log10(axis.low)), math.ceil(math.log10(axis.high)) + 1)
        for digits in ((1, 2, 5), (1, 3), (1,)):
            values = [digit * 10.0**power for power in powers for digit in digits]
            values = [value for value in values if axis.low <= value <= axis.high]
            if len(values) <= most + 1:
                break
        return values[:: max(1, math.ceil(len(values) / (most + 1)))]
    steps = (1, 2, 2.5, 5, 10) if (axis.low, axis.high) == (0, 1) else (1, 2, 5, 10)
    slack = (axis.high - axis.low) * 1e-9
    for bins in range(most, 2 * most):
        locator = MaxNLocator(bins, steps=steps, integer=axis.unit == "count")
        found = map(float, locator.tick_values(axis.low, axis.high))
        values = [value for value in found if axis.low - slack <= value <= axis.high + slack]
        if len(values) >= min(most, _ENOUGH_TICKS):
            break
    return values


def _written(values: list[float], axis: Axis, language: Language) -> list[str]:
    if axis.unit == "share":
        decimals = _decimals([value * 100 for value in values])
        return [language.percent(round(value, decimals + 2), decimals) for value in values]
    largest = max(map(abs, values), default=0)
    if _COMPACT_FROM <= largest < 1e15 and all(float(f"{v:.3g}") == v for v in values):
        return [
            format_compact_decimal(v, locale=language.locale, fraction_digits=2).replace("-", MINUS)
            for v in values
        ]
    if axis.log:
        return [language.exact(value) for value in values]
    decimals = _decimals(values)
    return [language.number(round(v, decimals), decimals if v else 0) for v in values]


def _decimals(values: list[float]) -> int:
    """The fewest that write every tick to within a hundredth of a step."""
    step = min((b - a for a, b in pairwise(values)), default=max(map(abs, values), default=0) or 1)
    decimals = 0
    while any(abs(round(value, decimals) - value) > step / 100 for value in values):
        decimals += 1
    return decimals


def fitting_ticks(scale: Scale, language: Language) -> list[Tick]:
    """As many ticks as a level axis has room for."""
    for most in range(max(2, min(7, round((scale.end - scale.start) / 36))), 0, -1):
        ticks = ticks_of(scale.axis, most, language)
        if len(_placed(scale, ticks, -math.inf, math.inf)) == len(ticks):
            break
    return ticks


def _placed(scale: Scale, ticks: Sequence[Tick], left: float, right: float) -> list[Tick]:
    """Where each label starts, kept within bounds; one that would touch the last is dropped."""
    placed: list[Tick] = []
    free = -math.inf
    for value, label in ticks:
        width = width_of(label)
        start = max(min(scale(value) - width / 2, right - width), left)
        if start >= free:
            placed.append((start, label))
            free = start + width + _GAP / 2
    return placed


def write_ticks(canvas: Canvas, scale: Scale, ticks: Sequence[Tick], y: float) -> None:
    """Labels under a level axis that lies at `y`."""
    bounds = max(0, scale.start - _GAP), min(canvas.width, scale.end + _GAP)
    for start, label in _placed(scale, ticks, *bounds):
        canvas.text(start, y + LINE * 0.75, label)


def rule_columns(
    canvas: Canvas, scale: Scale, top: float, bottom: float, language: Language
) -> None:
    """Upright grid lines, with their values below."""
    ticks = fitting_ticks(scale, language)
    canvas.lines(([(scale(value), top), (scale(value), bottom)] for value, _ in ticks), GRID)
    write_ticks(canvas, scale, ticks, bottom)
