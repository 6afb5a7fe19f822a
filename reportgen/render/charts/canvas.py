"""A sheet to draw on, measured in points from its top left corner.

Matplotlib's patches draw themselves with no `Figure` or `Axes`, which take longer to load and make
than all the charts do to draw.
"""

import math
from collections.abc import Iterable, Sequence
from typing import Any, Literal

import matplotlib as mpl
from matplotlib.colors import to_hex, to_rgb
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.transforms import IdentityTransform

from reportgen.render.charts.lettering import REGULAR, SIZE, width_of
from reportgen.render.charts.svg import POINTS_PER_MM, SvgRenderer
from reportgen.render.style import HALF_MM, MUTED, PAPER, WIDE_MM, Marker, ModelStyle
from reportgen.results.charts import Point

Align = Literal["left", "center", "right"]
Outline = Sequence[Point]

WIDE, HALF = WIDE_MM * POINTS_PER_MM, HALF_MM * POINTS_PER_MM
LINE = 10.5
"""The height of a line of text."""
_HALF_CAP_HEIGHT = 0.32
_SHARE_BEFORE = {"left": 0, "center": 0.5, "right": 1}
# Stated, so that the caller's matplotlib settings do not reach the report.
_PLAIN: dict[str, Any] = {"transform": IdentityTransform(), "path_effects": []}


def _regular(corners: int, radius: float, turn: float = 0) -> Outline:
    angles = [2 * math.pi * (corner + turn) / corners for corner in range(corners)]
    return [(radius * math.sin(angle), -radius * math.cos(angle)) for angle in angles]


_MARKERS: dict[Marker, Outline] = {
    "circle": _regular(12, 1.05),
    "square": _regular(4, 1.33, 0.5),
    "triangle": _regular(3, 1.52),
    "diamond": _regular(4, 1.38),
    "wedge": _regular(3, 1.52, 0.5),
}


def tint(colour: str, strength: float) -> str:
    """The colour thinned with white."""
    red, green, blue = (1 - strength * (1 - channel) for channel in to_rgb(colour))
    return to_hex((red, green, blue))


def box(left: float, top: float, right: float, bottom: float) -> Outline:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


class Canvas:
    """Each call makes one SVG element, however many strokes or shapes it is given."""

    def __init__(self, width: float, slack: float = 0) -> None:
        self.width = width
        self.slack = slack
        """How much taller than it needs the chart is to be, to stand level with its neighbour."""
        self.height = 0.0
        """How far down it has been filled."""
        self._renderer = SvgRenderer()

    @property
    def is_wide(self) -> bool:
        return self.width > HALF

    def text(
        self,
        x: float,
        y: float,
        text: str,
        align: Align = "left",
        colour: str = MUTED,
        weight: int = REGULAR,
        size: float = SIZE,
    ) -> None:
        """One line, centred on `y`."""
        if text:
            # Aligned here, as `text-anchor` would cost the PDF an object a label.
            left = x - _SHARE_BEFORE[align] * width_of(text, size, weight)
            self._renderer.label(left, y + size * _HALF_CAP_HEIGHT, text, colour, size, weight)

    def lines(
        self,
        lines: Iterable[Outline],
        colour: str,
        width: float = 0.5,
        dash: Sequence[float] = (),
        cap: Literal["butt", "round"] = "butt",
    ) -> None:
        scale = width if mpl.rcParams["lines.scale_dashes"] else 1
        style = (0, [length / scale for length in dash]) if dash else "solid"
        self._add(
            lines, fill=False, edgecolor=colour, linewidth=width, linestyle=style, capstyle=cap
        )

    def shapes(self, outlines: Iterable[Outline], colour: str, opacity: float = 1) -> None:
        self._add(outlines, closed=True, facecolor=(colour, opacity), linewidth=0)

    def markers(
        self, points: Iterable[Point], style: ModelStyle, size: float = 2.2, hollow: bool = False
    ) -> None:
        shape = _MARKERS[style.marker]
        self._add(
            ([(x + dx * size, y + dy * size) for dx, dy in shape] for x, y in points),
            closed=True,
            facecolor=PAPER if hollow else style.colour,
            edgecolor=style.colour if hollow else PAPER,
            linewidth=0.8 if hollow else 0.4,
        )

    def _add(self, outlines: Iterable[Outline], closed: bool = False, **look: Any) -> None:
        vertices: list[Point] = []
        codes = []
        for outline in filter(None, outlines):
            vertices += [*outline, *outline[:closed]]
            codes += [Path.MOVETO, *[Path.LINETO] * (len(outline) - 1), *[Path.CLOSEPOLY] * closed]
        if vertices:
            PathPatch(Path(vertices, codes), **look, **_PLAIN).draw(self._renderer)

    def svg(self, description: str) -> str:
        return self._renderer.svg(self.width, self.height, description)
