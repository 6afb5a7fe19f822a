"""How the report looks: the house style, with the manifest's logo, accent and paper."""

import io
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote
from xml.etree import ElementTree

from reportgen.errors import InputError
from reportgen.manifest.settings import Manifest
from reportgen.render import style
from reportgen.render.embedding import data_uri

DEFAULT_ACCENT = "#17375e"
_LARGEST_LOGO = 2_000_000
_PAPER_WIDTH_MM = {"A4": 210, "Letter": 215.9}
_MARKER_SHAPES = {
    "circle": '<circle cx="5" cy="5" r="4.2"/>',
    "square": '<path d="M1.2 1.2h7.6v7.6H1.2z"/>',
    "triangle": '<path d="M5 .5l4.7 8.5H.3z"/>',
    "diamond": '<path d="M5 0l5 5-5 5-5-5z"/>',
    "wedge": '<path d="M5 9.5L.3 1h9.4z"/>',
}


@dataclass(frozen=True)
class Theme:
    accent: str
    paper: str
    margin_mm: float
    logo: str | None
    """A data URI."""
    markers: tuple[str, ...]
    """Each model's marker in its colour, as a data URI, in the order of looks."""
    font_family: str = style.FONT_FAMILY
    ink: str = style.INK
    muted: str = style.MUTED
    rule: str = style.RULE
    grid: str = style.GRID
    wash: str = style.WASH
    alert: str = style.ALERT


def theme_of(manifest: Manifest) -> Theme:
    models = max(len(evaluation.models) for evaluation in manifest.evaluations)
    return Theme(
        accent=manifest.accent or DEFAULT_ACCENT,
        paper=manifest.paper,
        margin_mm=round((_PAPER_WIDTH_MM[manifest.paper] - style.WIDE_MM) / 2, 2),
        logo=None
        if manifest.logo is None
        else _logo(manifest.folder / manifest.logo, manifest.logo),
        markers=tuple(_marker(style.model_style(position)) for position in range(models)),
    )


def _marker(look: style.ModelStyle) -> str:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10" fill="{look.colour}">'
        f"{_MARKER_SHAPES[look.marker]}</svg>"
    )
    return f"data:image/svg+xml,{quote(svg)}"


def _logo(path: Path, as_typed: str) -> str:
    """Always shown through `<img>`, where an SVG can neither run a script nor fetch anything."""
    if not path.is_file():
        raise InputError(
            f"`logo`: {as_typed} is not a file; paths start from the manifest's folder."
        )
    if path.stat().st_size > _LARGEST_LOGO:
        raise InputError(f"`logo`: {as_typed} is over the limit of 2 MB; save a smaller copy.")
    try:
        content = path.read_bytes()
        return data_uri(_media_type(content, path.suffix), content)
    except (OSError, SyntaxError, ValueError) as error:
        raise InputError(
            f"`logo`: {as_typed} cannot be read as a PNG, JPEG, GIF, WebP or SVG picture."
        ) from error


def _media_type(content: bytes, suffix: str) -> str:
    if suffix.lower() == ".svg":
        if ElementTree.fromstring(content).tag != "{http://www.w3.org/2000/svg}svg":
            raise ValueError("not an SVG document")
        return "image/svg+xml"
    from PIL import Image

    try:
        with Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "GIF", "WEBP")) as picture:
            picture.verify()
            return str(picture.get_format_mimetype())
    except Image.DecompressionBombError as error:
        raise ValueError("too many pixels") from error
