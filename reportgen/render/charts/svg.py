"""A matplotlib renderer that writes SVG fit to sit inside a page.

Matplotlib's own SVG has ids and a style sheet, which clash once inline, obeys global settings, and
wraps every mark in groups that WeasyPrint is slow to draw.
"""

from html import escape
from typing import Any

from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.transforms import Transform

from reportgen.render.charts.lettering import REGULAR, SIZE, width_of
from reportgen.render.style import FONT_FAMILY

POINTS_PER_INCH = 72
POINTS_PER_MM = POINTS_PER_INCH / 25.4
_COMMANDS = {int(Path.MOVETO): "M", int(Path.LINETO): "L"}


def to_svg(figure: Figure, description: str) -> str:
    """The figure's coordinates are points from its top left corner, as SVG's are."""
    renderer = _Renderer()
    figure.draw(renderer)
    width, height = figure.get_size_inches() * POINTS_PER_INCH
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{escape(description)}" '
        f'width="{width / POINTS_PER_MM:.1f}mm" height="{height / POINTS_PER_MM:.1f}mm" '
        f'viewBox="0 0 {width:.1f} {height:.1f}" font-family="{FONT_FAMILY},sans-serif" '
        f'font-size="{SIZE}" stroke-linejoin="round">{"".join(renderer.elements)}</svg>'
    )


def _number(value: float) -> str:
    return f"{value:z.1f}".removesuffix(".0")


class _Renderer(RendererBase):
    def __init__(self) -> None:
        super().__init__()
        self.elements: list[str] = []

    def flipy(self) -> bool:
        return False

    def get_text_width_height_descent(
        self, s: str, prop: FontProperties, ismath: Any
    ) -> tuple[float, float, float]:
        size = prop.get_size_in_points()
        return width_of(s, size, int(prop.get_weight())), size, 0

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

    def draw_text(
        self,
        gc: GraphicsContextBase,
        x: float,
        y: float,
        s: str,
        prop: FontProperties,
        angle: float,
        ismath: Any = False,
        mtext: Any = None,
    ) -> None:
        # Matplotlib has aligned it already: `text-anchor` would cost the PDF an object a label.
        size, weight = prop.get_size_in_points(), prop.get_weight()
        font = "" if size == SIZE else f' font-size="{size:g}"'
        font += "" if weight == REGULAR else f' font-weight="{weight}"'
        place = f'x="{_number(x)}" y="{_number(y)}"'
        self.elements.append(f"<text {place}{_fill(gc.get_rgb())}{font}>{escape(s)}</text>")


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
