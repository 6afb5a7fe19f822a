"""Synthetic evaluations of every task, ordinary and awkward."""

from dataclasses import replace
from functools import cache

import numpy as np

from reportgen.results.history import History, TrendPoint
from reportgen.results.metrics import MetricValue
from tests.charts.evaluating import evaluated

MODELS = ("strong", "middling", "weak")
LONG = tuple(
    f"gradient-boosting-with-tuned-depth-{n}-trained-on-the-full-2025-customer-history-v2"
    for n in "abc"
)
ODD = (
    "$10_$20",
    "_other",
    '<b a="1">&amp;</b>',
    "bell\x07\ufffe",
    "顧客の解約予測モデル",
    "{model}",
)


def noise_of(models):
    return dict(zip(models, np.linspace(0.6, 1.6, len(models)), strict=True))


def binary_columns(rows=600, models=MODELS, rate=0.3):
    rng = np.random.default_rng(1)
    label = (np.arange(rows) < rows * rate).astype(int)
    logits = {
        name: 2 * label - 1.5 + rng.normal(0, noise, rows)
        for name, noise in noise_of(models).items()
    }
    return {"label": label}, {n: {"probability": 1 / (1 + np.exp(-z))} for n, z in logits.items()}


def multiclass_columns(rows=600, models=MODELS, classes=("ant", "bee", "cat", "dog")):
    rng = np.random.default_rng(2)
    label, names = rng.integers(len(classes), size=rows), np.array(classes)
    outputs = {}
    for name, noise in noise_of(models).items():
        slip = rng.integers(1, 3, rows) * (rng.random(rows) < noise / 4)
        outputs[name] = {"prediction": names[(label + slip) % len(classes)]}
    return {"label": names[label]}, outputs


def value_columns(rows=600, models=MODELS, scale=lambda z: z):
    rng = np.random.default_rng(3)
    truth = rng.normal(size=rows)
    said = {
        name: 0.8 * truth + rng.normal(0, noise / 2, rows)
        for name, noise in noise_of(models).items()
    }
    return {"label": scale(truth)}, {name: {"prediction": scale(z)} for name, z in said.items()}


def rating_columns(rows=900, models=MODELS):
    cases, outputs = value_columns(rows, models, lambda z: 3 + z)
    user = np.sqrt(np.arange(rows) * 4).astype(int)
    return {
        "label": cases["label"].round().clip(1, 5),
        "user": user,
        "item": np.arange(rows),
    }, outputs


def ranking_columns(rows=900, models=MODELS):
    cases, outputs = rating_columns(rows, models)
    scores = {name: {"score": columns["prediction"]} for name, columns in outputs.items()}
    return {
        "label": (cases["label"] - 2).clip(0),
        "query": cases["user"],
        "item": cases["item"],
    }, scores


def cluster_columns(rows=600, models=MODELS, clusters=4, features=5):
    rng = np.random.default_rng(4)
    label = rng.integers(clusters, size=rows)
    points = rng.normal(0, 3, (clusters, features))[label] + rng.normal(size=(rows, features))
    outputs = {
        name: {
            "prediction": np.where(
                rng.random(rows) < noise / 8, rng.integers(-1, clusters, rows), label
            )
        }
        for name, noise in noise_of(models).items()
    }
    return {"label": label, **{f"x{n}": column for n, column in enumerate(points.T)}}, outputs


def clustering(**shape):
    return evaluated("clustering", *cluster_columns(**shape), columns={"features": "x*"})


def sliced(task, columns, values, **settings):
    cases, outputs = columns
    part = np.random.default_rng(5).choice(values, len(cases["label"]))
    return evaluated(task, {**cases, "part": part}, outputs, slices=["part"], **settings)


def constant(task, data, **settings):
    cases, outputs = data
    same = {
        name: {role: np.full_like(v, v[0]) for role, v in own.items()}
        for name, own in outputs.items()
    }
    return evaluated(task, cases, same, **settings)


def same_label(task, columns):
    cases, outputs = columns
    return evaluated(task, {**cases, "label": np.zeros_like(cases["label"])}, outputs)


def mixed_outputs():
    cases, outputs = binary_columns()
    stated = outputs["weak"]["probability"]
    outputs["middling"] = {"score": 1e6 * np.exp(8 * outputs["middling"]["probability"])}
    outputs["weak"] = {"prediction": (stated > 0.5).astype(int)}
    return evaluated("binary", cases, outputs, costs={"false_positive": 1, "false_negative": 8})


