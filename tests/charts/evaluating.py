"""Small evaluations, from columns in memory to results with charts."""

import datetime
import warnings
from xml.etree import ElementTree

import pyarrow as pa

from reportgen.engines import open_engine
from reportgen.evaluation import evaluate
from reportgen.manifest.loader import load_manifest
from reportgen.reading.inputs import open_inputs
from reportgen.render.charts import draw_charts
from reportgen.render.language import Language


def evaluated_manifest(source):
    manifest = load_manifest(source, date=datetime.date(2025, 6, 1))
    (lone,) = manifest.evaluations
    with open_engine(manifest, lambda *_: None) as engine, warnings.catch_warnings():
        warnings.filterwarnings("error", category=RuntimeWarning)
        return evaluate(
            lone, open_inputs(lone, manifest.folder), manifest, engine, with_charts=True
        )


def evaluated(task, cases, outputs, **settings):
    """`cases` are the columns that the models share, and `outputs` each model's own."""
    models = [{"name": name, "predictions": pa.table(cases | own)} for name, own in outputs.items()]
    return evaluated_manifest({"task": task, "models": models, **settings})


def chart(result, chart_id):
    return next(chart for chart in result.charts if chart.id == chart_id)


def line(result, chart_id, name):
    lines = (series for panel in chart(result, chart_id).panels for series in panel.series)
    return next(series for series in lines if series.name == name)


def figures(result, language="en"):
    drawn = draw_charts(result, Language(language), 0.95)
    every = (drawn.differences, *drawn.task, drawn.slices, drawn.trend)
    return {figure.id: figure for figure in every if figure}


def elements(figure, tag):
    return list(ElementTree.fromstring(figure.svg).iterfind(f"{{*}}{tag}"))


def labels(figure):
    return [element.text for element in elements(figure, "text")]
