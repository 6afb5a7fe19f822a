"""The passes over an evaluation's rows: survey, preview, tally."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from reportgen.engines.engine import THREADS, Engine, Partitions
from reportgen.manifest.settings import Evaluation, Manifest
from reportgen.measuring import jobs
from reportgen.measuring.estimating import Estimator, Measurement
from reportgen.measuring.partition import Partition, Scheme
from reportgen.results.metrics import MetricValue
from reportgen.rows.layout import Layout
from reportgen.rows.slicing import Slice, plan_slices
from reportgen.rows.survey import Survey, check_counts, survey_rows
from reportgen.stats.estimate import Estimate
from reportgen.stats.tally import Tally
from reportgen.tasks import TASKS
from reportgen.tasks.task import Plan, Task

_SLICES_A_JOB = 6


@dataclass(frozen=True)
class Surveyed:
    scheme: Scheme
    survey: Survey
    partitions: Partitions[Partition]

    @property
    def task(self) -> Task:
        return self.scheme.task

    @property
    def rows(self) -> int:
        return self.survey.groups if self.task.counted_in == "queries" else self.survey.rows


@dataclass(frozen=True)
class MeasuredModel:
    name: str
    plan: Plan
    whole: Measurement
    slices: dict[tuple[str, Slice], Measurement]
    """By column and slice, for those that have rows."""
    naive: Measurement


@dataclass(frozen=True)
class Measured:
    estimator: Estimator
    models: tuple[MeasuredModel, ...]
    pairs: jobs.PairCounts


def _gated_from(evaluation: Evaluation, column: str) -> int | None:
    return min((gate.min_rows for gate in evaluation.gates if gate.slice == column), default=None)


def survey(layout: Layout, manifest: Manifest, engine: Engine) -> Surveyed:
    """Read, pair and check the rows."""
    paired = engine.pair(layout)
    (found,) = paired.totals("Checking", [partial(survey_rows, layout)])
    check_counts(layout, found)
    evaluation = layout.evaluation
    task = TASKS[evaluation.task](layout, found, seed=manifest.seed, partitioned=engine.partitioned)
    slicings = [
        plan_slices(column, found.slices[column], _gated_from(evaluation, column))
        for column in evaluation.slices
    ]
    scheme = Scheme.of(task, found, slicings)
    return Surveyed(scheme, found, paired.map(scheme.partition))


def estimator_for(surveyed: Surveyed, manifest: Manifest) -> Estimator:
    task = surveyed.task
    return Estimator(
        task.metrics(task.evaluation),
        manifest.confidence,
        manifest.seed,
        units_per_row=min(1.0, surveyed.survey.units.count / surveyed.rows),
        weighted=task.layout.given("weight"),
    )


def plan_models(surveyed: Surveyed, *, with_charts: bool) -> list[Plan]:
    models = range(len(surveyed.task.evaluation.models))
    previews = [partial(jobs.preview_model, model, with_charts) for model in models]
    totals = surveyed.partitions.totals("Sampling", previews)
    return [jobs.make_plan(surveyed.task, total) for total in totals]


def measure_tally(task: Task, estimator: Estimator, tally: Tally, plan: Plan) -> Measurement:
    finished = task.finish(tally, plan) if tally.buckets["weight"].any() else tally
    return estimator.measure(finished, task.sampled_metrics(finished.whole))


def measure(surveyed: Surveyed, manifest: Manifest, *, with_charts: bool) -> Measured:
    task, estimator = surveyed.task, estimator_for(surveyed, manifest)
    plans = plan_models(surveyed, with_charts=with_charts)
    naive_plans = _plan_naive(surveyed, plans)
    models = range(len(plans))
    outputs = surveyed.partitions.totals(
        "Measuring",
        [
            *(partial(jobs.tally_model, model, plans) for model in models),
            *(partial(jobs.tally_naive, m, plans[m], own) for m, own in enumerate(naive_plans)),
            jobs.count_pairs,
        ],
    )
    # Side by side, as finishing can be slow: silhouettes and rank correlations are made there.
    with ThreadPoolExecutor(THREADS) as pool:
        finish = partial(measure_tally, task, estimator)
        wholes = list(pool.map(finish, islice(outputs, len(plans)), plans))
    naives = [measure_tally(task, estimator, next(outputs), plan) for plan in naive_plans]
    naives = [_with_known(task, naive, wholes) for naive in naives or [Measurement({}, {}, {})]]
    (pairs,) = outputs
    sliced = _measure_slices(surveyed, estimator, plans)
    measured = (
        MeasuredModel(model.name, plans[m], wholes[m], sliced[m], naives[m % len(naives)])
        for m, model in enumerate(task.evaluation.models)
    )
    return Measured(estimator, tuple(measured), pairs)


def _measure_slices(
    surveyed: Surveyed, estimator: Estimator, plans: Sequence[Plan]
) -> list[dict[tuple[str, Slice], Measurement]]:
    """A pass for each column and a job for every few slices, as their tallies can be large."""
    task = surveyed.task
    measured: list[dict[tuple[str, Slice], Measurement]] = [{} for _ in plans]
    for column, slicing in enumerate(surveyed.scheme.slicings):
        keys = [(slicing.column.column, one) for one in slicing.slices]
        groups = [
            (model, range(start, min(start + _SLICES_A_JOB, len(keys))))
            for model in range(len(plans))
            for start in range(0, len(keys), _SLICES_A_JOB)
        ]
        work = [partial(jobs.tally_slices, m, plans[m], column, places) for m, places in groups]
        outputs = surveyed.partitions.totals("Measuring slices", work)
        for (model, places), tallies in zip(groups, outputs, strict=True):
            measured[model] |= {
                keys[place]: _without_tally(measure_tally(task, estimator, tally, plans[model]))
                for place, tally in zip(places, tallies, strict=True)
                if tally is not None
            }
    return measured


def _without_tally(measurement: Measurement) -> Measurement:
    """A slice's own tally is not needed again, and there may be thousands."""
    return replace(measurement, total={"rows": measurement.total["rows"]})


def _plan_naive(surveyed: Surveyed, plans: Sequence[Plan]) -> list[Plan]:
    task = surveyed.task
    served = plans if task.naive_per_model else plans[:1]
    previews = [partial(jobs.preview_naive, model, plan) for model, plan in enumerate(served)]
    totals = surveyed.partitions.totals("Sampling", previews)
    return [jobs.make_plan(task, total) for total in totals if total is not None]


def _with_known(task: Task, naive: Measurement, models: Sequence[Measurement]) -> Measurement:
    """Add the values that the naive reference has by definition."""
    known = {
        name: value
        for name, value in task.naive_values.items()
        if any(name in m.values for m in models)
    }
    return Measurement(
        naive.total,
        naive.estimates | {name: Estimate.certain(value) for name, value in known.items()},
        naive.values | {name: MetricValue(value) for name, value in known.items()},
    )
