"""`summary.md`: the run in the space of a pull-request comment."""

import re
from collections.abc import Iterable, Iterator, Sequence

from reportgen.render import digest
from reportgen.render.language import Language
from reportgen.render.wording import verdict_text
from reportgen.results.report import EvaluationResult, Results

MOST_CHARACTERS = 60_000
"""GitHub refuses a comment of more than 65,536."""
_MOST_MODELS = 10
_MOST_GATES = 12
_MOST_FINDINGS = 5
_LONGEST_LINE = 1_000

_MARKUP = re.compile(r"[\\`*_\[\]|~#$&<>]|:(?=\S)|(?<=www)\.", re.IGNORECASE)
# GitHub notifies @name and links #12 even when escaped; an unseen word joiner stops both.
_REFERENCE = re.compile(r"((?<!\w)@(?=\w)|#(?=\d))")


def render_markdown(results: Results, language: Language) -> str:
    blocks = [f"## {escaped(results.title or language.text('outputs.title'))}"]
    if tally := digest.gate_tally(results, language):
        blocks.append(f"{_mark(results.passed)} **{escaped(tally)}**")
    blocks += map(escaped, digest.skipped_lines(results, language))
    # Failures come first, so that they are the last thing to be cut.
    ordered = sorted(results.evaluations, key=lambda e: all(gate.passed for gate in e.gates))
    for shown, evaluation in enumerate(ordered):
        section = "\n\n".join(filter(None, _section(results, evaluation, language)))
        if sum(map(len, blocks)) + len(section) > MOST_CHARACTERS:
            blocks.append(_more(len(ordered) - shown, language))
            break
        blocks.append(section)
    return "\n\n".join(blocks) + "\n"


def escaped(text: str) -> str:
    if len(text) > _LONGEST_LINE:
        text = text[:_LONGEST_LINE] + "…"
    return _MARKUP.sub(r"\\\g<0>", _REFERENCE.sub("\\1\u2060", digest.one_line(text).strip()))


def _section(results: Results, evaluation: EvaluationResult, language: Language) -> Iterator[str]:
    if len(results.evaluations) > 1:
        yield f"### {escaped(evaluation.name)}"
    verdict = verdict_text(evaluation, language, results.provenance.confidence)
    yield f"**{escaped(verdict.headline)}** {escaped(' '.join(verdict.sentences))}"
    board = digest.leaderboard(evaluation, language, _MOST_MODELS)
    yield _table(board)
    yield _more(board.models_left_out, language)
    yield escaped(digest.scope(results, evaluation, language))
    gates = [
        f"{_mark(gate.passed)} {escaped(digest.gate_line(gate, evaluation, language))}"
        for gate in sorted(evaluation.gates, key=lambda gate: gate.passed)
    ]
    yield _list("outputs.gates", gates, _MOST_GATES, language)
    findings = [escaped(line) for _, line in digest.finding_lines(evaluation, language)]
    yield _list("outputs.findings", findings, _MOST_FINDINGS, language)


def _table(board: digest.Leaderboard) -> str:
    lines = [
        _row(map(escaped, board.headings)),
        _row([":--", *["--:"] * (len(board.headings) - 1)]),
    ]
    for row in board.rows:
        name = f"**{escaped(row.name)}**" if row.recommended else escaped(row.name)
        cells = (f"{value}<br><sub>{span}</sub>" if span else value for value, span in row.cells)
        lines.append(_row([name, *cells]))
    return "\n".join(lines)


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _list(title: str, items: Sequence[str], most: int, language: Language) -> str:
    if not items:
        return ""
    shown = filter(None, [*items[:most], _more(len(items) - most, language)])
    return "\n".join([f"**{language.text(title)}**", "", *(f"- {item}" for item in shown)])


def _more(count: int, language: Language) -> str:
    return language.text("outputs.more", count=count) if count > 0 else ""


def _mark(passed: bool) -> str:
    return "✅" if passed else "❌"
