"""Rules about whether a model is too good to be true, or no good at all."""

from collections.abc import Iterator

from reportgen.judging.facts import Facts
from reportgen.judging.naive import Standing, gain_over_naive, stand_against_naive
from reportgen.judging.rules.rule import Hit, has_two_classes, on_metric, rule
from reportgen.measuring.measure import MeasuredModel
from reportgen.stats.estimate import Estimate
from reportgen.stats.significance import p_against_zero, p_unpaired

CHANCE_AUC = 0.5
MATERIAL_SHARE_OF_GAIN = 0.1


def _near_perfect(model: MeasuredModel, metric: str, threshold: float) -> bool:
    own, naive = (m.estimates.get(metric) for m in (model.whole, model.naive))
    if own is None or naive is None:
        return False
    # Where guessing is nearly always right, so is an honest model.
    easy = naive.value >= 0.99 and 1 - own.value > (1 - naive.value) / 10
    return own.value >= threshold and not easy


@rule("critical", "warning", variants=("nearly",))
def perfect_score(facts: Facts, *, threshold: float = 0.999) -> Iterator[Hit]:
    for model in facts.models if has_two_classes(facts) else ():
        found = [
            m for m in ("auc", "accuracy", "micro_accuracy") if _near_perfect(model, m, threshold)
        ]
        if perfect := [name for name in found if model.whole.estimates[name].value > 1 - 1e-14]:
            yield Hit(model.name, on_metric(model, perfect[0]))
        elif found:
            yield Hit(model.name, on_metric(model, found[0]), "warning", "nearly")


@rule("warning", "critical")
def suspiciously_high_r2(
    facts: Facts, *, threshold: float = 0.99, critical: float = 0.9999
) -> Iterator[Hit]:
    for model, r2 in facts.having("r2"):
        if r2 >= threshold:
            yield Hit(model.name, on_metric(model, "r2"), "critical" if r2 >= critical else None)


@rule("critical", on_ratings=True)
def negative_r2(facts: Facts) -> Iterator[Hit]:
    for model, r2 in facts.having("r2"):
        if r2 < -1e-12:
            yield Hit(model.name, on_metric(model, "r2"))


@rule("note")
def modest_r2(facts: Facts, *, threshold: float = 0.5) -> Iterator[Hit]:
    for model, r2 in facts.having("r2"):
        if -1e-12 <= r2 <= threshold:
            yield Hit(model.name, on_metric(model, "r2"))


@rule("critical", "warning", variants=("interval",))
def auc_at_chance(facts: Facts) -> Iterator[Hit]:
    for model, auc in facts.having("auc"):
        low = model.whole.values["auc"].low
        if auc <= CHANCE_AUC + 1e-12:
            yield Hit(model.name, on_metric(model, "auc"))
        elif low is not None and low <= CHANCE_AUC:
            yield Hit(model.name, on_metric(model, "auc"), "warning", "interval")


@rule("critical")
def inverted_scores(facts: Facts) -> Iterator[Hit]:
    tested = [
        ((model, auc), p_against_zero(model.whole.estimates["auc"] - Estimate.certain(CHANCE_AUC)))
        for model, auc in facts.having("auc")
    ]
    for model, auc in facts.clearly(tested):
        if auc < CHANCE_AUC:
            yield Hit(model.name, on_metric(model, "auc", flipped=1 - auc))


@rule("critical")
def negative_correlation(facts: Facts) -> Iterator[Hit]:
    for model, pearson in facts.having("pearson"):
        if pearson < 0:
            yield Hit(model.name, on_metric(model, "pearson"))


@rule("critical", "warning", variants=("not_clearly", "rare_classes"))
def no_better_than_naive(facts: Facts) -> Iterator[Hit]:
    standings = stand_against_naive(facts)
    variants = {
        Standing.NOT_CLEARLY_BETTER: "not_clearly",
        Standing.BETTER_ON_RARE_CLASSES: "rare_classes",
    }
    for model in facts.models:
        found = standings.get(model.name)
        if found and found.standing is not Standing.CLEARLY_BETTER:
            naive = model.naive.estimates[found.metric].value
            variant = variants.get(found.standing)
            evidence = on_metric(model, found.metric, naive=naive)
            yield Hit(model.name, evidence, "warning" if variant else None, variant)


@rule("critical")
def constant_predictions(facts: Facts) -> Iterator[Hit]:
    for model in facts.models:
        outputs = model.whole.total["outputs"]
        if len(outputs) == 1 and None not in outputs and facts.data.labelled_rows > 1:
            yield Hit(model.name, {"count": facts.rows})


@rule("warning")
def overfitting(facts: Facts, *, threshold: float = MATERIAL_SHARE_OF_GAIN) -> Iterator[Hit]:
    metric = facts.primary
    tested = [
        ((model, trained), p_unpaired(trained.estimates[metric], model.whole.estimates[metric]))
        for model, _ in facts.having(metric)
        if (trained := facts.training.get(model.name)) and metric in trained.estimates
    ]
    for model, trained in facts.clearly(tested):
        if is_material(facts, model, facts.lead(trained, model.whole), threshold):
            yield Hit(model.name, on_metric(model, metric, train=trained.estimates[metric].value))


def is_material(facts: Facts, model: MeasuredModel, gap: float, share_of_gain: float) -> bool:
    """Whether a gap in the primary metric is large beside what the model gains over guessing."""
    return gap > 0 and gap >= share_of_gain * abs(gain_over_naive(facts, model) or 0)
