"""Measurements in the form that results keep."""

from collections.abc import Mapping

from reportgen.measuring.estimating import Measurement
from reportgen.measuring.measure import MeasuredModel, Surveyed
from reportgen.results.data import DataSummary
from reportgen.results.metrics import LargeError, MetricValue, ModelResult, SliceResult
from reportgen.rows.layout import POSITION
from reportgen.rows.slicing import SMALL_SLICE
from reportgen.tasks.metric import Metric
from reportgen.tasks.task import Task


def summarise_data(surveyed: Surveyed) -> DataSummary:
    task, survey = surveyed.task, surveyed.survey
    layout = task.layout
    return DataSummary(
        fingerprint=f"{survey.fingerprint % 2**64:016x}",
        paired_by=() if layout.keys == (POSITION,) else layout.keys,
        resampled_by=layout.unit or "row",
        units=survey.units.count,
        counted_in=task.counted_in,
        weighted=layout.given("weight"),
        labelled_rows=survey.rows + survey.counts.left_out,
        unlabelled_rows=survey.counts.unlabelled,
        unpredicted_rows=survey.counts.left_out,
        positive=task.positive,
        class_rows=task.class_rows,
        slice_columns=tuple(slicing.column for slicing in surveyed.scheme.slicings),
        partitioned=task.partitioned,
    )


def all_values(metrics: Mapping[str, Metric], measurement: Measurement) -> dict[str, MetricValue]:
    """Every metric, those that the columns do not allow with what they need."""
    return {
        name: measurement.values.get(name)
        or MetricValue(None, reason=metric.needs.reason if metric.needs else None)
        for name, metric in metrics.items()
    }


def _slices(model: MeasuredModel, primary: Metric) -> tuple[SliceResult, ...]:
    def worst_first(result: SliceResult) -> tuple[bool, float]:
        value = result.metrics.get(primary.info.id, MetricValue(None)).value
        return value is None, primary.info.merit(value or 0.0)

    results = (
        SliceResult(
            column, own.value, part.rows, part.values, own.kind, own.bounds, part.rows < SMALL_SLICE
        )
        for (column, own), part in model.slices.items()
    )
    return tuple(sorted(results, key=worst_first))


def _largest_errors(task: Task, place: int, model: MeasuredModel) -> tuple[LargeError, ...]:
    worst = model.whole.total.get("worst")
    if worst is None:
        return ()
    columns = (worst["name"], worst["label"] + 0.0, worst["output"] + 0.0, -worst.rank)
    return tuple(
        task.large_error(place, *case) for case in zip(*(c.tolist() for c in columns), strict=True)
    )


def summarise_model(
    surveyed: Surveyed,
    place: int,
    model: MeasuredModel,
    metrics: Mapping[str, Metric],
    primary: str,
) -> ModelResult:
    task = surveyed.task
    return ModelResult(
        name=model.name,
        metrics=all_values(metrics, model.whole),
        description=task.evaluation.models[place].description,
        unpredicted=int(surveyed.survey.counts.unpredicted[place]),
        slices=_slices(model, metrics[primary]),
        largest_errors=_largest_errors(task, place, model),
        **task.details(place, model.whole.total),
    )
