"""The report as one HTML file that needs nothing else."""

import base64
import hashlib

from jinja2 import Template
from markupsafe import Markup

from reportgen.errors import InputError
from reportgen.manifest.settings import Manifest
from reportgen.render.charts import draw_charts
from reportgen.render.document.report import build_report
from reportgen.render.language import Language
from reportgen.render.templating import PAGE, blaming_templates, environment_for, their_style
from reportgen.render.theme import font_faces, theme_of
from reportgen.resources import TEMPLATES
from reportgen.results.report import Results


def check_customisation(manifest: Manifest) -> None:
    """Raise now, before any long work, if the logo or the templates are at fault."""
    theme_of(manifest)
    if manifest.templates is not None:
        _template(manifest)


def render_html(results: Results, manifest: Manifest, language: Language) -> str:
    confidence = results.provenance.confidence
    figures = [draw_charts(evaluation, language, confidence) for evaluation in results.evaluations]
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
    template = _template(manifest)
    with blaming_templates(manifest):
        return template.render(context, their_style=their_style(template.environment))


def _template(manifest: Manifest) -> Template:
    environment = environment_for(manifest)
    with blaming_templates(manifest):
        ours = environment.get_template(f"reportgen/{PAGE}")
        template = environment.select_template([PAGE, ours])
    # Jinja would pass over a misspelt block in silence.
    if unknown := sorted(template.blocks.keys() - ours.blocks.keys()):
        raise InputError(
            f"{manifest.templates}/{PAGE}: there is no block `{unknown[0]}`; "
            f"the blocks are {', '.join(sorted(ours.blocks))}."
        )
    return template
