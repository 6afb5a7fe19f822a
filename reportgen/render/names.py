"""Users' names and labels, made fit to print."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import takewhile

from reportgen.results.report import EvaluationResult

NAME_LENGTH = 32
_TOLD_APART_LENGTH = 24

# Control characters, and the marks that reverse the direction of the text after them.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text with each control character spelt out, as in `\\x1b`."""
    return _UNPRINTABLE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def shortened(name: str, most: int) -> str:
    """At most `most` characters, from both ends: versions and dates tend to come last."""
    if len(name) <= most:
        return name
    tail = (most - 1) // 2
    return f"{name[: most - 1 - tail].rstrip()}…{name[-tail:].lstrip()}"


def short_names(names: Iterable[str], most: int) -> dict[str, str]:
    """A short form of each name, unlike that of any other."""
    short = {name: shortened(name, most) for name in names}
    for form, uses in Counter(short.values()).items():
        if uses > 1:
            short |= _told_apart([name for name in short if short[name] == form], most)
    return short


def model_names(evaluation: EvaluationResult) -> dict[str, str]:
    """What each model is called wherever room is short."""
    return short_names((model.name for model in evaluation.models), NAME_LENGTH)


def _told_apart(names: list[str], most: int) -> dict[str, str]:
    """Around the first difference, in the same form wherever there is room for it."""
    shared = sum(1 for _ in takewhile(lambda at: len(set(at)) == 1, zip(*names, strict=False)))
    for length in (min(most, _TOLD_APART_LENGTH), most):
        head = length // 3
        start = max(head, shared - head // 2)
        forms = {name: f"{name[:head]}…{name[start:][: length - head - 2]}…" for name in names}
        if len(set(forms.values())) == len(names):
            return forms
    return {name: name for name in names}


def clipped(prose: str, most: int) -> str:
    return prose if len(prose) <= most else f"{prose[: most - 1].rstrip()}…"
