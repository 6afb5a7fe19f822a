"""Collecting what is wrong with a manifest, so that all of it can be told at once."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches
from typing import NoReturn

from reportgen.errors import InputError
from reportgen.manifest import limits

Place = int | str | None
"""A line of the file, the path to a key of a Python dict, or the whole manifest."""

_FEW = 12
_MOST_LISTED = 50


class Problems:
    def __init__(self, file_name: str) -> None:
        self._file_name = file_name
        self._lines: dict[str, int] = {}
        self._count = 0

    def add(self, place: Place, text: str) -> None:
        where = f"line {place}" if isinstance(place, int) else place
        message = f"{self._file_name}, {where}: {text}" if where else f"{self._file_name}: {text}"
        self._lines[message] = place if isinstance(place, int) else 0
        self._count += 1
        if len(self._lines) >= limits.PROBLEMS or self._count >= limits.REPEATED_PROBLEMS:
            last = f"{self._file_name}: checking stopped early. Mend these, and run it again."
            raise InputError(*self._in_order(), last)

    def stop(self, place: Place, text: str) -> NoReturn:
        """For a problem that leaves nothing more to check."""
        self.add(place, text)
        raise InputError(*self._in_order())

    def raise_any(self) -> None:
        if self._lines:
            raise InputError(*self._in_order())

    def _in_order(self) -> list[str]:
        return sorted(self._lines, key=self._lines.__getitem__)


def quoted(text: str) -> str:
    """A user's text, short and with control characters escaped."""
    return repr(text if len(text) <= 80 else f"{text[:79]}…")


def listed(names: Iterable[str]) -> str:
    shown = [name if name.isprintable() else quoted(name) for name in names]
    return ", ".join(shown[:_MOST_LISTED]) + (", …" if len(shown) > _MOST_LISTED else "")


def nearest(typed: str, valid: Collection[str], likeness: float = 0.6) -> str | None:
    by_lower_case = {name.lower(): name for name in valid}
    matches = get_close_matches(typed[:80].lower(), by_lower_case, n=1, cutoff=likeness)
    return by_lower_case[matches[0]] if matches else None


def suggest(typed: str, valid: Collection[str]) -> str:
    guess = nearest(typed, valid)
    choices = f"Choose from: {listed(valid)}."
    if guess is None:
        return choices
    return f"Did you mean {quoted(guess)}?" + (f" {choices}" if 1 < len(valid) <= _FEW else "")
