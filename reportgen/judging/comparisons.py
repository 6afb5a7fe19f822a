"""Paired differences between models."""

from dataclasses import replace
from itertools import combinations

from reportgen.judging.facts import Facts
from reportgen.results.judgements import CaseChanges, Comparison
from reportgen.stats.significance import Outcome, holm, mcnemar_test, paired_test


def _pairs(facts: Facts) -> list[tuple[int, int]]:
    """Each pair of models once: a model against the baseline, else the better against the worse."""

    def standing(place: int) -> tuple[bool, bool, float]:
        model = facts.models[place]
        merit = facts.merit(model.whole)
        return model.name == facts.task.evaluation.baseline, merit is None, -(merit or 0)

    return list(combinations(sorted(range(len(facts.models)), key=standing), 2))


def _compare(facts: Facts, name: str, a: int, b: int) -> Comparison | None:
    metric, models = facts.metrics[name], (facts.models[a], facts.models[b])
    first, second = (model.whole.estimates.get(name) for model in models)
    if first is None or second is None:
        return None
    outcome: Outcome | None
    if metric.counts_correct and facts.measured.estimator.plain_rows:
        better = facts.measured.pairs.better
        outcome = mcnemar_test(int(better[a, b]), int(better[b, a]), facts.rows, facts.confidence)
    else:
        outcome = paired_test(first, second, metric.scale, facts.confidence)
    low, high = outcome.interval if outcome else (None, None)
    return Comparison(
        name,
        models[0].name,
        models[1].name,
        (first - second).value,
        low,
        high,
        p_value=outcome.p_value if outcome else None,
        p_adjusted=None,
        test=outcome.test if outcome else None,
    )


def compare_models(facts: Facts) -> tuple[Comparison, ...]:
    """Holm's correction is over the pairs compared on each metric."""
    pairs = _pairs(facts)
    with_baseline = [p for p in pairs if facts.models[p[1]].name == facts.task.evaluation.baseline]
    comparisons: list[Comparison] = []
    for name in dict.fromkeys([facts.primary, *facts.metrics]):
        wanted = pairs if name == facts.primary else with_baseline
        made = [found for a, b in wanted if (found := _compare(facts, name, a, b))]
        adjusted = holm([comparison.p_value for comparison in made])
        comparisons += (replace(c, p_adjusted=p) for c, p in zip(made, adjusted, strict=True))
    return tuple(comparisons)


def case_changes(facts: Facts) -> tuple[CaseChanges, ...]:
    measure, counts = facts.task.case_measure, facts.measured.pairs.better.tolist()
    return tuple(
        CaseChanges(
            facts.models[a].name,
            facts.models[b].name,
            measure,
            counts[a][b],
            counts[b][a],
            facts.rows - counts[a][b] - counts[b][a],
        )
        for a, b in _pairs(facts)
        if measure and counts[a][b] >= 0
    )
