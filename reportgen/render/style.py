"""The look that pages and charts share: type, greys and each model's colour, dash and marker."""

from dataclasses import dataclass
from typing import Literal

from reportgen.resources import TEMPLATES
from reportgen.results.report import EvaluationResult
from reportgen.results.standing import featured

FONT_FAMILY = "Reportgen Sans"
FONT_FILES = {
    400: TEMPLATES / "fonts" / "ReportgenSans-Regular.ttf",
    600: TEMPLATES / "fonts" / "ReportgenSans-Semibold.ttf",
}
"""By CSS weight."""

INK = "#1c2127"
MUTED = "#59626c"
"""The lightest grey for text."""
RULE = "#9aa2ab"
GRID = "#e1e4e8"
WASH = "#f3f4f6"
PAPER = "#ffffff"
ALERT = "#b3261e"

WIDE_MM = 174
HALF_MM = 84

Marker = Literal["circle", "square", "triangle", "diamond", "wedge"]


@dataclass(frozen=True)
class ModelStyle:
    colour: str
    dash: tuple[float, ...] = ()
    """Lengths on and off, in points; none for a solid line."""
    marker: Marker = "circle"


# After Okabe and Ito's palette for colour-blind readers, darkened to hold as thin lines on white.
_COLOURS = ("#0b5fa5", "#dd6b10", "#169c78", "#a8447f", "#4a9fd8", "#7a5c00")
_DASHES = ((), (4.5, 1.8), (1.7, 1.1), (6, 1.6, 1.3, 1.6), (2.6, 2.6), (9, 2), (3, 1.3, 1, 1.3))
_MARKERS: tuple[Marker, ...] = ("circle", "square", "triangle", "diamond", "wedge")


def in_order_of_looks(evaluation: EvaluationResult) -> list[str]:
    """As in the manifest; but where looks must repeat, the models that charts show come first."""
    names = [model.name for model in evaluation.models]
    if len(names) <= len(_COLOURS):
        return names
    charted = (*featured(evaluation, len(_MARKERS)), *featured(evaluation, len(_COLOURS)))
    return list(dict.fromkeys([*charted, *names]))


def model_style(position: int) -> ModelStyle:
    """The look of the model at this place in `in_order_of_looks`.

    The three cycles have no common factor, so no two of 30 models share colour and marker.
    """
    return ModelStyle(
        _COLOURS[position % len(_COLOURS)],
        _DASHES[position % len(_DASHES)],
        _MARKERS[position % len(_MARKERS)],
    )
