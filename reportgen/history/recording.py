"""An evaluation's results, cut down to what history keeps."""

from collections.abc import Sequence

from reportgen.judging.gates import slices_by_key
from reportgen.manifest.settings import Gate
from reportgen.results.metrics import ModelResult
from reportgen.results.report import EvaluationResult
from reportgen.results.runs import RecordedModel, RecordedSlice, Run


def as_run(result: EvaluationResult, gates: Sequence[Gate], date: str) -> Run:
    return Run(
        name=result.name,
        date=date,
        passed=all(gate.passed for gate in result.gates),
        task=result.task,
        rows=result.rows,
        fingerprint=result.data.fingerprint,
        primary_metric=result.primary_metric,
        models=tuple(_recorded(model, gates) for model in result.models),
        best=result.verdict.best,
        findings=tuple(dict.fromkeys(finding.rule for finding in result.findings)),
        positive=result.data.positive,
        weighted=result.data.weighted,
        settings=result.settings,
        definitions={key: m.definition for key, m in result.metrics.items() if m.definition},
    )


def _recorded(model: ModelResult, gates: Sequence[Gate]) -> RecordedModel:
    judged = {
        (part.column, key): RecordedSlice(part.column, key, part.metrics)
        for gate in gates
        for key, part in slices_by_key(model, gate.slice).items()
        if part.rows >= gate.min_rows
    }
    return RecordedModel(
        name=model.name,
        metrics={key: metric for key, metric in model.metrics.items() if metric.value is not None},
        sha256=model.source.sha256 if model.source else None,
        slices=tuple(judged.values()),
    )
