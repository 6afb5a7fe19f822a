"""Draws named rows along one axis: dots with intervals, or bars."""

from collections.abc import Sequence
from dataclasses import dataclass

from reportgen.render.alphabets import reads_leftward
from reportgen.render.charts.amounts import amount
from reportgen.render.charts.canvas import LINE, Canvas, box, tint
from reportgen.render.charts.context import Context
from reportgen.render.charts.legend import Key, columns_for, draw_legend, side_by_side
from reportgen.render.charts.lettering import told_apart, widest
from reportgen.render.charts.scales import Scale, rule_columns, with_room
from reportgen.render.digits import MILLION
from reportgen.render.language import Language
from reportgen.render.style import INK, WASH, ModelStyle
from reportgen.render.wording.slices import band_name
from reportgen.results.charts import Axis, Mark, Point, Row, RowChart

_SPACE = 8
_LEAST_ROW, _MOST_ROW = 14, 60
_MOST_BAR = 22
_NAME_ROOM = 140
_ARROW = " → "
_PINNED_ARROW = f"\u200e{_ARROW}"  # Else two right-to-left names swap sides, and it points back.
LABEL_SHARE = 0.45
"""Of a chart's width, the most that its rows' labels take."""


@dataclass(frozen=True)
class Dot:
    mark: Mark
    style: ModelStyle
    hollow: bool = False


@dataclass(frozen=True)
class DotRow:
    label: str
    dots: Sequence[Dot]
    note: str = ""
    """A figure to print at the right."""


def ends_of(rows: Sequence[DotRow]) -> list[float]:
    """Every value and end of an interval: what an axis must hold."""
    marks = [dot.mark for row in rows for dot in row.dots]
    return [end for mark in marks for end in (mark.value, mark.low, mark.high) if end is not None]


def against(model: str, context: Context) -> str:
    """The label of a row that compares the leading model with this one."""
    return context.word("any.against", model=context.fitted(model, _NAME_ROOM))


def draw_row_chart(canvas: Canvas, chart: RowChart, context: Context) -> None:
    if chart.panels[0].model is not None:
        _draw_bars(canvas, chart, context)
        return
    rows = chart.panels[0].rows
    shown = [mark.model for mark in rows[0].marks]
    draw_legend(canvas, [Key(model, context.styles[model], "dots") for model in shown])
    dotted = [
        DotRow(
            label,
            [Dot(mark, context.styles[mark.model]) for mark in row.marks],
            "" if row.count is None else context.language.number(row.count),
        )
        for row, label in zip(
            rows, row_labels(rows, canvas.width * LABEL_SHARE, context), strict=True
        )
    ]
    counted = context.word("quantities.cases") if rows[0].count is not None else ""
    write_headings(canvas, context.word(f"{chart.id}.rows"), counted)
    x, _ = draw_dots(canvas, dotted, with_room(chart.axis, 0.03), context)
    write_axis_title(canvas, x, context.quantity(chart.axis.quantity))


def write_headings(canvas: Canvas, over_labels: str, over_notes: str) -> None:
    canvas.text(0, canvas.height + LINE / 2, over_labels)
    canvas.text(canvas.width, canvas.height + LINE / 2, over_notes, "right")
    canvas.height += LINE + 1


def write_axis_title(canvas: Canvas, x: Scale, title: str) -> None:
    half = widest([title]) / 2
    middle = min((x.start + x.end) / 2, canvas.width - half)
    canvas.text(middle, canvas.height + LINE / 2, title, "center")
    canvas.height += LINE + 1


def row_labels(rows: Sequence[Row], room: float, context: Context) -> list[str]:
    """Each name of a pair is shortened by itself, so that neither is lost."""
    names = [part for row in rows for part in row.label if isinstance(part, str)]
    parts = len(rows[0].label)
    fitted = told_apart(names, (room - widest([_ARROW]) * (parts - 1)) / parts)
    short = dict(zip(names, fitted, strict=True))

    def label(row: Row) -> str:
        first, last = row.label[0], row.label[-1]
        if isinstance(first, str) or isinstance(last, str):
            sides = [short[str(part)] for part in row.label]
            return (_PINNED_ARROW if reads_leftward(sides[0]) else _ARROW).join(sides)
        return _band_label((first, last), context.language)

    return list(map(label, rows))


