"""What mapping hands to conversion."""

from collections.abc import Mapping
from dataclasses import dataclass

from reportgen.errors import InputError
from reportgen.labels import class_key
from reportgen.reading.cells.slices import READINGS
from reportgen.reading.selection import Selection


@dataclass(frozen=True)
class Pick:
    """One of a file's columns, and what it becomes."""

    role: str
    column: str
    outputs: tuple[str | None, ...]
    """The name that it gets; for a vector, each slot's, or none for a slot left out."""
    is_vector: bool = False
    key_names: tuple[str, ...] | None = None
    """The classes that its cells are positions in."""
    readings: frozenset[str] = READINGS
    """What a slice may turn out to be, other than text."""


@dataclass(frozen=True)
class Labels:
    """Where an evaluation's labels are, whichever file that is."""

    selection: Selection
    column: str
    key_names: tuple[str, ...] | None = None

    def classes(self, *, every_row: bool = False) -> list[str]:
        if self.key_names:
            return list(self.key_names)
        return self.selection.classes(self.column, every_row=every_row)

    def keys(self, *, every_row: bool = False) -> set[str]:
        return {loose_key(name) for name in self.classes(every_row=every_row)}

    @property
    def are_positions(self) -> bool:
        return self.column in self.selection.declared.key_counts and not self.key_names


def loose_key(name: str) -> str:
    return class_key(name.strip()).casefold()


class UnclearError(InputError):
    """The file can be read in more than one way. `mend` is the `columns` that would settle it."""

    def __init__(self, problem: str, mend: Mapping[str, str] | None = None, sure: bool = False):
        super().__init__(problem)
        self.mend = mend or {}
        self.sure = sure
        """Whether the cells leave no other way, so that `init` need not ask."""
