"""One evaluation, from its inputs to its verdict."""

from collections.abc import Callable
from dataclasses import replace

from reportgen.engines.engine import Engine
from reportgen.judging import rules
from reportgen.judging.comparisons import case_changes, compare_models
from reportgen.judging.facts import Facts
from reportgen.judging.naive import naive_reference
from reportgen.judging.primary import choose_headline, choose_primary, metrics_in_force
from reportgen.judging.verdict import decide
from reportgen.manifest.settings import Evaluation, Manifest
from reportgen.measuring.measure import measure, survey
from reportgen.measuring.summaries import summarise_data, summarise_model
from reportgen.measuring.training import measure_training
from reportgen.reading.frame import Input, Inputs
from reportgen.results.data import DataSummary, InputRecord
from reportgen.results.judgements import Finding, Verdict
from reportgen.results.metrics import ModelResult
from reportgen.results.report import EvaluationResult
from reportgen.rows.layout import Layout
from reportgen.tasks import charts


def check_rows(
    evaluation: Evaluation, inputs: Inputs, manifest: Manifest, engine: Engine
) -> DataSummary:
    """Read and pair the rows, and measure nothing."""
    return summarise_data(survey(Layout(evaluation, inputs), manifest, engine))


def gather_facts(layout: Layout, manifest: Manifest, engine: Engine, *, with_charts: bool) -> Facts:
    surveyed = survey(layout, manifest, engine)
    task, measured = surveyed.task, measure(surveyed, manifest, with_charts=with_charts)
    metrics = metrics_in_force(task, measured)
    primary = choose_primary(task, measured, metrics)
    results = {
        model.name: summarise_model(surveyed, place, model, metrics, primary)
        for place, model in enumerate(measured.models)
    }
    return Facts(task, measured, metrics, primary, surveyed.rows, summarise_data(surveyed), results)


def evaluate(
    evaluation: Evaluation, inputs: Inputs, manifest: Manifest, engine: Engine, *, with_charts: bool
) -> EvaluationResult:
    """Everything but gates and history, which work on the result."""
    layout = Layout(evaluation, inputs)

    def start_record(source: Input | None) -> Callable[[], InputRecord | None]:
        return engine.start_record(source) if source else lambda: None

    truth, *records = map(start_record, (inputs.truth, *inputs.models, *inputs.training))
    facts = gather_facts(layout, manifest, engine, with_charts=with_charts)
    facts = replace(facts, training=measure_training(layout, manifest, engine))
    findings = rules.find(facts, manifest)
    models = tuple(
        replace(
            _with_weak_slices(model, findings),
            source=records[place](),
            train_source=records[len(inputs.models) + place](),
            train_metrics=facts.training[name].values if name in facts.training else {},
        )
        for place, (name, model) in enumerate(facts.results.items())
    )
    result = EvaluationResult(
        name=evaluation.name,
        task=evaluation.task,
        rows=facts.rows,
        primary_metric=facts.primary,
        baseline=evaluation.baseline,
        verdict=Verdict("none", None),
        models=models,
        naive=naive_reference(facts),
        comparisons=compare_models(facts),
        case_changes=case_changes(facts),
        findings=findings,
        gates=(),
        metrics={name: metric.info for name, metric in facts.metrics.items()},
        headline_metrics=choose_headline(facts.task, facts.measured, facts.primary),
        data=replace(facts.data, truth=truth()),
        settings=facts.task.settings,
    )
    result = replace(result, verdict=decide(result, manifest.confidence))
    if not with_charts:
        return result
    totals, plans = [m.whole.total for m in facts.models], [m.plan for m in facts.models]
    return replace(result, charts=charts.build(facts.task, result, totals, plans))


def _with_weak_slices(model: ModelResult, findings: tuple[Finding, ...]) -> ModelResult:
    weak = {
        (finding.evidence["column"], finding.evidence["slice"])
        for finding in findings
        if (finding.rule, finding.model) == ("weak_slice", model.name)
    }
    slices = (replace(part, weak=(part.column, part.value) in weak) for part in model.slices)
    return replace(model, slices=tuple(slices))