def anomalies(rows=3000, rate=0.02):
    cases, outputs = binary_columns(rows, rate=rate)
    scores = {name: {"score": -np.exp(9 * own["probability"])} for name, own in outputs.items()}
    return evaluated("anomaly", cases, scores, score_direction="lower")


def outliers(task="regression", rows=5000, value=1e12):
    cases, outputs = value_columns(rows)
    outputs["weak"]["prediction"][:3] = value
    return evaluated(task, cases, outputs)


def with_history(runs=30):
    result = scenario("binary")
    rng = np.random.default_rng(6)
    points = []
    for day in range(runs):
        levels = {
            m: 0.95 - n / 20 - 0.04 * (day > 25) + rng.normal(0, 0.004)
            for n, m in enumerate(MODELS)
        }
        values = {m: MetricValue(v, v - 0.012, v + 0.01) for m, v in levels.items()}
        date = str(np.datetime64("2025-06-01") + day)
        points.append(TrendPoint(date, day <= 25, values, ("data",) * (day in (10, 11))))
    return replace(result, charts=(), history=History(runs, tuple(points)))


def rare_events(rows=40_000):
    """One case in 200 is positive; `bold` states three times the true probability."""
    rng = np.random.default_rng(7)
    chance = np.minimum(rng.lognormal(-5.8, 1, rows), 0.3)
    outputs = {"sound": {"probability": chance}, "bold": {"probability": 3 * chance}}
    return evaluated("binary", {"label": (rng.random(rows) < chance).astype(int)}, outputs)


THIRTY = tuple(f"run-{n}" for n in range(30))
SCENARIOS = {
    "binary": lambda: evaluated("binary", *binary_columns()),
    "multiclass": lambda: evaluated("multiclass", *multiclass_columns()),
    "regression": lambda: evaluated("regression", *value_columns()),
    "recommendation": lambda: evaluated("recommendation", *rating_columns()),
    "clustering": clustering,
    "ranking": lambda: evaluated("ranking", *ranking_columns()),
    "anomaly": anomalies,
    "similarity": lambda: evaluated("similarity", *value_columns()),
    "history": with_history,
    "rare_events": rare_events,
    "one model": lambda: evaluated("binary", *binary_columns(models=MODELS[:1])),
    "one clustering": lambda: clustering(models=MODELS[:1], features=2),
    "thirty models": lambda: evaluated("binary", *binary_columns(models=THIRTY), baseline="run-29"),
    "long names": lambda: sliced("binary", binary_columns(models=LONG), [n[::-1] for n in LONG]),
    "long classes": lambda: evaluated(
        "multiclass", *multiclass_columns(models=LONG, classes=(*LONG, *ODD[:2]))
    ),
    "long rankers": lambda: evaluated("ranking", *ranking_columns(models=LONG)),
    "odd labels": lambda: sliced("multiclass", multiclass_columns(models=ODD, classes=ODD), ODD),
    "1,000 classes": lambda: evaluated(
        "multiclass", *multiclass_columns(30_000, classes=[f"species {n}" for n in range(1000)])
    ),
    "many clusters": lambda: clustering(rows=1200, clusters=30, features=14),
    "many slices": lambda: sliced(
        "regression", value_columns(3000), [f"shop {n // 3 if n < 90 else n}" for n in range(100)]
    ),
    "20 cases": lambda: evaluated("binary", *binary_columns(20)),
    "20 values": lambda: evaluated("regression", *value_columns(20)),
    "one row": lambda: evaluated("regression", *value_columns(1)),
    "heavy tails": lambda: evaluated(
        "regression", *value_columns(20_000, scale=lambda z: np.exp(9 + 1.5 * z))
    ),
    "outliers": outliers,
    "largest float": lambda: outliers("regression", 20, np.finfo(float).max),
    "largest similarity": lambda: outliers("similarity", 200, np.finfo(float).max),
    "near a billion": lambda: evaluated("regression", *value_columns(scale=lambda z: 1e9 + z)),
    "tiny values": lambda: evaluated("regression", *value_columns(scale=lambda z: z * 1e-9)),
    "mixed outputs": mixed_outputs,
    "constant probability": lambda: constant("binary", binary_columns()),
    "constant value": lambda: constant("regression", value_columns()),
    "constant similarity": lambda: constant("similarity", value_columns()),
    "constant score": lambda: constant("ranking", ranking_columns()),
    "one cluster": lambda: constant("clustering", cluster_columns(), columns={"features": "x*"}),
    "no positives": lambda: same_label("binary", binary_columns()),
    "constant label": lambda: same_label("recommendation", rating_columns()),
    "nothing relevant": lambda: same_label("ranking", ranking_columns()),
}


@cache
def scenario(name):
    return SCENARIOS[name]()
