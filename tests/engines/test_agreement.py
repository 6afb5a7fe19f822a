"""A cluster of separate processes gives the in-process engine's whole result."""

import numpy as np
import pyarrow as pa
import pytest

from reportgen.tasks import TASKS
from tests.engines.comparing import differences, on_both, run
from tests.engines.synthetic import predictions, save, shuffled, with_column
from tests.evaluating import WEIGHTED, values
from tests.metrics.drawing import SETTINGS


@pytest.mark.parametrize("task", TASKS)
def test_every_number_agrees(task, address, tmp_path):
    first, second = predictions(task, 2000)
    files = save(tmp_path / "a", first, 2), save(tmp_path / "b", shuffled(second)[20:], 3)
    settings = {**SETTINGS.get(task, {}), "slices": ["region"]}
    settings["columns"] = settings.get("columns", {}) | WEIGHTED

    local, spread, steps = on_both(address, task, *files, size="150kB", **settings)

    assert steps["Measuring"] > 1
    assert spread.data.partitioned
    assert spread.charts
    assert spread.data.unpredicted_rows == 20
    assert len(spread.models[0].slices) == 4
    assert differences(local, spread) == {}


@pytest.mark.parametrize("task", ["anomaly", "multiclass", "regression", "similarity"])
def test_order_metrics_agree_past_the_sampled_grid(task, address, tmp_path):
    """Both classes of the anomalies, and the other tasks' rows, outnumber the grid's sample."""
    (table,) = predictions(task, 900_000 if task == "anomaly" else 280_000, models=1)
    file = save(tmp_path / "a", table, 2)
    settings = {**SETTINGS.get(task, {}), "slices": ["age"], "with_charts": False}

    local = run(task, file, **settings).models[0]
    spread = run(task, file, address=address, size="16MB", **settings).models[0]

    assert differences(local.metrics, spread.metrics) == {}
    slices = [{part.value: part for part in model.slices} for model in (local, spread)]
    assert differences(*slices) == {}
    if task == "anomaly":
        for name, part in [(None, local), *slices[0].items()]:
            rate = values(slices[1].get(name, spread))["detection_rate@10"]
            assert 0 < rate == values(part)["detection_rate@10"] < 1


@pytest.mark.parametrize("task", ["binary", "multiclass", "regression", "similarity"])
def test_order_metrics_agree_in_each_of_many_slices(task, address, tmp_path):
    """One slice outnumbers the whole sample, five their own shares of it, and the rest neither."""
    sizes = [270_000, *[12_000] * 5, *[40] * 194]
    (table,) = predictions(task, sum(sizes), models=1)
    shops = np.repeat([f"shop {number}" for number in range(len(sizes))], sizes)
    file = save(tmp_path / "a", with_column(table, "shop", shops), 2)
    settings = {**SETTINGS.get(task, {}), "slices": ["shop"], "with_charts": False}

    local = run(task, file, **settings).models[0]
    spread = run(task, file, address=address, size="16MB", **settings).models[0]

    assert len(spread.slices) == len(sizes)
    assert differences(local, spread) == {}


@pytest.mark.parametrize("strain", ["ties", "weights"])
def test_spearman_agrees_where_few_rows_decide_it(strain, address, tmp_path):
    random, rows = np.random.default_rng(0), 300_000
    gold, noise = random.normal(size=(2, rows))
    varies = random.random(rows) < (0.005 if strain == "ties" else 1)
    weight = random.lognormal(0, 3 if strain == "weights" else 0, rows)
    table = pa.table(
        {"label": gold * varies, "prediction": (gold + noise) * varies, "weight": weight}
    )
    file, settings = save(tmp_path / "a", table, 2), {"columns": WEIGHTED, "with_charts": False}

    local, spread, _ = on_both(address, "similarity", file, size="4MB", **settings)

    assert differences(local, spread) == {}


def test_macro_auc_agrees_in_small_slices_with_rare_classes(address, tmp_path):
    random, rows, classes = np.random.default_rng(0), 20_000, 20
    shares = 1 / np.arange(1, classes + 1) ** 2
    label = random.choice(classes, rows, p=shares / shares.sum())
    odds = np.exp(random.normal(size=(classes, rows)) + 1.5 * np.eye(classes)[label].T)
    columns = {f"probability_{code}": own for code, own in enumerate(odds / odds.sum(axis=0))}
    slices = {name: random.integers(20, size=rows).astype(str) for name in "stu"}
    file = save(tmp_path / "a", pa.table({"label": label} | columns | slices), 2)

    local, spread, _ = on_both(
        address, "multiclass", file, size="4MB", slices=list(slices), with_charts=False
    )

    assert differences(local, spread) == {}
