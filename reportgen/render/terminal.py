"""The leaderboard, verdict and gates, for a terminal or a log."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from reportgen.render import digest
from reportgen.render.language import Language
from reportgen.render.wording import verdict_text
from reportgen.results.report import EvaluationResult, Results

_SEVERITY_STYLES = {"critical": "red", "warning": "yellow"}
_LOG_WIDTH = 200
_PLAIN_SIGNS = str.maketrans(
    {"−": "-", "–": "-", "↑": "^", "↓": "v", "→": "->", "≥": ">=", "≤": "<=", "²": "2"}
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("“”«»", '"')
    | dict.fromkeys("\xa0\u202f", " ")
)


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Rich would exit with 1, which means a failed gate, when `head` stops reading."""
        self.quiet = True
        os.dup2(os.open(os.devnull, os.O_WRONLY), self.file.fileno())


class _Screen:
    """Takes everything as text: nothing in a name is markup, an emoji code or an escape."""

    def __init__(self) -> None:
        self.console = _Console(highlight=False)
        if not self.console.is_terminal:
            self.console.width = _LOG_WIDTH

    def text(self, words: str, style: str = "") -> Text:
        plain = self.console.options.ascii_only
        return Text(digest.one_line(words.translate(_PLAIN_SIGNS) if plain else words), style)

    def line(self, words: str = "", style: str = "", *, wrap: bool = True) -> None:
        wrapped = wrap and self.console.is_terminal  # A log's lines stay whole, for grep.
        self.console.print(self.text(words, style), soft_wrap=not wrapped)


def show(
    results: Results, language: Language, written: Sequence[Path], set_aside: Sequence[Path]
) -> None:
    screen = _Screen()
    for evaluation in results.evaluations:
        _show_evaluation(screen, results, evaluation, language)
    for line in digest.skipped_lines(results, language):
        screen.line(line, "yellow")
    if tally := digest.gate_tally(results, language):
        screen.line(tally, "bold green" if results.passed else "bold red")
    for key, paths in (("outputs.wrote", written), ("outputs.set_aside", set_aside)):
        for path in paths:
            screen.line(language.text(key, path=str(path)), wrap=False)


def show_briefly(results: Results, language: Language, path: Path) -> None:
    screen = _Screen()
    for evaluation in results.evaluations:
        verdict = verdict_text(evaluation, language, results.provenance.confidence)
        screen.line(digest.heading(results, evaluation), "bold")
        screen.line(f"  {verdict.headline}")
    screen.line(f"  {path}", "dim", wrap=False)


def failures(results: Results, language: Language) -> Iterator[str]:
    for evaluation in results.evaluations:
        where = f" ({evaluation.name})" if len(results.evaluations) > 1 else ""
        for gate in evaluation.gates:
            if not gate.passed:
                line = digest.gate_line(gate, evaluation, language)
                yield digest.one_line(f"{language.text('outputs.failed')}{where}: {line}")


def _show_evaluation(
    screen: _Screen, results: Results, evaluation: EvaluationResult, language: Language
) -> None:
    screen.line(digest.heading(results, evaluation), "bold")
    screen.line(digest.scope(results, evaluation, language), "dim")
    screen.line()
    screen.console.print(_fitted_table(screen, digest.leaderboard(evaluation, language)))
    screen.line()
    verdict = verdict_text(evaluation, language, results.provenance.confidence)
    screen.line(verdict.headline, "bold")
    screen.line(" ".join(verdict.sentences))
    for severity, line in digest.finding_lines(evaluation, language):
        screen.line(line, _SEVERITY_STYLES[severity])
    for gate in evaluation.gates:
        status = language.text("outputs.passed" if gate.passed else "outputs.failed")
        line = digest.gate_line(gate, evaluation, language)
        screen.line(f"{status}: {line}", "green" if gate.passed else "red")
    screen.line()


def _fitted_table(screen: _Screen, board: digest.Leaderboard) -> Table:
    """On a narrow screen the last metrics give way, so that no number is ever cut."""
    unbounded = screen.console.options.update_width(_LOG_WIDTH * 10)
    for metrics in range(len(board.headings) - 1, 1, -1):
        table = _table(screen, board, metrics)
        if screen.console.measure(table, options=unbounded).maximum <= screen.console.width:
            return table
    return _table(screen, board, 1)


def _table(screen: _Screen, board: digest.Leaderboard, metrics: int) -> Table:
    """Only the primary metric has room for its interval."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    model, primary, *others = map(screen.text, board.headings[: metrics + 1])
    table.add_column(model, max_width=40, overflow="fold")
    for column in (primary, Text(), *others):
        table.add_column(column, justify="right" if column else "left", no_wrap=True)
    for row in board.rows:
        (value, interval), *rest = row.cells[:metrics]
        table.add_row(
            screen.text(row.name),
            screen.text(value),
            screen.text(interval and f"({interval})", "dim"),
            *(screen.text(other) for other, _ in rest),
            style="bold" if row.recommended else "dim" if row is board.rows[-1] else "",
        )
    return table
