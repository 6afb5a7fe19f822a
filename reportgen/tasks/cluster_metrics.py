"""The metrics of a clustering: against labels, and by distance."""

from functools import partial

import numpy as np

from reportgen.stats import geometry
from reportgen.stats.arrays import Array, ratio
from reportgen.stats.contingency import adjusted_rand
from reportgen.stats.tally import View
from reportgen.tasks.metric import (
    FROM_ZERO,
    SIGNED_UNIT,
    UNIT,
    UP_TO_ONE,
    Metric,
    Need,
    Spread,
    info,
)

BY_DISTANCE = ("davies_bouldin", "average_distance", "calinski_harabasz", "silhouette")


def _ami(t: View) -> Array:
    table, chance = t["table"], t["chance_information"]
    room = table.mean_entropy - chance
    return ratio(table.mutual_information - chance, np.where(room > 1e-10, room, 0))


def _information_over(t: View, entropy: Array) -> Array:
    return ratio(t["table"].mutual_information, entropy)


def _centroids(t: View) -> Array:
    """They move a little when a bucket is left out."""
    return t["centroids"] + np.nan_to_num(ratio(t["offsets"], t["members"][..., None]))


def _davies_bouldin(t: View) -> Array:
    spread = ratio(t["spread"], t["members"])
    return geometry.davies_bouldin(_centroids(t), spread, t["members"] > 0)


def _calinski_harabasz(t: View) -> Array:
    members, centroids, rows = t["members"], _centroids(t), t["clustered_rows"]
    middle = ratio(np.einsum("...c,...cd", members, centroids), members.sum(axis=-1)[..., None])
    between = np.sum(members * np.square(centroids - middle[..., None, :]).sum(axis=-1), axis=-1)
    clusters = np.sum(members > 0, axis=-1)
    return ratio(between * (rows - clusters), t["squares"] * (clusters - 1))


def cluster_metrics(*, by_mlnet: bool) -> tuple[Metric, ...]:
    with_labels = partial(
        Metric, spread=Spread.TESTS_ONLY, needs=Need("label", "table"), undefined="no_variation"
    )
    with_features = partial(
        Metric,
        needs=Need("features", "members"),
        undefined="too_few_clusters",
        over=lambda t: t["clustered"],
    )
    return (
        with_labels(info("ami", "higher", UP_TO_ONE), _ami, spread=Spread.OF_COUNTS),
        with_labels(
            info("nmi", "higher", UNIT, definition="label_entropy" if by_mlnet else "mean_entropy"),
            lambda t: _information_over(
                t, t["table"].entropies[0] if by_mlnet else t["table"].mean_entropy
            ),
        ),
        with_features(info("davies_bouldin", "lower", FROM_ZERO), _davies_bouldin, Spread.MEAN),
        with_features(
            info(
                "average_distance",
                "lower",
                FROM_ZERO,
                definition="squared" if by_mlnet else "euclidean",
            ),
            lambda t: ratio(t["distance"], t["clustered"]),
            Spread.MEAN,
            needs=Need("distances", "distance"),
        ),
        with_labels(
            info("ari", "higher", SIGNED_UNIT),
            lambda t: adjusted_rand(t["table"], t["table_rows"]),
            spread=Spread.OF_COUNTS,
        ),
        with_labels(
            info("homogeneity", "higher", UNIT),
            lambda t: _information_over(t, t["table"].entropies[0]),
        ),
        with_labels(
            info("completeness", "higher", UNIT),
            lambda t: _information_over(t, t["table"].entropies[1]),
        ),
        with_features(
            info("calinski_harabasz", "higher", FROM_ZERO),
            _calinski_harabasz,
            Spread.TESTS_ONLY,
        ),
        with_features(
            info("silhouette", "higher", SIGNED_UNIT),
            lambda t: ratio(t["silhouette"], t["sampled_weight"]),
            Spread.TESTS_ONLY,
            needs=Need("features", "silhouette"),
        ),
    )
