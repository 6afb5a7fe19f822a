"""Clustering."""

import re
from collections.abc import Iterator, Sequence
from functools import partial, reduce
from operator import iadd
from typing import Any

import numpy as np
import pyarrow as pa

from reportgen.labels import class_key
from reportgen.manifest.settings import Evaluation
from reportgen.reading.frame import slots
from reportgen.results.metrics import MetricInfo
from reportgen.rows.classes import (
    Classes,
    by_frequency,
    check_are_classes,
    gather,
    in_natural_order,
)
from reportgen.rows.columns import as_matrix, map_classes
from reportgen.rows.hashing import hash_numbers, mix
from reportgen.rows.layout import POSITION, Layout
from reportgen.rows.rows import Rows
from reportgen.rows.survey import Survey
from reportgen.stats import geometry
from reportgen.stats.arrays import Array, ratio, run_starts, start_of_run, sum_by
from reportgen.stats.contingency import Contingency, expected_mutual_information
from reportgen.stats.moments import pair_code
from reportgen.stats.tally import Sample, Tally, View
from reportgen.tasks.cluster_metrics import BY_DISTANCE, cluster_metrics
from reportgen.tasks.metric import Metric
from reportgen.tasks.task import Plan, Preview, Task

SILHOUETTE_ROWS = 5000
_HASHED_FEATURES = 16
_DENSE_CELLS = 4096


def _own_columns(clusters: Sequence[str], columns: Sequence[str]) -> list[int] | None:
    """Which column of `distances` is each cluster's: the one named for it, else by number."""
    ending = [
        [i for i, c in enumerate(columns) if re.search(rf"(?<!\d){re.escape(name)}$", c)]
        for name in clusters
    ]
    if all(len(places) == 1 for places in ending):
        return [places[0] for places in ending]
    from_one = all(name.isdecimal() and 1 <= int(name) <= len(columns) for name in clusters)
    from_zero = all(name.isdecimal() and int(name) < len(columns) for name in clusters)
    return [int(name) - from_one for name in clusters] if from_one != from_zero else None


def _shared_matrix(columns: list[pa.ChunkedArray], cases: Rows) -> Array:
    """Models mostly cluster the same features, and then one copy serves them all."""
    first, matrix = cases.shared.of("features", lambda: (columns, as_matrix(columns)))
    return matrix if columns == first else as_matrix(columns)


