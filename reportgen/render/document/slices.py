"""The data slice by slice: the chart compares the models, and the table details the leader."""

from collections.abc import Iterator, Sequence

from reportgen.render.document.parts import Cell, Column, Row, Section, Table
from reportgen.render.document.subject import Subject
from reportgen.render.figures import Figure
from reportgen.render.names import short_names
from reportgen.render.wording import slice_name
from reportgen.results.metrics import SliceResult

_MOST_METRICS = 4
_MOST_SLICES = 10
_NAME_LENGTH = 44


def slices_section(subject: Subject, chart: Figure | None) -> Section:
    if not subject.focus.slices:
        return Section()
    return Section(figures=(chart,) if chart else (), tables=(_table(subject),))


def _table(subject: Subject) -> Table:
    evaluation, language = subject.evaluation, subject.language
    shown = _worst(subject.focus.slices)
    measured = (m for m in evaluation.headline_metrics if any(m in one.metrics for one in shown))
    metrics = list(measured)[:_MOST_METRICS]
    short = short_names((slice_name(one, language) for one in shown), _NAME_LENGTH)
    return Table(
        subject.text("report.slices.title", model=subject.short[subject.focus.name]),
        (
            subject.column("slice", 2.2, numeric=False),
            subject.column(evaluation.data.counted_in, 0.7),
            *(Column(language.metric_name(metric)) for metric in metrics),
        ),
        tuple(_row(subject, short[slice_name(one, language)], one, metrics) for one in shown),
        notes=(
            *_notes(subject, shown, metrics),
            *subject.left_out("slices", shown, len(subject.focus.slices)),
        ),
    )


def _worst(slices: Sequence[SliceResult]) -> list[SliceResult]:
    """Small slices are often worst by luck, so they never crowd out one that is clearly weak."""
    by_need = sorted(range(len(slices)), key=lambda i: (not slices[i].weak, slices[i].small))
    return [slices[place] for place in sorted(by_need[:_MOST_SLICES])]


def _row(subject: Subject, name: str, one: SliceResult, metrics: Sequence[str]) -> Row:
    marks = {"small": one.small, "weak": one.weak}
    aside = ", ".join(subject.text(f"report.slices.{mark}") for mark in marks if marks[mark])
    return (
        Cell(name, aside=aside, style="fail" if one.weak else ""),
        subject.count_cell(one.rows),
        *(subject.estimate_cell(metric, one.metrics.get(metric)) for metric in metrics),
    )


def _notes(subject: Subject, shown: Sequence[SliceResult], metrics: Sequence[str]) -> Iterator[str]:
    estimates = [one.metrics.get(metric) for one in shown for metric in metrics]
    if any(one.weak for one in shown):
        yield subject.text("report.slices.weak_key", metric=subject.primary_name)
    if any(one.small for one in shown):
        yield subject.text("report.slices.small_key")
    if any(one is None or one.value is None for one in estimates):
        yield subject.text("report.slices.undefined")
    yield from subject.prices(metrics)
    yield from subject.caveats(estimates)
    for column in subject.evaluation.data.slice_columns:
        if column.pooled_values:
            yield subject.text(
                "report.slices.pooled", count=column.pooled_values, column=column.column
            )
