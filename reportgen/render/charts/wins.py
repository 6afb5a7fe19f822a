"""On how many queries the leading model ranks better, alike and worse than each other model."""

from reportgen.render.charts.canvas import Canvas, box, tint
from reportgen.render.charts.context import Context
from reportgen.render.charts.legend import AREA_OPACITY, Key, draw_legend
from reportgen.render.charts.lettering import widest, width_of
from reportgen.render.charts.rows import against
from reportgen.render.figures import Figure
from reportgen.render.style import INK, RULE, ModelStyle
from reportgen.results.report import EvaluationResult
from reportgen.results.standing import featured

_MOST_MODELS = 6
_ROW, _BAR = 17, 12
_NAME_ROOM = 140
_EQUAL = tint(RULE, 0.55)


def draw_wins(canvas: Canvas, evaluation: EvaluationResult, context: Context) -> Figure | None:
    shown = featured(evaluation, _MOST_MODELS)
    found = (evaluation.changes(shown[0], other) for other in shown[1:])
    duels = [duel for duel in found if duel and duel.measure == "query"]
    if not duels:
        return None
    labels = [against(duel.against, context) for duel in duels]
    counts = [(duel.better, duel.same, duel.worse) for duel in duels]
    margin = widest([context.language.number(count) for row in counts for count in row]) + 4
    left, right = widest(labels) + 8 + margin, canvas.width - margin
    mine, *theirs = (_key(model, context) for model in (shown[0], *(d.against for d in duels)))
    equal = Key(context.word("wins.same"), ModelStyle(_EQUAL), "area")
    draw_legend(canvas, [mine, equal, *theirs])
    for duel, label, row, rival in zip(duels, labels, counts, theirs, strict=True):
        y = canvas.height + _ROW / 2
        unit = (right - left) / max(1, sum(row))
        edges = (left, left + unit * duel.better, right - unit * duel.worse, right)
        for start, end, key in zip(edges, edges[1:], (mine, equal, rival), strict=False):
            bar = box(start, y - _BAR / 2, end, y + _BAR / 2)
            canvas.shapes([bar], key.style.colour, AREA_OPACITY)
        better, same, worse = map(context.language.number, row)
        canvas.text(0, y, label, colour=INK)
        canvas.text(left - 4, y, better, "right", INK)
        canvas.text(right + 4, y, worse, colour=INK)
        if width_of(same) + 4 < edges[2] - edges[1]:
            canvas.text((edges[1] + edges[2]) / 2, y, same, "center")
        canvas.height += _ROW
    first = duels[0]
    finding = context.word(
        "wins.finding",
        model=context.names([first.model]),
        other=context.names([first.against]),
        count=first.better,
        worse=first.worse,
        same=first.same,
    )
    sentences = [finding, context.word("wins.key"), *context.left_out(len(shown))]
    return context.figure("wins", canvas, sentences)


def _key(model: str, context: Context) -> Key:
    label = context.word("wins.better", model=context.fitted(model, _NAME_ROOM))
    return Key(label, ModelStyle(context.styles[model].colour), "area")
