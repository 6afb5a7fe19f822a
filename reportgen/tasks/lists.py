"""Metrics of ranked lists, which ranking and recommendation share."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from reportgen.errors import InputError
from reportgen.manifest.settings import Evaluation
from reportgen.rows.classes import label_file
from reportgen.rows.layout import Layout
from reportgen.rows.rows import Rows
from reportgen.rows.survey import Survey
from reportgen.stats.arrays import Array, ratio, sum_by
from reportgen.stats.orderings import Judged, Orderings
from reportgen.stats.tally import Tally
from reportgen.tasks.metric import FROM_ZERO, UNIT, Metric, Need, Range, Spread, info

MLNET_GAINS = (0.0, 3.0, 7.0, 15.0, 31.0)
CHARTED_POSITIONS = 10
_MOST_EXPONENT = 100

Gain = str | tuple[float, ...]


def cutoffs_of(evaluation: Evaluation) -> list[int]:
    """The positions along the last axis of the entries `dcg`, `ndcg`, `precision` and `recall`."""
    return sorted({*range(1, CHARTED_POSITIONS + 1), *evaluation.k})


def gain_of(evaluation: Evaluation) -> Gain:
    by_mlnet = (evaluation.convention, evaluation.task) == ("mlnet", "ranking")
    return evaluation.gain or (MLNET_GAINS if by_mlnet else "linear")


def list_metrics(evaluation: Evaluation, needs: Need | None) -> tuple[Metric, ...]:
    ties = "worst_ties" if evaluation.convention == "mlnet" else "expected_ties"

    def mean(family: str, limits: Range, k: int | None = None) -> Metric:
        entry = family.removesuffix("_at")
        place = (...,) if k is None else (..., cutoffs_of(evaluation).index(k))
        return Metric(
            info(family, "higher", limits, cutoff=k, definition=ties if "dcg" in family else None),
            lambda t: ratio(t[entry][place], t["query_weight"]),
            Spread.BOUNDED if limits == UNIT else Spread.MEAN,
            needs,
            over=lambda t: t["query_weight"],
            ignores_order=family.endswith("_at"),
        )

    families = {"ndcg": UNIT, "dcg": FROM_ZERO, "precision_at": UNIT, "recall_at": UNIT}
    deepest_first = evaluation.k[::-1]
    at_cutoffs = (mean(name, limits, k) for name, limits in families.items() for k in deepest_first)
    return *at_cutoffs, mean("map", UNIT), mean("mrr", UNIT)


@dataclass(frozen=True)
class Queries:
    """What the models share: one row a query, whose `row` is one of its items."""

    rows: Rows
    judged: Judged
    orderings: Orderings


class ListScorer:
    def __init__(self, layout: Layout, survey: Survey, default_relevant_from: float) -> None:
        evaluation = layout.evaluation
        self.gain = gain_of(evaluation)
        given = evaluation.relevant_from
        self.relevant_from = default_relevant_from if given is None else given
        self.cutoffs = np.array(cutoffs_of(evaluation))
        self.worst_ties = evaluation.convention == "mlnet"
        labels = survey.label_extent
        if isinstance(self.gain, tuple):
            most, whole = len(self.gain) - 1, not survey.fractional_labels
        else:
            most, whole = _MOST_EXPONENT, True
        if self.gain != "linear" and (labels.most > most or not whole):
            raise InputError(
                f"{label_file(layout)}: the labels run from {labels.least:g} to {labels.most:g}, "
                f"but the gains in force cover {'' if whole else 'the whole numbers '}0 to {most}. "
                "Set `gain: linear`, or list a gain for every label."
            )

    @property
    def settings(self) -> dict[str, Any]:
        return {"gain": self.gain, "relevant_from": self.relevant_from}

    def _gains(self, label: Array) -> Array:
        grade: Array = np.maximum(label, 0)  # Judgements below 0 mark junk, which gains nothing.
        if isinstance(self.gain, tuple):
            return np.take(self.gain, grade.astype(np.intp))
        return np.exp2(grade) - 1 if self.gain == "exponential" else grade

    def queries(self, rows: Rows) -> Queries:
        return rows.shared.of("queries", lambda: self._queries(rows))

    def _queries(self, rows: Rows) -> Queries:
        present = np.bincount(rows["group"]) > 0
        query, count = (np.cumsum(present) - 1)[rows["group"]], int(present.sum())
        bucket, item = np.full(count, rows.buckets), np.empty(count, dtype=np.intp)
        np.minimum.at(bucket, query, rows.bucket)
        item[query] = np.arange(len(query))
        hashes = np.zeros(count, dtype=np.uint64)
        np.maximum.at(hashes, query, rows["hash"])
        columns: dict[str, Array] = {"row": item, "hash": hashes}
        if rows.weight is not None:
            counted = rows.columns.get("judged", np.ones(len(rows)))
            columns["weight"] = sum_by(query, rows.weight * counted, count) / sum_by(
                query, counted, count
            )
        label = rows["label"]
        relevant = (label >= self.relevant_from) & rows.columns.get("judged", True)
        judged = Judged(query, count, self._gains(label) * rows.columns.get("judged", 1), relevant)
        return Queries(Rows(columns, bucket, rows.buckets), judged, Orderings(judged, self.cutoffs))

    def scores(self, rows: Rows, score: Array) -> dict[str, Array]:
        worst_ties = self.worst_ties and "shuffled" not in rows
        return self.queries(rows).orderings.scores(score, worst_ties=worst_ties)

    def tally(self, rows: Rows, scores: dict[str, Array]) -> Tally:
        queries = self.queries(rows).rows
        sums = {name: queries.sum(values).T for name, values in scores.items()}
        return Tally(
            {**sums, "queries": queries.sizes["rows"], "query_weight": queries.sizes["weight"]}
        )
