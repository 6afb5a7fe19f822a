"""A matplotlib renderer that writes SVG fit to sit inside a page.

Matplotlib's own SVG has ids and a style sheet, which clash once inline, obeys global settings, and
wraps every mark in groups that WeasyPrint is slow to draw.
"""

from html import escape
from typing import Any

from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.colors import to_hex
from matplotlib.path import Path
from matplotlib.transforms import Transform

from reportgen.render.charts.lettering import REGULAR, SIZE
from reportgen.render.style import FONT_FAMILY

POINTS_PER_MM = 72 / 25.4
_COMMANDS = {int(Path.MOVETO): "M", int(Path.LINETO): "L"}


def _number(value: float) -> str:
    return f"{value:z.1f}".removesuffix(".0")


class SvgRenderer(RendererBase):
    """Coordinates are points from the top left corner, as SVG's are."""

    def __init__(self) -> None:
        super().__init__()
        self.elements: list[str] = []

    def svg(self, width: float, height: float, description: str) -> str:
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" '
            f'aria-label="{escape(description)}" '
            f'width="{width / POINTS_PER_MM:.1f}mm" height="{height / POINTS_PER_MM:.1f}mm" '
            f'viewBox="0 0 {width:.1f} {height:.1f}" font-family="{FONT_FAMILY},sans-serif" '
            f'font-size="{SIZE}" stroke-linejoin="round">{"".join(self.elements)}</svg>'
        )

    def draw_path(
        self,
        gc: GraphicsContextBase,
        path: Path,
        transform: Transform,
        rgbFace: Any = None,  # noqa: N803
    ) -> None:
        points = transform.transform(path.vertices).tolist()
        steps = "".join(
            f"{_COMMANDS[code]}{_number(x)} {_number(y)}" if code in _COMMANDS else "Z"
            for (x, y), code in zip(points, map(int, path.codes), strict=True)  # type: ignore[arg-type]
        )
        self.elements.append(f'<path d="{steps}"{_fill(rgbFace)}{_stroke(gc)}/>')

    def label(self, x: float, y: float, text: str, colour: str, size: float, weight: int) -> None:
        font = "" if size == SIZE else f' font-size="{size:g}"'
        font += "" if weight == REGULAR else f' font-weight="{weight}"'
        place = f'x="{_number(x)}" y="{_number(y)}"'
        self.elements.append(f'<text {place} fill="{colour}"{font}>{escape(text)}</text>')


def _fill(colour: Any) -> str:
    if colour is None or colour[3] == 0:
        return ' fill="none"'
    opacity = "" if colour[3] == 1 else f' fill-opacity="{colour[3]:.2f}"'
    return f' fill="{to_hex(colour)}"{opacity}'


def _stroke(gc: GraphicsContextBase) -> str:
    if not gc.get_linewidth():
        return ""
    stroke = f' stroke="{to_hex(gc.get_rgb())}" stroke-width="{gc.get_linewidth():.3g}"'
    if gc.get_capstyle() != "butt":
        stroke += f' stroke-linecap="{gc.get_capstyle()}"'
    if dashes := gc.get_dashes()[1]:
        stroke += f' stroke-dasharray="{" ".join(map(_number, dashes))}"'  # type: ignore[arg-type]
    return stroke
