"""What reading hands on: one Arrow table for each part of an input, its columns named by role.

| Column | Type | Null means |
|---|---|---|
| a KEY role | string | an empty cell |
| a CLASS role | dictionary<int32, string>, trimmed, spelt as in the file | missing |
| a NUMBER, PROBABILITY or WEIGHT role | float64, finite and in range | missing |
| `probabilities:CLASS`, `features:NAME`, `distances:NAME` | as a number, in order | missing |
| `slice:COLUMN` | float64, date32 or string, whichever fits every cell | an empty cell |
| `_part`, `_row` | int32, int64: what `Input.locate` takes | |
"""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import pyarrow as pa

from reportgen.results.data import InputRecord

PART = "_part"
ROW = "_row"
SLICE = "slice"


def slot_name(role: str, slot: str) -> str:
    return f"{role}:{slot}"


def role_of(column: str) -> str:
    return column.partition(":")[0]


def slots(table: pa.Table, role: str) -> dict[str, pa.ChunkedArray]:
    """The columns of a role that has several, by slot."""
    prefix = slot_name(role, "")
    return {
        name.removeprefix(prefix): table[name]
        for name in table.column_names
        if name.startswith(prefix)
    }


class Input(Protocol):
    """One model's predictions, or the truth, with its columns understood. Small and picklable."""

    @property
    def name(self) -> str:
        """The path as the manifest gives it, for messages."""

    @property
    def columns(self) -> Mapping[str, tuple[str, ...]]:
        """The file's columns that play each role."""

    @property
    def part_count(self) -> int: ...

    @property
    def estimated_rows(self) -> int:
        """Before `where`, from the files' footers or sizes."""

    @property
    def paths(self) -> tuple[Path, ...]:
        """The local files that it reads."""

    def modified(self) -> float | None:
        """When the newest part was written, in POSIX time, if that is known."""

    def read(self, part: int) -> pa.Table:
        """The part's rows that pass `where`, in file order."""

    def locate(self, part: int, row: int) -> str:
        """Such as `m.csv, line 124`. Only errors ask, so it may read the part again."""

    def record(self) -> InputRecord:
        """Provenance, which takes hashing the files."""


@dataclass(frozen=True)
class Inputs:
    """Everything that one evaluation reads."""

    truth: Input | None
    models: tuple[Input, ...]
    training: tuple[Input | None, ...]