class Clustering(Task):
    """Rows have `cluster`, `clustered` (not noise), and any of `label`, `features`, `distances`."""

    naive_kind = "shuffled"
    naive_values = {"ami": 0.0, "ari": 0.0}  # noqa: RUF012
    naive_per_model = True
    outputs = ("cluster",)
    comparable_by = ("features", "clustered")

    def __init__(self, layout: Layout, survey: Survey, *, seed: int, partitioned: bool) -> None:
        super().__init__(layout, survey, seed=seed, partitioned=partitioned)
        if survey.labels:
            check_are_classes(layout, survey)
        self.labels = in_natural_order(gather(by_frequency(survey.labels)))
        self.class_names, self.all_rows = self.labels.names, survey.rows
        self.clusters = [
            in_natural_order(gather(by_frequency(predicted)))
            if predicted
            else Classes(tuple(survey.slots(model, "distances")), {})
            for model, predicted in enumerate(survey.predicted)
        ]

    @classmethod
    def metrics(cls, evaluation: Evaluation) -> tuple[Metric, ...]:
        return cluster_metrics(by_mlnet=evaluation.convention == "mlnet")

    def headline(self) -> tuple[str, ...]:
        return (
            "ami",
            "nmi",
            "davies_bouldin",
            "average_distance",
            "silhouette",
            "ari",
            "calinski_harabasz",
        )

    @property
    def settings(self) -> dict[str, Any]:
        return super().settings | {"noise": self.evaluation.noise}

    def is_noise(self, model: int) -> Array:
        noise = class_key(self.evaluation.noise)
        return np.array([class_key(name) == noise for name in self.clusters[model].names])

    def encode_labels(self, column: pa.ChunkedArray) -> dict[str, Array]:
        return {"label": map_classes(column, self.labels.code)}

    def encode_outputs(self, model: int, table: pa.Table, cases: Rows) -> dict[str, Array]:
        columns = {}
        if features := slots(table, "features"):
            columns["features"] = _shared_matrix([*features.values()], cases)
        if distances := slots(table, "distances"):
            columns["distances"] = as_matrix(distances.values())
        if "prediction" in table.column_names:
            cluster = map_classes(table["prediction"], self.clusters[model].code).astype(np.intp)
        else:
            cluster = columns["distances"].argmin(axis=0)
        columns |= {"cluster": cluster, "clustered": ~self.is_noise(model)[cluster]}
        if "features" in columns:
            columns["sample_rank"] = self._sampling_rank(cases, columns["features"])
        if "distances" in columns:
            columns["own_column"] = self._own_column(model, columns, list(distances))
        return columns

    def _own_column(self, model: int, columns: dict[str, Array], names: list[str]) -> Array:
        """Each row's own column of `distances`: its cluster's, or failing that the nearest."""
        real = ~self.is_noise(model)
        clusters = [
            name for name, kept in zip(self.clusters[model].names, real, strict=True) if kept
        ]
        own = _own_columns(clusters, names) if self.clusters[model].codes else None
        if own is None or self.evaluation.convention == "mlnet":
            return columns["distances"].argmin(axis=0)
        by_cluster = np.zeros(len(real), dtype=np.intp)
        by_cluster[real] = own
        return by_cluster[columns["cluster"]]

    def _sampling_rank(self, cases: Rows, features: Array) -> Array:
        """Rows with no id are sampled by their features, so that their order changes no value."""
        if self.layout.keys != (POSITION,) or self.all_rows <= SILHOUETTE_ROWS:
            return cases["hash"]
        content: Array = np.full(len(cases), self.seed % 2**64, dtype=np.uint64)
        for column in features[:: -(-len(features) // _HASHED_FEATURES)]:
            content = mix(content) ^ hash_numbers(column)
        order = np.argsort(content)
        repeats = np.arange(len(order)) - start_of_run(run_starts(content[order]))
        content[order] += repeats.astype(np.uint64)
        return mix(content)

    def preview(self, rows: Rows) -> Preview:
        cluster, clusters = rows["cluster"], len(self.clusters[rows.model].names)
        preview: Preview = {"sizes": sum_by(cluster, None, clusters)}
        if "features" in rows:
            preview["members"] = sum_by(cluster, rows.weight, clusters)
            sums = [sum_by(cluster, rows.weighted(column), clusters) for column in rows["features"]]
            preview["sums"] = np.stack(sums, axis=-1)
        return preview

    def plan(self, preview: Preview) -> Plan:
        if "sums" not in preview:
            return preview
        return {
            **preview,
            "centroids": np.nan_to_num(ratio(preview["sums"], preview["members"][:, None])),
        }

    def tally(self, rows: Rows, plan: Plan) -> Tally:
        sizes = sum_by(rows["cluster"], None, len(plan["sizes"]))
        real = sizes * ~self.is_noise(rows.model)
        tally = Tally(
            {**rows.sizes, "clustered": rows.sum(rows["clustered"])},
            {"cluster_rows": real, "noise_rows": sizes.sum() - real.sum()},
        )
        if "label" in rows:
            tally |= self._tally_labels(rows, len(sizes))
        if "features" in rows:
            tally |= self._tally_geometry(rows, plan)
        if (distance := self._distance(rows, plan)) is not None:
            tally |= Tally({"distance": rows.sum(distance * rows["clustered"])})
        if "sample_rank" in rows:
            tally |= Tally(whole={"sample": self._sample(rows)})
        return tally

    def _tally_labels(self, rows: Rows, clusters: int) -> Tally:
        possible = len(self.class_names) * clusters
        coarse = rows.affording(min(possible, self.all_rows))
        if possible <= _DENSE_CELLS:
            cell = rows["label"] * clusters + rows["cluster"]
            pairs = pair_code(*np.divmod(np.arange(possible), clusters))
        else:
            pairs, cell = np.unique(pair_code(rows["label"], rows["cluster"]), return_inverse=True)
        table = Contingency(coarse.sum_in(cell, len(pairs)), pairs)
        return Tally({"table": table, "table_rows": coarse.sizes["rows"]})

    @staticmethod
    def _offsets(rows: Rows, plan: Plan) -> Iterator[Array]:
        """From each row's centroid, feature by feature."""
        for column, centres in zip(rows["features"], plan["centroids"].T, strict=True):
            own = centres.take(rows["cluster"], mode="wrap")  # Which spares a check of each index.
            yield np.subtract(column, own, out=own)

    def squared_distance(self, rows: Rows, plan: Plan) -> Array:
        squares = (np.square(offset, out=offset) for offset in self._offsets(rows, plan))
        return rows.own.of("squares", lambda: reduce(iadd, squares))

    def _distance(self, rows: Rows, plan: Plan) -> Array | None:
        by_mlnet = self.evaluation.convention == "mlnet"
        if "distances" in rows and (by_mlnet or "features" not in rows):
            return rows["distances"][rows["own_column"], np.arange(len(rows))]
        if "features" in rows:
            squares = self.squared_distance(rows, plan)
            return squares if by_mlnet else np.sqrt(squares)
        return rows.columns.get("distance")

    def _tally_geometry(self, rows: Rows, plan: Plan) -> Tally:
        clusters, features = plan["centroids"].shape
        coarse = rows.affording(clusters * max(clusters, features))
        by_cluster = partial(coarse.sum_in, rows["cluster"], clusters)
        squares = self.squared_distance(rows, plan)
        return Tally(
            {
                "members": by_cluster() * ~self.is_noise(rows.model),
                "spread": by_cluster(np.sqrt(squares)),
                "offsets": np.stack([*map(by_cluster, self._offsets(rows, plan))], axis=-1),
                "squares": coarse.sum(squares * rows["clustered"]),
                "clustered_rows": sum_by(coarse.bucket, rows["clustered"], coarse.buckets),
            }
        )

    def _sample(self, rows: Rows) -> Sample:
        weight = np.ones(len(rows)) if rows.weight is None else rows.weight
        return rows.with_columns(hash=rows["sample_rank"]).sample(
            SILHOUETTE_ROWS,
            rows["clustered"] & (weight > 0),
            features=rows["features"],
            cluster=rows["cluster"],
            weight=weight,
            bucket=rows.bucket,
        )

    def finish(self, tally: Tally, plan: Plan) -> Tally:
        rows, buckets = int(tally.buckets["rows"].sum()), len(tally.buckets["rows"])
        if table := tally.buckets.get("table"):
            total = Contingency(table.sums.sum(axis=0), table.values)
            tally |= Tally(whole={"chance_information": expected_mutual_information(total, rows)})
        if "members" in tally.buckets:
            # Distances keep their digits when the centroids lie around zero.
            tally |= Tally(whole={"centroids": plan["centroids"] - plan["centroids"].mean(axis=0)})
        if sample := tally.whole.get("sample"):
            weight = sample["weight"]
            values = geometry.silhouettes(sample["features"], sample["cluster"], weight)
            sums = {"silhouette": values * weight, "sampled_weight": weight}
            tally |= Tally({name: sum_by(sample["bucket"], s, buckets) for name, s in sums.items()})
        return tally

    def sampled_metrics(self, total: View) -> tuple[str, ...]:
        return ("silhouette",) if total["cluster_rows"].sum() > SILHOUETTE_ROWS else ()

    def for_slices(self, rows: Rows, plan: Plan) -> Rows:
        """A slice keeps the whole set's centroids, so only its average distance has a meaning."""
        distance = self._distance(rows, plan)
        plain = rows.without("features", "distances", "sample_rank")
        return plain if distance is None else plain.with_columns(distance=distance)

    def naive_rows(self, model: int, models: Sequence[Rows], plan: Plan) -> Rows:
        rows = models[model]
        sizes = plan["sizes"] * ~self.is_noise(model)
        draw = (mix(rows["hash"]) >> np.uint64(11)) * (sizes.sum() / 2.0**53)
        drawn = np.searchsorted(np.cumsum(sizes), draw, side="right")
        columns = {"cluster": np.where(rows["clustered"], drawn, rows["cluster"])}
        if "distances" in rows:
            columns["own_column"] = (rows["hash"] % len(rows["distances"])).astype(np.intp)
        shuffled = rows.with_columns(**columns)
        # The silhouette is by far the slowest metric, so the reference has it only when it must.
        return (
            shuffled
            if self.evaluation.primary_metric == "silhouette"
            else shuffled.without("sample_rank")
        )

    def details(self, model: int, total: View) -> dict[str, Any]:
        sizes = total["cluster_rows"]
        facts = {
            "clusters": np.count_nonzero(sizes),
            "single_row_clusters": np.count_nonzero(sizes == 1),
            "noise_share": total["noise_rows"] / total["rows"],
        }
        return {"facts": {name: float(value) for name, value in facts.items()}}

    def is_ranked(self, metric: MetricInfo, totals: Sequence[View], *, comparable: bool) -> bool:
        counts = {np.count_nonzero(total["cluster_rows"]) for total in totals}
        if metric.id == "average_distance" and len(counts) > 1:
            return False
        return comparable or metric.id not in BY_DISTANCE
