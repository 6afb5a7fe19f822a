"""Gives each of a task's charts a width and a place, so that they tile the page without holes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from reportgen.render.charts.canvas import HALF, WIDE, Canvas
from reportgen.render.charts.context import Context
from reportgen.render.charts.lettering import widest
from reportgen.render.charts.matrix import draw_matrices
from reportgen.render.charts.plot import draw_plot, hidden_lines
from reportgen.render.charts.rows import LABEL_SHARE, draw_row_chart, row_labels
from reportgen.render.figures import Figure
from reportgen.results.charts import Chart, MatrixChart, Panel, Plot, RowChart

_MOST_COLUMNS_IN_A_HALF = 8


def draw_tiled(charts: Sequence[Chart], context: Context) -> Iterator[Figure]:
    for row in _rows(charts, context):
        if len(row) == 1:
            row[0] = _spread_out(row[0])
            canvases = [_draw(row[0], Canvas(WIDE), context)]
        else:
            canvases = _draw_level(row, context)
        for chart, canvas in zip(row, canvases, strict=True):
            sentences = [context.sentence(chart.id, remark) for remark in chart.remarks]
            if isinstance(chart, Plot):
                sentences[1:1] = hidden_lines(chart, context)
            yield context.figure(chart.id, canvas, sentences)


def _draw_level(pair: Sequence[Chart], context: Context) -> list[Canvas]:
    """The shorter chart is laid out again, to the height of the other."""
    canvases = [_draw(chart, Canvas(HALF), context) for chart in pair]
    height = max(canvas.height for canvas in canvases)
    for place, chart in enumerate(pair):
        if (slack := height - canvases[place].height) > 1:
            canvases[place] = _draw(chart, Canvas(HALF, slack), context)
        canvases[place].height = height
    return canvases


def _rows(charts: Sequence[Chart], context: Context) -> Iterator[list[Chart]]:
    """A narrow chart is joined by the next narrow one; the last may be alone, and so wide."""
    waiting = [(chart, _is_narrow(chart, context)) for chart in charts]
    while waiting:
        chart, narrow = waiting.pop(0)
        partners = [place for place, (_, fits) in enumerate(waiting) if fits and narrow]
        yield [chart, waiting.pop(partners[0])[0]] if partners else [chart]


def _spread_out(chart: Chart) -> Chart:
    """Lines judged by a guide would lose their shape across the page, so each gets a panel."""
    if not isinstance(chart, Plot) or chart.guide is None or chart.panels[0].model is not None:
        return chart
    lines = chart.panels[0].series
    return replace(chart, panels=tuple(Panel((line,), line.name) for line in lines))


def _is_narrow(chart: Chart, context: Context) -> bool:
    if isinstance(chart, MatrixChart) and len(chart.panels[0].columns) > _MOST_COLUMNS_IN_A_HALF:
        return False
    if isinstance(chart, RowChart):
        labels = row_labels(chart.panels[0].rows, WIDE, context)
        return len(chart.panels) == 1 and widest(labels) <= HALF * LABEL_SHARE
    return len(chart.panels) == 1


def _draw(chart: Chart, canvas: Canvas, context: Context) -> Canvas:
    match chart:
        case Plot():
            draw_plot(canvas, chart, context)
        case RowChart():
            draw_row_chart(canvas, chart, context)
        case MatrixChart():
            draw_matrices(canvas, chart, context)
    return canvas
