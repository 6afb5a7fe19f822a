"""Seeded, synthetic predictions for every task, with every column that the task can use."""

from dataclasses import dataclass, replace

import numpy as np

from tests.evaluating import WEIGHTED, evaluate

CLASSES = ("ant", "bee", "cat", "dog", "eel", "fox")
FEATURES = ("x0", "x1", "x2")
COSTS = {"false_positive": 2, "false_negative": 7}
OUTPUTS = ("prediction", "probability", "score", *(f"p_{name}" for name in CLASSES))
SETTINGS = {
    "binary": {"costs": COSTS},
    "anomaly": {"costs": COSTS, "false_positives": [0, 3, 10]},
    "multiclass": {"columns": {"probabilities": "p_{class}"}},
    "clustering": {"columns": {"features": list(FEATURES)}},
}


@dataclass(frozen=True)
class Case:
    task: str
    table: dict
    convention: str = "standard"

    def with_table(self, table):
        return replace(self, table=table)

    def evaluate(self, *rivals, **more):
        settings = {**SETTINGS.get(self.task, {}), "convention": self.convention, **more}
        if "weight" in self.table:
            settings["columns"] = settings.get("columns", {}) | WEIGHTED
        return evaluate(self.task, self.table, *rivals, **settings)


def _anomaly(cases, model, rows, blur):
    label = (cases.random(rows) < 0.3).astype(int)
    score = blur(1.5 * label - 0.7 + model.normal(size=rows))
    return {"label": label, "score": score, "prediction": (score > 0.4).astype(int)}


def _binary(cases, model, rows, blur):
    table = _anomaly(cases, model, rows, blur)
    # The probability orders the rows differently, so that using the wrong column shows.
    logit = table["score"] + model.normal(0, 0.5, rows)
    return table | {"probability": blur(1 / (1 + np.exp(-2 * logit)))}


def _multiclass(cases, model, rows, blur):
    label = cases.choice(len(CLASSES), rows, p=[0.3, 0.2, 0.15, 0.15, 0.1, 0.1])
    odds = np.exp(blur(0.3 * model.normal(size=(rows, len(CLASSES)))) * 3)
    odds[np.arange(rows), label] *= 4
    chances = odds / np.sort(odds).sum(axis=1, keepdims=True)
    said = np.where(model.random(rows) < 0.2, label, chances.argmax(axis=1))
    by_class = {f"p_{name}": chances[:, code] for code, name in enumerate(CLASSES)}
    return {"label": np.take(CLASSES, label), "prediction": np.take(CLASSES, said), **by_class}


def _regression(cases, model, rows, blur):
    label = blur(cases.normal(10, 2, rows))
    return {"label": label, "prediction": blur(label + model.normal(0.1, 1, rows))}


def _lists(cases, rows, owner, most):
    group = cases.integers(max(1, rows // 6), size=rows)
    items = [f"item {row}" for row in range(rows)]
    label = cases.integers(most + 1, size=rows) * (cases.random(rows) < 0.7)
    return {owner: np.char.add("g", group.astype(str)), "item": np.array(items), "label": label}


def _recommendation(cases, model, rows, blur):
    table = _lists(cases, rows, "user", 4)
    rating = table["label"] + 1
    return table | {"label": rating, "prediction": blur((rating + model.normal(size=rows)) / 5) * 5}


def _ranking(cases, model, rows, blur):
    table = _lists(cases, rows, "query", 3)
    return table | {"score": blur((table["label"] + model.normal(0, 2, rows)) / 10)}


def _clustering(cases, model, rows, blur):
    label = cases.integers(3, size=rows)
    points = blur(cases.normal(size=(3, rows))) + 3 * np.eye(3)[:, label]
    cluster = np.where(model.random(rows) < 0.7, label, model.integers(-1, 4, rows))
    features = dict(zip(FEATURES, points, strict=True))
    return {"label": np.take(CLASSES, label), "prediction": cluster, **features}


_DRAWERS = {
    "binary": _binary,
    "anomaly": _anomaly,
    "multiclass": _multiclass,
    "regression": _regression,
    "similarity": _regression,
    "recommendation": _recommendation,
    "ranking": _ranking,
    "clustering": _clustering,
}


def draw(task, rows, *, seed=0, model=0, ties=False, weighted=False, convention="standard"):
    """Cases of one seed have the same labels, whichever the model."""
    cases, own = np.random.default_rng([seed, 0]), np.random.default_rng([seed, 1, model])
    table = _DRAWERS[task](cases, own, rows, lambda x: x.round(1) if ties else x)
    if "item" not in table:
        table["id"] = np.array([f"case {row}" for row in range(rows)])
    groups = table.get("query", table.get("user", np.arange(rows)))
    group = np.unique(groups, return_inverse=True)[1]
    table["region"] = np.take(["north", "south", "west"], group % 3)
    if weighted:
        table["weight"] = cases.uniform(0.1, 3, rows)[group]
    return Case(task, table, convention)
