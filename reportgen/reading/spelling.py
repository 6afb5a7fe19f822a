"""Comparing the names of columns."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

_PUNCTUATION = re.compile(r"[\W_]+")
_UNNAMED = re.compile(r"Unnamed: \d+|__index_level_\d+__")


def caseless(name: str) -> str:
    return unicodedata.normalize("NFKC", name).strip(" \t\ufeff").casefold()


def fold(name: str) -> str:
    """One spelling for `y_true`, `Y True` and `yTrue`."""
    return _PUNCTUATION.sub("", caseless(name))


def matching(name: str, columns: Sequence[str]) -> list[str]:
    """The columns that the name means: those spelt most like it."""
    if name in columns:
        return [name]
    for plain in (caseless, fold):
        wanted = plain(name)
        if wanted and (found := [column for column in columns if plain(column) == wanted]):
            return found
    return []


def column_names(header: Iterable[str]) -> tuple[str, ...]:
    """A header's cells as distinct names. Blank and repeated ones are named as pandas does."""
    names: dict[str, None] = {}
    for position, cell in enumerate(header):
        name = cell.lstrip("\ufeff").strip() or f"Unnamed: {position}"
        while name in names:
            name = f"{name} [{position + 1}]"
        names[name] = None
    return tuple(names)


def is_unnamed(column: str) -> bool:
    return bool(_UNNAMED.fullmatch(column))


def repeats_of(column: str, columns: Iterable[str]) -> list[str]:
    """The later columns that had the same heading."""
    return [other for other in columns if other.startswith(f"{column} [") and other[-2].isdigit()]
