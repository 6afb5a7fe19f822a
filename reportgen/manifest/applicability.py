"""Which keys and roles each task takes."""

from collections.abc import Mapping

from reportgen.manifest.problems import Problems, listed, quoted, suggest
from reportgen.manifest.tree import Entries
from reportgen.roles import TASK_ROLES, Kind, TaskName

_TWO_CLASSES: tuple[TaskName, ...] = ("binary", "anomaly")
_RANKED: tuple[TaskName, ...] = ("recommendation", "ranking")

TASKS_OF_KEY: Mapping[str, tuple[TaskName, ...]] = {
    "positive": _TWO_CLASSES,
    "classes": (*_TWO_CLASSES, "multiclass", "clustering"),
    "costs": _TWO_CLASSES,
    "threshold": _TWO_CLASSES,
    "score_direction": (*_TWO_CLASSES, "ranking"),
    "k": ("multiclass", *_RANKED),
    "gain": _RANKED,
    "relevant_from": _RANKED,
    "false_positives": ("anomaly",),
    "noise": ("clustering",),
}
"""Any other key applies to every task."""

_ALL_ROLES = {role for roles in TASK_ROLES.values() for role in roles.kinds}


def keep_applicable(typed: Entries, task: TaskName, problems: Problems, *, own: bool) -> Entries:
    """Drop what the task cannot use: a mistake in its `own` keys, but not in shared defaults."""
    kept = typed.only(key for key in typed if task in TASKS_OF_KEY.get(key, TASK_ROLES))
    for key in typed.without(kept):
        if own and typed[key] is not None:
            problems.add(
                typed.places[key],
                f"`{key}` does not apply to the {task} task, only to "
                f"{listed(TASKS_OF_KEY[key])}. Remove it, or change `task`.",
            )
    if isinstance(columns := kept.get("columns"), Entries):
        kept["columns"] = _keep_roles(columns, task, problems, own=own)
    return kept


def _keep_roles(columns: Entries, task: TaskName, problems: Problems, *, own: bool) -> Entries:
    kinds = TASK_ROLES[task].kinds
    kept = []
    for role, column in columns.items():
        if role not in kinds:
            if own or role not in _ALL_ROLES:
                problems.add(columns.places[role], _no_such_role(role, column, task))
        elif expected := _other_shape(column, kinds[role]):
            problems.add(columns.places[role], f"`{role}` in `columns` should be {expected}.")
        else:
            kept.append(role)
    return columns.only(kept)


def _no_such_role(role: str, column: object, task: TaskName) -> str:
    kinds = TASK_ROLES[task].kinds
    start = f"{quoted(role)} in `columns` is not a role of the {task} task."
    if isinstance(column, str) and column in kinds:
        return f"{start} The role comes first: {{{column}: {quoted(role)}}}."
    return f"{start} {suggest(role, kinds)}"


def _other_shape(column: object, kind: Kind) -> str | None:
    """What the role takes, if it is not what was typed."""
    if kind is Kind.PROBABILITIES:
        by_name = 'a pattern in quotes such as "p_{class}", {CLASS: COLUMN, ...} or a vector column'
        return f"{by_name}, as order cannot tell classes" if isinstance(column, list) else None
    if kind is Kind.NUMBERS:
        several = 'a list, a pattern such as "x*" or a vector column'
        return several if isinstance(column, dict) else None
    return "the name of one column" if isinstance(column, list | dict) else None
