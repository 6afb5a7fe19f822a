"""The primary metric in the slices where the leading model does worst."""

from reportgen.render.charts.canvas import Canvas
from reportgen.render.charts.context import Context
from reportgen.render.charts.legend import Key, draw_legend
from reportgen.render.charts.rows import (
    Dot,
    DotRow,
    draw_dots,
    ends_of,
    write_axis_title,
    write_headings,
)
from reportgen.render.charts.scales import spanning
from reportgen.render.estimates import MetricFormat
from reportgen.render.figures import Figure
from reportgen.render.style import ModelStyle
from reportgen.render.wording import slice_name
from reportgen.results.charts import Mark
from reportgen.results.metrics import MetricValue, ModelResult, SliceResult
from reportgen.results.report import EvaluationResult
from reportgen.results.standing import featured

_MOST_MODELS = 3
_MOST_SLICES = 12


def draw_slices(
    canvas: Canvas, evaluation: EvaluationResult, context: Context, confidence: float
) -> Figure | None:
    models = [evaluation.model(name) for name in featured(evaluation, _MOST_MODELS)]
    metric, language = evaluation.primary_metric, context.language
    ranked = _worst_first(evaluation, models[0]) if models else []
    if not ranked:
        return None
    lead, shown = models[0], ranked[:_MOST_SLICES]
    overall = lead.metrics[metric].value or 0.0
    by_model = {m.name: {(s.column, s.kind, s.value): s for s in m.slices} for m in models}
    rows = []
    for one in shown:
        found = (
            (name, slices.get((one.column, one.kind, one.value)))
            for name, slices in by_model.items()
        )
        dots = [
            Dot(mark, context.styles[name], hollow=one.small)
            for name, theirs in found
            if theirs and (mark := _mark(name, theirs.metrics.get(metric)))
        ]
        rows.append(DotRow(slice_name(one, language), dots, language.number(one.rows)))

    level = ModelStyle(context.styles[lead.name].colour, (2, 2))
    keys = [Key(model.name, context.styles[model.name], "dots") for model in models]
    draw_legend(
        canvas,
        [
            *keys,
            Key(
                context.word("slices.overall", model=context.fitted(lead.name, 110)), level, "line"
            ),
        ],
    )
    counted = context.word(f"slices.{evaluation.data.counted_in}")
    write_headings(canvas, context.word("slices.slice"), counted)
    x, (top, bottom) = draw_dots(canvas, rows, spanning(metric, [overall, *ends_of(rows)]), context)
    canvas.lines([[(x(overall), top), (x(overall), bottom)]], level.colour, 0.7, level.dash)
    better = evaluation.metrics[metric].better
    write_axis_title(canvas, x, context.word(f"any.{better}", metric=language.metric_name(metric)))

    written = MetricFormat.of(evaluation, metric, language)
    weak = [slice_name(one, language) for one in ranked[1:] if one.weak]
    sentences = [
        context.word(
            "slices.worst_judged" if ranked[-1].small and not ranked[0].small else "slices.worst",
            model=context.names([lead.name]),
            slice=context.names([rows[0].label]),
            value=written.value(shown[0].metrics[metric].value),
            overall=written.value(overall),
        ),
    ]
    if ranked[0].weak:
        form = "clear_and_others" if weak else "clear"
        sentences.append(context.word(f"slices.{form}", slices=context.names(weak)))
    elif weak:
        sentences.append(context.word("slices.weak", slices=context.names(weak)))
    else:
        sentences.append(context.word(f"slices.{'all_small' if ranked[0].small else 'none_weak'}"))
    sentences.append(context.word("any.intervals", level=language.percent(confidence)))
    if shown[-1].small and not shown[0].small:
        sentences.append(context.word("slices.small"))
    if len(shown) < len(lead.slices):
        sentences.append(context.word("slices.some", shown=len(shown), total=len(lead.slices)))
    sentences += context.left_out(len(models))
    return context.figure("slices", canvas, sentences, metric=language.metric_name(metric))


def _worst_first(evaluation: EvaluationResult, model: ModelResult) -> list[SliceResult]:
    """Small slices come last: theirs are the extreme values by chance alone."""
    info = evaluation.metrics[evaluation.primary_metric]
    measured = [
        (one.small, info.merit(mark.value), position)
        for position, one in enumerate(model.slices)
        if (mark := _mark(model.name, one.metrics.get(info.id)))
    ]
    return [model.slices[position] for *_, position in sorted(measured)]


def _mark(model: str, one: MetricValue | None) -> Mark | None:
    return None if one is None or one.value is None else Mark(model, one.value, one.low, one.high)