def _band_label(bounds: Point, language: Language) -> str:
    if bounds[0] == bounds[1] or max(map(abs, bounds)) < MILLION:
        return band_name(bounds, language)
    low, high = (amount(bound, bounds, language) for bound in bounds)
    return language.text("report.range", low=low, high=high)


def draw_dots(
    canvas: Canvas, rows: Sequence[DotRow], axis: Axis, context: Context
) -> tuple[Scale, tuple[float, float]]:
    """Returns the scale, and the top and bottom of the rows, for a line to be drawn across them."""
    labels = told_apart([row.label for row in rows], canvas.width * LABEL_SHARE)
    notes = widest([row.note for row in rows])
    x = Scale(axis, widest(labels) + _SPACE + 2, canvas.width - notes - _SPACE - 2)
    ranged = any(dot.mark.low is not None for row in rows for dot in row.dots)
    stagger = 3.8 if ranged else 4.6  # Bare markers often tie, and must each stay whole.
    needed = (max(len(row.dots) for row in rows) - 1) * stagger + (10 if ranged else 8)
    pitch = min(_MOST_ROW, max(_LEAST_ROW, needed) + canvas.slack / len(rows))
    top, bottom = canvas.height, canvas.height + pitch * len(rows)
    stripes = range(0, len(rows), 2)
    canvas.shapes(
        (box(0, top + n * pitch, canvas.width, top + (n + 1) * pitch) for n in stripes), WASH
    )
    rule_columns(canvas, x, top, bottom, context.language)
    placed: dict[tuple[ModelStyle, bool], list[tuple[Mark, float]]] = {}
    for number, (row, label) in enumerate(zip(rows, labels, strict=True)):
        y = top + (number + 0.5) * pitch
        canvas.text(2, y, label, colour=INK)
        canvas.text(canvas.width - 2, y, row.note, "right", INK)
        for position, dot in enumerate(row.dots):
            level = y + stagger * (position - (len(row.dots) - 1) / 2)
            placed.setdefault((dot.style, dot.hollow), []).append((dot.mark, level))
    for (style, hollow), marks in placed.items():
        ranges = [(m.low, m.high, y) for m, y in marks if m.low is not None and m.high is not None]
        canvas.lines(([(x(low), y), (x(high), y)] for low, high, y in ranges), style.colour, 1)
        canvas.markers(((x(mark.value), y) for mark, y in marks), style, 2.3, hollow)
    canvas.height = bottom + LINE * 1.25
    return x, (top, bottom)


def _draw_bars(canvas: Canvas, chart: RowChart, context: Context) -> None:
    """Each model has rows of its own, and every bar carries its value in place of an axis."""
    language = context.language
    share = chart.axis.unit == "share"
    lengths = [[row.marks[0].value for row in panel.rows] for panel in chart.panels]
    values = [
        [language.percent(v, 1) if share else amount(v, (), language) for v in p] for p in lengths
    ]
    write_headings(canvas, context.quantity(chart.axis.quantity), "")
    models = [panel.model for panel in chart.panels]
    pitch = LINE + canvas.slack / len(lengths[0])
    reach = min(pitch / 3, _MOST_BAR / 2)
    for panels in side_by_side(canvas, context, models, columns_for(len(models))):
        room = (panels[0][2] - panels[0][1]) * 0.4
        names = [row_labels(p.rows, room, context) for p in chart.panels]
        indent, margin = max(map(widest, names)) + 4, max(map(widest, values)) + 3
        for number, left, right in panels:
            rows = chart.panels[number].rows
            x = Scale(with_room(chart.axis), left + indent, right - margin)
            bars = []
            for place, row in enumerate(rows):
                y, end = canvas.height + (place + 0.5) * pitch, x(row.marks[0].value)
                bars.append(box(x.start, y - reach, max(end, x.start + 0.4), y + reach))
                canvas.text(x.start - 4, y, names[number][place], "right", INK)
                canvas.text(end + 3, y, values[number][place])
            canvas.shapes(bars, tint(context.styles[rows[0].marks[0].model].colour, 0.85))
        canvas.height += pitch * max(len(chart.panels[number].rows) for number, _, _ in panels)
