"""The order in which outputs list the models, and which they keep when there are too many."""

from collections.abc import Sequence

from reportgen.results.metrics import ModelResult
from reportgen.results.report import EvaluationResult


def merits(evaluation: EvaluationResult, metric: str) -> dict[str, float]:
    """For the models that have a value; more is better."""
    values = {model.name: model.metrics[metric].value for model in evaluation.models}
    merit = evaluation.metrics[metric].merit
    return {name: merit(value) for name, value in values.items() if value is not None}


def ranked(evaluation: EvaluationResult) -> tuple[ModelResult, ...]:
    """Best first on the primary metric; those without a value come last."""
    merit = merits(evaluation, evaluation.primary_metric)
    return tuple(
        sorted(evaluation.models, key=lambda one: (one.name not in merit, -merit.get(one.name, 0)))
    )


def leading(evaluation: EvaluationResult, most: int) -> tuple[ModelResult, ...]:
    """For a table: the models that matter most to the decision, best first."""
    verdict, order = evaluation.verdict, ranked(evaluation)
    named = (verdict.best, evaluation.baseline, verdict.best_unsuspected, verdict.runner_up)
    by_need = dict.fromkeys((*filter(None, named), *(model.name for model in order)))
    kept = list(by_need)[:most]
    return tuple(model for model in order if model.name in kept)


def in_order(evaluation: EvaluationResult) -> list[str]:
    """The recommended model, then the rest from the best; only those with a primary metric."""
    merit = merits(evaluation, evaluation.primary_metric)
    return sorted(merit, key=lambda name: (name != evaluation.verdict.best, -merit[name]))


def first_few(names: Sequence[str], most: int, baseline: str | None) -> list[str]:
    """The baseline takes the last place if it has not earned one."""
    late = [name for name in names[most:] if name == baseline]
    return [*names[: most - len(late)], *late]


def featured(evaluation: EvaluationResult, most: int) -> list[str]:
    """For a chart: the leading models, with the recommended one first."""
    kept = {model.name for model in leading(evaluation, most)}
    return [name for name in in_order(evaluation) if name in kept]
