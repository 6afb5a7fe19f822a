"""Every metric by scikit-learn or SciPy, or else straight from its definition."""

import math
from itertools import chain, groupby, permutations, product

import numpy as np
from scipy import stats
from scipy.spatial.distance import cdist
from sklearn import metrics as sk

from tests.evaluating import take
from tests.metrics.drawing import CLASSES, COSTS, FEATURES, SETTINGS

CUTOFFS = (1, 3, 5, 10)
MLNET_GAINS = (0, 3, 7, 15, 31)


def _entropy(label, weight):
    return stats.entropy([weight[label == name].sum() for name in set(label)])


def _ece(stated, came_true, weight):
    tenth = np.searchsorted(np.arange(1, 10) / 10, stated)
    return np.abs(np.bincount(tenth, weight * (came_true - stated))).sum() / weight.sum()


def _trapezoid_aucpr(label, score, weight):
    """Within a tie, each positive comes after an even share of the negatives."""
    found = wrong = area = 0.0
    for level in sorted(set(score), reverse=True):
        hits = weight[(score == level) & (label == 1)]
        misses = weight[(score == level) & (label == 0)].sum()
        for place in range(len(hits)):
            ahead = wrong + misses * (place + 0.5) / len(hits)
            before = found / (found + ahead) if found + ahead else 1.0
            found += hits.mean()
            area += hits.mean() * (before + found / (found + ahead)) / 2
        wrong += misses
    return area / found


def of_decision(label, said, weight=None):
    by = {"sample_weight": weight}
    (_, false_alarms), (misses, _) = matrix = sk.confusion_matrix(label, said, **by)
    precision, recall, f1, _ = sk.precision_recall_fscore_support(label, said, **by)
    cost = false_alarms * COSTS["false_positive"] + misses * COSTS["false_negative"]
    return {
        "accuracy": sk.accuracy_score(label, said, **by),
        "f1": f1[1],
        "precision": precision[1],
        "recall": recall[1],
        "specificity": recall[0],
        "balanced_accuracy": sk.balanced_accuracy_score(label, said, **by),
        "mcc": sk.matthews_corrcoef(label, said, **by),
        "cost": cost / matrix.sum(),
    }


def _of_order(label, score, weight, mlnet):
    return {
        "auc": sk.roc_auc_score(label, score, sample_weight=weight),
        "aucpr": _trapezoid_aucpr(label, score, weight)
        if mlnet
        else sk.average_precision_score(label, score, sample_weight=weight),
    }


def _binary(table, weight, mlnet):
    label, score, chance = table["label"], table["score"], table["probability"]
    loss = sk.log_loss(label, chance, sample_weight=weight)
    false_rate, true_rate, _ = sk.roc_curve(label, score, sample_weight=weight)
    return {
        **_of_order(label, score, weight, mlnet),
        **of_decision(label, (score > 0).astype(int) if mlnet else table["prediction"], weight),
        "log_loss": loss / math.log(2) if mlnet else loss,
        "log_loss_reduction": 1 - loss / _entropy(label, weight),
        "brier": sk.brier_score_loss(label, chance, sample_weight=weight),
        "ece": _ece(chance, label, weight),
        "ks": np.abs(true_rate - false_rate).max(),
    }


def _anomaly(table, weight, mlnet):
    label, score = table["label"], table["score"]
    normal = sorted(score[label == 0], reverse=True)
    rates = {
        f"detection_rate@{allowed}": np.average(score > normal[allowed], weights=weight * label)
        for allowed in SETTINGS["anomaly"]["false_positives"]
    }
    decided = of_decision(label, table["prediction"], weight)
    return _of_order(label, score, weight, mlnet) | rates | decided


def _chance_in_top(chances, own, k):
    above, level = (chances > chances[own]).sum(), (chances == chances[own]).sum()
    return np.mean([above + place < k for place in range(level)])


def _multiclass(table, weight, mlnet):
    chances = np.column_stack([table[f"p_{name}"] for name in CLASSES])
    label, top = np.searchsorted(CLASSES, table["label"]), chances.argmax(axis=1)
    said = top if mlnet else np.searchsorted(CLASSES, table["prediction"])
    by, every, seen = {"sample_weight": weight}, range(len(CLASSES)), np.unique(label)
    loss = sk.log_loss(label, chances, labels=every, **by)
    in_top = {
        k: [_chance_in_top(*row, k) for row in zip(chances, label, strict=True)] for k in (1, 3, 5)
    }
    return {
        "micro_accuracy": sk.accuracy_score(label, said, **by),
        "macro_accuracy": sk.recall_score(label, said, labels=seen, average="macro", **by),
        "log_loss": loss,
        "log_loss_reduction": 1 - loss / _entropy(label, weight),
        "macro_f1": sk.f1_score(label, said, average="macro", **by),
        "weighted_f1": sk.f1_score(label, said, average="weighted", **by),
        "mcc": sk.matthews_corrcoef(label, said, **by),
        "kappa": sk.cohen_kappa_score(label, said, **by),
        "macro_auc": np.mean([sk.roc_auc_score(label == c, chances[:, c], **by) for c in seen]),
        **{f"top_accuracy@{k}": np.average(hits, weights=weight) for k, hits in in_top.items()},
        "top_accuracy@10": None,
        "brier": sk.brier_score_loss(label, chances, labels=every, **by),
        "ece": _ece(chances.max(axis=1), top == label, weight),
    }


