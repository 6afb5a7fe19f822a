"""Whatever is done to a manifest, loading ends in settings or in an InputError."""

import copy

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from reportgen.errors import InputError
from reportgen.manifest.schema import json_schema
from reportgen.resources import SAMPLE_DATA
from tests.manifest.loading import load
from tests.manifest.test_defaults import LAYERED

TEXTS = [LAYERED, *(path.read_text() for path in sorted(SAMPLE_DATA.glob("*/manifest.yaml")))]
TREES = [yaml.safe_load(text) for text in TEXTS]
SCHEMA = json_schema()
KEYS = sorted({key for kind in (SCHEMA, *SCHEMA["$defs"].values()) for key in kind["properties"]})
WORDS = ["", "0", "-1", "1e999", "off", "binary", "ranking", "auc", "ndcg@0", "f1@", "previous"]
WORDS += ["${}", "{date:%}", "\0", "\ud800", "é", "<<", "<text>", "9" * 5000, "perfect_score"]
SYNTAX = [*"{}[]:,-#&*!|>'\"%@?\t\n \0\xff", "<<: ", "&a ", "*a", "---\n", "\\U", "%YAML 9.9\n"]

keys = st.sampled_from(KEYS + WORDS)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.binary(max_size=2) | keys,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3),
    max_leaves=5,
)
quickly = settings(max_examples=300, derandomize=True, deadline=None, database=None)


def assert_loads_or_explains(typed):
    try:
        manifest = load(typed)
    except InputError as error:
        assert error.problems
        assert all(problem.isprintable() and len(problem) < 1500 for problem in error.problems)
    else:
        assert manifest.evaluations
        assert all(evaluation.models for evaluation in manifest.evaluations)


def containers(node):
    if isinstance(node, dict | list):
        yield node
        for child in node.values() if isinstance(node, dict) else node:
            yield from containers(child)


@quickly
@given(st.sampled_from(TEXTS), st.data())
def test_damaged_text(text, data):
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.integers(0, len(text)))
        end = start + data.draw(st.integers(0, 12))
        text = text[:start] + data.draw(st.sampled_from(SYNTAX + KEYS[:10])) + text[end:]
    assert_loads_or_explains(text.encode("latin-1"))


@quickly
@given(st.sampled_from(TREES), st.data())
def test_values_of_any_shape_in_any_place(tree, data):
    tree = copy.deepcopy(tree)
    for _ in range(data.draw(st.integers(1, 3))):
        node = data.draw(st.sampled_from([tree, *containers(tree)]))
        if isinstance(node, list):
            node.append(data.draw(values))
        else:
            node[data.draw(st.sampled_from([*node, "name"]) | keys)] = data.draw(values)
    assert_loads_or_explains(tree)
    assert_loads_or_explains(yaml.safe_dump(tree).encode())
