"""Rules about the kind of errors that a model makes."""

from collections.abc import Iterator

from reportgen.judging.facts import Facts
from reportgen.judging.rules.rule import Hit, on_metric, rule
from reportgen.stats.significance import p_against_zero

_CLASSES_NAMED = 3
# Every model with probabilities is tested, and on few rows noise alone passes the size threshold.
_CALIBRATION_CAUTION = 5


@rule("warning", variants=("macro_higher",))
def micro_macro_gap(facts: Facts, *, threshold: float = 0.05) -> Iterator[Hit]:
    tested = []
    for model, micro, macro in facts.having_both("micro_accuracy", "macro_accuracy"):
        estimates = model.whole.estimates
        gap = estimates["micro_accuracy"] - estimates["macro_accuracy"]
        tested.append(((model, micro, macro), p_against_zero(gap)))
    for model, micro, macro in facts.clearly(tested):
        if abs(micro - macro) >= threshold:
            recalls = {
                c.label: c.recall for c in facts.results[model.name].classes if c.recall is not None
            }
            weak = sorted(
                (name for name in recalls if recalls[name] < macro), key=recalls.__getitem__
            )
            named = tuple(weak[:_CLASSES_NAMED])
            yield Hit(
                model.name,
                {"micro_share": micro, "macro_share": macro, "classes": named, "count": len(named)},
                variant="macro_higher" if macro > micro else None,
            )


@rule("warning")
def no_log_loss_gain(facts: Facts) -> Iterator[Hit]:
    for model, reduction in facts.having("log_loss_reduction"):
        if reduction <= 1e-12:
            yield Hit(model.name, on_metric(model, "log_loss_reduction"))


@rule("warning")
def miscalibrated(facts: Facts, *, threshold: float = 0.05) -> Iterator[Hit]:
    tested = [
        ((model, ece), model.whole.total["calibration_p"] * _CALIBRATION_CAUTION)
        for model, ece in facts.having("ece")
    ]
    for model, ece in facts.clearly(tested):
        if ece >= threshold:
            yield Hit(model.name, on_metric(model, "ece"))


@rule("note")
def extreme_probabilities(facts: Facts, *, threshold: float = 0.9) -> Iterator[Hit]:
    for model in facts.models:
        share = model.whole.total.get("extreme_rows", 0) / facts.rows
        if share > threshold:
            yield Hit(model.name, {"share": float(share)})


@rule("warning", variants=("under",), on_ratings=True)
def biased(facts: Facts, *, threshold: float = 0.25) -> Iterator[Hit]:
    tested = [
        ((model, bias, rmse), p_against_zero(model.whole.estimates["bias"]))
        for model, bias, rmse in facts.having_both("bias", "rmse")
    ]
    for model, bias, rmse in facts.clearly(tested):
        if abs(bias) >= threshold * rmse:
            evidence = on_metric(model, "bias", share=abs(bias) / rmse)
            yield Hit(model.name, evidence, variant="under" if bias < 0 else None)


@rule("note")
def large_errors_dominate(facts: Facts, *, threshold: float = 1.5) -> Iterator[Hit]:
    for model, rmse, mae in facts.having_both("rmse", "mae"):
        if rmse > threshold * mae:
            yield Hit(model.name, on_metric(model, "rmse", mae=mae, ratio=rmse / mae))


def _cluster_counts(facts: Facts) -> dict[str, int]:
    return {
        name: int(r.facts["clusters"]) for name, r in facts.results.items() if "clusters" in r.facts
    }


@rule("note")
def cluster_counts_differ(facts: Facts) -> Iterator[Hit]:
    counts = set(_cluster_counts(facts).values())
    if len(counts) > 1:
        yield Hit(None, {"least": min(counts), "most": max(counts)})


@rule("critical", variants=("single_rows",))
def degenerate_clusters(facts: Facts, *, threshold: float = 0.5) -> Iterator[Hit]:
    for name, clusters in _cluster_counts(facts).items():
        single_rows = int(facts.results[name].facts["single_row_clusters"])
        if clusters <= 1:
            yield Hit(name, {"count": clusters})
        elif single_rows > threshold * clusters:
            yield Hit(name, {"count": single_rows, "clusters": clusters}, variant="single_rows")
