"""The order in which outputs list the models, and which they keep when there are too many."""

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
    """The models that matter most to the decision, best first."""
    verdict, order = evaluation.verdict, ranked(evaluation)
    named = (verdict.best, evaluation.baseline, verdict.best_unsuspected, verdict.runner_up)
    by_need = dict.fromkeys((*filter(None, named), *(model.name for model in order)))
    kept = list(by_need)[:most]
    return tuple(model for model in order if model.name in kept)
