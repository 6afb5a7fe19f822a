"""The key above a chart, and the headings of side-by-side panels."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from reportgen.render.charts.canvas import LINE, Canvas, box
from reportgen.render.charts.context import Context
from reportgen.render.charts.lettering import BOLD, told_apart, width_of
from reportgen.render.style import INK, MUTED, ModelStyle

GUIDE = ModelStyle(MUTED)
GUIDE_WIDTH = 0.45
"""A guide is a solid hairline, as any dash would resemble some model's."""
AREA_OPACITY = 0.55
GUTTER = 16
_SPACE = 10


@dataclass(frozen=True)
class Key:
    label: str
    style: ModelStyle
    form: Literal["line", "dotted_line", "dots", "area", "outline"]

    @property
    def swatch(self) -> float:
        return 17 if "line" in self.form.split("_") else 7

    @property
    def width(self) -> float:
        return self.swatch + 3 + width_of(self.label)


def draw_legend(canvas: Canvas, keys: Sequence[Key]) -> None:
    if not keys:
        return
    room = canvas.width / (2 if len(keys) > 3 and canvas.is_wide else 1) - 22 - _SPACE
    x = 0.0
    for key, label in zip(keys, told_apart([key.label for key in keys], room), strict=True):
        short = replace(key, label=label)
        if x + short.width > canvas.width:
            x = 0
            canvas.height += LINE
        _draw_key(canvas, short, x)
        x += short.width + _SPACE
    canvas.height += LINE + 3


def draw_title_and_keys(canvas: Canvas, title: str, keys: Sequence[Key]) -> None:
    """The upright axis's title, with the keys at the far end of its line if there is room."""
    x = canvas.width - sum(key.width + _SPACE for key in keys)
    if x < width_of(title):
        draw_legend(canvas, keys)
    else:
        for key in keys:
            _draw_key(canvas, key, x + _SPACE)
            x += key.width + _SPACE
    canvas.text(0, canvas.height + LINE / 2, title)
    canvas.height += LINE + 2


def _draw_key(canvas: Canvas, key: Key, left: float) -> None:
    style, right, y = key.style, left + key.swatch, canvas.height + LINE / 2
    canvas.text(right + 3, y, key.label, colour=INK)
    if key.form in ("area", "outline"):
        outline = box(left + 0.5, y - 3, right - 0.5, y + 3)
        canvas.shapes([outline] * (key.form == "area"), style.colour, AREA_OPACITY)
        canvas.lines([[*outline, outline[0]]], style.colour, 0.8, style.dash)
    if key.form in ("line", "dotted_line"):
        width = GUIDE_WIDTH if style == GUIDE else 1.2
        canvas.lines([[(left, y), (right, y)]], style.colour, width, style.dash)
    if key.form in ("dots", "dotted_line"):
        canvas.markers([((left + right) / 2, y)], style)


def columns_for(panels: int) -> int:
    """Up to four panels go in one row, and more in even rows of up to three."""
    return panels if panels <= 4 else math.ceil(panels / math.ceil(panels / 3))


def side_by_side(
    canvas: Canvas, context: Context, models: Sequence[str | None], columns: int, indent: float = 0
) -> Iterator[list[tuple[int, float, float]]]:
    """Heads each row of panels with its models, then yields their numbers and both edges."""
    step = (canvas.width - indent + GUTTER) / columns
    names = told_apart([model or "" for model in models], step - GUTTER - 9, BOLD)
    for first in range(0, len(models), columns):
        canvas.height += 5 * bool(first)
        row = []
        for number in range(first, min(first + columns, len(models))):
            left = indent + (number - first) * step
            row.append((number, left, left + step - GUTTER))
            if (model := models[number]) is not None:
                y = canvas.height + LINE / 2
                canvas.markers([(left + 3, y)], context.styles[model])
                canvas.text(left + 9, y, names[number], colour=INK, weight=BOLD)
        canvas.height += (LINE + 2) * (models[first] is not None)
        yield row
