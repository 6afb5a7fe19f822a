import re

import pytest
import yaml
from jsonschema import Draft202012Validator

from reportgen.manifest.schema import json_schema
from reportgen.resources import SAMPLE_DATA
from scripts import manifest_reference
from tests.manifest.loading import BINARY, load, problems

PAGE = manifest_reference.PAGE.read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)
SAMPLES = [path.read_text() for path in sorted(SAMPLE_DATA.glob("*/manifest.yaml"))]
SHORTHANDS = BINARY + "slices: a\npositive: 1\ntruth: {path: t, read: {names: y}}\nthreshold:"
EDITOR = Draft202012Validator(json_schema())


def test_the_schema_is_valid_and_describes_every_key():
    schema = json_schema()
    Draft202012Validator.check_schema(schema)
    for kind in (schema, *schema["$defs"].values()):
        assert [key for key, form in kind["properties"].items() if "description" not in form] == []


@pytest.mark.parametrize("typed", [*EXAMPLES, *SAMPLES, SHORTHANDS], ids=lambda text: text[:30])
def test_editors_and_the_loader_accept_the_same_manifests(typed, monkeypatch):
    monkeypatch.setenv("RUNS", "runs")
    assert load(typed).evaluations
    EDITOR.validate(yaml.safe_load(typed))


@pytest.mark.parametrize(
    "typed",
    [
        "task: binary",
        BINARY + "titel: x",
        BINARY + "paper: A3",
        BINARY + "confidence: 95",
        BINARY + "columns: {lable: y}",
        BINARY + "truth: {path: a, table: b}",
        BINARY + "gates: [{metric: auc, minimum: 0.5}]",
    ],
)
def test_editors_and_the_loader_refuse_the_same_manifests(typed):
    assert problems(typed)
    assert not EDITOR.is_valid(yaml.safe_load(typed))


def test_the_manuals_tables_are_current():
    assert manifest_reference.updated(PAGE) == PAGE, "Run python scripts/manifest_reference.py"


def test_the_manual_mentions_every_key():
    schema = json_schema()
    keys = {key for kind in (schema, *schema["$defs"].values()) for key in kind["properties"]}
    assert {key for key in keys if not re.search(rf"[`{{]{key}\b", PAGE)} == set()
