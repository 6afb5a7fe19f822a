"""How one evaluation's inputs fit together."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import pyarrow as pa

from reportgen.errors import InputError
from reportgen.manifest.settings import Evaluation
from reportgen.reading.frame import PART, ROW, Input, Inputs
from reportgen.roles import TASK_ROLES

POSITION = "_position"
"""The key of rows that have no other: their place in the input, from 0."""


def output_name(model: int, column: str) -> str:
    """What a paired table calls one model's column."""
    return f"{model}/{column}"


@dataclass(frozen=True)
class Layout:
    evaluation: Evaluation
    inputs: Inputs

    @property
    def sources(self) -> tuple[Input, ...]:
        """The truth, if there is one, then each model's predictions."""
        truth = self.inputs.truth
        return self.inputs.models if truth is None else (truth, *self.inputs.models)

    @property
    def first_model(self) -> int:
        return len(self.sources) - len(self.inputs.models)

    def shared(self, role: str) -> bool:
        return all(role in source.columns for source in self.sources)

    def given(self, role: str) -> bool:
        return any(role in source.columns for source in self.sources)

    @cached_property
    def keys(self) -> tuple[str, ...]:
        """The columns that identify a row in every input."""
        own = TASK_ROLES[self.evaluation.task].pair_by
        # A ranking's `id` often names the item; a user's second rating of an item needs an id.
        choices = [own, (own[0], "id"), ("id",)] if "query" in own else [("id",), own]
        shared = (keys for keys in choices if keys and all(map(self.shared, keys)))
        return next(shared, (POSITION,))

    @cached_property
    def group(self) -> Literal["query", "user"] | None:
        """The role whose rows are ranked against each other, and so must stay together."""
        return "query" if self.given("query") else "user" if self.given("user") else None

    @cached_property
    def unit(self) -> Literal["unit", "query", "user"] | None:
        """The role whose rows are resampled together."""
        return "unit" if self.given("unit") else self.group

    @property
    def own_lists(self) -> bool:
        """Whether each model retrieves items of its own choosing, to be looked up in the truth."""
        return self.inputs.truth is not None and self.keys[0] == "query"

    def locate(self, source: int, table: pa.Table, index: int) -> str:
        return self.sources[source].locate(table[PART][index].as_py(), table[ROW][index].as_py())

    def check_lengths(self, lengths: Sequence[int]) -> None:
        if self.keys == (POSITION,) and len(set(lengths)) > 1:
            found = ", ".join(
                f"{source.name} has {rows:,}"
                for source, rows in zip(self.sources, lengths, strict=True)
            )
            raise InputError(
                f"The files differ in their number of rows: {found}. With no id in every file, "
                "rows pair by position. Give each file an id column (`columns: {id: NAME}`)."
            )
