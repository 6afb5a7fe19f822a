"""One partition of paired rows, as the arrays that tasks tally."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa

from reportgen.reading.frame import SLICE, slots
from reportgen.rows.hashing import reseed
from reportgen.rows.layout import POSITION, output_name
from reportgen.rows.matching import key_codes
from reportgen.rows.pairing import ROW_HASH, Paired
from reportgen.rows.rows import Rows
from reportgen.rows.slicing import Slicing
from reportgen.rows.survey import Survey, unit_hashes
from reportgen.stats.arrays import Array
from reportgen.tasks.task import Plan, Task

BUCKETS = 512
SLICE_BUCKETS = 128


@dataclass(frozen=True)
class Scheme:
    """What all partitions agree on."""

    task: Task
    slicings: tuple[Slicing, ...]
    few_units: Array | None
    """The units' sorted hashes, if each can have a bucket of its own."""

    @classmethod
    def of(cls, task: Task, survey: Survey, slicings: Sequence[Slicing]) -> "Scheme":
        few = survey.units.count <= BUCKETS
        units = np.sort(reseed(survey.units.lowest, task.seed)) if few else None
        return cls(task, tuple(slicings), units)

    def cases(self, table: pa.Table) -> Rows:
        task, layout = self.task, self.task.layout
        columns = {"hash": reseed(table[ROW_HASH].to_numpy(), task.seed)}
        if "label" in table.column_names:
            columns |= task.encode_labels(table["label"])
        if "weight" in table.column_names:
            columns["weight"] = table["weight"].to_numpy()
        if layout.group:
            columns["group"] = key_codes([table], (layout.group,))
        units = reseed(unit_hashes(layout, table), task.seed) if layout.unit else columns["hash"]
        if self.few_units is not None:
            return Rows(columns, np.searchsorted(self.few_units, units), len(self.few_units))
        return Rows(columns, (units & np.uint64(BUCKETS - 1)).view(np.int64), BUCKETS)

    def partition(self, paired: Paired) -> "Partition | None":
        return Partition(self, paired.table) if len(paired.table) else None


class Partition:
    def __init__(self, scheme: Scheme, table: pa.Table) -> None:
        self.task = scheme.task
        layout = self.task.layout
        self.cases = scheme.cases(table)
        self._names = table.select(
            ["query"] if layout.group == "query" else _naming(table, layout.keys)
        )
        self.slicings = scheme.slicings
        self._slice_cells = slots(table, SLICE)
        self._models: dict[int, Rows] = {}
        self._naive: dict[int, Rows | None] = {}
        self._unencoded = {
            model: _outputs(table, model) for model in range(len(layout.inputs.models))
        }

    def rows(self, model: int) -> Rows:
        """Encoded when first asked for, so that each model's job does its own share."""
        if model not in self._models:
            outputs = self.task.encode_outputs(model, self._unencoded.pop(model), self.cases)
            self._models[model] = replace(self.cases.with_columns(**outputs), model=model)
        return self._models[model]

    @property
    def models(self) -> list[Rows]:
        return [self.rows(model) for model in range(len(self.task.evaluation.models))]

    def naive_rows(self, model: int, plan: Plan) -> Rows | None:
        if model not in self._naive:
            self._naive[model] = self.task.naive_rows(model, self.models, plan)
        return self._naive[model]

    def slices(self, column: int) -> list[Array]:
        """The rows of each slice of the column at this place in `slicings`."""
        slicing = self.slicings[column]

        def split() -> list[Array]:
            codes = slicing.codes(self._slice_cells[slicing.column.column])
            ends = np.cumsum(np.bincount(codes, minlength=len(slicing.slices)))
            return np.split(np.argsort(codes, kind="stable"), ends[:-1])

        return self.cases.shared.of(f"slices {column}", split)

    def names(self, rows: Array) -> Array:
        """What the report calls these rows."""
        keys = [self._names.slice(row, 1).to_pylist()[0] for row in rows.tolist()]
        names = [
            " / ".join(str(value + 1 if name == POSITION else value) for name, value in key.items())
            for key in keys
        ]
        return np.array(names, dtype=object)


def _naming(table: pa.Table, keys: tuple[str, ...]) -> list[str]:
    has_ids = "id" in table.column_names and not table["id"].null_count
    return ["id"] if has_ids else list(keys)


def _outputs(table: pa.Table, model: int) -> pa.Table:
    prefix = output_name(model, "")
    own = [name for name in table.column_names if name.startswith(prefix)]
    return table.select(own).rename_columns([name.removeprefix(prefix) for name in own])
