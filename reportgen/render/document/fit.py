"""A guess at the type size that fills an opening page, so that the PDF is laid out only once.

The heights are in millimetres at the usual size. They need not be exact: the PDF sets a page
smaller still if it runs over.
"""

import math
import re
from dataclasses import dataclass

from reportgen.render.document.parts import Table
from reportgen.render.document.summary import Summary
from reportgen.render.figures import Figure
from reportgen.render.style import WIDE_MM

_PAGE_HEIGHT = {"A4": 255, "Letter": 238}
_SMALLEST, _LARGEST = 0.8, 1.1
_LINE, _CHARACTERS_A_LINE = 4.6, 118
_CONTENTS_IN_A_LINE, _CONTENTS_AS_A_LIST = 12, 58
_FEW_EVALUATIONS = 3
_REST_OF_A_FINDING = 22
_VIEW_BOX = re.compile(r'viewBox="\S+ \S+ (\S+) (\S+?)"')


@dataclass(frozen=True)
class Fit:
    percent: int
    roomy: bool
    """Whether there is room for the contents as a list or, on a later page, for whole findings."""


def first_page(summary: Summary, title: str, description: str, paper: str) -> Fit:
    height = 15 + _text(title, 2.2, 0.82) + _text(description) + _summary(summary)
    roomy = height + _CONTENTS_AS_A_LIST <= _PAGE_HEIGHT[paper]
    height += _CONTENTS_AS_A_LIST if roomy else _CONTENTS_IN_A_LINE
    return Fit(_percent(height, paper, _LARGEST), roomy)


def cover(evaluations: int) -> Fit:
    few = evaluations <= _FEW_EVALUATIONS
    return Fit(int(100 * _LARGEST) if few else 100, roomy=few)


def later_page(summary: Summary, name: str, paper: str) -> Fit:
    """The evaluation's sections follow on, so there is no page to fill."""
    height = 16 + _text(name, 1.9, 0.82) + _summary(summary)
    roomy = height + _REST_OF_A_FINDING * len(summary.findings) <= _PAGE_HEIGHT[paper]
    return Fit(_percent(height, paper, 1), roomy)


def _percent(height: float, paper: str, largest: float) -> int:
    ratio = _PAGE_HEIGHT[paper] / height
    # Larger type also takes more lines; smaller type cannot be relied on to take fewer.
    scale = ratio**0.65 if ratio > 1 else ratio**0.75
    return int(100 * min(max(scale, _SMALLEST), largest))


def _summary(summary: Summary) -> float:
    facts = 7 + _text("    ".join(fact.text for fact in summary.facts), 1.15, 0.87)
    verdict = 12 + _text(summary.verdict.headline, 1.6, 0.83)
    verdict += _text(" ".join(summary.verdict.sentences), 1.12, 0.95)
    findings = [f"{one.entry.title} {one.scope} {one.meaning}" for one in summary.findings]
    return (
        facts
        + verdict
        + _table(summary.leaderboard)
        + (_figure(summary.differences) if summary.differences else 0)
        + (6 + _table(summary.gates) if summary.gates else 0)
        + 7
        + sum(1 + _text(line, 1.14, 0.88) for line in findings or ["none"])
        + (10 + _text(summary.change) if summary.change else 0)
    )


def _text(text: str, size: float = 1, leading: float = 1) -> float:
    return math.ceil(len(text) * size / _CHARACTERS_A_LINE) * _LINE * size * leading


def _table(table: Table) -> float:
    height = 5 + _text(" ".join(table.notes), 0.86)
    heads = [(column.title, column.detail) for column in table.columns]
    rows = [
        [(cell.text, cell.detail) for cell in row] for row in (*table.rows, table.reference or ())
    ]
    for row in filter(None, (heads, *rows)):
        height += 1.7 + max(
            3.9 * math.ceil(len(text) / (1.1 * share))
            + 3.2 * math.ceil(len(detail) / (1.4 * share))
            for (text, detail), share in zip(row, table.percentages, strict=True)
        )
    return height


def _figure(figure: Figure) -> float:
    box = _VIEW_BOX.search(figure.svg)
    drawing = WIDE_MM * float(box[2]) / float(box[1]) if box else 0
    return 6 + _text(figure.title) + drawing + _text(figure.caption, 0.86)
