"""What a test set lacks, which may be the real reason that nothing can be concluded."""

from typing import Literal

from reportgen.results.report import EvaluationResult


def absent_class(evaluation: EvaluationResult) -> Literal["positive", "negative"] | None:
    data = evaluation.data
    if data.positive is None:
        return None
    present = [name for name, rows in data.class_rows.items() if rows]
    if data.positive not in present:
        return "positive"
    return "negative" if len(present) == 1 else None


def is_small(evaluation: EvaluationResult) -> bool:
    """As a whole: a few rare classes do not make it so."""
    findings = evaluation.findings
    return any(one.rule == "small_test_set" and one.variant != "classes" for one in findings)
