"""Draws rows counted on a grid: as dots while they are few, and as shading once they crowd."""

import math
from collections import defaultdict
from collections.abc import Sequence

from reportgen.render.charts.canvas import LINE, Canvas, box, tint
from reportgen.render.charts.lettering import BOLD, told_apart, width_of
from reportgen.render.charts.scales import Scale
from reportgen.render.style import INK, PAPER
from reportgen.results.charts import Cloud, Point

_SHADES = (0.24, 0.42, 0.6, 0.8, 1.0)
_MOST_DOTS = 800
# Paul Tol's light and muted schemes: apart from the models' colours, and safe for the colour-blind.
_GROUPS = ("#77aadd", "#ee8866", "#44bb99", "#ddcc77", "#aa4499", "#99ddff", "#999933", "#ffaabb")
_UNNAMED = "#c4c9cf"
_DOT, _CENTRE, _RING = 2.7, 4.8, 6.6


def draw_clouds(canvas: Canvas, clouds: Sequence[Cloud], x: Scale, y: Scale, colour: str) -> None:
    if not any(cloud.group is not None for cloud in clouds):
        for cloud in clouds:
            _shade(canvas, cloud, x, y, colour)
        return
    hues = [
        _UNNAMED if c.group is None else _GROUPS[n % len(_GROUPS)] for n, c in enumerate(clouds)
    ]
    layers = list(zip(clouds, hues, strict=True))[::-1]
    for cloud, hue in layers:
        cells = zip(cloud.columns, cloud.rows, strict=True)
        _dots(canvas, [_place(cloud, x, y, c + 0.5, r + 0.5) for c, r in cells], hue)
    _name_centres(canvas, clouds, x, y)
    for cloud, hue in layers:
        if cloud.centre:
            centre = [(x(cloud.centre[0]), y(cloud.centre[1]))]
            _dots(canvas, centre, INK, _RING)
            _dots(canvas, centre, hue, _CENTRE)


def _place(cloud: Cloud, x: Scale, y: Scale, column: float, row: float) -> Point:
    return (
        x.start + (x.end - x.start) * column / cloud.side,
        y.start + (y.end - y.start) * row / cloud.side,
    )


def _dots(canvas: Canvas, points: Sequence[Point], colour: str, size: float = _DOT) -> None:
    canvas.lines(([(x, y), (x + 0.1, y)] for x, y in points), colour, size, cap="round")


def _shade(canvas: Canvas, cloud: Cloud, x: Scale, y: Scale, colour: str) -> None:
    """Darker by equal ratios of rows, so that a thin tail shows beside a dense core."""
    sparse = sum(cloud.counts) <= _MOST_DOTS
    shades = _SHADES[2:] if sparse else _SHADES
    top = math.log(max(cloud.counts, default=1) + 1)
    runs: dict[float, list[list[int]]] = defaultdict(list)
    for row, column, count in sorted(zip(cloud.rows, cloud.columns, cloud.counts, strict=True)):
        alike = runs[shades[int(math.log(count) / top * len(shades))]]
        if not sparse and alike and alike[-1][0] == row and alike[-1][2] == column:
            alike[-1][2] += 1
        else:
            alike.append([row, column, column + 1])
    for strength, alike in sorted(runs.items()):
        if sparse:
            dots = [_place(cloud, x, y, left + 0.5, row + 0.5) for row, left, _ in alike]
            _dots(canvas, dots, tint(colour, strength))
        else:
            # A stroke as thick as a row has half the points of a rectangle.
            strokes = ([_place(cloud, x, y, c, row + 0.5) for c in ends] for row, *ends in alike)
            canvas.lines(strokes, tint(colour, strength), (y.start - y.end) / cloud.side + 0.15)


def _name_centres(canvas: Canvas, clouds: Sequence[Cloud], x: Scale, y: Scale) -> None:
    """Each centre's name beside it, where no larger group's is in the way."""
    named = [(c.group, x(c.centre[0]), y(c.centre[1])) for c in clouds if c.group and c.centre]
    taken: list[tuple[float, float, float]] = []
    gap = _RING / 2 + 0.5
    labels = told_apart([name for name, _, _ in named], 40, BOLD)
    for label, (_, across, up) in zip(labels, named, strict=True):
        width = width_of(label, weight=BOLD) + 2
        left = across + gap if across + gap + width <= x.end else across - gap - width
        up = min(max(up, y.end + 4), y.start - 4)
        if not any(abs(up - u) < LINE and left < r and a < left + width for a, r, u in taken):
            taken.append((left, left + width, up))
            canvas.shapes([box(left, up - 3.8, left + width, up + 3.8)], PAPER, 0.8)
            canvas.text(left + 1, up, label, colour=INK, weight=BOLD)
