"""A plain script: each metric once, with no intervals or tests, and the usual charts.

A task's function measures one model and draws it on that model's row of panels.
"""

from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from files import TASK, read_models, write_page

CUTOFFS = (1, 3, 5, 10)
SAMPLED_ROWS = 5000
DRAWN_ROWS = 1000


def _sample(frame: pd.DataFrame, rows: int) -> pd.DataFrame:
    return frame.sample(min(rows, len(frame)), random_state=0)


def anomaly(frame: pd.DataFrame, panels: Any) -> dict[str, float]:
    from sklearn import metrics

    label, score = frame["label"], frame["score"]
    false_rate, true_rate, _ = metrics.roc_curve(label, score)
    precision, recall, _ = metrics.precision_recall_curve(label, score)
    panels[0].plot(false_rate, true_rate)
    panels[1].plot(recall, precision)
    normal, anomalous = score[label == 0], score[label == 1]
    for side in (normal, anomalous):
        panels[2].hist(side, bins=40, density=True, histtype="step")
    return {
        "auc": metrics.auc(false_rate, true_rate),
        "aucpr": -np.diff(recall) @ precision[:-1],
        "detection_rate@10": (anomalous > normal.nlargest(11).iloc[-1]).mean(),
    }


def similarity(frame: pd.DataFrame, panels: Any) -> dict[str, float]:
    from scipy import stats

    label, prediction = frame["label"], frame["prediction"]
    drawn = _sample(frame, DRAWN_ROWS)
    panels[0].scatter(drawn["label"], drawn["prediction"], s=4)
    return {
        "pearson": stats.pearsonr(label, prediction).statistic,
        "spearman": stats.spearmanr(label, prediction).statistic,
    }


def clustering(frame: pd.DataFrame, panels: Any) -> dict[str, float]:
    from sklearn import metrics
    from sklearn.decomposition import PCA

    label, cluster, features = frame["label"], frame["prediction"], frame.filter(like="x_")
    offsets = features - features.groupby(cluster).transform("mean")
    sample, drawn = _sample(frame, SAMPLED_ROWS), _sample(frame, DRAWN_ROWS)
    plane = PCA(2).fit_transform(drawn[features.columns])
    panels[0].scatter(*plane.T, c=drawn["prediction"], s=4)
    panels[1].imshow(metrics.cluster.contingency_matrix(label, cluster))
    sizes = cluster.value_counts()
    panels[2].bar(sizes.index, sizes)
    homogeneity, completeness, nmi = metrics.homogeneity_completeness_v_measure(label, cluster)
    return {
        "ami": metrics.adjusted_mutual_info_score(label, cluster),
        "nmi": nmi,
        "ari": metrics.adjusted_rand_score(label, cluster),
        "homogeneity": homogeneity,
        "completeness": completeness,
        "davies_bouldin": metrics.davies_bouldin_score(features, cluster),
        "calinski_harabasz": metrics.calinski_harabasz_score(features, cluster),
        "average_distance": np.linalg.norm(offsets, axis=1).mean(),
        "silhouette": metrics.silhouette_score(sample[features.columns], sample["prediction"]),
    }


def _list_metrics(frame: pd.DataFrame) -> dict[str, float]:
    """Over each user's items, with no loop over the users."""
    user, label = pd.factorize(frame["user"])[0], frame["label"]
    rank, ideal = (
        frame[column].groupby(user).rank("first", ascending=False)
        for column in ("prediction", "label")
    )

    def by_user(values: Any) -> pd.Series:
        return pd.Series(np.bincount(user, values))

    relevant = label >= 4
    wanted, found = by_user(relevant), {}
    gain, best_gain = label / np.log(rank + 1), label / np.log(ideal + 1)
    for k in CUTOFFS:
        dcg, hits = by_user(gain * (rank <= k)), by_user(relevant & (rank <= k))
        found[f"dcg@{k}"] = dcg
        found[f"ndcg@{k}"] = dcg / by_user(best_gain * (ideal <= k))
        found[f"precision@{k}"] = hits / k
        found[f"recall@{k}"] = hits / wanted
    hits_so_far = rank.where(relevant).groupby(user).rank().fillna(0)
    found["map"] = by_user(hits_so_far / rank) / wanted
    found["mrr"] = by_user((hits_so_far == 1) / rank)
    return {name: values.fillna(0).mean() for name, values in found.items()}


def recommendation(frame: pd.DataFrame, panels: Any) -> dict[str, float]:
    from sklearn import metrics

    label, prediction = frame["label"], frame["prediction"]
    error, lists, drawn = prediction - label, _list_metrics(frame), _sample(frame, DRAWN_ROWS)
    panels[0].scatter(drawn["label"], drawn["prediction"], s=4)
    panels[1].hist(error, bins=40, histtype="step")
    panels[2].plot(CUTOFFS, [lists[f"ndcg@{k}"] for k in CUTOFFS], marker="o")
    mse = metrics.mean_squared_error(label, prediction)
    return {
        "rmse": np.sqrt(mse),
        "mse": mse,
        "r2": metrics.r2_score(label, prediction),
        "mae": metrics.mean_absolute_error(label, prediction),
        "median_ae": metrics.median_absolute_error(label, prediction),
        "max_error": metrics.max_error(label, prediction),
        "mape": metrics.mean_absolute_percentage_error(label, prediction),
        "bias": error.mean(),
        **lists,
    }


measure, charts = {
    "anomaly": (anomaly, 3),
    "similarity": (similarity, 1),
    "clustering": (clustering, 3),
    "recommendation": (recommendation, 3),
}[TASK]
models = read_models()
figure, grid = plt.subplots(len(models), charts, figsize=(4 * charts, 9), squeeze=False)
measured = {}
for (name, frame), panels in zip(models.items(), grid, strict=True):
    panels[0].set_title(name)
    measured[name] = measure(frame, panels)
write_page(pd.DataFrame(measured), [figure])
