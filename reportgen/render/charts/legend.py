"""The key above a chart, and the headings of side-by-side panels."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from reportgen.render.charts.canvas import LINE, Canvas, box
from reportgen.render.charts.context import Context
from reportgen.render.charts.lettering import BOLD, told_apart, width_of
from reportgen.render.style import INK, RULE, ModelStyle

GUIDE = ModelStyle(RULE, (2, 2))
AREA_OPACITY = 0.3
GUTTER = 16
_SPACE = 10


@dataclass(frozen=True)
class Key:
    label: str
    style: ModelStyle
    form: Literal["line", "dotted_line", "dots", "area"]


def draw_legend(canvas: Canvas, keys: Sequence[Key]) -> None:
    if not keys:
        return
    room = canvas.width / (2 if len(keys) > 3 and canvas.width > 300 else 1) - 22 - _SPACE
    x = 0.0
    for key, label in zip(keys, told_apart([key.label for key in keys], room), strict=True):
        swatch = 7 if key.form in ("dots", "area") else 17
        width = swatch + 3 + width_of(label)
        if x + width > canvas.width:
            x = 0
            canvas.height += LINE
        y = canvas.height + LINE / 2
        _draw_swatch(canvas, key, x, x + swatch, y)
        canvas.text(x + swatch + 3, y, label, colour=INK)
        x += width + _SPACE
    canvas.height += LINE + 3


def _draw_swatch(canvas: Canvas, key: Key, left: float, right: float, y: float) -> None:
    style = key.style
    if key.form == "area":
        outline = box(left + 0.5, y - 3, right - 0.5, y + 3)
        canvas.shapes([outline], style.colour, AREA_OPACITY)
        canvas.lines([[*outline, outline[0]]], style.colour, 0.8, style.dash)
    if key.form in ("line", "dotted_line"):
        canvas.lines(
            [[(left, y), (right, y)]], style.colour, 0.7 if style == GUIDE else 1.2, style.dash
        )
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
