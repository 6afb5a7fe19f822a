"""The wording of each language: a folder of YAML files under `templates/text`."""

from functools import cache
from typing import Any

import yaml

from reportgen.resources import TEMPLATES

_TEXT = TEMPLATES / "text"
_PLURAL_FORMS = frozenset({"zero", "one", "two", "few", "many", "other"})

Entry = str | dict[str, str]
"""A sentence, or its plural forms."""


def available_languages() -> tuple[str, ...]:
    return tuple(sorted(folder.name for folder in _TEXT.iterdir() if folder.is_dir()))


def file_names(code: str) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (_TEXT / code).glob("*.yaml")))


@cache
def entries(code: str, file_name: str) -> dict[str, Entry]:
    """One file's entries by their dotted keys, which start with the file's name."""
    if file_name not in file_names(code):  # Teams' templates choose keys, so this bars other files.
        return {}
    source = (_TEXT / code / f"{file_name}.yaml").read_text(encoding="utf-8")
    # The base loader keeps every scalar as text, so that `no` and `off` can be keys and words.
    tree = yaml.load(source.replace(" %", "\N{NO-BREAK SPACE}%"), yaml.CBaseLoader)
    return _flatten(file_name, tree)


def _flatten(key: str, node: Any) -> dict[str, Entry]:
    if isinstance(node, str) or ("other" in node and node.keys() <= _PLURAL_FORMS):
        return {key: node}
    return {
        dotted: entry
        for name, child in node.items()
        for dotted, entry in _flatten(f"{key}.{name}", child).items()
    }
