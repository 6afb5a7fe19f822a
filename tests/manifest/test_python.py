from datetime import timedelta
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from tests.manifest.loading import assert_refused, evaluation, load

MODEL = {"name": "a", "predictions": "a.csv"}


def test_python_values_mean_what_their_yaml_would():
    from_python = load(
        {
            "task": "binary",
            "positive": True,
            "classes": np.array([False, True]),
            "baseline": None,
            "threshold": np.float64(0.1) + 0.2,
            "max_age": timedelta(hours=36),
            "slices": pd.Index(["region"]),
            "rules": {"perfect_score": False},
            "gates": ({"metric": "auc", "min": 1, "confident": True},),
            "models": [{"name": 7, "predictions": Path("a.csv"), "where": {"fold": np.int8(1)}}],
        }
    )
    from_yaml = load("""
        task: binary
        positive: true
        classes: [false, true]
        threshold: 0.30000000000000004
        max_age: 36h
        slices: region
        rules: {perfect_score: off}
        gates: {metric: auc, min: 1, confident: true}
        models: {name: 7, predictions: a.csv, where: {fold: 1}}
    """)
    assert from_python.evaluations == from_yaml.evaluations
    assert from_python.rules == from_yaml.rules


@pytest.mark.parametrize("make", [pd.DataFrame, pa.table])
def test_a_table_stands_for_a_file(make):
    table = make({"label": [0, 1]})
    typed = {"task": "binary", "truth": table, "models": [{"name": "a", "predictions": table}]}
    loaded = evaluation(typed)
    assert loaded.truth.table is loaded.models[0].predictions.table is table


def test_a_mistake_is_located_by_its_keys():
    typed = {"task": "binary", "models": [MODEL, {**MODEL, "name": "b", "threshold": "high"}]}
    assert_refused(typed, "manifest, models[1].threshold: ", "'high'")


@pytest.mark.parametrize("key", ["title", "task", "models", "columns", "evaluations", "history"])
def test_a_table_in_the_wrong_place(key):
    assert_refused({"task": "binary", "models": MODEL, key: pd.DataFrame({"a": [1]})}, f"`{key}`")


def test_a_dict_that_holds_itself():
    typed = {"task": "binary"}
    typed["evaluations"] = [typed]
    assert_refused(typed, "nested")
