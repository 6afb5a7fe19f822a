"""Make the prediction files in sample_data/ by training small models with scikit-learn.

Usage: python scripts/make_samples.py [FOLDER]
"""

import datetime
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn import datasets
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.ensemble import IsolationForest, RandomForestClassifier, RandomForestRegressor
from sklearn.linear_model import LinearRegression, LogisticRegression, Ridge
from sklearn.mixture import GaussianMixture
from sklearn.model_selection import KFold, StratifiedKFold, cross_val_predict, train_test_split
from sklearn.neighbors import KNeighborsRegressor, LocalOutlierFactor
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, normalize, scale
from sklearn.random_projection import GaussianRandomProjection
from sklearn.svm import OneClassSVM
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

SEED = 0
FIRST_NIGHT = datetime.date(2025, 6, 1)
NIGHTS, BROKEN_NIGHTS = 30, 3


def ids(prefix, numbers):
    return [f"{prefix}{number:04d}" for number in numbers]


def scaled(model):
    return make_pipeline(StandardScaler(), model)


def split_digits():
    images, digits = datasets.load_digits(return_X_y=True)
    train, test = train_test_split(
        np.arange(len(digits)), test_size=0.5, stratify=digits, random_state=SEED
    )
    return images / 16, digits, np.sort(train), np.sort(test)


def binary():
    data = datasets.load_breast_cancer(as_frame=True)
    malignant = data.target == 0
    cases = {
        "id": ids("case-", data.data.index),
        "label": np.where(malignant, "malignant", "benign"),
    }
    texture = pd.qcut(data.data["mean texture"], 3, labels=["even", "mixed", "coarse"])
    folds = StratifiedKFold(10, shuffle=True, random_state=SEED)
    models = {
        "tree": DecisionTreeClassifier(max_depth=4, min_samples_leaf=10, random_state=SEED),
        "forest": RandomForestClassifier(200, random_state=SEED),
        "logistic": scaled(LogisticRegression()),
    }
    for name, model in models.items():
        chances = cross_val_predict(model, data.data, malignant, cv=folds, method="predict_proba")
        yield name, {**cases, "p_malignant": chances[:, 1], "texture": texture}


def multiclass():
    images, digits, train, test = split_digits()
    models = {
        "logistic": LogisticRegression(C=10, max_iter=1000),
        "discriminant": LinearDiscriminantAnalysis(),
        "network": MLPClassifier(64, max_iter=1000, random_state=SEED),
    }
    ink = images[test].sum(axis=1).round(1)
    for name, model in models.items():
        model.fit(images[train], digits[train])
        chances = model.predict_proba(images[test]).T
        yield (
            name,
            {
                "id": ids("image-", test),
                "label": digits[test],
                "prediction": model.predict(images[test]),
                **{f"p_{digit}": column for digit, column in enumerate(chances)},
                "ink": ink,
            },
        )


def regression():
    features, progress = datasets.load_diabetes(return_X_y=True, as_frame=True, scaled=False)
    cases = {"id": ids("patient-", features.index), "label": progress}
    folds = KFold(10, shuffle=True, random_state=SEED)
    models = {
        "neighbours": scaled(KNeighborsRegressor(5)),
        "ridge": scaled(Ridge()),
        "forest": RandomForestRegressor(100, min_samples_leaf=5, random_state=SEED),
    }
    for name, model in models.items():
        predicted = cross_val_predict(model, features, progress, cv=folds)
        yield name, {**cases, "prediction": predicted, "age": features["age"]}


def mistakes():
    """A leak of the label into the features, and a tree that learns its training set by heart."""
    features, progress = datasets.load_diabetes(return_X_y=True)
    random = np.random.default_rng(SEED)
    leaky = np.column_stack([features, progress + random.normal(0, 0.5, len(progress))])
    train, test = train_test_split(np.arange(len(progress)), test_size=0.5, random_state=SEED)
    models = {
        "ridge": (scaled(Ridge()), features),
        "leaky": (LinearRegression(), leaky),
        "deep-tree": (DecisionTreeRegressor(random_state=SEED), features),
    }
    for name, (model, inputs) in models.items():
        model.fit(inputs[train], progress[train])
        for folder, rows in (("", np.sort(test)), ("training/", np.sort(train))):
            cases = {"id": ids("patient-", rows), "label": progress[rows]}
            yield folder + name, {**cases, "prediction": model.predict(inputs[rows])}


def factorise(users, items, residuals, random, rank=3, penalty=3.0):
    """Alternating least squares."""
    of_user = np.zeros((users.max() + 1, rank))
    of_item = random.normal(0, 0.1, (items.max() + 1, rank))
    sides = [(of_user, users, of_item, items), (of_item, items, of_user, users)]
    for solved, own, fixed, other in sides * 15:
        for index in range(len(solved)):
            known = fixed[other[own == index]]
            gram = known.T @ known + penalty * np.eye(rank)
            solved[index] = np.linalg.solve(gram, known.T @ residuals[own == index])
    return of_user @ of_item.T


