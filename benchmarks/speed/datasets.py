"""Prediction files and their manifest, made once and kept."""

import hashlib
import inspect
from dataclasses import replace
from pathlib import Path

import yaml

from benchmarks.speed import formats, synthetic
from benchmarks.speed.options import Options
from benchmarks.speed.synthetic import Shape

_LEAST_ROWS = 500
_LEAST_ROWS_PER_CLASS = 5


def manifest_for(shape: Shape, options: Options, file_format: str = "CSV") -> Path:
    """The models' files lie beside it, as `model-1.csv` and so on."""
    least = max(_LEAST_ROWS, _LEAST_ROWS_PER_CLASS * shape.classes)
    shape = replace(shape, rows=max(round(shape.rows * options.scale), least))
    # The code is part of the key, so that a change to it leaves no stale data in use.
    recipe = (shape, file_format, *map(inspect.getsource, (synthetic, formats, _write)))
    key = hashlib.sha256(repr(recipe).encode()).hexdigest()[:8]
    manifest = options.folder / "data" / f"{shape.task}-{shape.rows}-{key}" / "manifest.yaml"
    if not manifest.exists():
        _write(shape, file_format, manifest)
    return manifest


def _write(shape: Shape, file_format: str, manifest: Path) -> None:
    manifest.parent.mkdir(parents=True, exist_ok=True)
    suffix, write = formats.FORMATS[file_format]
    settings = {"title": "Synthetic data", **synthetic.settings(shape), "baseline": "model-1"}
    models = []
    for number, table in enumerate(synthetic.predictions(shape), 1):
        name = f"model-{number}"
        write(table, manifest.with_name(f"{name}.{suffix}"))
        models.append({"name": name, "predictions": f"{name}.{suffix}"})
    if file_format == "TREC":
        settings["truth"] = "judgements.qrels"
        formats.write_trec_judgements(table, manifest.with_name(settings["truth"]))
    manifest.write_text(yaml.safe_dump(settings | {"models": models}, sort_keys=False))
