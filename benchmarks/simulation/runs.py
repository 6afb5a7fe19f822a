"""Evaluate many draws of a scenario, through the Python API."""

import zlib
from collections import Counter
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

import reportgen
from benchmarks.simulation.scenarios import ITEMS_PER_LIST, Columns, Scenario
from reportgen.results.report import EvaluationResult

TRUTH_ROWS = 2_000_000
TRUTH_DRAWS = 4
# These say something true of the test set, or of a sound model on imbalanced classes.
TRUE_WARNINGS = ("small_test_set", "micro_macro_gap")


@dataclass(frozen=True)
class Cell:
    runs: int
    coverage: dict[str, float]
    winners: float
    warned: float
    warnings: Counter[str]


def evaluate(task: str, models: list[Columns], **settings: object) -> EvaluationResult:
    listed = [
        {"name": name, "predictions": pa.table(m)} for name, m in zip("ab", models, strict=False)
    ]
    return reportgen.build(
        {"task": task, "models": listed, **settings}, formats="json"
    ).results.evaluations[0]


def generator(*words: object) -> np.random.Generator:
    return np.random.default_rng(zlib.crc32(repr(words).encode()))


def _draws(scenario: Scenario, rows: int, count: int) -> list[EvaluationResult]:
    rng = generator(scenario.task, scenario.shape, rows)
    return [
        evaluate(scenario.task, scenario.draw(rng, rows), **scenario.settings) for _ in range(count)
    ]


def _mean(results: list[EvaluationResult], metric: str) -> float:
    return float(np.mean([m.metrics[metric].value for result in results for m in result.models]))


def _cell(
    scenario: Scenario, results: list[EvaluationResult], large: list[EvaluationResult]
) -> Cell:
    coverage = {}
    for metric in scenario.metrics:
        # What a fixed number of false positives detects depends on the size of the test set.
        truth = _mean(results if metric.startswith("detection_rate") else large, metric)
        found = [model.metrics[metric] for result in results for model in result.models]
        coverage[metric] = np.mean([v.low is not None and v.low <= truth <= v.high for v in found])
    fired = [
        {f.rule for f in result.findings if f.severity != "note"} - set(TRUE_WARNINGS)
        for result in results
    ]
    return Cell(
        len(results),
        coverage,
        winners=np.mean([result.verdict.kind == "winner" for result in results]),
        warned=np.mean([bool(rules) for rules in fired]),
        warnings=Counter(rule for rules in fired for rule in rules),
    )


def simulate(scenario: Scenario, runs: dict[int, int]) -> dict[int, Cell]:
    truth_rows = TRUTH_ROWS // (ITEMS_PER_LIST // 2 if scenario.task == "ranking" else 1)
    large = _draws(scenario, truth_rows, TRUTH_DRAWS)
    return {
        rows: _cell(scenario, _draws(scenario, rows, count), large) for rows, count in runs.items()
    }
