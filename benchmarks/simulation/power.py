"""How often a real gap in AUC is found, beside DeLong's test on the same draws."""

from dataclasses import dataclass

import numpy as np
from scipy import stats

from benchmarks.simulation.runs import evaluate, generator
from benchmarks.simulation.scenarios import Columns, two_classes


@dataclass(frozen=True)
class Case:
    rows: int
    rate: float
    runs: int

    @property
    def gap(self) -> float:
        """One that is found about half the time, where tests differ most."""
        return round(0.37 / np.sqrt(self.rows * self.rate * (1 - self.rate)), 4)


@dataclass(frozen=True)
class Power:
    case: Case
    ours: float
    delong: float


def cases(runs: dict[int, int]) -> list[Case]:
    return [Case(rows, rate, count) for rate in (0.5, 0.1) for rows, count in runs.items()]


def delong_p_value(first: Columns, second: Columns) -> float:
    label = first["label"] == 1

    def placements(side: np.ndarray) -> np.ndarray:
        """The models' gap in the share of the other class that each row outscores."""
        a, b = (
            stats.rankdata(m["probability"])[side] - stats.rankdata(m["probability"][side])
            for m in (first, second)
        )
        return (a - b) / np.sum(~side)

    positives, negatives = placements(label), placements(~label)
    error = np.hypot(stats.sem(positives), stats.sem(negatives))
    return float(2 * stats.norm.sf(abs(positives.mean()) / error))


def compare_with_delong(case: Case) -> Power:
    rng, found = generator("power", case.rows, case.rate), []
    for _ in range(case.runs):
        models = two_classes(rng, case.rows, case.rate, (0.85, 0.85 - case.gap))
        ours = evaluate("binary", models).comparison("a", "b").p_value
        found.append((ours < 0.05, delong_p_value(*models) < 0.05))
    return Power(case, *np.mean(found, axis=0))
