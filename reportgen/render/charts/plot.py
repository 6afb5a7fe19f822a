"""Draws one quantity against another: curves, dots with ranges, areas and clouds of rows."""

from collections.abc import Iterable
from dataclasses import replace

from reportgen.render.charts.canvas import LINE, Canvas
from reportgen.render.charts.clouds import draw_clouds
from reportgen.render.charts.context import Context
from reportgen.render.charts.legend import (
    AREA_OPACITY,
    GUIDE,
    GUIDE_WIDTH,
    Key,
    columns_for,
    draw_legend,
    draw_title_and_keys,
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
from reportgen.results.charts import Axis, Panel, Plot, Point, Series

_HALF, _WIDE, _BESIDE_OTHERS, _CLOUD, _IN_ROWS = 118, 96, 86, 112, 64
"""Heights of the plotting area. A chart cannot be split, so a tall one leaves a gap before it."""
_THRESHOLD = ModelStyle(INK, (1, 1.5))
_QUANTITIES = (ModelStyle(INK), ModelStyle(MUTED, (3, 1.8)), ModelStyle(RULE, (7, 1.5, 1.3, 1.5)))
_DODGE = 3.6


def draw_plot(canvas: Canvas, plot: Plot, context: Context) -> None:
    draw_legend(canvas, _model_keys(plot, context))
    draw_title_and_keys(canvas, _title(plot.y, context), _other_keys(plot, context))
    height = _height(canvas, plot)
    y_axis = with_room(plot.y)
    ticks = ticks_of(y_axis, 3 if height <= _BESIDE_OTHERS else 5, context.language)
    indent = widest([label for _, label in ticks]) + 5
    models = [panel.model for panel in plot.panels]
    for row in side_by_side(canvas, context, models, columns_for(len(models)), indent):
        y = Scale(y_axis, canvas.height + 4 + height, canvas.height + 4)
        write_levels(canvas, y, ticks, indent)
        for number, left, right in row:
            panel = plot.panels[number]
            x = Scale(with_room(panel.x or plot.x), left, right - 8)
            draw_frame(canvas, x, y, fitting_ticks(x, context.language), ticks)
            _draw_panel(canvas, plot, panel, x, y, context)
        canvas.height = y.start + LINE * (0.4 if plot.x.ticks == () else 1.25)
    middle = (indent + canvas.width) / 2
    canvas.text(
        middle,
        canvas.height + LINE / 2,
        _title(replace(plot.x, log=all((p.x or plot.x).log for p in plot.panels)), context),
        "center",
    )
    canvas.height += LINE + 1


def hidden_lines(plot: Plot, context: Context) -> list[str]:
    """Dots are set side by side, so they hide nothing."""
    lines = (s for s in plot.panels[0].series if s.of == "model" and s.form != "dots")
    return context.coinciding({line.name: (line.x, line.y) for line in lines})


def _title(axis: Axis, context: Context) -> str:
    name = context.quantity(axis.quantity)
    scale = "log" if axis.log else "root" if axis.root else None
    return context.word(f"any.{scale}", quantity=name) if scale else name


def _height(canvas: Canvas, plot: Plot) -> float:
    if len(plot.panels) == 1:
        return (_WIDE if canvas.is_wide else _HALF) + canvas.slack
    if columns_for(len(plot.panels)) < len(plot.panels):
        return _IN_ROWS
    return _CLOUD if plot.panels[0].clouds else _BESIDE_OTHERS


def write_levels(canvas: Canvas, y: Scale, ticks: Iterable[Tick], indent: float) -> None:
    for value, label in ticks:
        canvas.text(indent - 5, y(value), label, "right")


def draw_frame(canvas: Canvas, x: Scale, y: Scale, across: list[Tick], up: list[Tick]) -> None:
    """Level grid lines, and the lower axis with its ticks."""
    canvas.lines(([(x.start, y(value)), (x.end, y(value))] for value, _ in up), GRID)
    if not up:
        canvas.lines([[(x.start, y.start), (x.start, y.end)]], RULE)
    stubs = [[(x(value), y.start), (x(value), y.start + 2.5)] for value, _ in across]
    canvas.lines([[(x.start, y.start), (x.end, y.start)], *stubs], RULE)
    write_ticks(canvas, x, across, y.start)


def _style(panel: Panel, position: int, context: Context) -> ModelStyle:
    """Colour means a model: the first quantity in its panel takes it, and the rest are grey."""
    series = panel.series[position]
    if series.of == "model":
        return context.styles[series.name]
    if position == 0 and panel.model is not None:
        return ModelStyle(context.styles[panel.model].colour)
    return _QUANTITIES[0 if series.form == "outline" else position]


def _model_keys(plot: Plot, context: Context) -> list[Key]:
    """None where each panel's heading names its model."""
    shared = plot.panels[0].series if plot.panels[0].model is None else ()
    return [
        Key(s.name, context.styles[s.name], "dotted_line" if s.mark else s.form) for s in shared
    ]


def _other_keys(plot: Plot, context: Context) -> list[Key]:
    first = plot.panels[0]
    keys = [
        Key(context.quantity(series.name), _style(first, position, context), series.form)
        for position, series in enumerate(first.series)
        if series.of == "quantity"
    ]
    if plot.guide:
        keys.append(Key(context.word(f"guides.{plot.guide.id}"), GUIDE, "line"))
    if any(panel.threshold is not None for panel in plot.panels):
        keys.append(Key(context.word("guides.threshold"), _THRESHOLD, "line"))
    return keys


def _draw_panel(
    canvas: Canvas, plot: Plot, panel: Panel, x: Scale, y: Scale, context: Context
) -> None:
    if panel.model is not None:
        draw_clouds(canvas, panel.clouds, x, y, context.styles[panel.model].colour)
    if guide := plot.guide:
        canvas.lines([_points(x, y, guide.x, guide.y)], GUIDE.colour, GUIDE_WIDTH)
    # The first series matters most, so it lies on top, unless it would cover the rest.
    layers = sorted(enumerate(panel.series), key=lambda one: (one[1].form != "area", -one[0]))
    for position, series in layers:
        shift = _DODGE * (position - (len(panel.series) - 1) / 2) * (series.form == "dots")
        shifted = Scale(x.axis, x.start + shift, x.end + shift)
        _draw_series(canvas, series, _style(panel, position, context), shifted, y)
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
    if series.form in ("area", "outline"):
        points = [(points[0][0], y.start), *points, (points[-1][0], y.start)]
    if series.form == "area":
        canvas.shapes([points], style.colour, AREA_OPACITY)
    elif series.form != "dots":
        canvas.lines([points], style.colour, 0.7 if series.form == "outline" else 1.25, style.dash)
    if series.form in ("dots", "dotted_line") or len(points) == 1:
        canvas.markers(points, style, 2.1)
