"""Recommendation: errors of the ratings, and the order of each user's rated items."""

from collections.abc import Sequence
from typing import Any

from reportgen.manifest.settings import Evaluation
from reportgen.rows.layout import Layout
from reportgen.rows.rows import Rows
from reportgen.rows.survey import Survey
from reportgen.stats.tally import Tally
from reportgen.tasks.lists import ListScorer, list_metrics
from reportgen.tasks.metric import Metric, Need
from reportgen.tasks.regression import ERROR_METRICS, Regression
from reportgen.tasks.task import Plan

_LIKED_RATING = 4


class Recommendation(Regression):
    """Rows have `label` and `prediction`, and with users, `group`."""

    def __init__(self, layout: Layout, survey: Survey, *, seed: int, partitioned: bool) -> None:
        super().__init__(layout, survey, seed=seed, partitioned=partitioned)
        self.lists = ListScorer(layout, survey, _LIKED_RATING if survey.other_than_0_and_1 else 1)

    @classmethod
    def metrics(cls, evaluation: Evaluation) -> tuple[Metric, ...]:
        return *ERROR_METRICS, *list_metrics(evaluation, needs=Need("user", "queries"))

    def headline(self) -> tuple[str, ...]:
        return "rmse", "r2", "mae", f"ndcg@{max(self.evaluation.k)}", "map", "median_ae", "bias"

    @property
    def settings(self) -> dict[str, Any]:
        return super().settings | self.lists.settings

    def ranks_lists(self, metric: Metric) -> bool:
        return metric.needs is not None

    def tally(self, rows: Rows, plan: Plan) -> Tally:
        tally = super().tally(rows, plan)
        if "group" not in rows:
            return tally
        return tally | self.lists.tally(rows, self.lists.scores(rows, rows["prediction"]))

    def naive_rows(self, model: int, models: Sequence[Rows], plan: Plan) -> Rows:
        rows = super().naive_rows(model, models, plan)
        return rows.with_columns(shuffled=rows["prediction"])
