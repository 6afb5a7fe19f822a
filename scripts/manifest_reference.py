"""Write the tables of docs/manifest.md from the declarations of the manifest's keys.

Usage: python scripts/manifest_reference.py
"""

import json
import re
from pathlib import Path

from reportgen.manifest import limits
from reportgen.manifest.schema import json_schema
from reportgen.manifest.settings import ModelDefaults
from reportgen.roles import TASK_ROLES

PAGE = Path(__file__).parents[1] / "docs" / "manifest.md"


def table(headings, rows):
    lines = [headings, ["---"] * len(headings), *rows]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


def choices_of(key):
    forms = key.get("anyOf", []) + key.get("oneOf", [])
    return key.get("enum", []) + [choice for form in forms for choice in choices_of(form)]


def meaning(key):
    choices = choices_of(key)
    unmentioned = [choice for choice in choices if f"`{choice}`" not in key["description"]]
    values = f" Takes {', '.join(f'`{choice}`' for choice in choices)}." if unmentioned else ""
    tasks = key.get("x-tasks", TASK_ROLES)
    only = f" *{', '.join(tasks)}*" if len(tasks) < len(TASK_ROLES) else ""
    return key["description"] + values + only


def default(key, *, required):
    if "default" not in key:
        return "required" if required else ""
    return f"`{json.dumps(key['default'])}`".replace('"', "")


def key_table(keys, required=()):
    rows = [
        [f"`{name}`", meaning(key), default(key, required=name in required)]
        for name, key in keys.items()
    ]
    if any(row[2] for row in rows):
        return table(["Key", "Meaning", "Default"], rows)
    return table(["Key", "Meaning"], [row[:2] for row in rows])


def needs_table():
    rows = [
        [f"`{task}`", "; ".join(" or ".join(f"`{role}`" for role in met) for met in roles.needs)]
        for task, roles in TASK_ROLES.items()
    ]
    return table(["Task", "Needs"], rows)


def limits_table():
    stated = {
        "Size in bytes, with aliases and shared defaults written out": limits.SIZE,
        "Levels of nesting": limits.NESTING,
        "Evaluations": limits.EVALUATIONS,
        "Models in an evaluation": limits.MODELS,
        "Gates in an evaluation": limits.GATES,
        "Columns in `slices`": limits.SLICES,
        "Entries in `rules`": limits.RULES,
        "Entries in `k` or `false_positives`": limits.CUTOFFS,
        "A value of `k` or `false_positives`": limits.CUTOFF,
        "Characters in a name or title": limits.NAME_LENGTH,
        "Characters in a description, message or path": limits.TEXT_LENGTH,
    }
    return table(["What", "At most"], [[what, f"{most:,}"] for what, most in stated.items()])


def tables():
    schema = json_schema()
    kinds, shared = schema["$defs"], ModelDefaults.typed_keys()
    evaluation = kinds["Evaluation"]["properties"]

    def own_keys(kind):
        return {name: key for name, key in kind["properties"].items() if name not in shared}

    report = {name: key for name, key in schema["properties"].items() if name not in evaluation}
    return {
        **{
            name: key_table(kind["properties"], kind.get("required", ()))
            for name, kind in kinds.items()
        },
        "Report": key_table(report),
        "Evaluation": key_table(own_keys(kinds["Evaluation"]), ("task", "models")),
        "Model": key_table(own_keys(kinds["Model"]), kinds["Model"]["required"]),
        "ModelDefaults": key_table({name: evaluation[name] for name in shared}),
        "Needs": needs_table(),
        "Limits": limits_table(),
    }


def updated(page):
    """The page with a fresh table under each `<!-- table: NAME -->`."""
    fresh = tables()
    return re.sub(
        r"(<!-- table: (\w+) -->\n)(?:\|.*\n)*", lambda found: found[1] + fresh[found[2]], page
    )


if __name__ == "__main__":
    PAGE.write_text(updated(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
