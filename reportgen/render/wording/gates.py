"""What a gate asked for, and what it found."""

from collections.abc import Iterator
from dataclasses import dataclass

from reportgen.render.estimates import MetricFormat
from reportgen.render.language import Language, capitalised
from reportgen.render.names import NAME_LENGTH, model_names, shortened
from reportgen.results.judgements import GateResult
from reportgen.results.report import EvaluationResult

_SLICES_LISTED = 3


@dataclass(frozen=True)
class GateText:
    requirement: str
    outcome: str


def gate_text(gate: GateResult, evaluation: EvaluationResult, language: Language) -> GateText:
    outcome = language.text("gates.separator").join(_outcome(gate, evaluation, language))
    return GateText(capitalised(_requirement(gate, evaluation, language)), capitalised(outcome))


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
    if gate.kind != "max_drop":
        text = numbers.apart_from(observed, gate.bound)
    elif observed == 0:
        text = language.text("gates.observed.unchanged")
    else:
        key = "gates.observed.worse" if observed > 0 else "gates.observed.better"
        text = language.text(key, amount=numbers.apart_from(abs(observed), gate.bound))
    if (gate.confident or gate.beyond_noise) and gate.note != "no_interval":
        end = "worse_end" if gate.confident else "better_end"
        text = language.text(f"gates.observed.{end}", value=text)
    return text if gate.slice is None else language.text("gates.observed.worst_slice", value=text)


def _slices(values: tuple[str, ...], language: Language) -> str:
    return language.join((shortened(value, NAME_LENGTH) for value in values), _SLICES_LISTED)
