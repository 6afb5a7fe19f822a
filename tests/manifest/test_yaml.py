import pytest

from reportgen.errors import InputError
from reportgen.manifest import limits
from reportgen.manifest.loader import load_manifest
from tests.manifest.loading import BINARY, DAY, assert_refused, evaluation, load, problems


@pytest.mark.parametrize("text", ["no", "null", "~", "007", "1.10", "1e3", "12:30", "2025-01-01"])
def test_names_and_labels_stay_as_typed(text):
    loaded = evaluation(f"""
        task: binary
        positive: {text}
        baseline: {text}
        models:
          - name: {text}
            predictions: {text}
            where:
              {text}: {text}
    """)
    (model,) = loaded.models
    assert {loaded.positive, loaded.baseline, model.name, model.predictions.path} == {text}
    assert model.where == {text: text}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_files_from_any_editor(encoding, newline):
    typed = f"---\n{BINARY}positive: sí\n---\n".replace("\n", newline)
    assert evaluation(typed.encode(encoding)).positive == "sí"


def test_the_encoding_of_the_inputs_is_not_the_manifest_s():
    assert evaluation(f"read: {{encoding: cp1252}}\n{BINARY}positive: sí\n").positive == "sí"


def test_a_control_character_is_told_by_its_line():
    assert_refused(f"title: {'é' * 90}\n{BINARY}positive: \x07\n\n\n", "line 4", "control")


def test_accents_stored_apart_are_composed_as_in_cells():
    assert evaluation(f"{BINARY}positive: si\u0301\n").positive == "sí"


def test_anchors_and_merges():
    _, second = evaluation("""
        task: binary
        models:
          - &first {name: a, predictions: all.csv, threshold: 0.3}
          - {<<: *first, name: b}
    """).models
    assert (second.name, second.predictions.path, second.threshold) == ("b", "all.csv", 0.3)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("task: binary", ["'task' is repeated from line 1"]),
        ("truth: {date}/truth.csv", ["quotes"]),
        ("truth: {path: ${DATA}/truth.csv}", ["quotes"]),
        ("truth: *.csv", ["quotes"]),
        ("truth: *csv", ["no anchor", "quotes"]),
        ('truth: "C:\\Users\\data.csv"', ["backslash"]),
        ("\ttitle: x", ["tabs"]),
        ("title: Review: March", ["colon"]),
        ("title: {date}", ["`title`", "quotes"]),
        ("title: !!python/name:len x", ["tag"]),
        ("accent: #0b5394", ["comment", "Quote"]),
        ("? [a]\n: b", ["plain text"]),
        ("<<: 3", ["alias"]),
        ("--- {title: x}", ["second YAML document"]),
        ("slices: &loop [*loop]", ["no anchor 'loop'"]),
    ],
)
def test_yaml_traps_are_explained(line, words):
    assert_refused(f"{BINARY}{line}\n", "m.yaml, line 3", *words)


@pytest.mark.parametrize("content", ["", "# Nothing yet", "id,label\n1,0\n", "- a\n"])
def test_something_else_given_as_a_manifest(content):
    assert_refused(content, "not a manifest", "reportgen init")


@pytest.mark.parametrize("name", ["absent.yaml", "."])
def test_a_path_that_is_no_file(tmp_path, name):
    with pytest.raises(InputError, match="cannot be read"):
        load_manifest(tmp_path / name, date=DAY)


def test_size_limit():
    padded = BINARY + "#" * (limits.SIZE - len(BINARY))
    assert load(padded).evaluations
    assert_refused(padded + "#", "1,000,000 bytes")


def test_nesting_limit():
    assert_refused("slices: " + "[" * 30 + "]" * 30, "nested more than 20")
    assert_refused("slices: " + "[" * 500_000, "nest")


def test_aliases_count_at_their_full_size():
    levels = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 15)]
    assert_refused("\n".join(["l0: &l0 x", *levels]), "aliases")


def test_model_limit():
    def with_models(count):
        models = "".join(f"- {{name: m{n}, predictions: a.csv}}\n" for n in range(count))
        return f"task: binary\nmodels:\n{models}"

    assert len(evaluation(with_models(limits.MODELS)).models) == limits.MODELS
    assert_refused(with_models(limits.MODELS + 1), "line 2", "`models`", "limit of 200")


def test_evaluation_limit():
    listed = "".join(f"- name: e{n}\n" for n in range(limits.EVALUATIONS + 1))
    assert_refused(f"{BINARY}evaluations:\n{listed}", "line 3", "limit of 100")


def test_a_flood_of_problems_is_cut_short():
    found = problems(BINARY + "".join(f"key{n}: x\n" for n in range(5000)))
    assert len(found) == limits.PROBLEMS + 1
    assert "stopped" in found[-1]


def test_shared_defaults_count_once_for_each_evaluation():
    listed = "".join(f"- name: e{n}\n" for n in range(limits.EVALUATIONS))
    classes = ",".join(map(str, range(5000)))
    assert_refused(f"{BINARY}classes: [{classes}]\nevaluations:\n{listed}", "fewer defaults")
