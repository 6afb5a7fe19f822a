"""The data behind each task's charts, from tallies that add."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from reportgen.results.charts import Chart
from reportgen.results.report import EvaluationResult
from reportgen.results.standing import in_order
from reportgen.roles import TaskName
from reportgen.rows.rows import Rows
from reportgen.stats.tally import Sample, View
from reportgen.tasks.charts.cast import Cast, Measured
from reportgen.tasks.charts.charter import Charter
from reportgen.tasks.charts.clustering import ClusteringCharter
from reportgen.tasks.charts.lists import RankingCharter, RecommendationCharter
from reportgen.tasks.charts.multiclass import MulticlassCharter
from reportgen.tasks.charts.points import drawable
from reportgen.tasks.charts.regression import RegressionCharter
from reportgen.tasks.charts.similarity import SimilarityCharter
from reportgen.tasks.charts.two_class import AnomalyCharter, BinaryCharter
from reportgen.tasks.task import Plan, Task

_SAMPLED = 2**13
_CHARTERS: Mapping[TaskName, type[Charter[Any]]] = {
    "binary": BinaryCharter,
    "multiclass": MulticlassCharter,
    "regression": RegressionCharter,
    "recommendation": RecommendationCharter,
    "clustering": ClusteringCharter,
    "ranking": RankingCharter,
    "anomaly": AnomalyCharter,
    "similarity": SimilarityCharter,
}


def tally(task: Task, rows: Rows, plans: Sequence[Plan]) -> dict[str, Any]:
    """Things that add, given every model's plan. Their sum is the model's `total["charts"]`."""
    return rows.shared.of("charter", lambda: _charter(task, plans)).tally(rows)


@np.errstate(over="ignore", invalid="ignore")
def build(
    task: Task, result: EvaluationResult, totals: Sequence[View], plans: Sequence[Plan]
) -> tuple[Chart, ...]:
    models = {m.name: Measured(m, total) for m, total in zip(result.models, totals, strict=True)}
    ranked = dict.fromkeys([*in_order(result), *models])
    cast = Cast([models[name] for name in ranked], result.baseline)
    charts = _charter(task, plans).charts(cast, result.metrics[result.primary_metric])
    return tuple(chart for chart in charts if chart and _has_its_figures(chart))


def _has_its_figures(chart: Chart) -> bool:
    """Sums can overflow, and then the metrics have no value either."""
    return drawable([number for remark in chart.remarks for number in remark.numbers.values()])


def _charter(task: Task, plans: Sequence[Plan]) -> Charter[Any]:
    return _CHARTERS[task.evaluation.task](task, [_with_small_samples(plan) for plan in plans])


def _with_small_samples(plan: Plan) -> Plan:
    """A partitioned run samples more rows; cut alike, it gets the same bins as any other."""
    return {
        name: Sample.of(entry.rank, _SAMPLED, **entry.columns)
        if isinstance(entry, Sample)
        else entry
        for name, entry in plan.items()
    }
