"""Settings as a manifest that a person can read and edit."""

import math
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import yaml

_WIDTH = 96
_COMMENTS = {
    "positive": "The class that probabilities and scores stand for.",
    "truth": "The true labels. They are taken from this file alone.",
    "columns": "Columns that do not go by their role's name. A model may have its own.",
    "models": "Paths start from this file's folder.",
}
_OPENING = (
    "# `reportgen check` shows how each column is understood; `reportgen build` writes the report."
)


def manifest_text(
    settings: Mapping[str, Any],
    questions: Mapping[str, Sequence[str]],
    slices: Sequence[str],
    *,
    is_mlnet: bool,
) -> str:
    lines = [_OPENING]
    for key in ("task", "positive", "truth", "columns", "models"):
        asked = [line for question in questions.get(key, ()) for line in _marked(question)]
        if asked or key in settings:
            lines += ["", *(asked or ([f"# {_COMMENTS[key]}"] if key in _COMMENTS else []))]
        if key == "models":
            lines += ["models:", *(f"  - {_inline(model)}" for model in settings[key])]
        elif key in settings:
            lines.append(f"{key}: {_inline(settings[key])}" if settings[key] else f"{key}:")
    return "\n".join([*lines, "", *_options(settings, slices, is_mlnet), ""])


def _marked(question: str) -> list[str]:
    text = "".join(letter if letter.isprintable() else " " for letter in f"QUESTION: {question}")
    return textwrap.wrap(text, _WIDTH, initial_indent="# ", subsequent_indent="#   ")


def _options(settings: Mapping[str, Any], slices: Sequence[str], is_mlnet: bool) -> Iterator[str]:
    yield "# Optional. Take the # off a line to use it."
    yield "# title: Model review"
    if len(settings["models"]) > 1:
        yield f"# baseline: {_inline(settings['models'][0]['name'])}  # The model to beat."
    if slices:
        yield f"# slices: {_inline(list(slices))}  # Metrics for each value of these columns."
    if is_mlnet:
        yield "# convention: mlnet  # The definitions that ML.NET's own evaluators use."
    yield "# gates: [{findings: critical}]  # Exit with status 1 if one of these fails."


def _inline(value: object) -> str:
    """On one line. In a list, text is quoted wherever YAML would need it."""
    dumped = yaml.dump(
        [value],
        Dumper=_Dumper,
        default_flow_style=True,
        width=math.inf,
        allow_unicode=True,
        sort_keys=False,
    )
    return dumped.strip()[1:-1]


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar(
            "tag:yaml.org,2002:str", text, None if text.isprintable() else '"'
        )


_Dumper.add_representer(str, _Dumper.represent_text)
