"""Which metrics lead the report, and which can rank the models at all."""

from dataclasses import replace

from reportgen.errors import InputError
from reportgen.measuring.measure import Measured
from reportgen.tasks.metric import Metric
from reportgen.tasks.task import Task

HEADLINE_METRICS = 5


def metrics_in_force(task: Task, measured: Measured) -> dict[str, Metric]:
    totals = [model.whole.total for model in measured.models]
    comparable = not measured.pairs.incomparable
    return {
        metric.info.id: replace(
            metric,
            info=replace(
                metric.info, ranked=task.is_ranked(metric.info, totals, comparable=comparable)
            ),
        )
        for metric in measured.estimator.metrics
    }


def _defined(measured: Measured, name: str) -> bool:
    return any(name in model.whole.estimates for model in measured.models)


def choose_primary(task: Task, measured: Measured, metrics: dict[str, Metric]) -> str:
    """The one asked for, else the first that every model's columns allow and that has a value."""
    allowed = {name: [name in model.whole.values for model in measured.models] for name in metrics}
    asked = task.evaluation.primary_metric
    if asked and (needs := metrics[asked].needs) and not any(allowed[asked]):
        raise InputError(
            f"{task.layout.inputs.models[0].name}: `primary_metric` is {asked}, which needs "
            f"{needs.input}, and no model has that. Name the column in `columns`, or choose "
            "another metric."
        )
    return asked or max(metrics, key=lambda name: (_defined(measured, name), all(allowed[name])))


def choose_headline(task: Task, measured: Measured, primary: str) -> tuple[str, ...]:
    others = (name for name in task.headline() if name != primary and _defined(measured, name))
    return (primary, *others)[:HEADLINE_METRICS]
