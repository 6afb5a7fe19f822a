"""Draws a table of counts for each model, shaded by the share of each row."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from reportgen.render.charts.canvas import LINE, Canvas, Outline, box, tint
from reportgen.render.charts.context import Context
from reportgen.render.charts.legend import GUTTER, columns_for, side_by_side
from reportgen.render.charts.lettering import SIZE, told_apart, widest
from reportgen.render.language import Language
from reportgen.render.style import INK, PAPER, WASH
from reportgen.results.charts import Matrix, MatrixChart

_SMALL = 6.3
_STEPS = 8
_DARKEST = 0.62
"""Light enough for dark figures on any model's colour."""
_LEAST_CELL, _CELL_FOR_FULL_SIZE, _CELL_FOR_NAMES = 10.5, 24, 40
_ROOM_FOR_NUMBERS = 14
_OTHERS = "…"

Writer = Callable[[float, float], str]
"""A cell's text, from its count and its share of the row."""


def draw_matrices(canvas: Canvas, chart: MatrixChart, context: Context) -> None:
    """Panels share their rows. Columns too narrow for the rows' names take the rows' numbers."""
    rows = chart.panels[0].rows
    names = told_apart(rows, canvas.width * 0.2)
    square = all(panel.columns[: len(rows)] == rows for panel in chart.panels)
    across = _panels_across(canvas, chart, widest(names) + _ROOM_FOR_NUMBERS, square)
    numbers = {}
    if square and _cell_width(canvas, chart, widest(names), across) < min(
        widest(names) + 3, _CELL_FOR_NAMES
    ):
        numbers = {row: str(number) for number, row in enumerate(rows, 1)}
        names = [f"{name} ({numbers[row]})" for row, name in zip(rows, names, strict=True)]
    indent = widest(names) + 5
    width = _cell_width(canvas, chart, indent, across)
    height = (22 if len(rows) <= 3 else 16 if len(rows) <= 6 else 12) + canvas.slack / len(rows)
    kind, write = _writer(chart, width, context.language)
    sides = {"rows": chart.row_quantity, "columns": chart.column_quantity}
    heading = context.word(
        f"any.{kind}", **{side: context.quantity(q) for side, q in sides.items()}
    )
    canvas.text(0, canvas.height + LINE / 2, heading)
    canvas.height += LINE + 2
    for panels in side_by_side(canvas, context, [p.model for p in chart.panels], across, indent):
        top = canvas.height + LINE
        ys = [top + row * height for row in range(len(rows) + 1)]
        for y, name in zip(ys, names, strict=False):
            canvas.text(indent - 5, y + height / 2, name, "right", INK)
        for number, left, _ in panels:
            panel = chart.panels[number]
            xs = [left + column * width for column in range(len(panel.columns) + 1)]
            heads = [_OTHERS if c is None else numbers.get(c, c) for c in panel.columns]
            for x, head in zip(xs, told_apart(heads, width - 1), strict=False):
                canvas.text(x + width / 2, top - LINE / 2, head, "center", INK)
            _draw_cells(canvas, panel, xs, ys, context.styles[panel.model].colour, write)
        canvas.height = ys[-1] + 1


def _panels_across(canvas: Canvas, chart: MatrixChart, indent: float, square: bool) -> int:
    heads = [] if square else [c for panel in chart.panels for c in panel.columns if c]
    least = max(_LEAST_CELL, min(widest(heads) + 2, _CELL_FOR_NAMES))
    across = columns_for(len(chart.panels))
    while across > 1 and _cell_width(canvas, chart, indent, across) < least:
        across -= 1
    rows_of_panels = -(-len(chart.panels) // across)
    return -(-len(chart.panels) // rows_of_panels)


def _cell_width(canvas: Canvas, chart: MatrixChart, indent: float, across: int) -> float:
    columns = max(len(panel.columns) for panel in chart.panels)
    return ((canvas.width - indent + GUTTER) / across - GUTTER) / columns


def _size(cell_width: float) -> float:
    return SIZE if cell_width > _CELL_FOR_FULL_SIZE else _SMALL


def _writer(chart: MatrixChart, width: float, language: Language) -> tuple[str, Writer]:
    """The fullest form that every cell has room for."""
    counts = [language.number(n) for panel in chart.panels for row in panel.counts for n in row]
    needed = widest(counts, _size(width)) + 1.5
    if needed + widest([" (99.9 %)"]) + 4 <= width:
        return (
            "counts",
            lambda count, share: (
                f"{language.number(count)} ({language.percent(share, 0)})" if count else "0"
            ),
        )
    if needed <= width:
        return "counts", lambda count, _: language.number(count) if count else ""
    return "shares", lambda _, share: str(round(share * 100) or "")


def _draw_cells(
    canvas: Canvas,
    panel: Matrix,
    xs: Sequence[float],
    ys: Sequence[float],
    colour: str,
    write: Writer,
) -> None:
    shaded: dict[int, list[Outline]] = defaultdict(list)
    figures = []
    for counts, top, bottom in zip(panel.counts, ys, ys[1:], strict=False):
        for count, left, right in zip(counts, xs, xs[1:], strict=False):
            share = count / sum(counts) if count else 0.0
            figures.append(((left + right) / 2, (top + bottom) / 2, write(count, share)))
            if count:
                # The root keeps a few percent of errors visible beside a strong diagonal.
                shaded[max(1, round(share**0.5 * _STEPS))].append(box(left, top, right, bottom))
    canvas.shapes([box(xs[0], ys[0], xs[-1], ys[-1])], WASH)
    for step, cells in sorted(shaded.items()):
        canvas.shapes(cells, tint(colour, _DARKEST * step / _STEPS))
    uprights = [[(x, ys[0]), (x, ys[-1])] for x in xs[1:-1]]
    canvas.lines(uprights + [[(xs[0], y), (xs[-1], y)] for y in ys[1:-1]], PAPER, 0.8)
    for x, y, text in figures:
        canvas.text(x, y, text, "center", INK, size=_size(xs[1] - xs[0]))
