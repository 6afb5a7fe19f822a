"""The primary metric in each slice of the data, worst first."""

from collections.abc import Iterator

from reportgen.render.charts.figures import Figure
from reportgen.render.document.parts import Cell, Column, Section, Table
from reportgen.render.document.subject import Subject
from reportgen.render.names import short_names
from reportgen.render.wording import slice_name
from reportgen.results.metrics import SliceResult

_MOST_MODELS = 4
_MOST_SLICES = 12
_NAME_LENGTH = 44


def slices_section(subject: Subject, chart: Figure | None) -> Section:
    if not subject.focus.slices:
        return Section()
    return Section(figures=(chart,) if chart else (), tables=(_table(subject),))


def _table(subject: Subject) -> Table:
    models = subject.leading(_MOST_MODELS)
    shown = _worst(subject.focus.slices)
    by_model = [{_identity(one): one for one in model.slices} for model in models]
    grid = [[slices.get(_identity(one)) for slices in by_model] for one in shown]
    short = short_names((slice_name(one, subject.language) for one in shown), _NAME_LENGTH)
    rows = tuple(
        (
            Cell(
                short[slice_name(one, subject.language)],
                aside=subject.text("report.slices.small") if one.small else "",
            ),
            subject.count_cell(one.rows),
            *(_cell(subject, result) for result in results),
        )
        for one, results in zip(shown, grid, strict=True)
    )
    results = [result for row in grid for result in row if result]
    return Table(
        subject.text(
            "report.slices.title",
            metric=subject.language.metric_name(subject.primary),
            model=subject.short[subject.focus.name],
        ),
        (
            subject.column("slice", 2.4, numeric=False),
            Column(subject.text(f"report.columns.{subject.evaluation.data.counted_in}"), 0.7),
            *map(subject.model_column, models),
        ),
        rows,
        notes=(
            *_notes(subject, results),
            *subject.left_out("slices", shown, len(subject.focus.slices)),
            *subject.left_out("models", models, len(subject.ranking)),
        ),
    )


def _worst(slices: tuple[SliceResult, ...]) -> list[SliceResult]:
    """Small slices are often worst by luck, so they never crowd out one that is clearly weak."""
    kept = sorted(slices, key=lambda one: (not one.weak, one.small))[:_MOST_SLICES]
    identities = set(map(_identity, kept))
    return [one for one in slices if _identity(one) in identities]


def _identity(one: SliceResult) -> tuple[str, str, str]:
    return one.column, one.kind, one.value


def _cell(subject: Subject, result: SliceResult | None) -> Cell:
    estimate = result.metrics.get(subject.primary) if result else None
    return subject.estimate_cell(
        subject.primary, estimate, "fail" if result and result.weak else ""
    )


def _notes(subject: Subject, results: list[SliceResult]) -> Iterator[str]:
    estimates = [one.metrics.get(subject.primary) for one in results]
    if any(one.weak for one in results):
        yield subject.text("report.slices.weak")
    if any(one.small for one in results):
        yield subject.text("report.slices.small_key")
    if any(one is None or one.value is None for one in estimates):
        yield subject.text("report.slices.undefined")
    yield from subject.caveats(estimates)
    for column in subject.evaluation.data.slice_columns:
        if column.pooled_values:
            yield subject.text(
                "report.slices.pooled", count=column.pooled_values, column=column.column
            )
