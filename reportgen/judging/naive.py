"""Whether each model does better than a guess that ignores the inputs."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from reportgen.judging.facts import Facts
from reportgen.measuring.measure import MeasuredModel
from reportgen.results.metrics import NaiveReference
from reportgen.stats.estimate import Estimate
from reportgen.stats.significance import paired_test
from reportgen.tasks.metric import Spread

IMBALANCED_FROM = 4.0
_BALANCED_TWIN = {"accuracy": "balanced_accuracy", "micro_accuracy": "macro_accuracy"}


class Standing(Enum):
    CLEARLY_BETTER = auto()
    NOT_CLEARLY_BETTER = auto()
    NO_BETTER = auto()
    BETTER_ON_RARE_CLASSES = auto()
    """Not on accuracy, which imbalance makes easy to reach by guessing."""


@dataclass(frozen=True)
class AgainstNaive:
    metric: str
    standing: Standing


def imbalance(facts: Facts) -> float:
    """How many times as large as the smallest class the largest is."""
    sizes = [rows for rows in facts.data.class_rows.values() if rows]
    return max(sizes) / min(sizes) if sizes else 1.0


def _yardstick(facts: Facts, model: MeasuredModel) -> str | None:
    """The primary metric, unless guessing has no value on it or cannot be beaten, as on recall."""
    for name in (facts.primary, *facts.metrics):
        metric, own, naive = (
            facts.metrics[name],
            model.whole.estimates.get(name),
            model.naive.estimates.get(name),
        )
        if own is None or naive is None or metric.info.better == "zero":
            continue
        ideal = metric.info.most if metric.info.better == "higher" else metric.info.least
        unbeatable = [ideal, own.value if metric.ignores_order else None]
        if not any(value is not None and abs(naive.value - value) < 1e-12 for value in unbeatable):
            return name
    return None


def gain_over_naive(facts: Facts, model: MeasuredModel, metric: str | None = None) -> float | None:
    own, naive = facts.merit(model.whole, metric), facts.merit(model.naive, metric)
    return None if own is None or naive is None else own - naive


def _reference(facts: Facts, model: MeasuredModel, metric: str) -> Estimate:
    naive = model.naive.estimates[metric]
    # A shuffle is one draw of many, and its own wide spread says nothing about the model.
    return Estimate.certain(naive.value) if facts.task.naive_per_model else naive


def _p_value(facts: Facts, model: MeasuredModel, name: str) -> float | None:
    metric = facts.metrics[name]
    if metric.spread is Spread.NONE:
        return 0.0  # With no test to be had, the values decide.
    own, reference = model.whole.estimates[name], _reference(facts, model, name)
    outcome = paired_test(own, reference, metric.scale, facts.confidence)
    return outcome.p_value if outcome else None


def _clearly_better(facts: Facts, metrics: dict[str, str]) -> set[str]:
    tested = [
        ((model, metric), _p_value(facts, model, metric))
        for model in facts.models
        if (metric := metrics.get(model.name)) and gain_over_naive(facts, model, metric) is not None
    ]
    return {m.name for m, metric in facts.clearly(tested) if _is_ahead(facts, m, metric)}


def _is_ahead(facts: Facts, model: MeasuredModel, metric: str) -> bool:
    gap = model.whole.estimates[metric] - _reference(facts, model, metric)
    return facts.metrics[metric].info.merit(gap.value) > 0


def stand_against_naive(facts: Facts) -> dict[str, AgainstNaive]:
    """For the models that can be held against the naive reference."""
    metrics = {model.name: name for model in facts.models if (name := _yardstick(facts, model))}
    clearly_better = _clearly_better(facts, metrics)
    twin = _BALANCED_TWIN.get(facts.primary)
    excused: set[str] = set()
    if twin and not facts.task.evaluation.primary_metric and imbalance(facts) >= IMBALANCED_FROM:
        excused = _clearly_better(facts, dict.fromkeys(metrics, twin))

    def standing(model: MeasuredModel) -> Standing:
        if model.name in clearly_better:
            return Standing.CLEARLY_BETTER
        if model.name in excused:
            return Standing.BETTER_ON_RARE_CLASSES
        ahead = _is_ahead(facts, model, metrics[model.name])
        return Standing.NOT_CLEARLY_BETTER if ahead else Standing.NO_BETTER

    return {
        m.name: AgainstNaive(metrics[m.name], standing(m))
        for m in facts.models
        if m.name in metrics
    }


def naive_reference(facts: Facts) -> NaiveReference:
    """Where each model has its own, the leader's is shown."""
    standings = stand_against_naive(facts)
    lacking = (Standing.NO_BETTER, Standing.NOT_CLEARLY_BETTER)
    beaten_by = tuple(name for name, found in standings.items() if found.standing not in lacking)
    values = (facts.leader or facts.models[0]).naive.values
    return NaiveReference(
        facts.task.naive_kind,
        {name: replace(v, low=None, high=None, caveat=None) for name, v in values.items()},
        beaten_by,
    )
