"""The models against the headline metrics."""

from collections.abc import Iterator, Sequence

from reportgen.render.document.parts import Cell, Column, Row, Table
from reportgen.render.document.subject import Subject
from reportgen.render.language import uncapitalised
from reportgen.render.style import in_order_of_looks
from reportgen.results.metrics import ModelResult

MOST_MODELS = 6


def leaderboard(subject: Subject) -> Table:
    """For page 1, where only the leading models have room."""
    models = subject.leading(
        MOST_MODELS if len(subject.ranking) <= MOST_MODELS else MOST_MODELS - 1
    )
    notes = [
        subject.text(
            "report.leaderboard.primary",
            metric=subject.primary_name,
            meaning=uncapitalised(subject.language.metric_text(subject.primary, "meaning")),
        ),
        subject.text("report.leaderboard.intervals", level=subject.level),
        *subject.bold_key(subject.evaluation.headline_metrics, "report.leaderboard.best"),
    ]
    if left := len(subject.ranking) - len(models):
        notes.append(subject.text("report.leaderboard.left", count=left))
    return _table(subject, models, "report.leaderboard.title", notes, titled=False)


def all_models(subject: Subject) -> Table | None:
    if len(subject.ranking) <= MOST_MODELS:
        return None
    notes = list(subject.bold_key(subject.evaluation.headline_metrics))
    return _table(subject, subject.ranking, "report.leaderboard.all", notes, titled=True)


def _table(
    subject: Subject, models: Sequence[ModelResult], title: str, notes: list[str], *, titled: bool
) -> Table:
    evaluation = subject.evaluation
    metrics = evaluation.headline_metrics
    naive = Cell(subject.text("report.naive.name"), subject.text(f"report.naive.{_naive(subject)}"))
    references = [evaluation.naive.metrics.get(metric) for metric in metrics]
    shown = [model.metrics[metric] for model in models for metric in metrics]
    return Table(
        subject.text(title, count=len(models)),
        (
            subject.column("model", 1.9, numeric=False),
            *(_column(subject, one) for one in metrics),
        ),
        tuple(_row(subject, model) for model in models),
        reference=(naive, *map(subject.reference_cell, metrics, references)),
        notes=(*notes, *subject.prices(metrics), *subject.caveats(shown)),
        titled=titled,
    )


def _naive(subject: Subject) -> str:
    """Class frequencies are told by the one answer that they lead to."""
    evaluation = subject.evaluation
    if evaluation.naive.kind != "class_frequencies":
        return evaluation.naive.kind
    if subject.primary == "cost":
        return "cheaper_answer"
    decides = evaluation.task != "anomaly" and any(one.decision for one in evaluation.models)
    return "class_frequencies" if decides else "same_score"


def _column(subject: Subject, metric: str) -> Column:
    better = subject.text(f"report.better.{subject.evaluation.metrics[metric].better}")
    return Column(subject.language.metric_name(metric), detail=better, least=12.5)


def _row(subject: Subject, model: ModelResult) -> Row:
    position = in_order_of_looks(subject.evaluation).index(model.name)
    name = Cell(
        subject.short[model.name], " · ".join(_tags(subject, model)), style=f"key m{position}"
    )
    metrics = subject.evaluation.headline_metrics
    return (name, *(subject.model_cell(model, metric) for metric in metrics))


def _tags(subject: Subject, model: ModelResult) -> Iterator[str]:
    verdict = subject.evaluation.verdict
    applies = {
        "recommended": model.name == verdict.best
        and verdict.kind in ("winner", "single")
        and len(subject.ranking) > 1,
        "suspect": model.name == verdict.best and verdict.kind == "suspect",
        "tied": verdict.kind == "tie"
        and verdict.reason is None
        and model.name in (verdict.best, *verdict.tied),
        "ruled_out": any(exclusion.model == model.name for exclusion in verdict.excluded),
        "baseline": model.name == subject.evaluation.baseline,
    }
    yield from (subject.text(f"report.tags.{tag}") for tag, holds in applies.items() if holds)
    for fact, value in model.facts.items():
        if value:
            share = subject.language.percent(value, subject.percent_decimals)
            yield subject.text(f"report.model_facts.{fact}", count=value, share=share)
