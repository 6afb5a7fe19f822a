"""The primary metric run by run, with intervals, breaks in comparability and failed runs."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from reportgen.render.charts.canvas import LINE, Canvas, box, tint
from reportgen.render.charts.context import Context
from reportgen.render.charts.legend import Key, draw_legend
from reportgen.render.charts.lettering import widest
from reportgen.render.charts.plot import draw_frame, write_levels
from reportgen.render.charts.scales import Scale, Tick, spanning, ticks_of
from reportgen.render.estimates import MetricFormat
from reportgen.render.figures import Figure
from reportgen.render.style import ALERT, INK, ModelStyle
from reportgen.results.charts import Axis, Mark
from reportgen.results.history import TrendPoint
from reportgen.results.report import EvaluationResult
from reportgen.results.standing import featured

_MOST_MODELS = 4
_MOST_RUNS = 90
_MOST_MARKED = 40
_MOST_DATES = 7
_MOST_BREAKS = 6
_HEIGHT = 115
_FAILED = ModelStyle(ALERT, marker="wedge")
_BREAK = ModelStyle(INK, (1, 1.5))

Stretch = list[tuple[int, Mark]]
"""Consecutive runs that compare, by their place along the axis."""


def draw_trend(
    canvas: Canvas, evaluation: EvaluationResult, context: Context, confidence: float
) -> Figure | None:
    history = evaluation.history
    runs = history.trend[-_MOST_RUNS:] if history else ()
    lines = {name: _stretches(runs, name) for name in featured(evaluation, _MOST_MODELS)}
    lines = {name: stretches for name, stretches in lines.items() if stretches}
    if history is None or len(runs) < 2 or not lines:
        return None
    metric, language = evaluation.primary_metric, context.language
    failed = [place for place, run in enumerate(runs) if not run.passed]
    breaks = [place for place, run in enumerate(runs) if run.breaks and place]
    keys = [Key(name, context.styles[name], "dotted_line") for name in lines]
    keys += [Key(context.word("trend.failed_key"), _FAILED, "dots")] * bool(failed)
    keys += [Key(context.word("trend.break_key"), _BREAK, "line")] * bool(breaks)
    draw_legend(canvas, keys)
    better = evaluation.metrics[metric].better
    canvas.text(
        0,
        canvas.height + LINE / 2,
        context.word(f"any.{better}", metric=language.metric_name(metric)),
    )

    marks = [mark for stretches in lines.values() for stretch in stretches for _, mark in stretch]
    ends = [end for m in marks for end in (m.value, m.low, m.high) if end is not None]
    top = canvas.height + LINE + 8
    y = Scale(spanning(metric, ends), top + _HEIGHT, top)
    levels = ticks_of(y.axis, 5, language)
    indent = widest([label for _, label in levels]) + 5
    x = Scale(Axis("run", -0.5, len(runs) - 0.5), indent, canvas.width)
    canvas.shapes((box(x(n - 0.5), y.end, x(n + 0.5), y.start) for n in failed), ALERT, 0.08)
    canvas.markers(((x(place), y.end - 2) for place in failed), _FAILED)
    write_levels(canvas, y, levels, indent)
    draw_frame(canvas, x, y, _dates(runs, context), levels)
    # Where the test data is new nearly every run, full lines would fence in the whole chart.
    reach = y.end if len(breaks) <= _MOST_BREAKS else y.start - 8
    uprights = ([(x(place - 0.5), y.start), (x(place - 0.5), reach)] for place in breaks)
    canvas.lines(uprights, _BREAK.colour, 0.8, _BREAK.dash)
    for name, stretches in reversed(lines.items()):
        _draw_model(canvas, stretches, context.styles[name], x, y, len(runs) <= _MOST_MARKED)
    canvas.height = y.start + LINE * 1.4

    written = MetricFormat.of(evaluation, metric, language)
    latest = lines[_in_the_news(evaluation, list(lines))][-1]
    sentences = [_course(latest, runs, written, context), *_events(runs, context)]
    courses = {
        name: tuple((place, mark.value) for stretch in stretches for place, mark in stretch)
        for name, stretches in lines.items()
    }
    sentences += context.coinciding(courses)
    sentences.append(context.word("trend.bands", level=language.percent(confidence)))
    if len(runs) < history.runs:
        sentences.append(context.word("trend.some", shown=len(runs), total=history.runs))
    sentences += context.left_out(len(lines))
    return context.figure("trend", canvas, sentences, metric=language.metric_name(metric))


def _stretches(runs: Sequence[TrendPoint], model: str) -> list[Stretch]:
    """A stretch ends at a break, and where the model has no value."""
    stretches: list[Stretch] = []
    for place, run in enumerate(runs):
        if (one := run.values.get(model)) is not None and one.value is not None:
            if run.breaks or not stretches or stretches[-1][-1][0] != place - 1:
                stretches.append([])
            stretches[-1].append((place, Mark(model, one.value, one.low, one.high)))
    return stretches


def _dates(runs: Sequence[TrendPoint], context: Context) -> list[Tick]:
    """Counted back from this run. Runs are evenly spaced, as several may share a day."""
    pattern = "MMMd" if runs[0].date[:4] == runs[-1].date[:4] else "yMMMd"
    places = range(len(runs) - 1, -1, -math.ceil(len(runs) / _MOST_DATES))
    return [(place, context.language.date(runs[place].date, pattern)) for place in places[::-1]]


def _draw_model(
    canvas: Canvas, stretches: list[Stretch], style: ModelStyle, x: Scale, y: Scale, marked: bool
) -> None:
    bands, lines = [], []
    for stretch in stretches:
        lines.append([(x(place), y(mark.value)) for place, mark in stretch])
        ranges = [
            (float(p), m.low, m.high)
            for p, m in stretch
            if m.low is not None and m.high is not None
        ]
        if len(ranges) == 1:
            ranges = [(p + side, low, high) for p, low, high in ranges for side in (-0.3, 0.3)]
        lower = [(x(place), y(low)) for place, low, _ in ranges]
        bands.append(lower + [(x(place), y(high)) for place, _, high in reversed(ranges)])
    canvas.shapes(bands, style.colour, 0.13)
    gaps = ([before[-1], after[0]] for before, after in pairwise(lines))
    canvas.lines(gaps, tint(style.colour, 0.45), 0.5)
    canvas.lines(lines, style.colour, 1.2, style.dash)
    canvas.markers((p for line in lines for p in (line if marked else line[-1:])), style, 2)


def _in_the_news(evaluation: EvaluationResult, shown: Sequence[str]) -> str:
    """A model that failed a gate or moved by more than noise, or else the leading one."""
    changes = evaluation.history.changes if evaluation.history else ()
    failed = [gate.model for gate in evaluation.gates if not gate.passed]
    moved = [change.model for change in changes if change.beyond_noise]
    return next(name for name in (*failed, *moved, *shown) if name in shown)


def _course(
    latest: Stretch, runs: Sequence[TrendPoint], written: MetricFormat, context: Context
) -> str:
    *earlier, (place, last) = latest
    facts = {"model": context.names([last.model]), "value": written.value(last.value)}
    if not earlier:
        return context.word("trend.alone", **facts)
    passed = [run for run in earlier if runs[run[0]].passed]
    if passed and not runs[place].passed:
        form, earlier = "since_passed", passed[-1:]
    else:
        form = "range" if len(earlier) > 1 else "step"
    values = [mark.value for _, mark in earlier]
    low, high = written.value(min(values)), written.value(max(values))
    date = context.language.date(runs[earlier[0][0]].date)
    return context.word(f"trend.{form}", **facts, low=low, high=high, date=date)


def _events(runs: Sequence[TrendPoint], context: Context) -> Iterator[str]:
    language = context.language
    if failed := [run for run in runs if not run.passed]:
        yield context.word("trend.failed", count=len(failed), date=language.date(failed[-1].date))
    if breaks := [run for run in runs[1:] if run.breaks]:
        cause = "trend.data" if "data" in breaks[-1].breaks else "trend.definition"
        yield context.word(cause, count=len(breaks), date=language.date(breaks[-1].date))
