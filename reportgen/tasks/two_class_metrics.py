"""The metrics that binary classification and anomaly detection share."""

from functools import partial

import numpy as np

from reportgen.manifest.settings import Costs, Evaluation
from reportgen.stats import curves
from reportgen.stats.arrays import Array, ratio
from reportgen.stats.tally import View
from reportgen.tasks import confusion
from reportgen.tasks.metric import FROM_ZERO, SIGNED_UNIT, UNIT, Metric, Need, Spread, info

NEGATIVE, POSITIVE = 0, 1
_FEW_OF_A_CLASS = 10
_SCORE = Need("score", "curve")


def _positives(t: View) -> Array:
    return t["classes"][..., POSITIVE]


_of_order = partial(
    Metric,
    spread=Spread.BOUNDED,
    needs=_SCORE,
    undefined="one_class",
    over=confusion.balanced_weight,
)


def _least_auc_error(t: View, auc: float) -> float:
    """A few rows of a class may score alike by luck. At an AUC of 0.5 this is the exact error."""
    positives, negatives = t["curve"].positive_rows.sum(), t["curve"].negative_rows.sum()
    if min(positives, negatives) >= _FEW_OF_A_CLASS:
        return 0.0
    return float(
        np.sqrt(auc * (1 - auc) * (positives + negatives + 1) / (3 * positives * negatives))
    )


AUC = _of_order(
    info("auc", "higher", UNIT), lambda t: curves.auc(t["curve"]), least_error=_least_auc_error
)
KS = _of_order(
    info("ks", "higher", UNIT), lambda t: curves.ks(t["curve"]), spread=Spread.TESTS_ONLY
)


def aucpr(evaluation: Evaluation) -> Metric:
    trapezoid = evaluation.convention == "mlnet"
    area = curves.trapezoid_precision if trapezoid else curves.average_precision
    return _of_order(
        info("aucpr", "higher", UNIT, definition="trapezoid" if trapezoid else "average_precision"),
        lambda t: area(t["curve"]),
        smooth=lambda t: curves.average_precision(t["curve"]),
    )


def detection_rate(allowed: int) -> Metric:
    return Metric(
        info("detection_rate", "higher", UNIT, cutoff=allowed, share=True),
        lambda t: curves.detection_rate(t["curve"], allowed),
        Spread.BOUNDED,
        _SCORE,
        undefined="no_positives",
        over=_positives,
        smooth=lambda t: curves.smooth_detection_rate(t["curve"], allowed),
    )


_of_decision = partial(Metric, spread=Spread.PROPORTION, needs=Need("decision", "classed"))

ACCURACY = _of_decision(
    info("accuracy", "higher", UNIT, share=True), confusion.accuracy, counts_correct=True
)
F1 = _of_decision(
    info("f1", "higher", UNIT),
    lambda t: confusion.f1_scores(t)[..., POSITIVE],
    spread=Spread.BOUNDED,
    undefined="no_positives",
    over=lambda t: (confusion.labelled(t) + confusion.predicted(t))[..., POSITIVE] / 2,
)
PRECISION = _of_decision(
    info("precision", "higher", UNIT, share=True),
    lambda t: confusion.precisions(t)[..., POSITIVE],
    undefined="no_predicted_positives",
    over=lambda t: confusion.predicted(t)[..., POSITIVE],
)
RECALL = _of_decision(
    info("recall", "higher", UNIT, share=True),
    lambda t: confusion.recalls(t)[..., POSITIVE],
    undefined="no_positives",
    over=_positives,
)
SPECIFICITY = _of_decision(
    info("specificity", "higher", UNIT, share=True),
    lambda t: confusion.recalls(t)[..., NEGATIVE],
    undefined="no_negatives",
    over=lambda t: t["classes"][..., NEGATIVE],
)
BALANCED_ACCURACY = _of_decision(
    info("balanced_accuracy", "higher", UNIT, share=True),
    lambda t: np.mean(confusion.recalls(t), axis=-1),
    spread=Spread.BOUNDED,
    undefined="one_class",
    over=confusion.balanced_weight,
)
MCC = _of_decision(
    info("mcc", "higher", SIGNED_UNIT),
    confusion.mcc,
    spread=Spread.BOUNDED,
    undefined="no_variation",
)
OF_DECISION = (F1, PRECISION, RECALL, SPECIFICITY, BALANCED_ACCURACY, MCC)


def cost(costs: Costs | None) -> tuple[Metric, ...]:
    if costs is None:
        return ()

    def per_row(t: View) -> Array:
        missed = confusion.labelled(t) - confusion.hits(t)
        return ratio(missed @ [costs.false_positive, costs.false_negative], t["weight"])

    return (_of_decision(info("cost", "lower", FROM_ZERO), per_row, spread=Spread.MEAN),)