def recommendation():
    """Synthetic: stars are drawn from hidden tastes, and models learn from 30 for each user."""
    random = np.random.default_rng(SEED)
    user_count, item_count, learnt = 150, 80, 30
    rated = learnt + np.geomspace(3, 40, user_count).round().astype(int)
    liking = random.normal(0, 0.65, (user_count, 3)) @ random.normal(0, 0.65, (3, item_count))
    liking += 3.4 + random.normal(0, 0.4, (user_count, 1)) + random.normal(0, 0.5, item_count)
    users = np.repeat(np.arange(user_count), rated)
    items = np.concatenate([random.permutation(item_count)[:count] for count in rated])
    stars = (liking[users, items] + random.normal(0, 0.5, len(users))).round().clip(1, 5)
    test = np.concatenate([np.arange(count) >= learnt for count in rated])

    known = pd.DataFrame({"user": users, "item": items, "stars": stars})[~test]
    by_item = known.groupby("item")["stars"].mean().to_numpy()[items]
    generosity = (known["stars"] - by_item[~test]).groupby(known["user"]).mean().to_numpy()
    by_both = by_item + generosity[users]
    taste = factorise(users[~test], items[~test], (stars - by_both)[~test], random)
    cases = {"user": ids("user-", users[test]), "item": ids("film-", items[test])}
    models = {"item-mean": by_item, "biases": by_both, "factors": by_both + taste[users, items]}
    for name, predicted in models.items():
        yield name, {**cases, "label": stars[test], "prediction": predicted[test].clip(1, 5)}


def clustering():
    wine = datasets.load_wine()
    features = scale(wine.data)
    cases = {"id": ids("wine-", range(len(features))), "label": np.array(list("ABC"))[wine.target]}
    measured = {
        f"feature_{name.replace('/', '_')}": column
        for name, column in zip(wine.feature_names, features.T, strict=True)
    }
    models = {
        "k-means": KMeans(3, n_init=10, random_state=SEED),
        "ward": AgglomerativeClustering(3),
        "mixture": GaussianMixture(5, covariance_type="diag", random_state=SEED),
    }
    for name, model in models.items():
        yield name, {**cases, "cluster": model.fit_predict(features), **measured}


def thumbnails(images):
    return images.reshape(-1, 4, 2, 4, 2).mean(axis=(2, 4)).reshape(-1, 16)


def ranking():
    """Search by example: a candidate is relevant when it shows the same digit as the query."""
    images, digits, train, test = split_digits()
    random = np.random.default_rng(SEED)
    asked, pool = np.split(random.permutation(test), [80])
    queries = np.repeat(np.sort(asked), 40)
    items = np.concatenate([random.choice(pool, 40, replace=False) for _ in asked])
    cases = {"query": ids("image-", queries), "item": ids("image-", items)}
    relevant = (digits[queries] == digits[items]).astype(int)
    learnt = LinearDiscriminantAnalysis().fit(images[train], digits[train])
    spaces = {"thumbnail": thumbnails(images), "pixels": images, "learnt": learnt.transform(images)}
    for name, points in spaces.items():
        nearness = -np.linalg.norm(points[queries] - points[items], axis=1)
        yield name, {**cases, "label": relevant, "score": nearness}


def anomaly():
    """Detectors learn the digits 0 to 6; a few images of 7, 8 and 9 are the anomalies."""
    images, digits, train, test = split_digits()
    unseen = np.random.default_rng(SEED).choice(test[digits[test] > 6], 50, replace=False)
    rows = np.union1d(test[digits[test] <= 6], unseen)
    cases = {"id": ids("image-", rows), "is_anomaly": (digits[rows] > 6).astype(int)}
    models = {
        "isolation-forest": IsolationForest(random_state=SEED),
        "one-class-svm": OneClassSVM(gamma=0.3),
        "local-outliers": LocalOutlierFactor(novelty=True),
    }
    for name, model in models.items():
        model.fit(images[train[digits[train] <= 6]])
        yield name, {**cases, "anomaly_score": -model.score_samples(images[rows])}


def similarity():
    """How well short codes keep the cosine similarity of two whole images."""
    images, _, train, test = split_digits()
    centred = images - images[train].mean(axis=0)
    first, second = np.random.default_rng(SEED).permutation(test)[:880].reshape(2, -1)

    def cosines(points):
        return (normalize(points[first]) * normalize(points[second])).sum(axis=1)

    cases = {"id": ids("pair-", range(len(first))), "gold_similarity": cosines(centred)}
    codes = {
        "projection": GaussianRandomProjection(16, random_state=SEED).fit_transform(centred),
        "thumbnail": thumbnails(centred),
        "components": PCA(8, random_state=SEED).fit(centred[train]).transform(centred),
    }
    for name, points in codes.items():
        yield name, {**cases, "predicted_similarity": cosines(points)}


def nightly():
    """Retrained each night on a fresh draw. On the last nights two rows of pixels arrive blank."""
    images, digits, train, test = split_digits()
    random = np.random.default_rng(SEED)
    odd, cases = digits % 2, {"id": ids("", test)}

    def predictions(training_size, served):
        rows = random.choice(train, training_size, replace=False)
        model = LogisticRegression(C=3, max_iter=1000).fit(images[rows], odd[rows])
        return {**cases, "probability": model.predict_proba(served[test])[:, 1]}

    damaged = images.copy()
    damaged[:, 40:56] = 0
    yield "truth", {**cases, "label": odd[test]}
    yield "production", predictions(250, images)
    for night in range(NIGHTS):
        served = images if night < NIGHTS - BROKEN_NIGHTS else damaged
        day = FIRST_NIGHT + datetime.timedelta(days=night)
        yield f"predictions/{day}", predictions(550 + 10 * night, served)


SAMPLES = (
    binary,
    multiclass,
    regression,
    recommendation,
    clustering,
    ranking,
    anomaly,
    similarity,
    mistakes,
    nightly,
)


def main(folder):
    for sample in SAMPLES:
        for name, columns in sample():
            path = folder / sample.__name__ / f"{name}.csv"
            path.parent.mkdir(parents=True, exist_ok=True)
            table = pd.DataFrame(columns)
            table.to_csv(path, index=False, float_format="%.5g", lineterminator="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "sample_data")
