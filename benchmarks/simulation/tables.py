"""The simulation's results as Markdown. A figure outside its goal is bold."""

from collections.abc import Sequence

from benchmarks.markdown import table
from benchmarks.simulation.power import Power
from benchmarks.simulation.runs import Cell
from benchmarks.simulation.scenarios import Scenario

Cells = Sequence[dict[int, Cell]]


def _percent(share: float, least: float = 0, most: float = 100) -> str:
    shown = round(100 * share, 1)
    return f"{shown:.1f}" if least <= shown <= most else f"**{shown:.1f}**"


def _five_within_error(cell: Cell) -> float:
    """5%, and two standard errors of the simulation."""
    return 5 + 200 * (0.05 * 0.95 / cell.runs) ** 0.5


def _sizes(cells: Cells, word: str = "") -> list[str]:
    return [f"{word}{rows:,}" for rows in cells[0]]


def coverage(scenarios: Sequence[Scenario], cells: Cells) -> str:
    return table(
        ["Task", "Data", "Metric", *_sizes(cells)],
        (
            [
                s.task,
                s.shape,
                f"`{metric}`",
                *(_percent(c.coverage[metric], 93, 97) for c in by_size.values()),
            ]
            for s, by_size in zip(scenarios, cells, strict=True)
            for metric in s.metrics
        ),
    )


def false_alarms(scenarios: Sequence[Scenario], cells: Cells) -> str:
    return table(
        [
            "Task",
            "Data",
            *_sizes(cells, "Winner, "),
            *_sizes(cells, "Warned, "),
            "Rules that fired",
        ],
        (
            [
                s.task,
                s.shape,
                *(_percent(c.winners, most=_five_within_error(c)) for c in by_size.values()),
                *(_percent(cell.warned, most=5) for cell in by_size.values()),
                ", ".join(sorted({f"`{rule}`" for c in by_size.values() for rule in c.warnings})),
            ]
            for s, by_size in zip(scenarios, cells, strict=True)
        ),
    )


def power(powers: Sequence[Power]) -> str:
    return table(
        ["Rows", "Positive", "Gap in AUC", "reportgen", "DeLong"],
        (
            [
                f"{p.case.rows:,}",
                f"{p.case.rate:.0%}",
                f"{p.case.gap:g}",
                _percent(p.ours, least=100 * p.delong - 3),
                _percent(p.delong),
            ]
            for p in powers
        ),
    )
