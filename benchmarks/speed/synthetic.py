"""Seeded, synthetic predictions. Each model is a little noisier than the one before."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from reportgen.roles import TaskName

Columns = dict[str, Any]
Cases = tuple[Columns, Callable[[float], Columns]]
"""The columns that the models share, and a model's own columns given its noise."""

ITEMS_PER_LIST = 10


@dataclass(frozen=True)
class Shape:
    task: TaskName
    rows: int
    models: int = 3
    classes: int = 10
    """Or clusters."""
    probabilities: bool = True
    features: int = 8
    slices: int = 0
    shuffled: bool = False
    """Whether each model's file has an order of its own."""


def _names(prefix: str, numbers: Any) -> pa.Array:
    digits = pc.utf8_lpad(pa.array(numbers).cast(pa.string()), 8, "0")
    return pc.binary_join_element_wise(prefix, digits, "-")


def _ids(shape: Shape) -> Columns:
    return {"id": _names("case", np.arange(shape.rows))}


def _lists(shape: Shape, owner: str, random: np.random.Generator) -> Columns:
    lists, place = np.divmod(np.arange(shape.rows), ITEMS_PER_LIST)
    item = random.integers(1000, size=shape.rows) * ITEMS_PER_LIST + place
    return {owner: _names(owner, lists), "item": _names("item", item)}


def _binary(shape: Shape, random: np.random.Generator) -> Cases:
    label = random.binomial(1, 0.3, shape.rows)

    def predict(noise: float) -> Columns:
        log_odds = 2 * (random.normal(2 * label, noise) - 1) / noise**2 + np.log(0.3 / 0.7)
        return {"probability": 1 / (1 + np.exp(-log_odds))}

    return {**_ids(shape), "label": label}, predict


def _multiclass(shape: Shape, random: np.random.Generator) -> Cases:
    label = random.permutation(shape.rows) % shape.classes

    def guess(noise: float) -> Columns:
        wrong = random.random(shape.rows) < noise / 4
        return {"prediction": np.where(wrong, random.permutation(label), label)}

    def predict(noise: float) -> Columns:
        odds = random.normal(0, noise, (shape.classes, shape.rows))
        odds[label, np.arange(shape.rows)] += 2.5
        odds = np.exp(2.5 * odds / noise**2)
        return {f"p_{code}": column for code, column in enumerate(odds / odds.sum(axis=0))}

    return {**_ids(shape), "label": label}, predict if shape.probabilities else guess


def _values(shape: Shape, random: np.random.Generator) -> Cases:
    label = random.normal(100, 15, shape.rows)
    cases = {**_ids(shape), "label": label}
    return cases, lambda noise: {"prediction": random.normal(label, 6 * noise)}


def _recommendation(shape: Shape, random: np.random.Generator) -> Cases:
    label = random.binomial(4, 0.6, shape.rows) + 1
    cases = {**_lists(shape, "user", random), "label": label}
    return cases, lambda noise: {"prediction": random.normal(label, 0.6 * noise)}


def _ranking(shape: Shape, random: np.random.Generator) -> Cases:
    label = random.binomial(3, 0.25, shape.rows)
    cases = {**_lists(shape, "query", random), "label": label}
    return cases, lambda noise: {"score": random.normal(label, noise)}


def _anomaly(shape: Shape, random: np.random.Generator) -> Cases:
    label = (random.permutation(shape.rows) % 50 == 0).astype(int)
    cases = {**_ids(shape), "label": label}
    return cases, lambda noise: {"score": random.normal(3 * label, noise)}


def _clustering(shape: Shape, random: np.random.Generator) -> Cases:
    label = random.integers(shape.classes, size=shape.rows)
    centres = random.normal(0, 3, (shape.features, shape.classes))
    features = {f"x_{place}": random.normal(axis[label]) for place, axis in enumerate(centres)}

    def predict(noise: float) -> Columns:
        astray = random.random(shape.rows) < noise / 10
        return {"prediction": np.where(astray, random.permutation(label), label)}

    return {**_ids(shape), "label": label, **features}, predict


MAKERS: dict[TaskName, Callable[[Shape, np.random.Generator], Cases]] = {
    "binary": _binary,
    "multiclass": _multiclass,
    "regression": _values,
    "recommendation": _recommendation,
    "clustering": _clustering,
    "ranking": _ranking,
    "anomaly": _anomaly,
    "similarity": _values,
}


def predictions(shape: Shape) -> Iterator[pa.Table]:
    """One table a model."""
    random = np.random.default_rng(0)
    cases, predict = MAKERS[shape.task](shape, random)
    if shape.slices:
        cases["region"] = _names("region", random.integers(shape.slices, size=shape.rows))
    for noise in np.linspace(1, 1.3, shape.models):
        columns = cases | predict(noise)
        table = pa.table({name: _rounded(column) for name, column in columns.items()})
        yield table.take(random.permutation(shape.rows)) if shape.shuffled else table


def _rounded(column: Any) -> Any:
    return column.round(6) if isinstance(column, np.ndarray) else column


def settings(shape: Shape) -> dict[str, Any]:
    """What the manifest must say of these columns."""
    said: dict[str, Any] = {"task": shape.task}
    if shape.task == "multiclass" and shape.probabilities:
        said["columns"] = {"probabilities": "p_{class}"}
    if shape.task == "clustering":
        said["columns"] = {"features": "x_*"}
    if shape.slices:
        said["slices"] = ["region"]
    return said
