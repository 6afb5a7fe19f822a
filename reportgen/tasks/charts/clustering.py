"""The charts of clustering."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from reportgen.results.charts import (
    Chart,
    Mark,
    Matrix,
    MatrixChart,
    Remark,
    Row,
    RowChart,
    RowPanel,
)
from reportgen.results.metrics import MetricInfo
from reportgen.rows.rows import Rows
from reportgen.stats.arrays import Array, ratio, sum_by
from reportgen.stats.moments import pair_of
from reportgen.tasks.charts.cast import Cast, Measured, about, leaders, only_if
from reportgen.tasks.charts.charter import Charter
from reportgen.tasks.charts.points import from_zero
from reportgen.tasks.charts.projection import can_project, projection
from reportgen.tasks.charts.tables import FEW_COLUMNS, MOST_COLUMNS, cut_table
from reportgen.tasks.clustering import Clustering
from reportgen.tasks.task import Plan

_MOST_BARS = 10


def _largest(sizes: Array, most: int) -> Array:
    return np.argsort(-sizes, kind="stable")[: min(most, np.count_nonzero(sizes))]


def _spreads(model: Measured) -> Array:
    """Each cluster's mean distance to its centre; NaN for noise and for a cluster of no weight."""
    sums = model.total if "spread" in model.total else model.extra
    return ratio(sums["spread"], sums["members"])


class ClusteringCharter(Charter[Clustering]):
    def __init__(self, task: Clustering, plans: Sequence[Plan]) -> None:
        super().__init__(task, plans)
        self.names = {name: task.clusters[place].names for name, place in self.places.items()}
        self.centroids = {
            name: plans[place]["centroids"]
            for name, place in self.places.items()
            if "centroids" in plans[place]
        }

    def tally(self, rows: Rows) -> dict[str, Any]:
        """With features, the task's own tally has these."""
        if "features" in rows or "distances" not in rows:
            return {}
        own = rows["distances"][rows["own_column"], np.arange(len(rows))]
        clusters = len(self.task.clusters[rows.model].names)
        amounts = {"members": rows["clustered"] * 1.0, "spread": own}
        return {
            name: sum_by(rows["cluster"], rows.weighted(a), clusters) for name, a in amounts.items()
        }

    def charts(self, cast: Cast, primary: MetricInfo) -> Iterator[Chart | None]:
        if (clustered := cast.having(lambda model: model.total["cluster_rows"].any())).shown:
            yield self._sizes(clustered)
        if (projected := cast.having(can_project)).shown:
            yield projection(projected, self.names, self.centroids)
        measured = cast.having(lambda m: "distance" in m.total and np.isfinite(_spreads(m)).any())
        if measured.shown:
            yield self._spread(measured)
        few = len(self.task.class_names) <= FEW_COLUMNS
        if "table" in cast.lead.total:
            yield self._against_labels(cast.few() if few else cast.few(4))

    def _bars(
        self, cast: Cast, measure: Callable[[Measured], Array]
    ) -> tuple[tuple[RowPanel, ...], list[float], tuple[Remark, ...]]:
        """The largest clusters in order of size, so that two charts of them read alike."""
        panels = []
        for model in cast.shown:
            values, names = measure(model), self.names[model.name]
            codes = _largest(model.total["cluster_rows"] * np.isfinite(values), _MOST_BARS)
            rows = (Row((names[code],), (Mark(model.name, float(values[code])),)) for code in codes)
            panels.append(RowPanel(tuple(rows), model.name))
        most = max(int(np.count_nonzero(model.total["cluster_rows"])) for model in cast.shown)
        some = Remark("some_clusters", numbers={"shown": _MOST_BARS, "total": most})
        lengths = [row.marks[0].value for panel in panels for row in panel.rows]
        return tuple(panels), lengths, (*only_if(most > _MOST_BARS, some), *cast.notes)

    def _sizes(self, cast: Cast) -> RowChart:
        def shares_of(model: Measured) -> Array:
            return ratio(model.total["cluster_rows"], model.total["rows"])

        panels, lengths, notes = self._bars(cast, shares_of)
        shares = shares_of(cast.lead)[shares_of(cast.lead) > 0]
        ends = {"low": float(shares.min()), "high": float(shares.max())}
        finding = Remark(
            "sizes" if len(shares) > 1 else "single",
            about(cast.lead),
            ends,
            {"clusters": len(shares)},
        )
        noise = [
            Remark("noise", about(model), {"share": model.result.facts["noise_share"]})
            for model in cast.shown
            if model.total["noise_rows"]
        ]
        axis = from_zero("cluster_share", lengths, "share")
        return RowChart(
            "cluster_sizes", axis, panels, (finding, *noise[:2], *self.unweighted, *notes)
        )

    def _spread(self, cast: Cast) -> RowChart:
        panels, lengths, notes = self._bars(cast, _spreads)
        rows = sorted(panels[0].rows, key=lambda row: row.marks[0].value)
        names = about(cast.lead, best=str(rows[0].label[0]), worst=str(rows[-1].label[0]))
        ends = {"low": rows[0].marks[0].value, "high": rows[-1].marks[0].value}
        finding = Remark("ends" if ends["low"] < ends["high"] else "single", names, numbers=ends)
        return RowChart(
            "cluster_spread", from_zero("cluster_spread", lengths), panels, (finding, *notes)
        )

    def _against_labels(self, cast: Cast) -> MatrixChart:
        by_label = cast.lead.total["table"].margins[0]
        labels = np.sort(_largest(by_label, MOST_COLUMNS - 2 * (len(by_label) > MOST_COLUMNS)))
        heads = tuple(self.task.class_names[code] for code in labels)
        panels, pure = [], {}
        for model in cast.shown:
            table = model.total["table"]
            label, cluster = pair_of(table.values)
            sizes = table.margins[1]
            # Written from the lightest up, which leaves each cluster its commonest class.
            order = np.argsort(table.sums, kind="stable")
            commonest, its_weight = np.zeros(len(sizes), dtype=int), np.zeros(len(sizes))
            commonest[cluster[order]], its_weight[cluster[order]] = label[order], table.sums[order]
            pure[model.name] = its_weight.sum() / sizes.sum()
            in_view = sum_by(cluster, table.sums * np.isin(label, labels), len(sizes))
            cut = bool(np.count_nonzero(in_view) > MOST_COLUMNS)
            shown = _largest(in_view, MOST_COLUMNS - 2 * cut)
            shown = shown[np.argsort(commonest[shown], kind="stable")]
            columns = tuple(self.names[model.name][code] for code in shown) + (None,) * cut
            panels.append(
                Matrix(
                    model.name,
                    heads,
                    columns,
                    cut_table(label, cluster, table.sums, labels, shown, cut),
                )
            )
        partial = np.count_nonzero(by_label) > len(labels) or any(None in p.columns for p in panels)
        remarks = (
            leaders(Remark("pure"), pure),
            *only_if(
                len({m.result.facts["clusters"] for m in cast.shown}) > 1, Remark("counts_differ")
            ),
            Remark("key"),
            *only_if(partial, Remark("some")),
            *self.weighted,
            *cast.notes,
        )
        return MatrixChart("clusters_labels", "actual_class", "cluster", tuple(panels), remarks)
