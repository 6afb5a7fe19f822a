"""Giving roles to a file's columns: by `columns`, and else by their names."""

import re
from collections.abc import Mapping, Sequence

from reportgen.manifest.problems import listed, quoted, suggest
from reportgen.reading.mapping import names
from reportgen.reading.mapping.picks import UnclearError
from reportgen.reading.selection import Selection
from reportgen.reading.spelling import fold, is_unnamed, matching, repeats_of
from reportgen.roles import TASK_ROLES, Kind, TaskName

Named = Mapping[str, str | tuple[str, ...] | Mapping[str, str]]

_SEVERAL = (Kind.NUMBERS, Kind.PROBABILITIES)


class Assignment:
    """One file's columns as they are taken, one role after another."""

    def __init__(self, selection: Selection, task: TaskName, named: Named) -> None:
        self.selection = selection
        self.task = task
        self.named = named
        self.columns: dict[str, str] = {}
        """For each role that one column plays."""
        self._taken = set(selection.where)

    @property
    def free(self) -> list[str]:
        everything = self.selection.names
        return [name for name in everything if name not in self._taken and not is_unnamed(name)]

    def take(self, role: str, column: str) -> None:
        if repeats := repeats_of(column, self.selection.names):
            cells = self.selection.head
            if any(not cells[column].equals(cells[other]) for other in repeats):
                raise self.unclear(
                    f"several columns are headed {quoted(column)}. Rename all but the {role}."
                )
        self.columns[role] = column
        self._taken.add(column)

    def reserve(self, columns: Sequence[str]) -> None:
        self._taken.update(columns)

    def find(self, role: str, name: str) -> str | None:
        """The column that `columns` means by this name."""
        return self._only(role, matching(name, self.selection.names))

    def take_named(self, roles: Sequence[str]) -> None:
        """Columns that the file lacks are not missed here: another file may have them."""
        for role, named in self.named.items():
            if isinstance(named, str):
                column = self.find(role, named)
                if column and role in roles:
                    self.take(role, column)
                elif column:
                    self.reserve([column])
            else:
                wanted = named.values() if isinstance(named, Mapping) else named
                self.reserve([found for name in wanted if (found := self.find(role, name))])

    def take_by_name(self, roles: Sequence[str]) -> None:
        """Every role gets a column of its own name before any gets one by an alias."""
        skipped = {*self.named, *self.columns, *names.ONLY_WHEN_NAMED}
        roles = [role for role in roles if role not in skipped]
        tiers = {role: list(names.candidates(self.task, role, self.free)) for role in roles}
        for own_mlnet_or_alias in range(3):
            for role in (role for role in roles if role not in self.columns):
                found = tiers[role][own_mlnet_or_alias]
                if role == "prediction" and [fold(column) for column in found] == ["score"]:
                    found = found + tiers[role][-1]  # Outside ML.NET, a score may be anything.
                fitting = [name for name in found if name in self.free and self._fits(role, name)]
                if column := self._only(role, fitting):
                    self.take(role, column)

    def matching_pattern(self, pattern: str, wildcard: str) -> dict[str, str]:
        """The free columns that fit, each with the text that the wildcard stands for."""
        pieces = map(re.escape, pattern.split(wildcard))
        shape = re.compile("(.*)".join(pieces), re.IGNORECASE | re.DOTALL)
        found = (shape.fullmatch(column) for column in self.free)
        return {match[0]: "".join(match.groups()) for match in found if match}

    def absent(self, role: str, name: str) -> str:
        return (
            f"{self.selection.name}: has no column {quoted(name)}, which `columns` names as "
            f"`{role}`. {suggest(name, self.selection.names)}"
        )

    def unclear(self, problem: str) -> UnclearError:
        return UnclearError(f"{self.selection.name}: {problem}")

    def ask(self, problem: str, role: str, column: str, *, sure: bool = False) -> UnclearError:
        """The problem, followed by the setting that most likely mends it."""
        setting = f"`columns: {{{role}: {quoted(column)}}}`"
        return UnclearError(f"{self.selection.name}: {problem} {setting}.", {role: column}, sure)

    def _fits(self, role: str, column: str) -> bool:
        needs_vector = TASK_ROLES[self.task].kinds[role] in _SEVERAL
        return not needs_vector or self.selection.width(column) is not None

    def _only(self, role: str, found: Sequence[str]) -> str | None:
        if len(found) > 1:
            problem = f"each of the columns {listed(found)} could be the {role}. Say which, such as"
            raise self.ask(problem, role, found[0])
        return found[0] if found else None
