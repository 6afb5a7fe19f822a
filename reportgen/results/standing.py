"""Which models a chart shows when it cannot show them all."""

from collections.abc import Sequence

from reportgen.results.report import EvaluationResult


def in_order(evaluation: EvaluationResult) -> list[str]:
    """The recommended model, then the rest from the best; only those with a primary metric."""
    info = evaluation.metrics[evaluation.primary_metric]
    merits = {
        model.name: info.merit(value)
        for model in evaluation.models
        if (value := model.metrics[info.id].value) is not None
    }
    return sorted(merits, key=lambda name: (name != evaluation.verdict.best, -merits[name]))


def first_few(names: Sequence[str], most: int, baseline: str | None) -> list[str]:
    """The baseline takes the last place if it has not earned one."""
    late = [name for name in names[most:] if name == baseline]
    return [*names[: most - len(late)], *late]


def featured(evaluation: EvaluationResult, most: int) -> list[str]:
    return first_few(in_order(evaluation), most, evaluation.baseline)
