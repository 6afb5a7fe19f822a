"""Ranking: each query's items in the order of their scores."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa

from reportgen.manifest.settings import Evaluation
from reportgen.results.metrics import LargeError
from reportgen.rows.layout import Layout
from reportgen.rows.rows import Rows
from reportgen.rows.survey import Survey
from reportgen.stats.arrays import Array
from reportgen.stats.tally import Sample, Tally
from reportgen.tasks.lists import ListScorer, list_metrics
from reportgen.tasks.metric import Metric
from reportgen.tasks.task import Plan, Task, largest


class Ranking(Task):
    """Rows are items, with `label`, `judged`, `group` and `score`: NaN if the model omits one."""

    naive_kind = "random_order"
    outputs = ("score",)
    case_measure = "query"
    counted_in = "queries"

    def __init__(self, layout: Layout, survey: Survey, *, seed: int, partitioned: bool) -> None:
        super().__init__(layout, survey, seed=seed, partitioned=partitioned)
        self.lists = ListScorer(layout, survey, default_relevant_from=1)

    @classmethod
    def metrics(cls, evaluation: Evaluation) -> tuple[Metric, ...]:
        return list_metrics(evaluation, needs=None)

    def headline(self) -> tuple[str, ...]:
        k = max(self.evaluation.k)
        return f"ndcg@{k}", f"dcg@{k}", "map", "mrr", f"precision@{k}"

    @property
    def settings(self) -> dict[str, Any]:
        return super().settings | self.lists.settings

    def encode_labels(self, column: pa.ChunkedArray) -> dict[str, Array]:
        label = column.to_numpy()
        return {"label": np.nan_to_num(label), "judged": ~np.isnan(label)}

    def encode_outputs(self, model: int, table: pa.Table, cases: Rows) -> dict[str, Array]:
        return {"score": self.score_sign(model) * table["score"].to_numpy()}

    def tally(self, rows: Rows, plan: Plan) -> Tally:
        scores = self.lists.scores(rows, rows["score"])
        rows.own.of("by_query", lambda: self._leading(scores))
        return Tally(self.lists.queries(rows).rows.sizes) | self.lists.tally(rows, scores)

    def _leading(self, scores: dict[str, Array]) -> Array:
        family, _, cutoff = (self.evaluation.primary_metric or self.headline()[0]).partition("@")
        place = np.searchsorted(self.lists.cutoffs, int(cutoff)) if cutoff else ...
        return scores[family][place].copy()

    def by_query(self, rows: Rows) -> Array:
        """The primary metric of each of `lists.queries(rows)`."""
        return rows.own.of(
            "by_query", lambda: self._leading(self.lists.scores(rows, rows["score"]))
        )

    def naive_rows(self, model: int, models: Sequence[Rows], plan: Plan) -> Rows:
        """A random order of all listed items, and of the judged ones unless all are relevant."""
        rows = models[model]
        judged = self.lists.queries(rows).judged
        mixed = np.bincount(judged.query, rows["judged"] & ~judged.relevant, judged.queries) > 0
        pool = mixed[judged.query] & rows["judged"]
        for other in models:
            pool |= ~np.isnan(other["score"])
        return rows.with_columns(score=np.where(pool, 0.0, np.nan), shuffled=pool)

    def losses(self, rows: Rows) -> Array:
        return -self.by_query(rows).round(12)  # So that rounding wins no query.

    def worst_cases(self, rows: Rows, plan: Plan) -> Sample:
        queries, value = self.lists.queries(rows), self.by_query(rows)
        # Where nothing is relevant, no order could have done better.
        shortfall = np.maximum(1 - value, 0) * queries.orderings.can_gain
        worst = largest(shortfall, queries.rows["hash"], value, value)
        worst.columns["row"] = queries.rows["row"][worst["row"]]
        return worst

    def large_error(
        self, model: int, case: str, label: float, output: float, size: float
    ) -> LargeError:
        return LargeError(case, None, output, size)
