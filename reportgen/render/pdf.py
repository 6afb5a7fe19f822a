"""The HTML report laid out on paper. No other file imports WeasyPrint."""

import contextlib
import io
import logging
import re
import warnings
from collections.abc import Iterator
from functools import cache
from typing import Any

from reportgen.errors import ReportgenError
from reportgen.render.embedding import font_faces
from reportgen.render.page_fitting import Places, fitted
from reportgen.render.printed_charts import printed_chart
from reportgen.render.style import FONT_FAMILY

_FOR_BROWSERS = re.compile(r"<(style|script) data-browser\b.*?</\1>", re.DOTALL)
_CHART = re.compile(r'<div class="chart"[^>]*>(<svg\b.*?</svg>)</div>', re.DOTALL)
_MISSING_GLYPH = re.compile(r"\.notdef glyph.*\(U\+([0-9A-F]+)\)", re.DOTALL)

_NO_PANGO = (
    "A PDF needs the Pango library, which could not be loaded. Install it with "
    "`apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0` (Debian, Ubuntu), "
    "`dnf install pango` (Fedora), `brew install pango` (macOS) or "
    "`conda install -c conda-forge pango`; or leave out the PDF with `--format html,json`."
)


class PdfWarning(UserWarning):
    """The PDF was made, but lacks something."""


def warm_up() -> None:
    """Do the slow loading that needs no report, so that it can overlap with other work."""
    sample = f"<body style=\"font-family: '{FONT_FAMILY}'\">a <b style='font-weight: 600'>b</b>"
    _lay_out(sample)[0].write_pdf()


def render_pdf(html: str) -> bytes:
    """`html` is what `render_html` returned, so that the charts are drawn only once."""
    printed = _CHART.sub(lambda chart: printed_chart(chart[1]), _FOR_BROWSERS.sub("", html))
    with _warning_of_losses():
        return bytes(fitted(printed, _lay_out).write_pdf())


@cache
def _weasyprint() -> Any:
    try:
        # Without Pango, WeasyPrint prints advice of its own before it raises.
        with contextlib.redirect_stdout(io.StringIO()):
            import weasyprint
    except OSError as error:
        raise ReportgenError(_NO_PANGO) from error
    return weasyprint


@cache
def _fetcher() -> Any:
    """Reads no file and no address."""
    return _weasyprint().URLFetcher(allowed_protocols={"data"})


@cache
def _fonts() -> Any:
    weasyprint = _weasyprint()
    from weasyprint.text.fonts import FontConfiguration

    fonts = FontConfiguration()
    weasyprint.CSS(string=font_faces(), font_config=fonts, url_fetcher=_fetcher())
    return fonts


def _lay_out(html: str) -> tuple[Any, Places]:
    document = _weasyprint().HTML(string=html, url_fetcher=_fetcher()).render(_fonts())
    places: dict[str, float] = {}
    for number, page in enumerate(document.pages):
        for anchor, (_, top, *_) in page.anchors.items():
            places.setdefault(anchor, number + top / page.height)
    return document, places


@contextlib.contextmanager
def _warning_of_losses() -> Iterator[None]:
    """WeasyPrint only logs what it leaves out, and glyph by glyph."""
    records: list[logging.LogRecord] = []
    handler = logging.Handler(logging.WARNING)
    handler.emit = records.append  # type: ignore[method-assign, assignment]
    logger = logging.getLogger("weasyprint")
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
    missing = {int(m[1], 16) for one in records if (m := _MISSING_GLYPH.match(one.getMessage()))}
    if missing:
        warnings.warn(_missing_glyphs(sorted(missing)), PdfWarning, stacklevel=1)
    failures = (one.getMessage() for one in records if one.levelno >= logging.ERROR)
    for failure in dict.fromkeys(failures):
        warnings.warn(f"Left out of the PDF: {failure[:200]}", PdfWarning, stacklevel=1)


def _missing_glyphs(code_points: list[int]) -> str:
    examples = ", ".join(f"U+{point:04X}" for point in code_points[:5])
    return (
        f"No installed font has {len(code_points)} of the report's characters ({examples}), so "
        "the PDF shows boxes for them. Install a font for their script, such as Noto."
    )
