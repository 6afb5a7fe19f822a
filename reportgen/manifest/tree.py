"""A manifest as typed: text, lists and mappings that remember where each entry stands."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import timedelta
from numbers import Number
from os import PathLike
from typing import Any, Self

from reportgen.manifest import limits
from reportgen.manifest.problems import Place, Problems, quoted

TOO_DEEP = f"nested more than {limits.NESTING} levels deep, which no manifest needs."
TOO_LARGE = f"larger than the limit of {limits.SIZE:,} characters, counting repeated parts in full."


class Entries(dict[str, Any]):
    """A key that was left empty has the value None."""

    def __init__(self, place: Place = None) -> None:
        self.place = place
        self.places: dict[str, Place] = {}

    def put(self, key: str, value: object, place: Place) -> None:
        self[key] = value
        self.places[key] = place

    def only(self, keys: Iterable[str]) -> Self:
        kept = type(self)(self.place)
        for key in keys:
            if key in self:
                kept.put(key, self[key], self.places[key])
        return kept

    def without(self, keys: Iterable[str]) -> Self:
        dropped = set(keys)
        return self.only(key for key in self if key not in dropped)

    def over(self, defaults: "Entries") -> Self:
        merged = self.only(self)
        for key in defaults.without(self):
            merged.put(key, defaults[key], defaults.places[key])
        return merged


class Items(list[Any]):
    def __init__(self) -> None:
        self.places: list[Place] = []

    def put(self, value: object, place: Place) -> None:
        self.append(value)
        self.places.append(place)


def locate(entries: Entries, *path: str | int) -> Place:
    """The place of the last step of the path that was typed.

    Steps that were not typed are skipped, as is the index of a lone value that stands for a list.
    """
    node: Any = entries
    place = entries.place
    for step in path:
        is_key = isinstance(node, Entries) and step in node
        if is_key or (isinstance(node, Items) and step in range(len(node))):
            node, place = node[step], node.places[step]
    return place


def size_of(tree: object) -> int:
    """In characters. Aliases can nest deeper than Python can recurse."""
    size, waiting = 0, [tree]
    while waiting:
        node = waiting.pop()
        size += 1 + (len(node) if isinstance(node, str) else 0)
        if isinstance(node, Entries | Items):
            waiting += [*node, *node.values()] if isinstance(node, Entries) else node
    return size


def is_table(value: object) -> bool:
    """True of pandas and Polars DataFrames and of Arrow tables, without importing any."""
    return hasattr(value, "columns") and hasattr(value, "__arrow_c_stream__")


class PythonReader:
    """Turns Python values into the text that YAML would give, so that both are checked alike."""

    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._size = 0

    def read(self, value: Any, path: str = "", depth: int = 0) -> object:
        self._size += 1 + (len(value) if isinstance(value, str) else 0)
        if self._size > limits.SIZE:
            self._problems.stop(None, TOO_LARGE)
        if depth > limits.NESTING:
            self._problems.stop(None, TOO_DEEP)
        if is_table(value):
            return value
        if hasattr(value, "tolist"):  # NumPy's arrays and numbers, and pandas' indexes.
            value = value.tolist()
        if isinstance(value, Mapping):
            return self._entries(value, path, depth)
        if isinstance(value, Sequence) and not isinstance(value, str | bytes):
            items = Items()
            for index, item in enumerate(value):
                items.put(self.read(item, f"{path}[{index}]", depth + 1), f"{path}[{index}]")
            return items
        return _as_text(value)

    def _entries(self, mapping: Mapping[Any, Any], path: str, depth: int) -> Entries:
        entries = Entries(path)
        for typed, value in mapping.items():
            key = str(_as_text(typed))
            step = key if key.isidentifier() else quoted(key)
            place = f"{path}.{step}" if path else step
            entries.put(key, self.read(value, place, depth + 1), place)
        return entries


def _as_text(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, timedelta):
        return f"{value.total_seconds():f}s"
    return str(value) if isinstance(value, Number | PathLike) else value
