"""Draws one quantity against another: curves, dots with ranges, areas and clouds of rows."""

from collections.abc import Iterable

from reportgen.render.charts.canvas import LINE, Canvas
from reportgen.render.charts.clouds import draw_clouds
from reportgen.render.charts.context import Context
from reportgen.render.charts.legend import (
    AREA_OPACITY,
    GUIDE,
    Key,
    columns_for,
    draw_legend,
    side_by_side,
)
from reportgen.render.charts.lettering import widest
from reportgen.render.charts.scales import (
    Scale,
    Tick,
    fitting_ticks,
    ticks_of,
    with_room,
    write_ticks,
)
from reportgen.render.style import GRID, INK, MUTED, RULE, ModelStyle
from reportgen.results.charts import Panel, Plot, Point, Series

_ALONE, _BESIDE_OTHERS, _CLOUD = 122, 72, 112
"""Heights of the plotting area."""
_THRESHOLD = ModelStyle(INK, (1, 1.5))
_LINES = (ModelStyle(INK), ModelStyle(MUTED, (4, 1.8)), ModelStyle(RULE))
_AREAS = (ModelStyle(INK), ModelStyle(RULE, (2, 1)))
_DODGE = 3.6


def draw_plot(canvas: Canvas, plot: Plot, context: Context) -> None:
    draw_legend(canvas, _keys(plot, context))
    clouds = any(panel.clouds for panel in plot.panels)
    height = _ALONE if len(plot.panels) == 1 else _CLOUD if clouds else _BESIDE_OTHERS
    y_axis = with_room(plot.y)
    ticks = ticks_of(y_axis, 3 if height == _BESIDE_OTHERS else 5, context.language)
    indent = widest([label for _, label in ticks]) + 5
    canvas.text(0, canvas.height + LINE / 2, context.quantity(plot.y.quantity))
    canvas.height += LINE + 2
    models = [panel.model for panel in plot.panels]
    for row in side_by_side(canvas, context, models, columns_for(len(models)), indent):
        y = Scale(y_axis, canvas.height + 4 + height, canvas.height + 4)
        write_levels(canvas, y, ticks, indent)
        for number, left, right in row:
            panel = plot.panels[number]
            x = Scale(with_room(panel.x or plot.x), left, right - 3)
            draw_frame(canvas, x, y, fitting_ticks(x, context.language), ticks)
            _draw_panel(canvas, plot, panel, x, y, context)
        canvas.height = y.start + LINE * 1.25
    middle = (indent + canvas.width) / 2
    canvas.text(middle, canvas.height + LINE / 2, context.quantity(plot.x.quantity), "center")
    canvas.height += LINE + 1


def write_levels(canvas: Canvas, y: Scale, ticks: Iterable[Tick], indent: float) -> None:
    for value, label in ticks:
        canvas.text(indent - 5, y(value), label, "right")


def draw_frame(canvas: Canvas, x: Scale, y: Scale, across: list[Tick], up: list[Tick]) -> None:
    """Level grid lines, and the lower axis with its ticks."""
    canvas.lines(([(x.start, y(value)), (x.end, y(value))] for value, _ in up), GRID)
    stubs = [[(x(value), y.start), (x(value), y.start + 2.5)] for value, _ in across]
    canvas.lines([[(x.start, y.start), (x.end, y.start)], *stubs], RULE)
    write_ticks(canvas, x, across, y.start)


def _style(series: Series, position: int, context: Context) -> ModelStyle:
    """Colour means a model, so whatever else shares a panel is told apart in greys."""
    if series.of == "model":
        return context.styles[series.name]
    return (_AREAS if series.form == "area" else _LINES)[position]


def _keys(plot: Plot, context: Context) -> list[Key]:
    keys = {}
    for panel in plot.panels:
        for position, series in enumerate(panel.series):
            if series.of == "model" and series.name == panel.model:
                continue  # The panel's heading names it.
            label = context.quantity(series.name) if series.of == "quantity" else series.name
            form = "dotted_line" if series.mark else series.form
            keys[series.of, series.name] = Key(label, _style(series, position, context), form)
    extra = []
    if plot.guide:
        extra.append(Key(context.word(f"guides.{plot.guide.id}"), GUIDE, "line"))
    if any(panel.threshold is not None for panel in plot.panels):
        extra.append(Key(context.word("guides.threshold"), _THRESHOLD, "line"))
    return [*keys.values(), *extra]


def _draw_panel(
    canvas: Canvas, plot: Plot, panel: Panel, x: Scale, y: Scale, context: Context
) -> None:
    if panel.model is not None:
        draw_clouds(canvas, panel.clouds, x, y, context.styles[panel.model].colour)
    if guide := plot.guide:
        colour = INK if panel.clouds else GUIDE.colour
        canvas.lines([_points(x, y, guide.x, guide.y)], colour, 0.7, GUIDE.dash)
    # The first series is drawn last, so that it lies on top.
    for position, series in reversed(list(enumerate(panel.series))):
        shift = _DODGE * (position - (len(panel.series) - 1) / 2) * (series.form == "dots")
        shifted = Scale(x.axis, x.start + shift, x.end + shift)
        _draw_series(canvas, series, _style(series, position, context), shifted, y)
    for series in panel.series:
        if series.mark:
            mark = (x(series.mark[0]), y(series.mark[1]))
            canvas.markers([mark], context.styles[series.name], 2.7)
    if panel.threshold is not None:
        upright = [(x(panel.threshold), y.start), (x(panel.threshold), y.end)]
        canvas.lines([upright], _THRESHOLD.colour, 0.8, _THRESHOLD.dash)


def _points(x: Scale, y: Scale, xs: Iterable[float], ys: Iterable[float]) -> list[Point]:
    return list(zip(map(x, xs), map(y, ys), strict=True))


def _draw_series(canvas: Canvas, series: Series, style: ModelStyle, x: Scale, y: Scale) -> None:
    points = _points(x, y, series.x, series.y)
    if series.low:
        lows, highs = (_points(x, y, series.x, ends) for ends in (series.low, series.high))
        canvas.lines(zip(lows, highs, strict=True), style.colour, 0.9)
    if series.form == "area":
        points = [(points[0][0], y.start), *points, (points[-1][0], y.start)]
        canvas.shapes([points], style.colour, AREA_OPACITY)
    if series.form != "dots":
        canvas.lines([points], style.colour, 0.7 if series.form == "area" else 1.2, style.dash)
    if series.form in ("dots", "dotted_line") or len(points) == 1:
        canvas.markers(points, style, 2)
