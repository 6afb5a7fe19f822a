"""What a gate asked for, and what it found."""

from collections.abc import Iterator
from dataclasses import dataclass

from reportgen.render.estimates import MetricFormat
from reportgen.render.language import Language, capitalised
from reportgen.render.names import NAME_LENGTH, model_names, short_names, shortened
from reportgen.results.judgements import GateResult
from reportgen.results.metrics import MetricValue
from reportgen.results.report import EvaluationResult

_SLICES_LISTED = 3


@dataclass(frozen=True)
class GateText:
    requirement: str
    outcome: str


def gate_text(gate: GateResult, evaluation: EvaluationResult, language: Language) -> GateText:
    outcome = language.text("gates.separator").join(_outcome(gate, evaluation, language))
    return GateText(capitalised(_requirement(gate, evaluation, language)), capitalised(outcome))


def failure_text(
    gate: GateResult, evaluation: EvaluationResult, language: Language, subject: str
) -> str:
    """A sentence for the verdict, on a gate that `subject` fails."""
    on_the_estimate = not (gate.slice or gate.confident or gate.beyond_noise)
    if gate.metric and gate.observed and gate.against_run and on_the_estimate and not gate.against:
        return language.text(
            "gates.failure.fallen",
            subject=subject,
            metric=language.metric_name(gate.metric, inline=True),
            amount=MetricFormat.of(evaluation, gate.metric, language).apart_from(
                gate.observed, gate.bound or 0
            ),
            date=language.date(gate.against_run),
        )
    return language.text(
        f"gates.failure.{'in_slices' if gate.failed_slices else 'plain'}",
        subject=subject,
        requirement=_requirement(gate, evaluation, language),
        slices=_slices(gate.failed_slices, language, 1),
    )


def _requirement(gate: GateResult, evaluation: EvaluationResult, language: Language) -> str:
    if gate.metric is None or gate.bound is None:
        return language.text(f"gates.require.no_{gate.severity}")
    text = language.text(
        "gates.require.no_drop"
        if (gate.kind, gate.bound) == ("max_drop", 0)
        else f"gates.require.{gate.kind}",
        metric=language.metric_name(gate.metric, inline=True),
        bound=language.exact(gate.bound),
        reference=_reference(gate, evaluation, language),
    )
    if gate.slice is not None:
        text = language.text("gates.require.slices", requirement=text, column=gate.slice)
    if gate.confident or gate.beyond_noise:
        manner = "confident" if gate.confident else "beyond_noise"
        text = language.text(f"gates.require.{manner}", requirement=text)
    return text


def _reference(gate: GateResult, evaluation: EvaluationResult, language: Language) -> str:
    against = gate.against or ""
    model = model_names(evaluation).get(against, shortened(against, NAME_LENGTH))
    if gate.against_run is None:
        return model or language.text("gates.reference.previous")
    key = "gates.reference.model_in_run" if model else "gates.reference.run"
    return language.text(key, model=model, date=language.date(gate.against_run, "medium"))


def _outcome(gate: GateResult, evaluation: EvaluationResult, language: Language) -> Iterator[str]:
    if gate.observed is not None:
        yield _observed(gate, gate.observed, evaluation, language)
    if gate.failed_slices:
        yield language.text("gates.failed_in", slices=_slices(gate.failed_slices, language))
    if gate.unjudged_slices:
        yield language.text("gates.unjudged", slices=_slices(gate.unjudged_slices, language))
    if gate.note:
        yield language.text(f"gates.notes.{gate.note}")


def _observed(
    gate: GateResult, observed: float, evaluation: EvaluationResult, language: Language
) -> str:
    if gate.metric is None or gate.bound is None:
        return language.text("gates.observed.findings", count=int(observed))
    numbers = MetricFormat.of(evaluation, gate.metric, language)
    estimate = gate.estimate or MetricValue(observed)
    value = estimate.value or 0
    # A gain is told as a positive amount, so its interval and its bound turn with it.
    sign = -1 if gate.kind == "max_drop" and value < 0 else 1
    text = numbers.apart_from(sign * value, sign * gate.bound)
    if gate.kind == "max_drop":
        change = "worse" if value > 0 else "better" if value < 0 else "unchanged"
        text = language.text(f"gates.observed.{change}", amount=text)
    if estimate.low is not None and estimate.high is not None:
        ends = sorted((sign * estimate.low, sign * estimate.high))
        low, high = (numbers.apart_from(end, sign * gate.bound) for end in ends)
        text = f"{text} ({language.text('report.range', low=low, high=high)})"
    return text if gate.slice is None else language.text("gates.observed.worst_slice", value=text)


def _slices(values: tuple[str, ...], language: Language, most: int = _SLICES_LISTED) -> str:
    return language.join(short_names(values, NAME_LENGTH).values(), most)
