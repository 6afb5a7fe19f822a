"""Results and history records as strict JSON, and back."""

import json
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from reportgen.errors import InputError
from reportgen.results.report import SCHEMA_VERSION, Results

_Stored = TypeVar("_Stored")

# Chart data is thinned for drawing: storing it would bloat the file and freeze the charts' design.
_NOT_STORED = frozenset({"charts"})
_SCALARS = frozenset({str, int, float, bool})

_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


class NewerFormatError(InputError):
    """The file comes from a later release, whose format this one cannot vouch for."""


def to_json(stored: object, **extra: str) -> str:
    """Indented, with each innermost object on one line, so that it reads and diffs well."""
    return _laid_out(_plain(stored) | extra, "") + "\n"


def load_results(path: Path) -> Results:
    return load(Results, path, SCHEMA_VERSION)


def load(kind: type[_Stored], path: Path, newest_version: int) -> _Stored:
    """Fields that this release does not know are passed over: adding one is no new version."""
    try:
        content = path.read_bytes()
        version = _version(content)
        if not isinstance(version, int):
            raise InputError(f"{path}: has no `schema_version`, so reportgen did not write it.")
        if version > newest_version:
            raise NewerFormatError(
                f"{path}: is in format version {version}, and this release reads up to "
                f"{newest_version}. Upgrade reportgen to open it."
            )
        loaded: _Stored = _adapter(kind).validate_json(content)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}.") from error
    except ValueError as error:
        raise InputError(
            f"{path}: is damaged ({_fault(error)}). Restore it, or build it again."
        ) from error
    return loaded


def _version(content: bytes) -> object:
    parsed = from_json(content, allow_inf_nan=False)
    return parsed.get("schema_version") if isinstance(parsed, dict) else None


def _fault(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    return f"{'.'.join(map(str, first['loc']))}: {first['msg']}"


@cache
def _stored_fields(kind: Any) -> list[tuple[str, bool]]:
    """Each one's name, and whether it is left out when empty."""
    return [(f.name, f.default is None) for f in fields(kind) if f.name not in _NOT_STORED]


def _plain(value: Any) -> Any:
    """JSON's types alone, without the optional fields that are empty."""
    kind: type = type(value)
    if kind in _SCALARS:
        return value
    if is_dataclass(value):
        return {
            name: _plain(held)
            for name, optional in _stored_fields(kind)
            if (held := getattr(value, name)) is not None or not optional
        }
    if isinstance(value, dict):
        return {key: _plain(held) for key, held in value.items()}
    if isinstance(value, tuple | list):
        return [_plain(held) for held in value]
    return value.item() if hasattr(value, "item") else value  # NumPy's scalars.


_one_line = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode


def _laid_out(value: Any, indent: str) -> str:
    inner = indent + "  "
    if isinstance(value, dict) and any(map(_holds_objects, value.values())):
        members = (f"{inner}{_one_line(k)}: {_laid_out(v, inner)}" for k, v in value.items())
        return "{\n" + ",\n".join(members) + f"\n{indent}}}"
    if isinstance(value, list) and _holds_objects(value):
        return "[\n" + ",\n".join(inner + _laid_out(v, inner) for v in value) + f"\n{indent}]"
    return _one_line(value)


def _holds_objects(value: Any) -> bool:
    if isinstance(value, list):
        return any(isinstance(held, dict) for held in value)
    return isinstance(value, dict) and bool(value)
