"""Every metric side by side, with what it means, and those that have no value."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from reportgen.render.document.leaderboard import MOST_MODELS, all_models
from reportgen.render.document.parts import Cell, Column, Row, Section, Table, present
from reportgen.render.document.subject import Subject
from reportgen.render.estimates import ARROWS
from reportgen.render.wording.metrics import range_text, reason_text
from reportgen.results.metrics import MetricInfo, ModelResult

_LONG_NAME = 20
_MOST_LONG_NAMES = 4


def metrics_section(subject: Subject) -> Section:
    evaluation = subject.evaluation
    measured = [
        info
        for info in evaluation.metrics.values()
        if any(model.metrics[info.id].value is not None for model in evaluation.models)
    ]
    return Section(
        tables=present(_table(subject, measured), all_models(subject)),
        paragraphs=tuple(_not_computed(subject)),
    )


def _table(subject: Subject, measured: Sequence[MetricInfo]) -> Table:
    long_names = max(map(len, subject.short.values())) > _LONG_NAME
    models = subject.leading(_MOST_LONG_NAMES if long_names else MOST_MODELS)
    rows = [
        _row(
            subject, info, models, explained=place > 0 and measured[place - 1].family == info.family
        )
        for place, info in enumerate(measured)
    ]
    metrics = [info.id for info in measured]
    notes = [subject.text("report.metrics.key"), *subject.bold_key(metrics)]
    if any(cell.mark for row in rows for cell in row):
        notes.append(subject.text("report.metrics.marks"))
    notes += subject.caveats(model.metrics[info.id] for model in models for info in measured)
    notes += subject.prices(metrics)
    notes += _readings(subject, measured)
    notes += subject.left_out("models", models, len(subject.ranking))
    return Table(
        subject.text("report.sections.metrics"),
        (
            Column(
                subject.text("report.columns.metric"),
                max(2.4, 6.8 - len(models)),
                numeric=False,
                least=24,
            ),
            *map(subject.model_column, models),
            Column(subject.text("report.naive.column"), 0.85),
        ),
        tuple(rows),
        notes=tuple(notes),
        sortable=False,
        titled=False,
    )


def _row(
    subject: Subject, info: MetricInfo, models: Sequence[ModelResult], *, explained: bool
) -> Row:
    language = subject.language
    heading = Cell(
        language.metric_name(info.id),
        detail="" if explained else language.metric_text(info.id, "meaning"),
        aside=subject.text("report.metrics.best_at_zero")
        if info.better == "zero"
        else f"{ARROWS[info.better]} {range_text(info, language)}",
        style="term",
    )
    naive = subject.reference_cell(info.id, subject.evaluation.naive.metrics.get(info.id))
    return (heading, *(_marked(subject, info, model) for model in models), naive)


def _marked(subject: Subject, info: MetricInfo, model: ModelResult) -> Cell:
    """The model's value, marked where it clearly differs from the baseline's."""
    cell = subject.model_cell(model, info.id)
    evaluation = subject.evaluation
    # Two biases can clearly differ and yet lie equally far from zero.
    if evaluation.baseline is None or not info.ranked or info.better == "zero":
        return cell
    comparison = evaluation.comparison(model.name, evaluation.baseline, info.id)
    mine, theirs = cell.sort, evaluation.model(evaluation.baseline).metrics[info.id].value
    if comparison is None or mine is None or theirs is None or not subject.is_clear(comparison):
        return cell
    if info.merit(mine) > info.merit(theirs):
        return replace(cell, mark="✓")
    return replace(cell, mark="\N{MULTIPLICATION SIGN}", style=f"{cell.style} worse")


def _readings(subject: Subject, measured: Sequence[MetricInfo]) -> Iterator[str]:
    """What a newcomer tends to get wrong about these metrics."""
    language = subject.language
    keys = (
        key
        for info in measured
        for key in (
            f"{language.metric_key(info.id)}.note",
            f"tasks.{subject.evaluation.task}.notes.{info.family}",
        )
    )
    if notes := dict.fromkeys(language.text(key) for key in keys if language.has(key)):
        yield " ".join(notes)


def _not_computed(subject: Subject) -> Iterator[str]:
    """One sentence for each reason and the models that it applies to."""
    language = subject.language
    groups: dict[tuple[str, tuple[str, ...]], list[str]] = defaultdict(list)
    for metric in subject.evaluation.metrics:
        lacking: dict[str, list[str]] = defaultdict(list)
        for model in subject.ranking:
            if reason := model.metrics[metric].reason:
                lacking[reason].append(subject.short[model.name])
        for reason, names in lacking.items():
            groups[reason, tuple(names)].append(language.metric_name(metric, inline=True))
    for (reason, models), metrics in groups.items():
        yield subject.text(
            "report.metrics.missing"
            if len(models) == len(subject.ranking)
            else "report.metrics.missing_for",
            metrics=language.join(metrics),
            models=language.join(models, 3),
            reason=reason_text(reason, language),
        )
