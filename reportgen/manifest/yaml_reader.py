"""YAML to a tree in which every scalar is text: `no`, `null` and `007` stay as typed."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from reportgen.manifest import limits
from reportgen.manifest.encoding import ENCODINGS, encoding_of
from reportgen.manifest.problems import Problems, quoted
from reportgen.manifest.tree import TOO_DEEP, TOO_LARGE, Entries, Items

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MERGE = "<<"
_NEEDS_QUOTES = 'A value that holds { }, or starts with * or %, needs quotes: "{date}/a.csv".'
_SYNTAX_HINTS = {
    r"^ *\t": "Indent with spaces, not tabs.",
    r'"[^"]*\\': "In double quotes a backslash is an escape: write paths with / instead.",
    r"\{\w+\}|[:,\[] *[*%@]": _NEEDS_QUOTES,
    r"^[^{]*: .*: ": "A value that holds a colon and a space needs quotes.",
}


def read_yaml(path: Path, problems: Problems) -> object:
    try:
        with path.open("rb") as file:
            content = file.read(limits.SIZE + 1)
    except OSError as error:
        problems.stop(None, f"cannot be read ({error.strerror}). Give the path of a YAML manifest.")
    if len(content) > limits.SIZE:
        problems.stop(
            None,
            f"larger than a manifest's limit of {limits.SIZE:,} bytes. "
            "If it holds predictions, `reportgen init` writes a manifest for it.",
        )
    encoding = encoding_of(content)
    if encoding is None:
        problems.stop(None, f"is not text in {ENCODINGS}. Give the path of a YAML manifest.")
    text = content.decode(encoding)
    try:
        return _Composer(yaml.parse(text, _LOADER), problems).document()
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, text.find(chr(error.character))) + 1
        problems.stop(line, "holds a control character. Remove it, or save the manifest as UTF-8.")
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        problems.stop(line, f"not valid YAML: {error.problem}. {_syntax_hint(text, line)}")


def _syntax_hint(manifest: str, line: int) -> str:
    text = "".join(manifest.splitlines()[line - 1 : line])[:500]
    hints = (hint for pattern, hint in _SYNTAX_HINTS.items() if re.search(pattern, text))
    return next(hints, "Check the indentation, brackets and quotes here and just above.")


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _Composer:
    """Builds from the parser's events, so that a limit stops the work as soon as it is passed."""

    def __init__(self, events: Iterator[yaml.Event], problems: Problems) -> None:
        self._events = events
        self._problems = problems
        self._anchors: dict[str, tuple[object, int]] = {}
        self._size = 0

    def document(self) -> object:
        found = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                value = self._value(event, depth=0)
                if found is not None and value is not None:
                    self._problems.stop(
                        _line(event),
                        "a second YAML document starts here. List several under `evaluations`.",
                    )
                found = found if value is None else value
        return found

    def _value(self, event: Any, depth: int) -> object:
        if depth > limits.NESTING:
            self._problems.stop(_line(event), TOO_DEEP)
        if isinstance(event, yaml.AliasEvent):
            return self._aliased(event)
        size_before = self._size
        self._grow(event, len(getattr(event, "value", "")) + 1)
        value: object
        if isinstance(event, yaml.MappingStartEvent):
            value = self._entries(_line(event), depth + 1)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._items(depth + 1)
        else:
            value = event.value if event.value or event.style else None
        if event.tag:
            self._problems.add(
                _line(event), f"{quoted(event.tag)} is a YAML tag. Remove it, or quote the value."
            )
        if event.anchor:
            self._anchors[event.anchor] = value, self._size - size_before
        return value

    def _aliased(self, event: Any) -> object:
        if event.anchor not in self._anchors:
            self._problems.stop(
                _line(event), f"no anchor {quoted(event.anchor)} ends above here. {_NEEDS_QUOTES}"
            )
        value, size = self._anchors[event.anchor]
        self._grow(event, size)
        return value

    def _grow(self, event: yaml.Event, size: int) -> None:
        self._size += size
        if self._size > limits.SIZE:
            self._problems.stop(_line(event), f"{TOO_LARGE} Use fewer aliases.")

    def _children(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _items(self, depth: int) -> Items:
        items = Items()
        for event in self._children():
            items.put(self._value(event, depth), _line(event))
        return items

    def _entries(self, line: int, depth: int) -> Entries:
        entries = Entries(line)
        for event in self._children():
            key, value = self._value(event, depth), self._value(next(self._events), depth)
            if not isinstance(key, str):
                self._problems.add(_line(event), f"a key must be plain text. {_NEEDS_QUOTES}")
            elif key in entries:
                self._problems.add(
                    _line(event),
                    f"{quoted(key)} is repeated from line {entries.places[key]}. Keep only one.",
                )
            else:
                entries.put(key, value, _line(event))
        return self._merged(entries) if _MERGE in entries else entries

    def _merged(self, entries: Entries) -> Entries:
        merged, bases = entries.without([_MERGE]), entries[_MERGE]
        for base in bases if isinstance(bases, Items) else [bases]:
            if not isinstance(base, Entries):
                self._problems.stop(entries.places[_MERGE], "`<<` takes an alias of a mapping.")
            for key in base.without(merged):
                merged.put(key, base[key], base.places[key])
        return merged
