"""Gives each of a task's charts a width and a place, so that they tile the page without holes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from reportgen.render.charts.canvas import HALF, WIDE, Canvas
from reportgen.render.charts.context import Context
from reportgen.render.charts.figures import Figure
from reportgen.render.charts.matrix import draw_matrices
from reportgen.render.charts.plot import draw_plot
from reportgen.render.charts.rows import draw_row_chart
from reportgen.results.charts import Chart, MatrixChart, Panel, Plot, RowChart

_MOST_COLUMNS_IN_A_HALF = 8


def draw_tiled(charts: Sequence[Chart], context: Context) -> Iterator[Figure]:
    for row in _rows(charts):
        wide = len(row) == 1
        if wide:
            row = [_spread_out(row[0])]
        canvases = [_draw(chart, WIDE if wide else HALF, context) for chart in row]
        height = max(canvas.height for canvas in canvases)
        for chart, canvas in zip(row, canvases, strict=True):
            canvas.height = height
            sentences = [context.sentence(chart.id, remark) for remark in chart.remarks]
            yield context.figure(chart.id, canvas, sentences, wide)


def _rows(charts: Sequence[Chart]) -> Iterator[list[Chart]]:
    """A narrow chart is joined by the next narrow one; the last may be alone, and so wide."""
    waiting = list(charts)
    while waiting:
        row = [waiting.pop(0)]
        partners = [place for place, chart in enumerate(waiting) if _is_narrow(chart)]
        if partners and _is_narrow(row[0]):
            row.append(waiting.pop(partners[0]))
        yield row


def _spread_out(chart: Chart) -> Chart:
    """Lines judged by a guide would lose their shape across the page, so each gets a panel."""
    if not isinstance(chart, Plot) or chart.guide is None or chart.panels[0].model is not None:
        return chart
    lines = chart.panels[0].series
    return replace(chart, panels=tuple(Panel((line,), line.name) for line in lines))


def _is_narrow(chart: Chart) -> bool:
    if isinstance(chart, MatrixChart) and len(chart.panels[0].columns) > _MOST_COLUMNS_IN_A_HALF:
        return False
    return len(chart.panels) == 1


def _draw(chart: Chart, width: float, context: Context) -> Canvas:
    canvas = Canvas(width)
    match chart:
        case Plot():
            draw_plot(canvas, chart, context)
        case RowChart():
            draw_row_chart(canvas, chart, context)
        case MatrixChart():
            draw_matrices(canvas, chart, context)
    return canvas