def _regression(table, weight, mlnet):
    pair, by = (table["label"], table["prediction"]), {"sample_weight": weight}
    return {
        "rmse": sk.root_mean_squared_error(*pair, **by),
        "r2": sk.r2_score(*pair, **by),
        "mae": sk.mean_absolute_error(*pair, **by),
        "mse": sk.mean_squared_error(*pair, **by),
        "median_ae": sk.median_absolute_error(*pair, **by),
        "max_error": sk.max_error(*pair),
        "bias": np.average(pair[1] - pair[0], weights=weight),
        "mape": sk.mean_absolute_percentage_error(*pair, **by),
    }


def _similarity(table, weight, mlnet):
    def correlation(*sides):
        (first, both), (_, second) = np.cov(sides, aweights=weight)
        return both / math.sqrt(first * second)

    def ranks(side):
        return [weight[side < value].sum() + weight[side == value].sum() / 2 for value in side]

    sides = table["label"], table["prediction"]
    if "weight" in table:
        return {"pearson": correlation(*sides), "spearman": correlation(*map(ranks, sides))}
    return {"pearson": stats.pearsonr(*sides)[0], "spearman": stats.spearmanr(*sides)[0]}


def _of_one_order(labels, gain, relevant_from):
    def dcg(order, k):
        return sum(gain(label) / math.log(rank + 1) for rank, label in enumerate(order[:k], 1))

    ranks = [rank for rank, label in enumerate(labels, 1) if label >= relevant_from]
    ideal, wanted = sorted(labels, key=gain, reverse=True), max(len(ranks), 1)
    scores = {
        "map": sum(found / rank for found, rank in enumerate(ranks, 1)) / wanted,
        "mrr": 1 / ranks[0] if ranks else 0,
    }
    for k in CUTOFFS:
        found, own = sum(rank <= k for rank in ranks), dcg(labels, k)
        scores |= {f"dcg@{k}": own, f"ndcg@{k}": own and own / dcg(ideal, k)}
        scores |= {f"precision@{k}": found / k, f"recall@{k}": found / wanted}
    return scores


def _averaged(scores, weights=None):
    means = np.average([list(one.values()) for one in scores], axis=0, weights=weights)
    return dict(zip(scores[0], means, strict=True))


def of_lists(group, label, score, weight=None, *, gain=float, relevant_from=1, worst_ties=False):
    """By trying every order of every tie."""
    by_group, weights = [], []
    for name in set(group):
        own = group == name
        items = sorted(zip((-score[own]).tolist(), label[own].tolist(), strict=True))
        ties = [[grade for _, grade in tie] for _, tie in groupby(items, lambda item: item[0])]
        orders = [ties] if worst_ties else product(*(set(permutations(tie)) for tie in ties))
        each = [_of_one_order(list(chain(*order)), gain, relevant_from) for order in orders]
        by_group.append(_averaged(each))
        weights.append(1 if weight is None else weight[own].mean())
    return _averaged(by_group, weights)


def _ranking(table, weight, mlnet):
    lists = table["query"], table["label"], table["score"], weight
    return of_lists(*lists, gain=MLNET_GAINS.__getitem__ if mlnet else float, worst_ties=mlnet)


def _recommendation(table, weight, mlnet):
    lists = table["user"], table["label"], table["prediction"], weight
    return _regression(table, weight, mlnet) | of_lists(*lists, relevant_from=4, worst_ties=mlnet)


def _against_labels(label, cluster, weight, mlnet):
    both = np.char.add(label, cluster.astype(str))
    by_label, by_cluster, joint = (_entropy(side, weight) for side in (label, cluster, both))
    shared = by_label + by_cluster - joint
    if np.ptp(weight):
        homogeneity, completeness = shared / by_label, shared / by_cluster
        nmi = 2 * shared / (by_label + by_cluster)
    else:
        homogeneity, completeness, nmi = sk.homogeneity_completeness_v_measure(label, cluster)
    return {
        "ami": sk.adjusted_mutual_info_score(label, cluster),
        "ari": sk.adjusted_rand_score(label, cluster),
        "nmi": homogeneity if mlnet else nmi,
        "homogeneity": homogeneity,
        "completeness": completeness,
    }


def _by_distance(table, weight, mlnet):
    points, cluster = np.column_stack([table[name] for name in FEATURES]), table["prediction"]
    members = [weight * (cluster == name) for name in np.unique(cluster)]
    centroids = np.array([np.average(points, axis=0, weights=own) for own in members])
    distance = np.linalg.norm(points - centroids[np.unique(cluster).searchsorted(cluster)], axis=1)
    spread = np.array([np.average(distance, weights=own) for own in members])
    apart = cdist(centroids, centroids) + np.diag(np.full(len(centroids), np.inf))
    return {
        "davies_bouldin": ((spread + spread[:, None]) / apart).max(axis=1).mean()
        if np.ptp(weight)
        else sk.davies_bouldin_score(points, cluster),
        "average_distance": np.average(distance**2 if mlnet else distance, weights=weight),
        "calinski_harabasz": sk.calinski_harabasz_score(points, cluster),
        "silhouette": sk.silhouette_score(points, cluster),
    }


def _clustering(table, weight, mlnet):
    """Metrics that count rows are right only for equal weights."""
    clustered = table["prediction"] != -1
    return _against_labels(table["label"], table["prediction"], weight, mlnet) | _by_distance(
        take(table, clustered), weight[clustered], mlnet
    )


_ORACLES = {
    "binary": _binary,
    "anomaly": _anomaly,
    "multiclass": _multiclass,
    "regression": _regression,
    "similarity": _similarity,
    "recommendation": _recommendation,
    "ranking": _ranking,
    "clustering": _clustering,
}
COUNTING_ROWS = ("ami", "ari", "calinski_harabasz", "silhouette")


def expected(case):
    weight = case.table.get("weight", np.ones(len(case.table["label"])))
    return _ORACLES[case.task](case.table, weight, case.convention == "mlnet")
