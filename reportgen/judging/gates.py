"""The manifest's gates, held against an evaluation's results."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from reportgen.judging.margins import drop
from reportgen.manifest.settings import Gate
from reportgen.results.judgements import GateNote, GateResult
from reportgen.results.metrics import MetricValue, ModelResult, SliceResult
from reportgen.results.report import EvaluationResult
from reportgen.results.runs import Run

# 0.81 - 0.80 is over 0.01 in floating point, and a value that meets its bound must pass.
_ROUNDING = 1e-12
_UNDEFINED = MetricValue(None)
_BOUNDS: tuple[Literal["min", "max", "max_drop"], ...] = ("min", "max", "max_drop")


@dataclass(frozen=True)
class Past:
    """This run as history would keep it, and the last one before it that passed."""

    current: Run
    last_passed: Run


@dataclass(frozen=True)
class _Reference:
    """What a drop is measured from."""

    whole: MetricValue
    slices: Mapping[str, MetricValue]


def apply_gates(
    result: EvaluationResult, gates: Sequence[Gate], past: Past | None = None
) -> EvaluationResult:
    """The result with `gates` and `baseline_gates` filled; its verdict is then to be retaken."""
    judged: list[GateResult] = []
    of_baseline: list[GateResult] = []
    for gate in gates:
        names = gate.models or [m.name for m in result.models if m.name != result.baseline]
        judged += (_judge(gate, result.model(name), result, past) for name in names)
        is_limit = gate.min is not None or gate.max is not None
        if is_limit and result.baseline is not None and result.baseline not in names:
            of_baseline.append(_judge(gate, result.model(result.baseline), result, past))
    return replace(result, gates=tuple(judged), baseline_gates=tuple(of_baseline))


def slices_by_key(model: ModelResult, column: str | None) -> dict[str, SliceResult]:
    """Quantile bands move with the data, so from run to run they are known by their order."""
    slices = [part for part in model.slices if part.column == column]
    bands = sorted(part.bounds for part in slices if part.bounds)
    return {
        f"band:{bands.index(part.bounds) + 1}/{len(bands)}"
        if part.bounds
        else f"{part.kind}:{part.value}": part
        for part in slices
    }


def _judge(
    gate: Gate, model: ModelResult, result: EvaluationResult, past: Past | None
) -> GateResult:
    if gate.metric is None:
        return _judge_findings(gate, model, result)
    (kind,) = (kind for kind in _BOUNDS if getattr(gate, kind) is not None)
    check = _Check(gate, gate.metric, kind, getattr(gate, kind), model, result)
    if kind != "max_drop":
        return check.judge(None)
    return check.against_previous(past) if gate.against == "previous" else check.against_baseline()


def _judge_findings(gate: Gate, model: ModelResult, result: EvaluationResult) -> GateResult:
    count = sum(
        finding.severity in ("critical", gate.findings) and finding.model in (None, model.name)
        for finding in result.findings
    )
    return GateResult(
        None, model.name, count == 0, "findings", observed=count, severity=gate.findings
    )


@dataclass(frozen=True)
class _Check:
    """One gate on one model."""

    gate: Gate
    metric: str
    kind: Literal["min", "max", "max_drop"]
    bound: float
    model: ModelResult
    result: EvaluationResult

    def against_baseline(self) -> GateResult:
        assert self.result.baseline is not None, "The manifest requires one for `max_drop`."
        baseline = self.result.model(self.result.baseline)
        slices = slices_by_key(baseline, self.gate.slice)
        reference = _Reference(
            self._of(baseline.metrics), {key: self._of(s.metrics) for key, s in slices.items()}
        )
        return replace(self.judge(reference), against=baseline.name)

    def against_previous(self, past: Past | None) -> GateResult:
        if past is None:
            return self._with_nothing_to_compare("first_run")
        run = past.last_passed
        # A model named for its date or version follows the one that was recommended.
        before = run.model(self.model.name) or run.model(run.best)
        breaks = past.current.breaks_from(run, self.metric)
        if before is None or self._of(before.metrics).value is None:
            return self._with_nothing_to_compare("first_run")
        if "definition" in breaks:
            return replace(self._with_nothing_to_compare("not_comparable"), against_run=run.date)
        slices = {
            part.key: part.metrics[self.metric]
            for part in before.slices
            if part.column == self.gate.slice and self.metric in part.metrics
        }
        if self.gate.slice and not slices:
            return self._with_nothing_to_compare("first_run")
        # New test data every night is usual, so it is noted and never excuses a drop.
        judged = self.judge(_Reference(self._of(before.metrics), slices))
        return replace(
            judged,
            against=None if before.name == self.model.name else before.name,
            against_run=run.date,
            note=judged.note or ("data_changed" if breaks else None),
        )

    def judge(self, reference: _Reference | None) -> GateResult:
        if self.gate.slice:
            return self._judge_slices(reference)
        return self._hold(self._of(self.model.metrics), reference.whole if reference else None)

    def _judge_slices(self, reference: _Reference | None) -> GateResult:
        judged: list[tuple[str, GateResult]] = []
        unjudged: list[str] = []
        for key, part in slices_by_key(self.model, self.gate.slice).items():
            before = reference.slices.get(key) if reference else None
            if part.rows < self.gate.min_rows or (reference and before is None):
                unjudged.append(part.value)
            else:
                judged.append((part.value, self._hold(self._of(part.metrics), before)))
        worst = max(
            (outcome for _, outcome in judged),
            key=self._badness,
            default=self._outcome(False, note="no_slice_judged"),
        )
        failed = tuple(value for value, outcome in judged if not outcome.passed)
        return replace(worst, failed_slices=failed, unjudged_slices=tuple(unjudged))

    def _hold(self, now: MetricValue, before: MetricValue | None) -> GateResult:
        measured = now if before is None else self._drop(now, before)
        if measured.value is None or now.value is None:
            return self._outcome(False, note="undefined")
        worse, better = measured.high, measured.low
        if self.kind == "min":
            worse, better = better, worse
        end = worse if self.gate.confident else better if self.gate.beyond_noise else measured.value
        if end is None and self.gate.confident:
            return self._outcome(False, note="no_interval")
        observed = measured.value if end is None else end
        passed = self._excess(observed) <= _ROUNDING * max(abs(now.value), abs(self.bound))
        if end is None:
            return self._outcome(passed, observed, "no_interval")
        by_an_end = self.gate.confident or self.gate.beyond_noise
        return replace(self._outcome(passed, observed), estimate=measured if by_an_end else None)

    def _drop(self, now: MetricValue, before: MetricValue) -> MetricValue:
        baseline = self.result.baseline if self.gate.against == "baseline" else None
        if self.model.name == baseline:
            return MetricValue(0.0, 0.0, 0.0)
        paired = None
        if baseline is not None and not self.gate.slice:
            paired = self.result.comparison(self.model.name, baseline, self.metric)
        return drop(self.result.metrics[self.metric], now, before, paired)

    def _with_nothing_to_compare(self, note: GateNote) -> GateResult:
        if self._of(self.model.metrics).value is None:
            return self._outcome(False, note="undefined")
        return self._outcome(True, note=note)

    def _of(self, metrics: Mapping[str, MetricValue]) -> MetricValue:
        return metrics.get(self.metric, _UNDEFINED)

    def _excess(self, observed: float) -> float:
        return self.bound - observed if self.kind == "min" else observed - self.bound

    def _badness(self, outcome: GateResult) -> tuple[bool, float]:
        observed = outcome.observed
        return not outcome.passed, 0.0 if observed is None else self._excess(observed)

    def _outcome(
        self, passed: bool, observed: float | None = None, note: GateNote | None = None
    ) -> GateResult:
        return GateResult(
            self.metric,
            self.model.name,
            passed,
            self.kind,
            self.bound,
            observed,
            confident=self.gate.confident,
            beyond_noise=self.gate.beyond_noise,
            slice=self.gate.slice,
            note=note,
        )
