"""The report as one HTML file that needs nothing else."""

import base64
import hashlib

from markupsafe import Markup

from reportgen.manifest.settings import Manifest
from reportgen.render.charts import draw_charts
from reportgen.render.document.report import build_report
from reportgen.render.embedding import font_faces
from reportgen.render.language import Language
from reportgen.render.templating import (
    blaming_templates,
    our_environment,
    page_template,
    their_style,
)
from reportgen.render.theme import theme_of
from reportgen.resources import TEMPLATES
from reportgen.results.report import Results


def warm_up() -> None:
    """Do the slow loading that needs no report, so that it can overlap with other work."""
    our_environment()
    Language("en").number(0.5)  # Most of what this loads is shared by all locales.


def render_html(results: Results, manifest: Manifest) -> str:
    language, template = Language(manifest.language, manifest.locale), page_template(manifest)
    confidence = results.provenance.confidence
    figures = [draw_charts(one, language, confidence) for one in results.evaluations]
    script = (TEMPLATES / "html" / "sort.js").read_text(encoding="utf-8")
    # Templates get plain data and these few functions: nothing that leads to a file.
    context = {
        "report": build_report(results, figures, language, manifest.paper),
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
