"""One manifest on both engines, and where the results differ."""

import math
from dataclasses import fields, is_dataclass

import dask
import numpy as np

from reportgen import evaluation
from reportgen.engines import open_engine
from reportgen.reading.inputs import open_inputs
from tests.evaluating import manifest_of

ORDER_METRICS = {"auc", "aucpr", "ks", "macro_auc", "median_ae", "spearman"}


def run(task, *files, address=None, size="100kB", on_step=None, with_charts=True, **settings):
    """On the cluster at `address`, in partitions of that `size`; with none, in this process."""
    chosen = {"dask": address} if address else "local"
    manifest = manifest_of(task, *files, engine=chosen, **settings)
    (only,) = manifest.evaluations
    inputs = open_inputs(only, manifest.folder)
    with (
        dask.config.set({"reportgen.partition-size": size}),
        open_engine(manifest, on_step or (lambda *progress: None)) as engine,
    ):
        return evaluation.evaluate(only, inputs, manifest, engine, with_charts=with_charts)


def on_both(address, task, *files, **settings):
    """The two results, and how much the cluster finished of each step."""
    steps = {}

    def note(step, done, total):
        steps[step] = max(done, steps.get(step, 0))

    local = run(task, *files, **settings)
    return local, run(task, *files, address=address, on_step=note, **settings), steps


def leaves(value, path=()):
    """Every number and word, by its path. Slices go by name, as near ties may swap places."""
    if is_dataclass(value):
        own = {field.name: getattr(value, field.name) for field in fields(value)}
        if "slices" in own:
            own["slices"] = {(part.column, part.value): part for part in own["slices"]}
        value, path = own, (*path, *([own["metric"]] if "metric" in own else []))
    if isinstance(value, np.ndarray):
        value = value.tolist()
    if isinstance(value, tuple | list):
        value = dict(enumerate(value))
    if not isinstance(value, dict):
        return {path: value}
    return {at: leaf for key in value for at, leaf in leaves(value[key], (*path, key)).items()}


def differences(local, spread):
    ours, theirs = leaves(local), leaves(spread)
    return {
        path: (ours.get(path), theirs.get(path))
        for path in ours | theirs
        if not _agree(path, ours.get(path), theirs.get(path))
    }


def _agree(path, ours, theirs):
    if path == ("data", "partitioned"):
        return True
    if not (isinstance(ours, float) and isinstance(theirs, float)):
        return ours == theirs
    if math.isnan(ours) and math.isnan(theirs):
        return True
    tolerance = 1e-5 if ORDER_METRICS.intersection(path) else 1e-9
    return math.isclose(ours, theirs, rel_tol=tolerance, abs_tol=tolerance)
