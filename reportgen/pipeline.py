"""The one way through: manifest, inputs, results, gates and history, documents, files."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from reportgen.engines import open_engine
from reportgen.evaluation import evaluate
from reportgen.history import timeline
from reportgen.history.store import Store, open_store
from reportgen.job import Job
from reportgen.judging.rules import rule_changes
from reportgen.judging.verdict import decide
from reportgen.manifest.settings import Evaluation
from reportgen.output.formats import has_charts
from reportgen.output.provenance import describe
from reportgen.output.publishing import Published, check_destination, publish
from reportgen.output.rendering import Renderer
from reportgen.preflight import files_read, open_all
from reportgen.results.report import EvaluationResult, Results
from reportgen.results.runs import Run

ReportStep = Callable[[str, int, int], None]
"""Takes a step's name, how much of it is done, and its total."""


@dataclass(frozen=True)
class Outcome:
    results: Results
    files: Published


def run(job: Job, renderer: Renderer, report_step: ReportStep) -> Outcome:
    manifest = job.manifest
    provenance = describe(manifest, job.date)
    inputs = open_all(job)
    protected = files_read(job, inputs)
    if job.out:
        check_destination(job.out, job.formats, protected)
    store = open_store(job)

    with open_engine(manifest, report_step) as engine:
        measured = [
            evaluate(evaluation, opened, manifest, engine, with_charts=has_charts(job.formats))
            for evaluation, opened in zip(manifest.evaluations, inputs, strict=True)
        ]
    judged = [
        _judge(result, evaluation, store, job)
        for result, evaluation in zip(measured, manifest.evaluations, strict=True)
    ]
    runs = [this_run for _, this_run in judged]
    results = Results(
        title=manifest.title,
        description=manifest.description,
        author=manifest.author,
        passed=all(this_run.passed for this_run in runs),
        evaluations=tuple(result for result, _ in judged),
        provenance=provenance,
        rule_changes=rule_changes(manifest),
        skipped_records=store.skipped if store else (),
    )
    if job.out is None:
        return Outcome(results, Published())

    outputs, pdf_failure = renderer.render(results, manifest, job.formats, report_step)
    if pdf_failure and not outputs:
        raise pdf_failure
    record = store.addition(runs, provenance) if store else {}
    files = publish(job.out, outputs, record, protected)
    if pdf_failure:
        raise pdf_failure
    return Outcome(results, files)


def _judge(
    result: EvaluationResult, evaluation: Evaluation, store: Store | None, job: Job
) -> tuple[EvaluationResult, Run]:
    result, this_run = timeline.judge(
        result,
        evaluation.gates,
        store.runs(result.name) if store else (),
        job.date.isoformat(),
        partial(decide, confidence=job.manifest.confidence),
    )
    return (result if store else replace(result, history=None)), this_run
