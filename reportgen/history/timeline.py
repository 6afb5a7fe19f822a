"""Where a run stands among the earlier ones: the trend, and what changed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from reportgen.history.recording import as_run
from reportgen.judging.gates import Past, apply_gates
from reportgen.judging.margins import drop
from reportgen.manifest.settings import Gate
from reportgen.results.history import History, MetricChange, TrendPoint
from reportgen.results.judgements import Verdict
from reportgen.results.metrics import MetricValue
from reportgen.results.report import EvaluationResult
from reportgen.results.runs import Run

TREND_POINTS = 365
"""As many as a chart can show apart; older runs stay on disk and in the count."""


def judge(
    result: EvaluationResult,
    gates: Sequence[Gate],
    recorded: Sequence[Run],
    date: str,
    retake_verdict: Callable[[EvaluationResult], Verdict],
) -> tuple[EvaluationResult, Run]:
    """The result with its gates and history, and what to record of it."""
    current = as_run(result, gates, date)
    earlier = list(recorded)
    # A rerun is not its own predecessor, so it is judged and shown as it was the first time.
    while earlier and _measured(earlier[-1]) == _measured(current):
        earlier.pop()
    if gates:
        standard = _last_passed(earlier, recorded)
        result = apply_gates(result, gates, Past(current, standard) if standard else None)
        result = replace(result, verdict=retake_verdict(result))
        current = as_run(result, gates, date)
    return replace(result, history=_summarise(result, current, earlier)), current


def repeats_last(current: Run, recorded: Sequence[Run]) -> bool:
    """A changed outcome is news even on the same inputs: it is how a team accepts a drop."""
    return any(
        (_measured(last), last.passed) == (_measured(current), current.passed)
        for last in recorded[-1:]
    )


def _last_passed(earlier: Sequence[Run], recorded: Sequence[Run]) -> Run | None:
    repeats = recorded[len(earlier) :]
    # Inputs that failed and were then let through are the standard now, for a rerun too.
    if repeats and repeats[-1].passed and not all(run.passed for run in repeats):
        return repeats[-1]
    return next((run for run in reversed(earlier) if run.passed), None)


def _summarise(result: EvaluationResult, current: Run, earlier: Sequence[Run]) -> History:
    runs = [list(repeats)[-1] for _, repeats in groupby([*earlier, current], key=_measured)]
    trend = _trend(runs[-TREND_POINTS:], result.primary_metric)
    if not earlier:
        return History(runs=1, trend=trend)
    previous = earlier[-1]
    names, names_before = ([model.name for model in run.models] for run in (current, previous))
    return History(
        runs=len(runs),
        trend=trend,
        previous_date=previous.date,
        breaks=trend[-1].breaks,
        changes=tuple(_changes(result, current, previous)),
        previous_best=previous.best,
        models_added=_only_in(names, names_before),
        models_removed=_only_in(names_before, names),
        new_findings=_only_in(current.findings, previous.findings),
        cleared_findings=_only_in(previous.findings, current.findings),
    )


def _measured(run: Run) -> tuple[object, ...]:
    """Equal for runs of the same inputs and definitions, whatever the seed or the machine."""
    models = [(model.name, model.sha256, _rounded(model.metrics)) for model in run.models]
    return run.fingerprint, run.task, run.positive, run.settings, models


def _rounded(metrics: Mapping[str, MetricValue]) -> dict[str, str]:
    return {key: f"{m.value:.9g}" for key, m in metrics.items() if m.value is not None}


def _trend(runs: Sequence[Run], metric: str) -> tuple[TrendPoint, ...]:
    return tuple(
        TrendPoint(
            date=run.date,
            passed=run.passed,
            values={m.name: m.metrics[metric] for m in run.models if metric in m.metrics},
            breaks=run.breaks_from(previous, metric),
        )
        for previous, run in zip([runs[0], *runs], runs, strict=False)
    )


def _changes(result: EvaluationResult, current: Run, previous: Run) -> Iterator[MetricChange]:
    for metric in result.headline_metrics:
        if "definition" in current.breaks_from(previous, metric):
            continue
        for model in result.models:
            now, earlier = model.metrics.get(metric), previous.model(model.name)
            was = earlier.metrics.get(metric) if earlier else None
            if now is None or was is None or now.value is None or was.value is None:
                continue
            size = drop(result.metrics[metric], now, was)
            clear = None if size.low is None or size.high is None else size.low * size.high > 0
            yield MetricChange(model.name, metric, was.value, now.value, clear)


def _only_in(these: Sequence[str], those: Sequence[str]) -> tuple[str, ...]:
    return tuple(name for name in these if name not in those)
