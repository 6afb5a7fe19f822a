from datetime import timedelta

import pytest

from tests.manifest.loading import BINARY, TWO_MODELS, assert_refused, evaluation, load, problems


@pytest.mark.parametrize(
    ("key", "typed", "expected"),
    [
        ("accent", '"#0B5394"', "#0b5394"),
        ("accent", "f80", "#ff8800"),
        ("accent", "Teal", "#008080"),
        ("locale", "es-mx", "es_MX"),
        ("confidence", "0.9", 0.9),
        ("title", "Run of {date}", "Run of 2025-03-09"),
        ("rules", "{perfect_score: false}", {"perfect_score": "off"}),
        ("engine", "dask", "dask"),
    ],
)
def test_report_values(key, typed, expected):
    assert getattr(load(f"{BINARY}{key}: {typed}"), key) == expected


@pytest.mark.parametrize(
    ("key", "typed", "expected"),
    [
        ("max_age", "36h", timedelta(hours=36)),
        ("max_age", "1.5 days", timedelta(hours=36)),
        ("max_age", "90m", timedelta(minutes=90)),
        ("max_age", "2w", timedelta(days=14)),
        ("slices", "region", ("region",)),
        ("slices", "[b, a, b]", ("b", "a")),
        ("slices", "", ()),
        ("k", "20", (20,)),
        ("k", "[10, 3, 10]", (3, 10)),
        ("gain", "[0, 1, 7]", (0, 1, 7)),
    ],
)
def test_evaluation_values(key, typed, expected):
    assert getattr(evaluation(f"task: ranking\n{TWO_MODELS}{key}: {typed}"), key) == expected


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("primary_metirc: f1", ["'primary_metirc'", "Did you mean 'primary_metric'?"]),
        ("Title: x", ["Did you mean 'title'?"]),
        ("zzz: x", ["Choose from: title,"]),
        ("folder: /", ["'folder' is not a key"]),
        ("read: {delimeter: ;}", ["Did you mean 'delimiter'?"]),
        ("truth: {path: t.csv, table: x}", ["'table' is not a key"]),
        ("truth: {read: {sheet: a}}", ["`path` is missing", "`truth`"]),
        ("truth: [a.csv, b.csv]", ["`truth` is a list"]),
        ("confidence: 95", ["`confidence` is '95'", "0.999"]),
        ("threshold: nan", ["finite"]),
        ("threshold: 0,5", ["'0,5'", "a number, such as 0.85"]),
        ("max_missing: 5", ["`max_missing`", "equal to 1"]),
        ("expected_rows: 0", ["`expected_rows`"]),
        ("seed: -1", ["`seed`"]),
        ("paper: letter", ["Did you mean 'Letter'?"]),
        ("accent: red;}body{display:none", ["`accent`", "colour"]),
        ("locale: xx_YY", ["`locale`", "es_MX"]),
        ("max_age: 36", ["`max_age`", "unit"]),
        ("max_age: 1M", ["`max_age`"]),
        ("max_age: 999999999w", ["`max_age`"]),
        ("read: {encoding: base64}", ["`encoding`", "utf-8"]),
        ("read: {delimiter: '||'}", ["`delimiter`", "one character"]),
        ("classes: [1, 1.0]", ["`classes`", "repeated"]),
        ("classes: [a]", ["`classes`", "at least 2"]),
        ("costs: {false_positive: 1}", ["`false_negative` is missing"]),
        ("costs: {false_positive: -1, false_negative: 1}", ["`false_positive` is '-1'"]),
        ("costs: {false_positive: 0, false_negative: 0}", ["both `costs` are 0"]),
        ("engine: spark", ["`engine`", "local, dask"]),
        ("name: ' '", ["`name`", "blank"]),
        (f"title: {'x' * 301}", ["limit of 300 characters"]),
        ("k: 5", ["`k` does not apply to the binary task"]),
        ("columns: {query: q}", ["'query'", "not a role of the binary task"]),
        ("columns: {lable: y}", ["Did you mean 'label'?"]),
        ("columns: {outcome: label}", ["The role comes first: {label: 'outcome'}"]),
        ("columns: {id: [a, b]}", ["`id`", "one column"]),
        ("baseline: odl", ["'odl'", "Did you mean 'old'?"]),
        ("positive: c\nclasses: [a, b]", ["`positive` is 'c'", "a, b"]),
    ],
)
def test_each_mistake_gets_one_message_with_its_line(line, words):
    assert_refused(f"{BINARY}{line}\n", "m.yaml, line 3: ", *words)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        (TWO_MODELS, ["`task` is missing", "binary, multiclass"]),
        (f"task: binray\n{TWO_MODELS}", ["line 1", "Did you mean 'binary'?"]),
        ("task: binary", ["`models` is missing"]),
        ("task: binary\nmodels: []", ["line 2", "`models` is empty"]),
        ("task: binary\nmodels: [a.csv]", ["'a.csv'", "{name: ..., predictions: ...}"]),
        ("task: binary\nmodels:\n- name: a", ["line 3", "`predictions` is missing"]),
        ("task: binary\nmodels:\n- {name: a, predictons: a}", ["Did you mean 'predictions'?"]),
        (BINARY.replace("name: new", "name: old"), ["another model", "'old'"]),
        (f"task: ranking\n{TWO_MODELS}k: [0]", ["line 3", "an entry of `k` is '0'"]),
        (f"task: multiclass\n{TWO_MODELS}columns: {{probabilities: [a, b]}}", ["order"]),
        (f"task: multiclass\n{TWO_MODELS}columns: {{probabilities: {{class}}}}", ["quotes"]),
        (f"task: multiclass\n{TWO_MODELS}columns: {{probabilities: {{a: p, b: p}}}}", ["'p'"]),
    ],
)
def test_mistakes_in_the_task_and_models(typed, words):
    assert_refused(typed, *words)


def test_all_problems_come_at_once_in_line_order():
    found = problems("""\
        task: binary
        baseline: nobody
        paper: A3
        models:
          - {name: a, predictions: a.csv, colums: {label: y}}
        max_age: soon
        gates:
          - {metric: auc}
    """)
    assert [problem.partition(":")[0] for problem in found] == [
        f"m.yaml, line {line}" for line in (2, 3, 5, 6, 8)
    ]


def test_a_faulty_model_does_not_make_the_baseline_look_wrong():
    assert_refused("task: binary\nbaseline: a\nmodels: [{name: a}]", "`predictions` is missing")


def test_control_characters_never_reach_a_message():
    found = problems("""
        task: binary
        "\\e[2J": x
        baseline: "\\e[1m"
        columns: {"\\e[3m": label}
        models: [{name: "\\e[31m", predictions: a.csv}]
    """)
    assert len(found) == 3
    assert "".join(found).isprintable()
