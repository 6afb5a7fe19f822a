"""Rules about parts of the test set."""

from collections.abc import Iterator

from reportgen.judging.facts import Facts
from reportgen.judging.rules.of_worth import MATERIAL_SHARE_OF_GAIN, is_material
from reportgen.judging.rules.rule import Hit, rule
from reportgen.measuring.estimating import Measurement
from reportgen.measuring.measure import MeasuredModel
from reportgen.results.judgements import Evidence
from reportgen.rows.slicing import SMALL_SLICE, Slice
from reportgen.stats.significance import paired_test, t_test

_Key = tuple[str, Slice]


def _judged_slices(facts: Facts, model: MeasuredModel, least: float) -> dict[_Key, Measurement]:
    return {
        key: part
        for key, part in model.slices.items()
        if least <= part.rows < model.whole.rows and facts.primary in part.estimates
    }


def _in_slice(facts: Facts, key: _Key, part: Measurement) -> Evidence:
    found = part.values[facts.primary]
    return {
        "column": key[0],
        "slice": key[1].value,
        "count": part.rows,
        "metric": facts.primary,
        "value": found.value,
        "low": found.low,
        "high": found.high,
    }


def _p_against_whole(facts: Facts, model: MeasuredModel, part: Measurement) -> float | None:
    own = part.estimates[facts.primary]
    gap = own - model.whole.estimates[facts.primary]
    return None if gap.left_out is None else t_test(gap.value, gap.standard_error, own.cases)


@rule("warning")
def weak_slice(
    facts: Facts, *, threshold: float = MATERIAL_SHARE_OF_GAIN, min_rows: float = SMALL_SLICE
) -> Iterator[Hit]:
    tested = [
        ((model, overall, key, part), _p_against_whole(facts, model, part))
        for model, overall in facts.having(facts.primary)
        for key, part in _judged_slices(facts, model, min_rows).items()
    ]
    by_shortfall = sorted(facts.clearly(tested), key=lambda hit: facts.lead(hit[3], hit[0].whole))
    for model, overall, key, part in by_shortfall:
        if is_material(facts, model, facts.lead(model.whole, part), threshold):
            yield Hit(model.name, _in_slice(facts, key, part) | {"overall": overall})


@rule("warning")
def slice_reversal(
    facts: Facts, *, threshold: float = MATERIAL_SHARE_OF_GAIN, min_rows: float = SMALL_SLICE
) -> Iterator[Hit]:
    leader = facts.leader
    if leader is None or not facts.metrics[facts.primary].info.ranked:
        return
    rivals = (model for model, _ in facts.having(facts.primary) if model is not leader)
    outdone = [model for model in rivals if facts.lead(leader.whole, model.whole) >= 0]
    metric, tested = facts.metrics[facts.primary], []
    for key, part in _judged_slices(facts, leader, min_rows).items():
        for rival in outdone:
            if other := rival.slices[key].estimates.get(facts.primary):
                outcome = paired_test(
                    part.estimates[facts.primary], other, metric.scale, facts.confidence
                )
                tested.append(((key, part, rival), outcome.p_value if outcome else None))
    for key, part, rival in facts.clearly(tested):
        if is_material(facts, leader, facts.lead(rival.slices[key], part), threshold):
            rival_value = rival.slices[key].estimates[facts.primary].value
            other_evidence: Evidence = {"other": rival.name, "other_value": rival_value}
            yield Hit(leader.name, _in_slice(facts, key, part) | other_evidence)
