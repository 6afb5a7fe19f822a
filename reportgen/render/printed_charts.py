"""A chart's SVG as the PDF takes it."""

import re
from xml.etree import ElementTree

from reportgen.render.alphabets import needs_shaping
from reportgen.render.embedding import data_uri

_LABEL = re.compile(r"<text [^>]*>([^<]*)</text>")
_LONGEST_IN_THE_IMAGE = 12
_BODY_POINTS = 9.5  # Charts are at their own size beside text of this size, and shrink with it.
_BASELINE_EMS = 0.8  # Below the top of a line that is one em high.


def printed_chart(svg: str) -> str:
    """As an image, a chart's many elements escape the HTML parser and the CSS cascade.

    WeasyPrint sets an image's text letter by letter, from left to right. So labels that need
    more, or are long enough for that to be slow, are laid over it as HTML.
    """
    lifted = [label for label in _LABEL.finditer(svg) if _is_lifted(label[1])]
    if not lifted:
        return _image(svg)
    chart = ElementTree.fromstring(svg[: svg.index(">") + 1] + "</svg>")
    rest = _LABEL.sub(lambda label: "" if _is_lifted(label[1]) else label[0], svg)
    overlay = "".join(_overlaid(label, chart) for label in lifted)
    return f'<div class="chart lettered">{_image(rest)}{overlay}</div>'


def _is_lifted(text: str) -> bool:
    return len(text) > _LONGEST_IN_THE_IMAGE or needs_shaping(text)


def _image(svg: str) -> str:
    return f'<img class="chart" src="{data_uri("image/svg+xml", svg.encode())}">'


def _overlaid(label: re.Match[str], chart: ElementTree.Element) -> str:
    look = chart.attrib | ElementTree.fromstring(label[0]).attrib
    *_, width, height = map(float, look["viewBox"].split())
    size = float(look["font-size"])
    left, top = float(look["x"]) / width, (float(look["y"]) - _BASELINE_EMS * size) / height
    return (
        f'<span style="left: {left:.2%}; top: {top:.2%}; color: {look["fill"]}; '
        f'font-size: {size / _BODY_POINTS:.1%}; font-weight: {look.get("font-weight", 400)}">'
        f"{label[1]}</span>"
    )
