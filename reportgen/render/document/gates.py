"""The gates, failures first."""

from collections.abc import Sequence

from reportgen.render.document.parts import Cell, Row, Section, Table
from reportgen.render.document.subject import Subject
from reportgen.render.wording import gate_text
from reportgen.results.judgements import GateResult

_MOST_IN_BRIEF = 4
_MOST_IN_FULL = 40


def brief_table(subject: Subject) -> Table | None:
    gates = _listed(subject)
    if not gates:
        return None
    notes = []
    if left := len(gates[_MOST_IN_BRIEF:]):
        notes.append(subject.text("report.gates.left", count=left))
    return _table(subject, gates[:_MOST_IN_BRIEF], notes)


def gates_section(subject: Subject) -> Section:
    """Only where page 1 had no room for them all."""
    gates = _listed(subject)
    if len(gates) <= _MOST_IN_BRIEF:
        return Section()
    shown = gates[:_MOST_IN_FULL]
    return Section(
        tables=(_table(subject, shown, [*subject.left_out("gates", shown, len(gates))]),)
    )


def tally(subject: Subject) -> str:
    gates = subject.evaluation.gates
    if failed := sum(not gate.passed for gate in gates):
        return subject.text("report.gates.failed", count=failed, total=len(gates))
    return subject.text("report.gates.passed", count=len(gates)) if gates else ""


def _listed(subject: Subject) -> list[GateResult]:
    """A baseline's failures are shown too, as they explain why it is not recommended."""
    evaluation = subject.evaluation
    barring = [gate for gate in evaluation.baseline_gates if not gate.passed]
    return sorted((*evaluation.gates, *barring), key=lambda gate: gate.passed)


def _table(subject: Subject, gates: Sequence[GateResult], notes: list[str]) -> Table:
    if any(gate in subject.evaluation.baseline_gates for gate in gates):
        notes = [subject.text("report.gates.baseline"), *notes]
    widths = {"result": 0.75, "model": 1.5, "requirement": 2.9, "found": 2.4}
    return Table(
        subject.text("report.gates.title", tally=tally(subject)),
        tuple(subject.column(key, width, numeric=False) for key, width in widths.items()),
        tuple(_row(subject, gate) for gate in gates),
        notes=tuple(notes),
    )


def _row(subject: Subject, gate: GateResult) -> Row:
    words = gate_text(gate, subject.evaluation, subject.language)
    result = "pass" if gate.passed else "fail"
    return (
        Cell(subject.text(f"report.gates.{result}"), style=result),
        Cell(subject.short[gate.model]),
        Cell(words.requirement),
        Cell(words.outcome),
    )
