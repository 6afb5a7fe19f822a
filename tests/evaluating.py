"""Evaluating small tables, or files, by the real pipeline."""

import datetime
import string
import warnings
from pathlib import Path

import numpy as np
import pyarrow as pa
import pytest

from reportgen import evaluation
from reportgen.engines import open_engine
from reportgen.errors import InputError
from reportgen.manifest.loader import load_manifest
from reportgen.reading.inputs import open_inputs

WEIGHTED = {"weight": "weight"}


def source(given):
    """A dict of columns as a table, or a path as it is typed."""
    return str(given) if isinstance(given, Path) else pa.table(given)


def manifest_of(task, *predictions, each=(), truth=None, **settings):
    """The models are called a, b, c... and `each` holds their own settings, in that order."""
    models = [
        {"name": name, "predictions": source(given)}
        for name, given in zip(string.ascii_lowercase, predictions, strict=False)
    ]
    for model, own in zip(models, each, strict=False):
        model.update(own)
    typed = {"task": task, "models": models, **settings}
    if truth is not None:
        typed["truth"] = source(truth)
    return load_manifest(typed, date=datetime.date(2025, 1, 1), folder=Path())


def evaluate(task, *predictions, **settings):
    """A warning from NumPy, which a user would see in the terminal, is an error here."""
    manifest = manifest_of(task, *predictions, **settings)
    (lone,) = manifest.evaluations
    with warnings.catch_warnings(), open_engine(manifest, lambda *progress: None) as engine:
        warnings.simplefilter("error", RuntimeWarning)
        inputs = open_inputs(lone, manifest.folder)
        return evaluation.evaluate(lone, inputs, manifest, engine, with_charts=False)


def refusal(task, *predictions, **settings):
    with pytest.raises(InputError) as raised:
        evaluate(task, *predictions, **settings)
    return str(raised.value)


def values(measured):
    """Of a model, a slice or the naive reference; of an evaluation, its first model's."""
    metrics = measured.models[0].metrics if hasattr(measured, "models") else measured.metrics
    return {name: metric.value for name, metric in metrics.items()}


def measure(task, *predictions, **settings):
    return values(evaluate(task, *predictions, **settings))


def close_to(expected, rel=1e-9):
    """Of a number or None, or a list or dict of them."""
    if isinstance(expected, dict):
        return {name: close_to(number, rel) for name, number in expected.items()}
    if isinstance(expected, list):
        return [close_to(number, rel) for number in expected]
    return None if expected is None else pytest.approx(expected, rel=rel, abs=rel / 100)


def findings(result, rule):
    return [finding for finding in result.findings if finding.rule == rule]


def take(table, rows):
    return {name: np.asarray(column)[rows] for name, column in table.items()}


def only(table, *names):
    return {name: table[name] for name in names}


def without(table, *names):
    return {name: column for name, column in table.items() if name not in names}


def classed(label, *wrong):
    """A model of 0/1 labels that is right but for these rows or ranges of rows."""
    prediction = np.array(label)
    for rows in wrong:
        prediction[rows] = 1 - prediction[rows]
    return {"label": label, "prediction": prediction}
