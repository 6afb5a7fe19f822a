"""Regression."""

from collections.abc import Sequence

import numpy as np

from reportgen.manifest.settings import Evaluation
from reportgen.results.metrics import Better, MetricInfo
from reportgen.rows.rows import Rows
from reportgen.stats.arrays import Array, distinct, ratio
from reportgen.stats.bins import bin_of, quantile_edges
from reportgen.stats.grid import Grid, cells_for, steps_for
from reportgen.stats.histogram import Histogram
from reportgen.stats.tally import Sample, Tally, View
from reportgen.tasks.metric import (
    FROM_ZERO,
    SQUARE,
    UNBOUNDED,
    UP_TO_ONE,
    Metric,
    Range,
    Spread,
    info,
    mean_of,
)
from reportgen.tasks.task import Plan, Preview, Task, largest

_MIDDLE_LEVELS = np.linspace(0.02, 0.98, 49)
_MEDIAN_DEVIATIONS = 5
_mse = mean_of("squared_error")


def _r2(t: View) -> Array:
    return 1 - ratio(_mse(t), t["labels"].covariance(0, 0) * t["label_extent"].varies)


def _middle_errors(t: View) -> Array:
    """The mean of the errors near the median, which moves smoothly as rows are left out."""
    reach = np.clip(np.max(t["rows"]) ** (-1 / 3), 0.05, 0.3)
    # That mean varies less than the median does, by a known factor.
    return t["errors"].mean_between(0.5 - reach, 0.5 + reach) / np.sqrt(1 - 4 * reach / 3)


def _in_label_scale(family: str, better: Better = "lower", limits: Range = FROM_ZERO) -> MetricInfo:
    return info(family, better, limits, in_label_scale=True)


ERROR_METRICS = (
    Metric(_in_label_scale("rmse"), lambda t: np.sqrt(_mse(t)), Spread.MEAN, scale=SQUARE),
    Metric(
        info("r2", "higher", UP_TO_ONE),
        _r2,
        Spread.RATIO,
        undefined="constant_label",
    ),
    Metric(_in_label_scale("mae"), mean_of("absolute_error"), Spread.MEAN),
    Metric(_in_label_scale("mse"), _mse, Spread.MEAN),
    Metric(
        _in_label_scale("median_ae"),
        lambda t: np.array(t["errors"].quantile(0.5)),
        Spread.RATIO,
        smooth=_middle_errors,
    ),
    Metric(_in_label_scale("max_error"), lambda t: np.array(t["error_extent"].most), Spread.NONE),
    Metric(_in_label_scale("bias", "zero", UNBOUNDED), mean_of("error"), Spread.MEAN),
    Metric(
        info("mape", "lower", FROM_ZERO),
        mean_of("relative_error"),
        Spread.MEAN,
        undefined="zero_label",
    ),
)


class Regression(Task):
    """Rows have `label` and `prediction`."""

    naive_kind = "mean"
    outputs = ("prediction",)
    case_measure = "error"

    @classmethod
    def metrics(cls, evaluation: Evaluation) -> tuple[Metric, ...]:
        return ERROR_METRICS

    def headline(self) -> tuple[str, ...]:
        return "rmse", "r2", "mae", "median_ae", "bias"

    def preview(self, rows: Rows) -> Preview:
        return {
            "sample": rows.sample(
                self.sample_size, label=rows["label"], prediction=rows["prediction"]
            ),
            "labels": np.array([rows.sizes["weight"].sum(), rows.weighted(rows["label"]).sum()]),
        }

    def plan(self, preview: Preview) -> Plan:
        errors = np.abs(preview["sample"]["prediction"] - preview["sample"]["label"])
        return {
            **preview,
            "edges": distinct(np.append(0.0, quantile_edges(errors, _MIDDLE_LEVELS))),
        }

    def sketch(self, rows: Rows, size: int) -> Preview:
        weight = np.ones(len(rows)) if rows.weight is None else rows.weight
        return {"sample": rows.sample(size, weight > 0, error=self.losses(rows), weight=weight)}

    def grids(self, sketch: Preview, rows: int) -> Plan:
        """The sampled errors, and as many points again where the median of all rows must lie."""
        sample = sketch["sample"]
        errors, weight = sample["error"], sample["weight"]
        points = [np.zeros(1), errors]
        if not sample.is_whole:
            reach = min(_MEDIAN_DEVIATIONS * np.sqrt(weight @ weight) / weight.sum() / 2, 0.5)
            ends = map(Histogram.of(errors, weight).quantile, (0.5 - reach, 0.5 + reach))
            points.append(np.linspace(next(ends), next(ends), len(errors)))
        return {"grid": Grid.through(*points, steps=steps_for(sample, cells_for(rows)))}

    def tally(self, rows: Rows, plan: Plan) -> Tally:
        label, edges = rows["label"], plan["edges"]
        error = rows["prediction"] - label
        size = np.abs(error)
        relative = size / np.abs(label) if label.all() else ratio(size, np.abs(label))
        binned = rows.sum_in(bin_of(size, edges[1:]), len(edges))
        return Tally(
            {
                **rows.sizes,
                "error": rows.sum(error),
                "absolute_error": rows.sum(size),
                "squared_error": rows.sum(error * error),
                "relative_error": rows.sum(relative),
                "labels": rows.shared.of("labels", lambda: rows.moments(label)),
                "errors": Histogram(binned, edges),
            },
            {
                "errors": Histogram.of(size, rows.weight, plan.get("grid")),
                "error_extent": rows.extent(size),
                "label_extent": rows.shared.of("label_extent", lambda: rows.extent(label)),
            },
        )

    def naive_rows(self, model: int, models: Sequence[Rows], plan: Plan) -> Rows:
        weight, total = plan["labels"]
        return models[model].with_columns(prediction=np.full(len(models[model]), total / weight))

    def losses(self, rows: Rows) -> Array:
        return np.abs(rows["prediction"] - rows["label"])

    def worst_cases(self, rows: Rows, plan: Plan) -> Sample:
        return largest(self.losses(rows), rows["hash"], rows["label"], rows["prediction"])
