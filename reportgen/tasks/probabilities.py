"""Metrics of probabilities, which binary and multiclass tasks share."""

import numpy as np

from reportgen.rows.rows import Rows
from reportgen.stats.arrays import Array, ratio
from reportgen.stats.contingency import entropy
from reportgen.stats.distributions import chi_square_p_value
from reportgen.stats.tally import Tally, View
from reportgen.tasks.metric import (
    FROM_ZERO,
    UNIT,
    UP_TO_ONE,
    Metric,
    Need,
    Range,
    Spread,
    info,
    mean_of,
)

CALIBRATION_BINS = 10
EXTREME_MARGIN = 0.01
EPSILON = float(np.finfo(np.float64).eps)


def tally_probabilities(
    rows: Rows,
    *,
    of_label: Array,
    squared_error: Array,
    stated: Array,
    came_true: Array,
    floor: float,
) -> Tally:
    """`stated` is the probability whose calibration is judged, against whether it `came_true`.

    The entry `calibration` holds, by bin: the weight, the stated sum and the weight come true.
    """
    bins = np.clip(np.ceil(stated * CALIBRATION_BINS) - 1, 0, CALIBRATION_BINS - 1).astype(np.intp)
    outcomes = rows.sum_in(2 * bins + came_true, 2 * CALIBRATION_BINS)
    hoped = rows.sum_in(bins, CALIBRATION_BINS, stated)
    calibration = np.stack([outcomes[:, ::2] + outcomes[:, 1::2], hoped, outcomes[:, 1::2]], axis=1)
    extreme = (stated <= EXTREME_MARGIN) | (stated >= 1 - EXTREME_MARGIN)
    return Tally(
        {
            "log_loss": -rows.sum(np.log(np.clip(of_label, floor, 1 - floor))),
            "brier": rows.sum(squared_error),
            "calibration": calibration,
        },
        {"extreme_rows": np.count_nonzero(extreme)},
    )


def _gaps(calibration: Array) -> Array:
    return calibration[..., 2, :] - calibration[..., 1, :]


def _ece(t: View) -> Array:
    return ratio(np.abs(_gaps(t["calibration"])).sum(axis=-1), t["weight"])


def with_calibration_test(tally: Tally) -> Tally:
    """Add `calibration_p`: how often noise alone would leave the bins this far off."""
    if "calibration" not in tally.buckets:
        return tally
    calibration = tally.buckets["calibration"]
    calibration = calibration[..., calibration[:, 0].sum(axis=0) > 0]
    (weight, stated, _), gaps = calibration.sum(axis=0), _gaps(calibration)
    observed = np.square(gaps - calibration[:, 0] / weight * gaps.sum(axis=0)).sum(axis=0)
    row_weight = tally.buckets["weight"].sum() / tally.buckets["rows"].sum()
    claimed = stated * (1 - stated / weight) * row_weight
    # A bin that expects under one surprise is too far from normal to be trusted with less.
    variance = np.maximum(np.maximum(observed, claimed), row_weight**2)
    statistic = float(np.sum(np.square(gaps.sum(axis=0)) / variance))
    return tally | Tally(whole={"calibration_p": chi_square_p_value(statistic, len(weight))})


def probability_metrics(role: str, *, in_bits: bool, brier_range: Range) -> tuple[Metric, ...]:
    needs = Need(role, "calibration")
    log_loss, unit = mean_of("log_loss"), np.log(2) if in_bits else 1.0
    return (
        Metric(
            info("log_loss", "lower", FROM_ZERO, definition="bits" if in_bits else "nats"),
            lambda t: log_loss(t) / unit,
            Spread.MEAN,
            needs,
        ),
        Metric(
            info("log_loss_reduction", "higher", UP_TO_ONE),
            lambda t: 1 - ratio(log_loss(t), entropy(t["classes"])),
            Spread.MEAN,
            needs,
            undefined="one_class",
        ),
        Metric(info("brier", "lower", brier_range), mean_of("brier"), Spread.MEAN, needs),
        Metric(info("ece", "lower", UNIT), _ece, Spread.TESTS_ONLY, needs),
    )
