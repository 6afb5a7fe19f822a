"""The gates, in brief for page 1 and in full."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from reportgen.render.document.parts import Cell, Section, Table
from reportgen.render.document.subject import Subject
from reportgen.render.language import uncapitalised
from reportgen.render.wording import GateText, gate_text

_BRIEF_ROWS, _BRIEF_LENGTH = 4, 130
_LONGEST_UNBROKEN = 40
_FULL_ROWS = 24
_LEADERS = 3
_RESULTS = ("fail", "pass", "barred")
_SEPARATOR = "\N{NO-BREAK SPACE}· "


@dataclass(frozen=True)
class _Judged:
    result: str
    model: str
    words: GateText


def brief_table(subject: Subject) -> Table | None:
    """A row for the models on which one requirement came out the same way."""
    judged = _judged(subject)
    if not judged:
        return None
    groups = _grouped(judged)
    rows = tuple(
        (_result(subject, result), Cell(requirement), Cell(_as_many_as_fit(subject, found)))
        for (result, requirement), found in list(groups.items())[:_BRIEF_ROWS]
    )
    notes = _notes(subject, (result for result, _ in list(groups)[:_BRIEF_ROWS]))
    if not _fits_in_brief(judged):
        notes.append(subject.text("report.gates.left"))
    widths = {"result": 0.85, "requirement": 3.2, "found": 3.6}
    return Table(
        subject.text("report.gates.title", tally=tally(subject)),
        tuple(subject.column(key, width, numeric=False) for key, width in widths.items()),
        rows,
        notes=tuple(notes),
    )


def gates_section(subject: Subject) -> Section:
    """Only where page 1 had no room for them all."""
    judged = _judged(subject)
    if _fits_in_brief(judged):
        return Section()
    # The leaders include the baseline, whose failures say why it is ruled out.
    leaders = [subject.short[model.name] for model in subject.leading(_LEADERS)]
    judged.sort(key=lambda one: (one.model not in leaders, one.result == "pass"))
    shown = judged[:_FULL_ROWS]
    widths = {"result": 0.9, "model": 2.1, "requirement": 2.7, "found": 2.7}
    table = Table(
        subject.text("report.sections.gates"),
        tuple(subject.column(key, width, numeric=False) for key, width in widths.items()),
        tuple(
            (
                _result(subject, one.result),
                *map(Cell, (one.model, one.words.requirement, one.words.outcome)),
            )
            for one in shown
        ),
        notes=(
            *_notes(subject, (one.result for one in shown)),
            *subject.left_out("gates", shown, len(judged)),
        ),
        titled=False,
    )
    return Section(tables=(table,))


def tally(subject: Subject) -> str:
    """Counts models, as each row of the brief table may hold several results."""
    gates = subject.evaluation.gates
    total = len({gate.model for gate in gates})
    failed = len({gate.model for gate in gates if not gate.passed})
    if not gates:
        return ""
    if failed == total:
        return subject.text("gates.tally.none", count=total)
    if failed:
        return subject.text("gates.tally.some", count=total - failed, total=total)
    passed = subject.text(f"gates.tally.{'both' if total == 2 else 'all'}", count=total)
    if all(gate.passed for gate in subject.evaluation.baseline_gates):
        return passed
    return subject.text("report.gates.but_baseline", passed=passed)


def _judged(subject: Subject) -> list[_Judged]:
    """A baseline's failures are shown too, as they explain why it is not recommended."""
    evaluation = subject.evaluation
    results = [(gate, "pass" if gate.passed else "fail") for gate in evaluation.gates]
    results += [(gate, "barred") for gate in evaluation.baseline_gates if not gate.passed]
    order = [model.name for model in subject.ranking]
    results.sort(key=lambda pair: (_RESULTS.index(pair[1]), order.index(pair[0].model)))
    return [
        _Judged(result, subject.short[gate.model], gate_text(gate, evaluation, subject.language))
        for gate, result in results
    ]


def _grouped(judged: Sequence[_Judged]) -> dict[tuple[str, str], list[str]]:
    groups: dict[tuple[str, str], list[str]] = defaultdict(list)
    for one in judged:
        found = f"{one.model}: {uncapitalised(one.words.outcome)}"
        if len(found) <= _LONGEST_UNBROKEN:
            found = found.replace(" ", "\N{NO-BREAK SPACE}")
        groups[one.result, one.words.requirement].append(found)
    return groups


def _fits_in_brief(judged: Sequence[_Judged]) -> bool:
    lengths = [len(_SEPARATOR.join(found)) for found in _grouped(judged).values()]
    return len(lengths) <= _BRIEF_ROWS and all(length <= _BRIEF_LENGTH for length in lengths)


def _as_many_as_fit(subject: Subject, found: list[str]) -> str:
    shown = list(found)
    while len(shown) > 1 and len(_SEPARATOR.join(shown)) > _BRIEF_LENGTH:
        shown.pop()
    text, between = _SEPARATOR.join(shown), subject.text("gates.separator")
    # Whole clauses give way, as a name that is cut may lose what identifies it.
    while len(text) > _BRIEF_LENGTH and between in text:
        text = text.rpartition(between)[0]
    left = len(found) - len(shown)
    return f"{text}{_SEPARATOR}{subject.text('gates.more_models', count=left)}" if left else text


def _result(subject: Subject, result: str) -> Cell:
    return Cell(subject.text(f"report.gates.{result}"), style=result)


def _notes(subject: Subject, results: Iterable[str]) -> list[str]:
    return [subject.text("report.gates.baseline")] if "barred" in results else []
