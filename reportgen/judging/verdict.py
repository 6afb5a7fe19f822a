"""Which model to take, and how sure that is."""

import math
from collections.abc import Sequence
from dataclasses import replace

from reportgen.results.judgements import Comparison, Exclusion, Verdict
from reportgen.results.report import EvaluationResult
from reportgen.stats.distributions import NORMAL, normal_reach

SUSPICIONS = ("perfect_score", "suspiciously_high_r2")
POWER = 0.8
_MOST_ROWS_WORTH_SAYING = 1e10


def _critical_rules(result: EvaluationResult, model: str) -> tuple[str, ...]:
    found = (f.rule for f in result.findings if f.severity == "critical" and f.model == model)
    return tuple(dict.fromkeys(found))


def _exclusion(result: EvaluationResult, model: str) -> Exclusion | None:
    gates = (*result.gates, *result.baseline_gates)
    failed_gate = any(gate.model == model and not gate.passed for gate in gates)
    rules = tuple(rule for rule in _critical_rules(result, model) if rule not in SUSPICIONS)
    undefined = result.model(model).metrics[result.primary_metric].value is None
    return (
        Exclusion(model, failed_gate, rules, undefined)
        if failed_gate or rules or undefined
        else None
    )


def _value(result: EvaluationResult, model: str) -> float:
    return result.model(model).metrics[result.primary_metric].value or 0.0


def _beats(result: EvaluationResult, best: str, rival: str, confidence: float) -> bool:
    comparison = result.comparison(best, rival)
    if comparison is None or comparison.p_adjusted is None:
        return False
    # Biases on either side of zero can differ clearly and still be of the same size.
    nearest_zero = result.metrics[result.primary_metric].better == "zero"
    straddles = nearest_zero and _value(result, best) * _value(result, rival) < 0
    return comparison.is_clear(confidence) and not straddles


def _rows_to_settle(comparison: Comparison, rows: int, confidence: float) -> int | None:
    """For a test with this power to confirm the difference seen, rounded to two digits."""
    if comparison.low is None or comparison.high is None or not comparison.difference:
        return None
    reach = normal_reach(confidence)
    error = (comparison.high - comparison.low) / 2 / reach
    growth = ((reach + NORMAL.inv_cdf(POWER)) * error / comparison.difference) ** 2
    needed = rows * max(growth, 1.5)  # Holm's correction can leave a tie with a low p-value.
    if needed > _MOST_ROWS_WORTH_SAYING:
        return None
    return int(round(needed, 1 - math.floor(math.log10(needed))))


def _among(result: EvaluationResult, ranked: Sequence[str], confidence: float) -> Verdict:
    best, *rivals = ranked
    if not rivals:
        return Verdict("single", best)
    if not result.metrics[result.primary_metric].ranked:
        return Verdict("tie", best, tuple(rivals), "not_comparable", runner_up=rivals[0])
    tied = tuple(rival for rival in rivals if not _beats(result, best, rival, confidence))
    if not tied:
        return Verdict("winner", best, runner_up=rivals[0])
    verdict = Verdict("tie", best, tied, runner_up=rivals[0])
    closest = result.comparison(best, tied[0])
    if closest is None or closest.low is None or closest.high is None:
        return replace(verdict, reason="untestable")
    pairs = filter(None, (result.comparison(best, rival) for rival in tied))
    return replace(
        verdict,
        hidden_difference=max(abs(end or 0) for pair in pairs for end in (pair.low, pair.high)),
        rows_to_settle=_rows_to_settle(closest, result.rows, confidence),
    )


def decide(result: EvaluationResult, confidence: float) -> Verdict:
    """Reads everything in the result but its verdict."""
    exclusions = {model.name: _exclusion(result, model.name) for model in result.models}
    excluded = tuple(exclusion for exclusion in exclusions.values() if exclusion)
    merit = result.metrics[result.primary_metric].merit
    eligible = (name for name, exclusion in exclusions.items() if exclusion is None)
    # Of equal models the baseline stays: a change has to earn its place.
    ranked = sorted(
        eligible, key=lambda name: (-merit(_value(result, name)), name != result.baseline)
    )
    if not ranked:
        return Verdict("none", None, reason="none_eligible", excluded=excluded)
    if ranked[0] not in result.naive.clearly_beaten_by:
        return Verdict("none", None, reason="not_above_naive", excluded=excluded)
    if _critical_rules(result, ranked[0]):
        unsuspected = next((name for name in ranked if not _critical_rules(result, name)), None)
        return Verdict("suspect", ranked[0], best_unsuspected=unsuspected, excluded=excluded)
    return replace(_among(result, ranked, confidence), excluded=excluded)
