"""The roles that columns play in each task, and the type that each role is read as."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

TaskName = Literal[
    "binary",
    "multiclass",
    "regression",
    "recommendation",
    "clustering",
    "ranking",
    "anomaly",
    "similarity",
]


class Kind(Enum):
    KEY = auto()
    CLASS = auto()
    NUMBER = auto()
    PROBABILITY = auto()
    WEIGHT = auto()
    NUMBERS = auto()
    PROBABILITIES = auto()


@dataclass(frozen=True)
class Roles:
    kinds: Mapping[str, Kind]
    needs: tuple[tuple[str, ...], ...]
    """Each entry is met by any one of its roles."""
    pair_by: tuple[str, ...] = ()
    """Roles that together identify a row, ahead of `id`."""


OUTPUT_ROLES = ("prediction", "probability", "confidence", "score", "probabilities", "distances")
"""What a model says. Every other role describes the case, and may come from `truth`."""

_ANY_TASK = {"id": Kind.KEY, "unit": Kind.KEY, "weight": Kind.WEIGHT}
_CLASSES = {**_ANY_TASK, "label": Kind.CLASS, "prediction": Kind.CLASS}
_VALUES = {**_ANY_TASK, "label": Kind.NUMBER, "prediction": Kind.NUMBER}
_LABEL_AND_PREDICTION = (("label",), ("prediction",))

TASK_ROLES: Mapping[TaskName, Roles] = {
    "binary": Roles(
        # `confidence` is the probability of the predicted class, whichever that is.
        {
            **_CLASSES,
            "probability": Kind.PROBABILITY,
            "confidence": Kind.PROBABILITY,
            "score": Kind.NUMBER,
        },
        needs=(("label",), ("prediction", "probability", "score")),
    ),
    "multiclass": Roles(
        {**_CLASSES, "probabilities": Kind.PROBABILITIES},
        needs=(("label",), ("prediction", "probabilities")),
    ),
    "regression": Roles(_VALUES, needs=_LABEL_AND_PREDICTION),
    "recommendation": Roles(
        {**_VALUES, "user": Kind.KEY, "item": Kind.KEY},
        needs=_LABEL_AND_PREDICTION,
        pair_by=("user", "item"),
    ),
    "clustering": Roles(
        {**_CLASSES, "distances": Kind.NUMBERS, "features": Kind.NUMBERS},
        needs=(("prediction", "distances"),),
    ),
    "ranking": Roles(
        {
            **_ANY_TASK,
            "query": Kind.KEY,
            "item": Kind.KEY,
            "label": Kind.NUMBER,
            "score": Kind.NUMBER,
        },
        needs=(("query",), ("label",), ("score",)),
        pair_by=("query", "item"),
    ),
    "anomaly": Roles({**_CLASSES, "score": Kind.NUMBER}, needs=(("label",), ("score",))),
    "similarity": Roles(_VALUES, needs=_LABEL_AND_PREDICTION),
}
