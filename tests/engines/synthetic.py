"""Two models' predictions, saved as folders of Parquet parts."""

import numpy as np
import pyarrow as pa
from pyarrow import parquet

from tests.metrics.drawing import draw


def predictions(task, rows, models=2):
    """A table for each model, with a `weight`, a `region` that has gaps, and an `age`."""
    tables = [draw(task, rows, model=model, weighted=True).table for model in range(models)]
    weight, region = tables[0]["weight"], tables[0]["region"]
    slices = {"region": pa.array(region, mask=weight < 0.3), "age": 18 + 20 * weight}
    return [pa.table(table | slices) for table in tables]


def shuffled(table, seed=1):
    return table.take(np.random.default_rng(seed).permutation(len(table)))


def save(folder, table, parts):
    """In so many even parts, or cut at these rows."""
    cuts = np.linspace(0, len(table), parts + 1)[1:-1] if isinstance(parts, int) else parts
    return save_parts(folder, [table.take(rows) for rows in _split(len(table), cuts)])


def _split(rows, cuts):
    return np.split(np.arange(rows), np.array(cuts, dtype=int))


def save_parts(folder, tables):
    folder.mkdir()
    for part, table in enumerate(tables):
        parquet.write_table(table, folder / f"part-{part}.parquet")
    return folder


def with_column(table, name, values):
    return pa.table(dict(zip(table.column_names, table.columns, strict=True)) | {name: values})
