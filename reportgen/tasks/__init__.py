"""The eight tasks: each one's metrics, and how its rows are tallied."""

from collections.abc import Mapping
from typing import Any

from reportgen.manifest.settings import Costs, Evaluation
from reportgen.roles import TaskName
from reportgen.tasks.clustering import Clustering
from reportgen.tasks.metric import Metric
from reportgen.tasks.multiclass import Multiclass
from reportgen.tasks.ranking import Ranking
from reportgen.tasks.recommendation import Recommendation
from reportgen.tasks.regression import Regression
from reportgen.tasks.similarity import Similarity
from reportgen.tasks.task import Task
from reportgen.tasks.two_class import Anomaly, Binary

TASKS: Mapping[TaskName, type[Task]] = {
    "binary": Binary,
    "multiclass": Multiclass,
    "regression": Regression,
    "recommendation": Recommendation,
    "clustering": Clustering,
    "ranking": Ranking,
    "anomaly": Anomaly,
    "similarity": Similarity,
}


def metrics_for(evaluation: Evaluation) -> dict[str, Metric]:
    return {metric.info.id: metric for metric in TASKS[evaluation.task].metrics(evaluation)}


def declared_metrics(convention: str = "standard") -> dict[TaskName, tuple[Metric, ...]]:
    """Each task's metrics at the default cutoffs, those that `costs` adds included."""
    settings: dict[str, Any] = {
        "convention": convention,
        "costs": Costs(false_positive=1, false_negative=1),
    }
    return {
        name: task.metrics(Evaluation.model_construct(task=name, name=name, models=(), **settings))
        for name, task in TASKS.items()
    }
