import pickle

from tests.manifest.loading import BINARY, TWO_MODELS, assert_refused, evaluation, load

LAYERED = """
    task: binary
    columns: {id: top_id, label: top_label, probability: top_p}
    read: {delimiter: tab, decimal: ","}
    threshold: 0.2
    evaluations:
      - name: first
        columns: {label: own_label}
        read: {encoding: cp1252}
        score_direction: lower
        truth: {path: truth.csv, read: {decimal: "."}}
        models:
          - {name: plain, predictions: a.csv}
          - name: particular
            predictions: {path: b.csv, read: {encoding: utf-16}}
            train_predictions: train.csv
            read: {delimiter: ;}
            threshold:
            score_direction: higher
            columns:
              score: margin
              probability:
"""


def test_a_model_inherits_from_both_levels():
    model = evaluation(LAYERED).models[0]
    assert model.columns == {"id": "top_id", "label": "own_label", "probability": "top_p"}
    assert (model.threshold, model.score_direction) == (0.2, "lower")
    read = model.predictions.read
    assert (read.delimiter, read.decimal, read.encoding) == ("\t", ",", "cp1252")


def test_a_model_overrides_and_clears_defaults():
    model = evaluation(LAYERED).models[1]
    assert model.columns == {"id": "top_id", "label": "own_label", "score": "margin"}
    assert (model.threshold, model.score_direction) == (None, "higher")
    test, train = model.predictions.read, model.train_predictions.read
    assert (test.delimiter, test.decimal, test.encoding) == (";", ",", "utf-16")
    assert (train.delimiter, train.encoding) == (";", "cp1252")


def test_truth_takes_the_evaluations_defaults():
    loaded = evaluation(LAYERED)
    assert loaded.columns["label"] == "own_label"
    assert (loaded.truth.read.delimiter, loaded.truth.read.decimal) == ("\t", ".")


def test_a_task_passes_over_shared_defaults_that_it_cannot_use():
    churn, spend = load(f"""
        positive: yes
        threshold: 0.4
        baseline: old
        columns: {{id: customer, probability: p}}
        {TWO_MODELS}
        evaluations:
          - {{name: churn, task: binary}}
          - {{name: spend, task: regression, baseline: }}
    """).evaluations
    assert (churn.positive, churn.baseline, churn.models[0].threshold) == ("yes", "old", 0.4)
    assert (spend.positive, spend.baseline, spend.models[0].threshold) == (None, None, None)
    assert churn.models[0].columns == {"id": "customer", "probability": "p"}
    assert spend.models[0].columns == {"id": "customer"}


def test_a_key_that_the_task_cannot_use_is_an_error_where_it_was_typed():
    assert_refused(f"{BINARY}evaluations:\n- {{name: a, noise: 0}}", "line 4", "only to clustering")
    on_a_model = "task: regression\nmodels:\n- {name: a, predictions: a, threshold: 1}"
    assert_refused(on_a_model, "line 3", "`threshold` does not apply")


def test_a_mistake_in_a_shared_default_is_told_once():
    assert_refused(f"{BINARY}max_age: x\nevaluations: [{{name: a}}, {{name: b}}]", "line 3")


def test_several_evaluations_need_distinct_names():
    assert_refused(f"{BINARY}evaluations:\n- name: a\n- name: a", "line 5", "another evaluation")
    assert_refused(f"{BINARY}evaluations:\n- name: a\n- seed: \n  name: b", "line 5", "'seed'")
    assert_refused(
        f"{BINARY}evaluations:\n- name: a\n- task: binary", "line 5", "`name` is missing"
    )


def test_a_lone_evaluation_is_named_after_its_task_and_not_the_title():
    assert evaluation(f"{BINARY}title: Monday").name == "binary"


def test_settings_can_be_sent_to_another_process():
    manifest = load(LAYERED)
    assert pickle.loads(pickle.dumps(manifest)) == manifest
