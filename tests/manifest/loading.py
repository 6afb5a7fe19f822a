import datetime
import tempfile
import textwrap
from pathlib import Path

import pytest

from reportgen.errors import InputError
from reportgen.manifest.loader import load_manifest

DAY = datetime.date(2025, 3, 9)
TWO_MODELS = "models: [{name: old, predictions: old.csv}, {name: new, predictions: new.csv}]\n"
BINARY = "task: binary\n" + TWO_MODELS


def load(typed):
    """A manifest from YAML text, from a file's bytes or from a dict."""
    if isinstance(typed, dict):
        return load_manifest(typed, date=DAY)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "m.yaml")
        path.write_bytes(typed if isinstance(typed, bytes) else textwrap.dedent(typed).encode())
        return load_manifest(path, date=DAY)


def evaluation(typed):
    (only,) = load(typed).evaluations
    return only


def problems(typed):
    """The messages, from the file's name on."""
    with pytest.raises(InputError) as caught:
        load(typed)
    return [problem[max(problem.find("m.yaml"), 0) :] for problem in caught.value.problems]


def assert_refused(typed, *words):
    (problem,) = problems(typed)
    assert [word for word in words if word not in problem] == [], problem
