"""An evaluation in a few lines of plain text: what the terminal, Markdown and JUnit share."""

from collections.abc import Iterator
from dataclasses import dataclass

from reportgen.render.estimates import ARROWS, MetricFormat
from reportgen.render.language import Language
from reportgen.render.names import printable
from reportgen.render.wording import finding_entries, gate_text
from reportgen.results.judgements import GateResult
from reportgen.results.metrics import MetricValue
from reportgen.results.report import EvaluationResult, Results
from reportgen.results.standing import leading

_UNDEFINED = MetricValue(None)


@dataclass(frozen=True)
class Row:
    name: str
    cells: tuple[tuple[str, str], ...]
    """A value and its interval, which may be empty."""
    recommended: bool


@dataclass(frozen=True)
class Leaderboard:
    headings: tuple[str, ...]
    rows: tuple[Row, ...]
    """Best first, and the naive reference last."""
    models_left_out: int


def leaderboard(
    evaluation: EvaluationResult, language: Language, most_models: int | None = None
) -> Leaderboard:
    best = evaluation.verdict.best
    shown = leading(evaluation, most_models or len(evaluation.models))
    formats = {m: MetricFormat.of(evaluation, m, language) for m in evaluation.headline_metrics}

    def cells(metrics: dict[str, MetricValue]) -> tuple[tuple[str, str], ...]:
        estimates = ((metrics.get(m, _UNDEFINED), form) for m, form in formats.items())
        return tuple((form.value(one.value), form.interval(one)) for one, form in estimates)

    rows = [Row(model.name, cells(model.metrics), model.name == best) for model in shown]
    naive = tuple((value, "") for value, _ in cells(evaluation.naive.metrics))
    rows.append(Row(language.text("outputs.naive"), naive, False))
    headings = (
        f"{language.metric_name(m)} {ARROWS[evaluation.metrics[m].better]}" for m in formats
    )
    return Leaderboard(
        (language.text("outputs.model"), *headings),
        tuple(rows),
        len(evaluation.models) - len(shown),
    )


def one_line(text: str) -> str:
    """A line break in a name could start a Markdown block, or a command in a CI log."""
    return printable(" ".join(text.splitlines()).expandtabs(1))


def heading(results: Results, evaluation: EvaluationResult) -> str:
    alone = len(results.evaluations) == 1
    return results.title if alone and results.title else evaluation.name


def scope(results: Results, evaluation: EvaluationResult, language: Language) -> str:
    return language.text(
        f"outputs.scope.{evaluation.data.counted_in}",
        count=evaluation.rows,
        confidence=language.percent(results.provenance.confidence),
    )


def gate_line(gate: GateResult, evaluation: EvaluationResult, language: Language) -> str:
    text = gate_text(gate, evaluation, language)
    return language.text(
        "outputs.gate", model=gate.model, requirement=text.requirement, outcome=text.outcome
    )


def gate_tally(results: Results, language: Language) -> str | None:
    gates = [gate for evaluation in results.evaluations for gate in evaluation.gates]
    if failed := sum(not gate.passed for gate in gates):
        return language.text("outputs.gates_failed", failed=failed, count=len(gates))
    return language.text("outputs.gates_passed", count=len(gates)) if gates else None


def finding_lines(evaluation: EvaluationResult, language: Language) -> Iterator[tuple[str, str]]:
    """The severity and words of each finding that is more than a note."""
    for entry in finding_entries(evaluation, language):
        if entry.severity != "note":
            models = f" ({language.join(entry.models, 3)})" if entry.models else ""
            yield entry.severity, f"{entry.label}: {entry.title}{models}"


def skipped_lines(results: Results, language: Language) -> Iterator[str]:
    for reason in ("damaged", "newer"):
        if files := [record.file for record in results.skipped_records if record.reason == reason]:
            yield language.text(f"outputs.skipped.{reason}", files=language.join(files, 3))
