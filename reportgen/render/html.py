"""The report as one HTML file that needs nothing else."""

import base64
import hashlib
from collections.abc import Callable

from markupsafe import Markup

from reportgen.manifest.settings import Manifest
from reportgen.render.document.report import build_report
from reportgen.render.embedding import font_faces
from reportgen.render.figures import Figures
from reportgen.render.language import Language
from reportgen.render.templating import blaming_templates, page_template, their_style
from reportgen.render.theme import theme_of
from reportgen.resources import TEMPLATES
from reportgen.results.report import Results


def render_html(results: Results, manifest: Manifest, figures: Callable[[], list[Figures]]) -> str:
    """`figures` is called once the templates are compiled, as they may still be being drawn."""
    language, template = Language(manifest.language, manifest.locale), page_template(manifest)
    script = (TEMPLATES / "html" / "sort.js").read_text(encoding="utf-8")
    # Templates get plain data and these few functions: nothing that leads to a file.
    context = {
        "report": build_report(results, figures(), language, manifest.paper),
        "results": results,
        "theme": theme_of(manifest),
        "language": language.code,
        "t": language.text,
        "number": language.number,
        "percent": language.percent,
        "metric_name": language.metric_name,
        "fonts": Markup(font_faces()),
        "script": Markup(script),
        "script_hash": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    }
    with blaming_templates(manifest):
        return template.render(context, their_style=their_style(template.environment))
