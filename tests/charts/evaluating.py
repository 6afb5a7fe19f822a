"""Small evaluations, from columns in memory to results with charts."""

import datetime

import pandas as pd

from reportgen.engines import open_engine
from reportgen.evaluation import evaluate
from reportgen.manifest.loader import load_manifest
from reportgen.reading.inputs import open_inputs
from reportgen.render.charts import draw_charts
from reportgen.render.language import Language


def evaluated_manifest(source):
    manifest = load_manifest(source, date=datetime.date(2025, 6, 1))
    evaluation = manifest.evaluations[0]
    with open_engine(manifest, lambda *_: None) as engine:
        inputs = open_inputs(evaluation, manifest.folder)
        return evaluate(evaluation, inputs, manifest, engine, with_charts=True)


def evaluated(task, cases, outputs, **settings):
    """`cases` are the columns that the models share, and `outputs` each model's own."""

    models = [
        {"name": name, "predictions": pd.DataFrame({**cases, **columns})}
        for name, columns in outputs.items()
    ]
    return evaluated_manifest({"task": task, "models": models, **settings})


def chart(result, chart_id):
    return next(chart for chart in result.charts if chart.id == chart_id)


def figures(result, language="en"):
    drawn = draw_charts(result, Language(language), 0.95)
    every = (drawn.differences, *drawn.task, drawn.slices, drawn.trend)
    return {figure.id: figure for figure in every if figure}
