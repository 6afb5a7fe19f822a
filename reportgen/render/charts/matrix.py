"""Draws a table of counts for each model, shaded by the share of each row."""

from collections import defaultdict

from babel.numbers import format_compact_decimal

from reportgen.render.charts.canvas import LINE, Canvas, Outline, box, tint
from reportgen.render.charts.context import Context
from reportgen.render.charts.legend import GUTTER, columns_for, side_by_side
from reportgen.render.charts.lettering import SIZE, told_apart, widest, width_of
from reportgen.render.style import INK, PAPER, WASH
from reportgen.results.charts import Matrix, MatrixChart

_SMALL = 6.3
_STEPS = 8
_DARKEST = 0.62
"""Light enough for dark figures on any model's colour."""
_LEAST_CELL = 12.5
_LEAST_WRITTEN = 0.01


def draw_matrices(canvas: Canvas, chart: MatrixChart, context: Context) -> None:
    """Panels share their rows. Columns too narrow for the rows' names take the rows' numbers."""
    rows = chart.panels[0].rows
    most = max(len(panel.columns) for panel in chart.panels)
    names = told_apart(rows, canvas.width * 0.2)
    indent = widest(names) + 5
    across = columns_for(len(chart.panels))
    while across > 1 and _cell_width(canvas, indent + 10, across, most) < _LEAST_CELL:
        across -= 1
    cell = _cell_width(canvas, indent, across, most)
    numbers = {}
    if all(panel.columns[: len(rows)] == rows for panel in chart.panels) and (
        cell < 40 and widest(names) > cell - 2
    ):
        numbers = {row: str(number) for number, row in enumerate(rows, 1)}
        names = [f"{name} ({numbers[row]})" for row, name in zip(rows, names, strict=True)]
        indent = widest(names) + 5
        cell = _cell_width(canvas, indent, across, most)
    pitch = 24 if len(rows) <= 3 else 17 if len(rows) <= 6 else 12
    heading = context.word(
        "any.matrix",
        rows=context.quantity(chart.row_quantity),
        columns=context.quantity(chart.column_quantity),
    )
    canvas.text(0, canvas.height + LINE / 2, heading)
    canvas.height += LINE + 2
    models = [panel.model for panel in chart.panels]
    for panels in side_by_side(canvas, context, models, across, indent):
        top = canvas.height + LINE
        for place, name in enumerate(names):
            canvas.text(indent - 5, top + (place + 0.5) * pitch, name, "right", INK)
        for number, left, _ in panels:
            panel = chart.panels[number]
            heads = ["…" if c is None else numbers.get(c, c) for c in panel.columns]
            for place, head in enumerate(told_apart(heads, cell - 1)):
                canvas.text(left + (place + 0.5) * cell, top - LINE / 2, head, "center", INK)
            _draw_cells(canvas, panel, left, top, cell, pitch, context)
        canvas.height = top + pitch * len(rows) + 1


def _cell_width(canvas: Canvas, indent: float, across: int, columns: int) -> float:
    return ((canvas.width - indent + GUTTER) / across - GUTTER) / columns


def _draw_cells(
    canvas: Canvas,
    panel: Matrix,
    left: float,
    top: float,
    width: float,
    height: float,
    context: Context,
) -> None:
    size = SIZE if width > 24 else _SMALL
    shaded: dict[int, list[Outline]] = defaultdict(list)
    figures = []
    for row, counts in enumerate(panel.counts):
        total, y = sum(counts), top + row * height
        for column, count in enumerate(counts):
            if count:
                x = left + column * width
                # The root keeps a few percent of errors visible beside a strong diagonal.
                step = max(1, round((count / total) ** 0.5 * _STEPS))
                shaded[step].append(box(x, y, x + width, y + height))
                text = _figure(count, count / total, width - 1.5, size, context)
                figures.append((x + width / 2, y + height / 2, text))
    right, bottom = left + width * len(panel.columns), top + height * len(panel.rows)
    canvas.shapes([box(left, top, right, bottom)], WASH)
    for step, cells in sorted(shaded.items()):
        canvas.shapes(cells, tint(context.styles[panel.model].colour, _DARKEST * step / _STEPS))
    xs = [left + width * column for column in range(1, len(panel.columns))]
    ys = [top + height * row for row in range(1, len(panel.rows))]
    rules = [[(x, top), (x, bottom)] for x in xs] + [[(left, y), (right, y)] for y in ys]
    canvas.lines(rules, PAPER, 0.8)
    for x, y, text in figures:
        canvas.text(x, y, text, "center", INK, size=size)


def _figure(count: float, share: float, room: float, size: float, context: Context) -> str:
    """The fullest form of the count that fits. In a narrow cell, the shade alone may have to do."""
    language = context.language
    full = language.number(count)
    if room > 50:
        return (
            f"{full} ({language.percent(share, 0)})"
            if _fits(f"{full} (100.0%)", room, size)
            else full
        )
    if size == _SMALL and share < _LEAST_WRITTEN:
        return ""
    if _fits(full, room, size):
        return full
    compact = format_compact_decimal(count, locale=language.locale)
    return compact if _fits(compact, room, size) else ""


def _fits(text: str, room: float, size: float) -> bool:
    return width_of(text, size) <= room
