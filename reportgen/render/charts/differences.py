"""Page 1's chart: the leading model's paired differences, or else each model beside the naive."""

from collections.abc import Iterator, Sequence

from reportgen.render.charts.canvas import LINE, Canvas
from reportgen.render.charts.context import Context
from reportgen.render.charts.lettering import width_of
from reportgen.render.charts.rows import Dot, DotRow, against, draw_dots, ends_of
from reportgen.render.charts.scales import Scale, spanning
from reportgen.render.estimates import MetricFormat
from reportgen.render.figures import Figure
from reportgen.render.style import INK, MUTED, ModelStyle
from reportgen.results.charts import Mark
from reportgen.results.judgements import Comparison
from reportgen.results.metrics import MetricInfo
from reportgen.results.report import EvaluationResult
from reportgen.results.standing import featured

_MOST_MODELS = 6


def draw_differences(
    canvas: Canvas, evaluation: EvaluationResult, context: Context, confidence: float
) -> Figure | None:
    shown = featured(evaluation, _MOST_MODELS)
    if not shown:
        return None
    info = evaluation.metrics[evaluation.primary_metric]
    pairs = [pair for other in shown[1:] if (pair := evaluation.comparison(shown[0], other))]
    verdict = evaluation.verdict
    # Where no model will do, the gaps between them matter less than where they all stand.
    if not pairs or not info.ranked or verdict.reason == "not_comparable" or verdict.best is None:
        return _draw_values(canvas, evaluation, shown, context, confidence)
    written = MetricFormat.of(evaluation, info.id, context.language)
    rows = [_row(pair, info, written, context, confidence) for pair in pairs]
    ends = ends_of(rows)
    reach = max(map(abs, ends)) or 1
    canvas.height += LINE + 1
    axis = spanning(info.id, [*ends, -reach / 8, reach / 8])
    x, (top, bottom) = draw_dots(canvas, rows, axis, context)
    canvas.lines([[(x(0), top - LINE + 2), (x(0), bottom)]], INK, 0.8)
    _write_sides(canvas, x, top - LINE / 2 - 1, shown[0], info, context)
    sentences = [*_findings(pairs, info, context, confidence)]
    if any(pair.low is not None for pair in pairs):
        level = context.language.percent(confidence)
        sentences.append(context.word("differences.key", level=level))
    if any(_only_seems_clear(pair, confidence) for pair in pairs):
        sentences.append(context.word("differences.strict"))
    metric = context.language.metric_name(info.id, inline=True)
    return context.figure(
        "differences",
        canvas,
        [*sentences, *context.left_out(len(shown))],
        model=context.names(shown[:1]),
        others=context.names(shown[1:]) if len(shown) == 2 else context.word("differences.others"),
        metric=context.word("differences.in_points", metric=metric) if info.share else metric,
    )


def _only_seems_clear(pair: Comparison, confidence: float) -> bool:
    """An exact test or Holm's correction can withhold what the interval alone would grant."""
    clear_of_zero = pair.low is not None and pair.high is not None and pair.low * pair.high > 0
    return clear_of_zero and not pair.is_clear(confidence)


def _row(
    pair: Comparison, info: MetricInfo, written: MetricFormat, context: Context, confidence: float
) -> DotRow:
    language = context.language
    value, *interval = (
        end * (100 if info.share else 1)
        for end in (pair.difference, pair.low, pair.high)
        if end is not None
    )
    note, *ends = (
        language.number(end, 1, signed=True, short_of=(0,))
        if info.share
        else written.difference(end)
        for end in (value, *interval)
    )
    if ends:
        note += f" ({language.text('report.range', low=ends[0], high=ends[-1])})"
    mark = Mark(pair.against, value, *interval)
    dot = Dot(mark, context.styles[pair.against], hollow=not pair.is_clear(confidence))
    return DotRow(against(pair.against, context), [dot], note)


def _write_sides(
    canvas: Canvas, x: Scale, y: float, model: str, info: MetricInfo, context: Context
) -> None:
    """Says, either side of the zero line, what a dot on that side means."""
    if info.better == "zero":
        return
    left, right = ("worse", "better") if info.better == "higher" else ("better", "worse")
    room = (
        min(x(0), canvas.width - x(0)) - width_of(context.word("differences.worse", model="→")) - 12
    )
    name = context.fitted(model, min(room, 120))
    canvas.text(x(0) - 4, y, f"← {context.word(f'differences.{left}', model=name)}", "right")
    canvas.text(x(0) + 4, y, f"{context.word(f'differences.{right}', model=name)} →")


def _findings(
    pairs: Sequence[Comparison], info: MetricInfo, context: Context, confidence: float
) -> Iterator[str]:
    def standing(pair: Comparison) -> str:
        if pair.p_adjusted is None:
            return "untested"
        if not pair.is_clear(confidence):
            return "unclear"
        if info.better == "zero":
            return "differs"
        return "ahead" if info.merit(pair.difference) > 0 else "behind"

    for kind in ("ahead", "behind", "differs", "unclear", "untested"):
        if others := [pair.against for pair in pairs if standing(pair) == kind]:
            model = context.names([pairs[0].model])
            yield context.word(f"differences.{kind}", model=model, others=context.names(others))


def _draw_values(
    canvas: Canvas,
    evaluation: EvaluationResult,
    shown: Sequence[str],
    context: Context,
    confidence: float,
) -> Figure:
    metric = evaluation.primary_metric
    written = MetricFormat.of(evaluation, metric, context.language)
    entries = [
        (name, evaluation.model(name).metrics[metric], context.styles[name]) for name in shown
    ]
    naive = evaluation.naive.metrics.get(metric)
    if naive is not None:
        entries.append((context.word("values.naive"), naive, ModelStyle(MUTED)))
    rows = []
    for label, one, style in entries:
        if one.value is not None:
            interval = written.interval(one)
            note = written.value(one.value) + (f" ({interval})" if interval else "")
            rows.append(
                DotRow(label, [Dot(Mark(label, one.value, one.low, one.high), style)], note)
            )
    axis = spanning(metric, ends_of(rows))
    x, (top, bottom) = draw_dots(canvas, rows, axis, context)
    facts = {
        "model": context.names(shown[:1]),
        "value": written.value(entries[0][1].value),
        "metric": context.language.metric_name(metric, inline=True),
    }
    sentences = [context.word("values.alone", **facts)]
    if naive is not None and naive.value is not None:
        canvas.lines([[(x(naive.value), top), (x(naive.value), bottom)]], MUTED, 0.7, (2, 2))
        sentences = [context.word("values.beside", **facts, naive=written.value(naive.value))]
    if any(row.dots[0].mark.low is not None for row in rows):
        sentences.append(context.word("any.intervals", level=context.language.percent(confidence)))
    sentences += context.left_out(len(shown))
    title = context.language.metric_name(metric)
    return context.figure("values", canvas, sentences, metric=title)
