"""The gates, failures first."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from reportgen.render.document.parts import Cell, Row, Section, Table
from reportgen.render.document.subject import Subject
from reportgen.render.language import uncapitalised
from reportgen.render.wording import gate_text

_BRIEF_ROWS, _BRIEF_MODELS = 4, 3
_FULL_ROWS, _FULL_MODELS = 30, 30
_RESULTS = ("fail", "pass", "barred")


@dataclass(frozen=True)
class _Group:
    """The models on which one requirement came out the same way."""

    result: str
    requirement: str
    outcomes: list[str]


def brief_table(subject: Subject) -> Table | None:
    groups = _groups(subject)
    if not groups:
        return None
    notes = [] if _fits_in_brief(groups) else [subject.text("report.gates.left")]
    return _table(subject, groups[:_BRIEF_ROWS], _BRIEF_MODELS, notes, titled=True)


def gates_section(subject: Subject) -> Section:
    """Only where page 1 had no room for them all."""
    groups = _groups(subject)
    if _fits_in_brief(groups):
        return Section()
    shown = groups[:_FULL_ROWS]
    notes = list(subject.left_out("gates", shown, len(groups)))
    return Section(tables=(_table(subject, shown, _FULL_MODELS, notes, titled=False),))


def tally(subject: Subject) -> str:
    gates = subject.evaluation.gates
    if failed := sum(not gate.passed for gate in gates):
        return subject.text("report.gates.failed", count=failed, total=len(gates))
    return subject.text("report.gates.passed", count=len(gates)) if gates else ""


def _fits_in_brief(groups: Sequence[_Group]) -> bool:
    return len(groups) <= _BRIEF_ROWS and all(len(g.outcomes) <= _BRIEF_MODELS for g in groups)


def _groups(subject: Subject) -> list[_Group]:
    """A baseline's failures are shown too, as they explain why it is not recommended."""
    evaluation = subject.evaluation
    judged = [(gate, "pass" if gate.passed else "fail") for gate in evaluation.gates]
    judged += [(gate, "barred") for gate in evaluation.baseline_gates if not gate.passed]
    outcomes: dict[tuple[str, str], list[str]] = defaultdict(list)
    for gate, result in sorted(judged, key=lambda pair: _RESULTS.index(pair[1])):
        words = gate_text(gate, evaluation, subject.language)
        outcome = f"{subject.short[gate.model]}: {uncapitalised(words.outcome)}"
        outcomes[result, words.requirement].append(outcome)
    return [_Group(*key, found) for key, found in outcomes.items()]


def _table(
    subject: Subject, groups: Sequence[_Group], most: int, notes: list[str], *, titled: bool
) -> Table:
    if any(group.result == "barred" for group in groups):
        notes = [subject.text("report.gates.baseline"), *notes]
    widths = {"result": 0.85, "requirement": 3, "found": 3.6}
    return Table(
        subject.text("report.gates.title", tally=tally(subject)),
        tuple(subject.column(key, width, numeric=False) for key, width in widths.items()),
        tuple(_row(subject, group, most) for group in groups),
        notes=tuple(notes),
        titled=titled,
    )


def _row(subject: Subject, group: _Group, most: int) -> Row:
    outcomes = group.outcomes[:most]
    if left := len(group.outcomes[most:]):
        outcomes.append(subject.text("report.more", count=left))
    return (
        Cell(subject.text(f"report.gates.{group.result}"), style=group.result),
        Cell(group.requirement),
        Cell("\N{NO-BREAK SPACE}· ".join(outcomes)),
    )
