"""Rules that tell one fact, that a model has learnt nothing, in different ways."""

from collections.abc import Collection

_MOST_BASIC_FIRST = (
    "degenerate_clusters",
    "constant_predictions",
    "inverted_scores",
    "negative_correlation",
    "no_better_than_naive",
    "auc_at_chance",
    "negative_r2",
    "modest_r2",
    "no_log_loss_gain",
)


def echoes(rule: str, others: Collection[str]) -> bool:
    """Whether the rule adds nothing to these others, which fired on the same model."""
    if rule not in _MOST_BASIC_FIRST:
        return False
    return any(basic in others for basic in _MOST_BASIC_FIRST[: _MOST_BASIC_FIRST.index(rule)])
