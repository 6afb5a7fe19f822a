"""Opening files as a manifest would, and getting their rows back as plain Python."""

import datetime

import pyarrow as pa
import pytest

from reportgen.errors import InputError
from reportgen.manifest.loader import load_manifest
from reportgen.reading.frame import PART, ROW
from reportgen.reading.inputs import open_inputs


def inputs_of(folder, predictions="m.csv", task="binary", **settings):
    settings.setdefault("models", [{"name": "m", "predictions": predictions}])
    date = datetime.date(2025, 1, 1)
    manifest = load_manifest({"task": task, **settings}, date=date, folder=folder)
    return open_inputs(manifest.evaluations[0], folder)


def rows_of(source):
    table = pa.concat_tables(source.read(part) for part in range(source.part_count))
    return table.drop_columns([PART, ROW]).to_pydict()


def read(folder, content=None, name="m.csv", task="binary", **settings):
    """One model's columns by role. `content` is text or bytes to save first."""
    if content is not None:
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return rows_of(inputs_of(folder, name, task, **settings).models[0])


def refusal(*arguments, **settings):
    with pytest.raises(InputError) as caught:
        read(*arguments, **settings)
    return str(caught.value)
