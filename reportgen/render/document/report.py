"""The whole report, section by section."""

from collections.abc import Sequence
from dataclasses import dataclass

from reportgen.render.document import appendix, gates
from reportgen.render.document.comparisons import comparisons_section
from reportgen.render.document.errors import errors_section
from reportgen.render.document.fit import Fit, cover, first_page, later_page
from reportgen.render.document.history import history_section
from reportgen.render.document.inputs import inputs_section
from reportgen.render.document.metrics import metrics_section
from reportgen.render.document.parts import Cell, Column, Row, Section, Table
from reportgen.render.document.slices import slices_section
from reportgen.render.document.subject import Subject
from reportgen.render.document.summary import Summary, summary
from reportgen.render.estimates import NO_VALUE
from reportgen.render.figures import Figures
from reportgen.render.language import Language
from reportgen.render.names import clipped
from reportgen.render.wording import FindingEntry, finding_entries
from reportgen.results.report import EvaluationResult, Results

_LONGEST_TITLE = 120
_LONGEST_DESCRIPTION = 400
_LONGEST_NAME = 80
_LONGEST_REASON = 220


@dataclass(frozen=True)
class Chapter:
    """One evaluation."""

    id: str
    name: str
    task: str
    result: EvaluationResult
    summary: Summary
    fit: Fit
    findings: list[FindingEntry]
    metrics: Section
    comparisons: Section
    gates: Section
    charts: Section
    slices: Section
    errors: Section
    history: Section
    inputs: Section

    @property
    def kicker(self) -> str:
        return " · ".join(dict.fromkeys((self.task, self.name)))


@dataclass(frozen=True)
class Report:
    title: str
    description: str
    """As much as page 1 has room for."""
    rest: Section
    """The title and description in full, where page 1 had to cut them."""
    author: str
    date: str
    fit: Fit
    chapters: tuple[Chapter, ...]
    overview: Table | None
    """The verdicts, where there are several evaluations."""
    definitions: Section
    method: Section
    provenance: Section


def build_report(
    results: Results, figures: Sequence[Figures], language: Language, paper: str
) -> Report:
    confidence = results.provenance.confidence
    subjects = [Subject(evaluation, language, confidence) for evaluation in results.evaluations]
    chapters = tuple(
        _chapter(number, subject, drawn, paper)
        for number, (subject, drawn) in enumerate(zip(subjects, figures, strict=True), 1)
    )
    title, description = results.title or language.text("report.title"), results.description or ""
    limits = ((title, _LONGEST_TITLE), (description, _LONGEST_DESCRIPTION))
    heading = clipped(title, _LONGEST_TITLE), clipped(description, _LONGEST_DESCRIPTION)
    several = len(chapters) > 1
    return Report(
        *heading,
        fit=cover(len(chapters)) if several else first_page(chapters[0].summary, *heading, paper),
        rest=Section(paragraphs=tuple(text for text, most in limits if len(text) > most)),
        author=clipped(results.author or "", _LONGEST_TITLE),
        date=language.date(results.provenance.date),
        chapters=chapters,
        overview=_overview(subjects, chapters) if several else None,
        definitions=appendix.definitions_section(subjects, language),
        method=appendix.method_section(results, language),
        provenance=appendix.provenance_section(results, language),
    )


def _chapter(number: int, subject: Subject, figures: Figures, paper: str) -> Chapter:
    evaluation = subject.evaluation
    findings = finding_entries(evaluation, subject.language)
    task = subject.text(f"tasks.{evaluation.task}.name")
    name = task if evaluation.name == evaluation.task else clipped(evaluation.name, _LONGEST_NAME)
    opening = summary(subject, findings, figures.differences)
    return Chapter(
        id=f"e{number}",
        name=name,
        task=task,
        result=evaluation,
        summary=opening,
        fit=later_page(opening, name, paper),
        findings=findings,
        metrics=metrics_section(subject),
        comparisons=comparisons_section(subject),
        gates=gates.gates_section(subject),
        charts=Section(figures=figures.task),
        slices=slices_section(subject, figures.slices),
        errors=errors_section(subject),
        history=history_section(subject, figures.trend),
        inputs=inputs_section(subject),
    )


def _overview(subjects: Sequence[Subject], chapters: Sequence[Chapter]) -> Table:
    first = subjects[0]
    columns: list[Column] = [
        first.column("evaluation", 1.9, numeric=False),
        first.column("verdict", 3.8, numeric=False),
        first.column("leader", 1.5),
        first.column("findings", 1.25, numeric=False),
    ]
    gated = any(subject.evaluation.gates for subject in subjects)
    if gated:
        columns.append(first.column("gates", 1.1, numeric=False))
    rows = (_overview_row(*pair)[: len(columns)] for pair in zip(subjects, chapters, strict=True))
    return Table(
        first.text("report.overview.title"),
        tuple(columns),
        tuple(rows),
        notes=(first.text("report.overview.key", level=first.level),),
        sortable=False,
        titled=False,
    )


def _overview_row(subject: Subject, chapter: Chapter) -> Row:
    evaluation = subject.evaluation
    size = subject.text(f"report.count.{evaluation.data.counted_in}", count=evaluation.rows)
    about = size if chapter.name == chapter.task else f"{chapter.task} · {size}"
    numbers, estimate = subject.formats[subject.primary], subject.focus.metrics[subject.primary]
    value, interval = numbers.value(estimate.value), numbers.interval(estimate)
    if evaluation.verdict.kind in ("tie", "none"):  # The headline does not say whose they are.
        interval = " · ".join(filter(None, (subject.short[subject.focus.name], interval)))
    severities = [entry.severity for entry in chapter.findings]
    counts = [
        subject.text(f"report.findings.{severity}", count=severities.count(severity))
        for severity in ("critical", "warning", "note")
        if severity in severities
    ]
    verdict = chapter.summary.verdict
    passed = all(gate.passed for gate in evaluation.gates)
    return (
        Cell(chapter.name, about, style="term"),
        Cell(
            verdict.headline,
            clipped(" ".join(verdict.sentences[:1]), _LONGEST_REASON),
            style="term",
        ),
        Cell(f"{subject.language.metric_name(subject.primary)} {value}", interval),
        Cell(
            ", ".join(counts) or subject.text("report.overview.no_findings"),
            style="fail" if "critical" in severities else "",
        ),
        Cell(gates.tally(subject) or NO_VALUE, style="" if passed else "fail"),
    )
