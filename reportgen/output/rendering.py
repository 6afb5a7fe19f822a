"""Results to the bytes of each output. Nothing loads until its format is asked for."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from typing import Any

from reportgen.errors import InputError, ReportgenError
from reportgen.manifest.settings import Manifest
from reportgen.output.formats import JSON_SIGNATURE, has_charts, signed_markup, signed_pdf
from reportgen.render.language import Language
from reportgen.results.report import Results
from reportgen.results.storage import to_json

Start = Callable[..., Callable[[], Any]]
"""Takes a function and its arguments. Calling what it returns waits for the function's value."""


@dataclass(frozen=True)
class Renderer:
    """The two slow steps are started through these, so that other processes can take them."""

    start_html: Start = partial
    start_pdf: Start = partial

    def render(
        self,
        results: Results,
        manifest: Manifest,
        formats: Collection[str],
        report_step: Callable[[str, int, int], None],
    ) -> tuple[dict[str, bytes], ReportgenError | None]:
        """The outputs by format, and why there is no PDF: without Pango the rest still works."""
        if not has_charts(formats):
            return _light_outputs(results, manifest, formats), None
        report_step("Drawing the report", 0, 1)
        drawn = self.start_html(html_of, results, manifest)
        light = _light_outputs(results, manifest, formats)
        html = drawn()
        outputs = {"html": signed_markup(html)} if "html" in formats else {}
        try:
            if "pdf" in formats:
                from reportgen.render.pdf import render_pdf

                report_step("Laying out the PDF", 0, 1)
                outputs["pdf"] = signed_pdf(self.start_pdf(render_pdf, html)())
        except InputError:
            raise
        except ReportgenError as error:
            return outputs | light, error
        return outputs | light, None


def html_of(results: Results, manifest: Manifest) -> str:
    """Only the process that runs this loads matplotlib and Jinja."""
    from reportgen.render.html import render_html

    return render_html(results, manifest)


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
