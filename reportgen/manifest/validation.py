"""Typed values to settings, with pydantic's complaints put in the manifest's terms."""

import re
from typing import TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from reportgen.manifest.problems import Problems, quoted, suggest
from reportgen.manifest.tree import Entries, Items, locate
from reportgen.manifest.values import Context, Settings
from reportgen.roles import TASK_ROLES

S = TypeVar("S", bound=Settings)

_MAPPING = "should be a mapping, such as "
_EXAMPLES = {
    "columns": "{label: COLUMN}",
    "costs": "{false_positive: 1, false_negative: 20}",
    "gates": "{metric: auc, min: 0.85}",
    "models": "{name: ..., predictions: ...}",
    "read": "{format: csv}",
    "rules": "{perfect_score: off}",
    "where": "{COLUMN: VALUE}",
}
_EXPECTED = {
    "bool": "should be true or false",
    "dict": _MAPPING,
    "finite": "should be a finite number",
    "float": "should be a number, such as 0.85",
    "int": "should be a whole number",
    "model": _MAPPING,
    "string": "should be text",
    "tuple": "should be a list, such as [a, b]",
}


def validate(kind: type[S], typed: Entries, context: Context) -> tuple[S | None, set[str]]:
    """The settings without their faulty keys, so that checking can go on, and those keys."""
    try:
        return kind.model_validate(typed, context=context), set()
    except ValidationError as error:
        faults = error.errors(include_url=False)
    for fault in _causes(faults):
        _report(fault, typed, context.problems)
    faulty = {str(fault["loc"][0]) for fault in faults}
    rest = typed.without(faulty)
    if "models" in faulty:
        rest.put("models", Items(), typed.place)
    try:
        return kind.model_validate(rest, context=context), faulty
    except ValidationError:
        return None, faulty


def _causes(faults: list[ErrorDetails]) -> list[ErrorDetails]:
    """A list whose items are faulty is also called too short, which would only mislead."""
    with_faulty_items = {fault["loc"][:-1] for fault in faults}
    return [f for f in faults if f["type"] != "too_short" or f["loc"] not in with_faulty_items]


def _report(fault: ErrorDetails, typed: Entries, problems: Problems) -> None:
    path = fault["loc"]
    keys = [step for step in path if isinstance(step, str) and not step.startswith(("<", "["))]
    if fault["type"] == "missing":
        owner = f" from this entry of `{keys[0]}`" if len(keys) > 1 else ""
        problems.add(locate(typed, *path), f"`{keys[-1]}` is missing{owner}.{_task_hint(keys)}")
        return
    key = keys[-2] if keys[-1] == "path" and len(keys) > 1 else keys[-1]
    subject = f"`{key}`" if key.isidentifier() else quoted(key)
    if isinstance(path[-1], int):
        subject = f"an entry of {subject}"
    problems.add(locate(typed, *path), _complaint(key, subject, fault))


def _task_hint(keys: list[str]) -> str:
    return f" Choose from: {', '.join(TASK_ROLES)}." if keys == ["task"] else ""


def _complaint(key: str, subject: str, fault: ErrorDetails) -> str:
    found, kind, facts = fault["input"], fault["type"], fault.get("ctx", {})
    if kind in ("too_long", "string_too_long"):
        unit = "entries" if kind == "too_long" else "characters"
        return f"{subject} is past the limit of {facts['max_length']:,} {unit}."
    if kind == "too_short":
        return f"{subject} has too few entries: it needs at least {facts['min_length']}."
    if kind == "literal_error":
        choices = re.findall(r"'([^']*)'", facts["expected"])
        return f"{subject} cannot be {_described(found)}. {suggest(_described(found), choices)}"
    expected = _EXPECTED.get(kind.partition("_")[0]) or fault["msg"]
    expected = expected.removeprefix("Value error, ").removeprefix("Input ")
    if expected == _MAPPING:
        expected += _EXAMPLES.get(key, "{KEY: VALUE}")
    if not expected.startswith("should"):
        return f"{subject}: {expected}"
    unquoted = isinstance(found, dict | None) and kind == "string_type"
    hint = " Text that holds { } needs quotes." if unquoted else ""
    return f"{subject} is {_described(found)}; it {expected}.{hint}"


def _described(found: object) -> str:
    if isinstance(found, str):
        return quoted(found)
    if isinstance(found, list | tuple):
        return "a list"
    if isinstance(found, dict):
        return "a mapping"
    return "empty" if found is None else f"a Python {type(found).__name__}"
