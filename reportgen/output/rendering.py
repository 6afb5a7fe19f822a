"""Results to the bytes of each output. Nothing loads until its format is asked for."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from typing import Any

from reportgen.errors import InputError, ReportgenError
from reportgen.manifest.settings import Manifest
from reportgen.output.formats import JSON_SIGNATURE, has_charts, signed_markup, signed_pdf
from reportgen.render.figures import figures_of
from reportgen.render.language import Language
from reportgen.results.report import Results
from reportgen.results.storage import to_json

Start = Callable[..., Callable[[], Any]]
"""Takes a function and its arguments. Calling what it returns waits for the function's value."""


@dataclass(frozen=True)
class Renderer:
    """The two slow steps are started through these, so that other processes can take them."""

    start_charts: Start = partial
    start_pdf: Start = partial

    def render(
        self,
        results: Results,
        manifest: Manifest,
        formats: Collection[str],
        report_step: Callable[[str, int, int], None],
    ) -> tuple[dict[str, bytes], ReportgenError | None]:
        """The outputs by format, and why there is no PDF: without Pango the rest still works."""
        outputs, pdf = {}, None
        if has_charts(formats):
            report_step("Drawing the report", 0, 1)
            html = self.html(results, manifest)
        if "html" in formats:
            outputs["html"] = signed_markup(html)
        if "pdf" in formats:
            from reportgen.render.pdf import render_pdf

            report_step("Laying out the PDF", 0, 1)
            pdf = self.start_pdf(render_pdf, html)
        light = _light_outputs(results, manifest, formats)
        try:
            return outputs | ({"pdf": signed_pdf(pdf())} if pdf else {}) | light, None
        except InputError:
            raise
        except ReportgenError as error:
            return outputs | light, error

    def html(self, results: Results, manifest: Manifest) -> str:
        figures = self.start_charts(figures_of, results, manifest.language, manifest.locale)

        from reportgen.render.html import render_html

        return render_html(results, manifest, figures)


def _light_outputs(
    results: Results, manifest: Manifest, formats: Collection[str]
) -> dict[str, bytes]:
    language = Language(manifest.language, manifest.locale)
    outputs = {}
    if "json" in formats:
        outputs["json"] = to_json(results, **JSON_SIGNATURE).encode()
    if "md" in formats:
        from reportgen.render.markdown import render_markdown

        outputs["md"] = signed_markup(render_markdown(results, language))
    if "junit" in formats:
        from reportgen.render.junit import render_junit

        outputs["junit"] = signed_markup(render_junit(results, language))
    return outputs
