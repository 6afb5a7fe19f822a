"""Synthetic test sets, each with two sound models that are exactly as good as each other."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from statistics import NormalDist
from typing import Any

import numpy as np
from numpy.random import Generator

Columns = dict[str, np.ndarray]
Draw = Callable[[Generator, int], list[Columns]]

ITEMS_PER_LIST = 10


@dataclass(frozen=True)
class Scenario:
    task: str
    shape: str
    draw: Draw
    """Takes a number of rows: of queries in ranking."""
    metrics: tuple[str, ...]
    settings: dict[str, Any] = field(default_factory=dict)


def _related(rng: Generator, shape: tuple[int, ...]) -> list[np.ndarray]:
    """Standard normal noise for two models, which share half of it."""
    shared = rng.standard_normal(shape)
    return [(shared + rng.standard_normal(shape)) / np.sqrt(2) for _ in range(2)]


def _tails(rng: Generator, shape: int | tuple[int, ...], heavy: bool) -> np.ndarray | float:
    """A factor that turns normal noise into Student's t with 5 degrees of freedom."""
    return np.sqrt(3 / rng.chisquare(5, shape)) if heavy else 1.0


def two_classes(
    rng: Generator, rows: int, rate: float, aucs: tuple[float, float] = (0.85, 0.85)
) -> list[Columns]:
    label = rng.random(rows) < rate
    models = []
    for auc, noise in zip(aucs, _related(rng, (rows,)), strict=True):
        shift = np.sqrt(2) * NormalDist().inv_cdf(auc)
        log_odds = shift * (noise + shift * (label - 0.5)) + np.log(rate / (1 - rate))
        models.append({"label": label.astype(int), "probability": 1 / (1 + np.exp(-log_odds))})
    return models


def anomalies(rng: Generator, rows: int, rate: float) -> list[Columns]:
    drawn = two_classes(rng, rows, rate, (0.92, 0.92))
    return [{"label": model["label"], "score": model["probability"]} for model in drawn]


def classes(rng: Generator, rows: int, shares: tuple[float, ...]) -> list[Columns]:
    label, shift = rng.choice(len(shares), rows, p=shares), 2.2
    models = []
    for noise in _related(rng, (len(shares), rows)):
        noise[label, np.arange(rows)] += shift
        odds = np.exp(shift * noise) * np.array(shares)[:, None]
        by_class = {f"p_{code}": column for code, column in enumerate(odds / odds.sum(axis=0))}
        models.append({"label": label, **by_class})
    return models


def values(rng: Generator, rows: int, heavy: bool) -> list[Columns]:
    signal = rng.standard_normal(rows) * _tails(rng, rows, heavy)
    label = 10 + signal + 0.5 * rng.standard_normal(rows) * _tails(rng, rows, heavy)
    return [{"label": label, "prediction": 10 + signal + 0.3 * n} for n in _related(rng, (rows,))]


def ratings(rng: Generator, rows: int, heavy: bool) -> list[Columns]:
    """Five ratings a user, whose own leaning no model knows."""
    user = np.arange(rows) // 5
    leaning = 0.3 * rng.standard_normal(user[-1] + 1)[user]
    return [
        {**model, "label": model["label"] + leaning, "user": user, "item": np.arange(rows) % 5}
        for model in values(rng, rows, heavy)
    ]


def lists(rng: Generator, queries: int, rate: float) -> list[Columns]:
    rows = queries * ITEMS_PER_LIST
    label = (rng.random(rows) < rate) * rng.integers(1, 4, rows)
    query = np.arange(rows) // ITEMS_PER_LIST
    return [
        {"query": query, "label": label, "score": 0.6 * label + n} for n in _related(rng, (rows,))
    ]


def clusters(rng: Generator, rows: int, shares: tuple[float, ...], heavy: bool) -> list[Columns]:
    centres = np.array([[0.0, 0.0], [4.0, 0.0], [1.0, 4.5]])
    label = rng.choice(len(shares), rows, p=shares)
    points = centres[label] + rng.standard_normal((rows, 2)) * _tails(rng, (rows, 1), heavy)
    features = {"x0": points[:, 0], "x1": points[:, 1]}
    seen = (points + 0.5 * noise for noise in _related(rng, (rows, 2)))
    nearest = (np.square(p[:, None] - centres).sum(axis=-1).argmin(axis=1) for p in seen)
    return [{"label": label, "prediction": cluster, **features} for cluster in nearest]


def _both(
    task: str, metrics: tuple[str, ...], shapes: dict[str, Draw], **settings: Any
) -> list[Scenario]:
    return [Scenario(task, shape, draw, metrics, settings) for shape, draw in shapes.items()]


def _by_tails(draw: Callable[..., list[Columns]]) -> dict[str, Draw]:
    return {"light tails": partial(draw, heavy=False), "heavy tails": partial(draw, heavy=True)}


def _by_rate(draw: Callable[..., list[Columns]], even: float, rare: float) -> dict[str, Draw]:
    return {f"{rate:.0%} positive": partial(draw, rate=rate) for rate in (even, rare)}


_ERRORS = ("rmse", "r2", "mae", "mse")
SCENARIOS = [
    *_both("binary", ("auc", "accuracy", "aucpr", "f1"), _by_rate(two_classes, 0.5, 0.1)),
    *_both(
        "multiclass",
        ("micro_accuracy", "macro_accuracy", "log_loss", "log_loss_reduction"),
        {
            "balanced": partial(classes, shares=(0.25,) * 4),
            "imbalanced": partial(classes, shares=(0.6, 0.2, 0.12, 0.08)),
        },
        columns={"probabilities": "p_{class}"},
    ),
    *_both("regression", _ERRORS, _by_tails(values)),
    *_both("recommendation", _ERRORS, _by_tails(ratings)),
    *_both(
        "clustering",
        ("ami", "davies_bouldin", "average_distance"),
        {
            "balanced, light tails": partial(clusters, shares=(1 / 3,) * 3, heavy=False),
            "imbalanced, heavy tails": partial(clusters, shares=(0.7, 0.2, 0.1), heavy=True),
        },
        columns={"features": "x*"},
    ),
    *_both("ranking", ("ndcg@10", "dcg@10"), _by_rate(lists, 0.5, 0.1)),
    *_both("anomaly", ("auc", "detection_rate@10"), _by_rate(anomalies, 0.5, 0.1)),
    *_both("similarity", ("pearson",), _by_tails(values)),
]
