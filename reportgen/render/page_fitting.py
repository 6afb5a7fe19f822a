"""Sets parts of the report closer, so that no page holds only a few lines.

A part runs from its id to a marker that has the same id with `-end` added.
"""

import re
from collections.abc import Callable, Collection, Mapping
from typing import TypeVar

Document = TypeVar("Document")
Places = Mapping[str, float]
"""Where each id lies: the pages before it, plus the fraction of its own that is above it."""

_END, _EVALUATION = "-end", "-all"
_SMALLEST_SCALE = 0.8
_STRANDED = 0.36


def fitted(html: str, lay_out: Callable[[str], tuple[Document, Places]]) -> Document:
    """An opening page must be one page; an evaluation is tightened only if that saves a page."""
    scales: dict[str, float] = {}

    def lay_out_with(tight: Collection[str]) -> tuple[Document, dict[str, float]]:
        rules = "".join(f"#{part} {{ font-size: {scale:.1%} }}" for part, scale in scales.items())
        styled = html.replace("</head>", f"<style>{rules}</style></head>", 1)
        for part in tight:
            styled = styled.replace(f'<div id="{part}"', f'<div class="tight" id="{part}"', 1)
        document, places = lay_out(styled)
        return document, _lengths(places)

    document, lengths = lay_out_with(())
    while not (smaller := _shrunk_openings(lengths, scales)).items() <= scales.items():
        scales |= smaller
        document, lengths = lay_out_with(())
    stranded = [
        part
        for part, length in lengths.items()
        if part.endswith(_EVALUATION) and length >= 1 and length % 1 < _STRANDED
    ]
    while stranded:
        tightened, now = lay_out_with(stranded)
        shortened = [part for part in stranded if now[part] < int(lengths[part])]
        if shortened == stranded:
            return tightened
        stranded = shortened
    return document


def _lengths(places: Places) -> dict[str, float]:
    """In pages, from the top of the one that each part starts on."""
    return {
        part: places[part + _END] - int(start)
        for part, start in places.items()
        if part + _END in places and re.fullmatch(r"[\w-]+", part)
    }


def _shrunk_openings(lengths: Mapping[str, float], scales: Mapping[str, float]) -> dict[str, float]:
    return {
        part: max(_SMALLEST_SCALE, scales.get(part, 1) * min(0.96, length**-0.4))
        for part, length in lengths.items()
        if length >= 1 and not part.endswith(_EVALUATION)
    }
