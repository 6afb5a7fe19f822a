"""How a rule is declared. Its wording is in the text catalogue, under its id and variant."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from reportgen.judging.facts import Facts
from reportgen.measuring.measure import MeasuredModel
from reportgen.results.judgements import Evidence, Severity


@dataclass(frozen=True)
class Hit:
    model: str | None
    evidence: Evidence
    severity: Severity | None = None
    """Unless set, the rule's first."""
    variant: str | None = None


@dataclass(frozen=True)
class Rule:
    id: str
    severities: tuple[Severity, ...]
    variants: tuple[str, ...]
    """Wordings other than the usual one."""
    check: Callable[..., Iterable[Hit]]
    parameters: dict[str, float]
    on_ratings: bool
    """Only a note when a recommender is judged on its ranking."""


def rule(
    *severities: Severity, variants: tuple[str, ...] = (), on_ratings: bool = False
) -> Callable[[Callable[..., Iterable[Hit]]], Rule]:
    """The function's name is the id, and its keyword arguments are what a manifest may tune."""

    def declare(check: Callable[..., Iterable[Hit]]) -> Rule:
        parameters = dict(check.__kwdefaults__ or {})
        return Rule(check.__name__, severities, variants, check, parameters, on_ratings)

    return declare


def on_metric(model: MeasuredModel, metric: str, **more: Any) -> Evidence:
    found = model.whole.values[metric]
    return {"metric": metric, "value": found.value, "low": found.low, "high": found.high, **more}


def has_two_classes(facts: Facts) -> bool:
    return sum(1 for rows in facts.data.class_rows.values() if rows) > 1
