"""How good each query's list is, as the expected value over all orders of tied scores."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from reportgen.stats.arrays import (
    CACHED_ROWS,
    Array,
    distinct,
    ratio,
    run_starts,
    start_of_run,
    sum_by,
)


@dataclass(frozen=True)
class Judged:
    """Every item of some queries."""

    query: Array
    queries: int
    gain: Array
    relevant: Array


def _by_query(query: Array, order: Array) -> Array:
    """Regroup `order` by query, keeping its order within each: one fast sort of packed keys."""
    packed = np.sort(query[order].astype(np.int64) << 32 | np.arange(len(order)))
    return order[packed & 0xFFFFFFFF]


class _Lists:
    """The places of items listed query by query."""

    def __init__(self, judged: Judged, order: Array, cutoffs: Array) -> None:
        self.query = judged.query[order]
        self.starts = run_starts(self.query)
        self.first = start_of_run(self.starts)
        self.place = np.arange(len(order)) - self.first
        places = np.arange(self.place.max(initial=0) + 1)
        self.discount = (1 / np.log(places + 2))[self.place]
        self._shape = len(cutoffs) + 1, judged.queries
        band = np.searchsorted(cutoffs, places, side="right")
        self._cell = band[self.place] * judged.queries + self.query

    def sum_to_cutoffs(self, amounts: Array) -> Array:
        sums = sum_by(self._cell, amounts, self._shape[0] * self._shape[1]).reshape(self._shape)
        return np.cumsum(sums[:-1], axis=0)


def _ideal_dcg(judged: Judged, cutoffs: Array) -> Array:
    gaining = np.flatnonzero(judged.gain > 0)
    order = _by_query(judged.query, gaining[np.argsort(-judged.gain[gaining])])
    lists = _Lists(judged, order, cutoffs)
    return lists.sum_to_cutoffs(judged.gain[order] * lists.discount)


def _chance_of_first_hit(offset: Array, size: Array, hits: Array) -> Array:
    """That the first of `hits` relevant items, shuffled among `size`, lands at `offset`."""
    log_factorial = np.cumsum(np.log(np.maximum(np.arange(size.max(initial=0) + 1), 1)))
    ways = log_factorial[size - offset - 1] - log_factorial[size - offset - hits]
    chance: Array = hits * np.exp(ways + log_factorial[size - hits] - log_factorial[size])
    return chance


def _score_block(
    judged: Judged, score: Array, ideal: Array, cutoffs: Array, *, worst_ties: bool
) -> dict[str, Array]:
    listed = np.flatnonzero(~np.isnan(score))
    falling = -score[listed]
    if worst_ties:
        by_score = np.lexsort((judged.relevant[listed], judged.gain[listed], falling))
    else:
        by_score = np.argsort(falling)
    order = _by_query(judged.query, listed[by_score])
    lists = _Lists(judged, order, cutoffs)
    relevant = judged.relevant[order]

    tie_starts = lists.starts | run_starts(score[order]) | worst_ties
    tie, tie_first = np.cumsum(tie_starts) - 1, start_of_run(tie_starts)
    size = np.bincount(tie)[tie]
    hits = np.bincount(tie, relevant)[tie]
    gain = np.bincount(tie, judged.gain[order])[tie] / size
    offset = np.arange(len(order)) - tie_first
    hits_so_far = np.cumsum(relevant) - relevant
    hits_above_tie = hits_so_far[tie_first] - hits_so_far[lists.first]

    hits_if_relevant = hits_above_tie + 1 + offset * (hits - 1) / np.maximum(size - 1, 1)
    precisions = hits / size * hits_if_relevant / (lists.place + 1)
    early = np.flatnonzero((hits_above_tie == 0) & (hits > 0) & (offset + hits <= size))
    first_hit = _chance_of_first_hit(offset[early], size[early], hits[early].astype(np.intp))

    wanted = sum_by(judged.query, judged.relevant, judged.queries)
    found = lists.sum_to_cutoffs(hits / size)
    dcg = lists.sum_to_cutoffs(gain * lists.discount)
    return {
        "dcg": dcg,
        "ndcg": np.minimum(np.nan_to_num(ratio(dcg, ideal), copy=False), 1),
        "precision": found / cutoffs[:, None],
        "recall": found / np.maximum(wanted, 1),
        "map": sum_by(lists.query, precisions, judged.queries) / np.maximum(wanted, 1),
        "mrr": sum_by(lists.query[early], first_hit / (lists.place[early] + 1), judged.queries),
    }


def _blocks(judged: Judged) -> Iterator[tuple[Array, Judged]]:
    """Whole queries, few enough to stay in the processor's cache, and where their items are."""
    order = _by_query(judged.query, np.arange(len(judged.query)))
    query = judged.query[order]
    starts = distinct(np.searchsorted(query, query[::CACHED_ROWS]))
    for start, end in pairwise([*starts, len(order)]):
        items, own = order[start:end], query[start:end] - query[start]
        yield items, Judged(own, int(own[-1]) + 1, judged.gain[items], judged.relevant[items])


class Orderings:
    """Scores any number of models' orders of the same items. Every query has an item."""

    def __init__(self, judged: Judged, cutoffs: Array) -> None:
        self._cutoffs = cutoffs
        self._blocks = [(items, own, _ideal_dcg(own, cutoffs)) for items, own in _blocks(judged)]
        self.can_gain = np.concatenate([ideal[-1] > 0 for *_, ideal in self._blocks])

    def scores(self, score: Array, *, worst_ties: bool) -> dict[str, Array]:
        """By query; metrics with a cutoff, by cutoff and query. NaN scores are not listed."""
        parts = [
            _score_block(own, score[items], ideal, self._cutoffs, worst_ties=worst_ties)
            for items, own, ideal in self._blocks
        ]
        return {name: np.concatenate([part[name] for part in parts], axis=-1) for name in parts[0]}
