import pytest

from tests.manifest.loading import BINARY, assert_refused, evaluation


@pytest.mark.parametrize(
    ("gate", "words"),
    [
        ("{metric: auc}", ["needs a `metric` with `min`"]),
        ("{min: 0.5}", ["needs a `metric`"]),
        ("{metric: auc, min: }", ["needs a `metric` with `min`"]),
        ("{metric: auc, min: 0.9, max: 0.8}", ["above `max`"]),
        ("{metric: auc, max_drop: -0.1}", ["`max_drop` is '-0.1'"]),
        ("{metric: auc, max_drop: 0.1}", ["Set `baseline`"]),
        ("{metric: auc, max_drop: 0.1, against: previous}", ["Add `history"]),
        ("{metric: auc, min: 0.5, against: baseline}", ["no effect without `max_drop`"]),
        ("{metric: auc, min: 0.5, min_rows: 5}", ["no effect without `slice`"]),
        ("{metric: auc, min: 0.5, confident: yes, beyond_noise: yes}", ["Keep one"]),
        ("{metric: auc, min: 0.5, models: [nwe]}", ["'nwe'", "Did you mean 'new'?"]),
        ("{metric: auc, min: 0.5, models: []}", ["`models`", "at least 1"]),
        ("{findings: critical, slice: region}", ["`slice` does not go with `findings`"]),
    ],
)
def test_a_gate_that_makes_no_sense(gate, words):
    assert_refused(f"{BINARY}gates:\n- {{findings: critical}}\n- {gate}", "line 5", *words)


@pytest.mark.parametrize(
    "typed",
    [
        "task: binary\nmodels: {name: old, predictions: a}\ngates: {metric: auc, min: 0.5}",
        BINARY + "gates: {metric: auc, min: 0.5, models: old}",
    ],
)
def test_a_gate_that_could_never_fail_a_run(typed):
    assert_refused(f"{typed}\nbaseline: old", "line 3", "judges no model")


def test_each_bound_becomes_a_gate():
    gates = evaluation(f"""{BINARY}history: runs
gates: {{metric: auc, min: 0, max: 0.99, max_drop: 0, against: previous, models: new}}""").gates
    assert [(gate.min, gate.max, gate.max_drop, gate.against) for gate in gates] == [
        (0, None, None, "baseline"),
        (None, 0.99, None, "baseline"),
        (None, None, 0, "previous"),
    ]
    assert {gate.models for gate in gates} == {("new",)}


def test_a_gated_column_is_sliced():
    gates = "gates: [{metric: auc, min: 0.5, slice: a}, {metric: f1, min: 0.5, slice: b}]"
    assert evaluation(f"{BINARY}slices: [b]\n{gates}").slices == ("b", "a")
