"""Results to the bytes of each output. Nothing loads until its format is asked for."""

import operator
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from reportgen.errors import InputError, ReportgenError
from reportgen.manifest.settings import Manifest
from reportgen.output.formats import JSON_SIGNATURE, has_charts, signed_markup, signed_pdf
from reportgen.render.language import Language
from reportgen.results.report import Results
from reportgen.results.storage import to_json


@dataclass(frozen=True)
class Renderer:
    """The two slow steps are called through these, so that other processes can take them."""

    call_html: Callable[..., Any] = operator.call
    call_pdf: Callable[..., Any] = operator.call

    def render(
        self,
        results: Results,
        manifest: Manifest,
        formats: Collection[str],
        report_step: Callable[[str, int, int], None],
    ) -> tuple[dict[str, bytes], ReportgenError | None]:
        """The outputs by format, and why there is no PDF: without Pango the rest still works."""
        outputs, failure = {}, None
        if has_charts(formats):
            report_step("Drawing the report", 0, 1)
            html = self.call_html(html_of, results, manifest)
        if "html" in formats:
            outputs["html"] = signed_markup(html)
        if "pdf" in formats:
            from reportgen.render.pdf import render_pdf

            report_step("Laying out the PDF", 0, 1)
            try:
                outputs["pdf"] = signed_pdf(self.call_pdf(render_pdf, html))
            except InputError:
                raise
            except ReportgenError as error:
                failure = error
        return outputs | _light_outputs(results, manifest, formats), failure


def html_of(results: Results, manifest: Manifest) -> str:
    from reportgen.render.html import render_html

    return render_html(results, manifest, Language(manifest.language, manifest.locale))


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
