from dataclasses import replace

import numpy as np
import pytest

from reportgen.history.recording import as_run
from reportgen.judging.gates import Past, apply_gates
from reportgen.judging.margins import drop
from reportgen.manifest.settings import Gate
from reportgen.results.judgements import Finding
from reportgen.results.metrics import MetricValue
from tests.made_results import METRICS, evaluation, model, paired, part


def judge(result, previous=None, **keys):
    gates = [Gate(**keys, **({"against": "previous"} if previous else {}))]
    past = previous and Past(
        as_run(result, gates, "2026-03-02"), as_run(previous, gates, "2026-03-01")
    )
    (outcome,) = apply_gates(result, gates, past).gates
    return outcome


@pytest.mark.parametrize(
    ("keys", "passed", "observed"),
    [
        ({"min": 0.85}, True, 0.85),
        ({"min": 0.8500001}, False, 0.85),
        ({"max": 0.85}, True, 0.85),
        ({"max": 0.84}, False, 0.85),
        ({"min": 0.84, "confident": True}, False, 0.82),
        ({"min": 0.82, "confident": True}, True, 0.82),
        ({"max": 0.86, "confident": True}, False, 0.87),
        ({"min": 0.86, "beyond_noise": True}, True, 0.87),
        ({"min": 0.88, "beyond_noise": True}, False, 0.87),
        ({"max": 0.83, "beyond_noise": True}, True, 0.82),
    ],
)
def test_a_bound_is_held_to_the_value_or_an_end_of_its_interval(keys, passed, observed):
    gate = judge(evaluation(model("new", auc=(0.85, 0.82, 0.87))), metric="auc", **keys)
    assert (gate.passed, gate.observed) == (passed, observed)
    assert gate.estimate == (None if observed == 0.85 else MetricValue(0.85, 0.82, 0.87))


@pytest.mark.parametrize(
    ("metric", "old", "new", "passed"),
    [
        ("auc", 0.81, 0.80, True),  # Over 0.01 in floating point.
        ("auc", 0.81, 0.7999, False),
        ("auc", 0.5, 0.9, True),
        ("rmse", 1.0, 1.02, False),
        ("rmse", 1.0, 0.5, True),
        ("bias", 0.1, -0.2, False),
        ("bias", -0.3, 0.2, True),
    ],
)
def test_a_drop_is_whichever_way_is_worse(metric, old, new, passed):
    result = evaluation(model("old", **{metric: old}), model("new", **{metric: new}))
    gate = judge(result, metric=metric, max_drop=0.01)
    assert (gate.passed, gate.model, gate.against) == (passed, "new", "old")


def test_rounding_does_not_excuse_a_metric_on_a_tiny_scale():
    assert not judge(evaluation(model("new", rmse=2e-15)), metric="rmse", max=1e-15).passed


@pytest.mark.parametrize(
    ("low", "high", "confident", "beyond_noise"),
    [(-0.02, -0.001, False, False), (-0.02, 0.001, False, True), (0.001, 0.02, True, True)],
)
def test_noise_is_judged_on_the_paired_difference(low, high, confident, beyond_noise):
    difference = (low + high) / 2
    result = evaluation(
        model("old", auc=(0.8, 0.7, 0.9)),
        model("new", auc=(0.8 + difference, 0.7, 0.9)),
        comparisons=(paired("auc", difference, low, high).reversed(),),
    )
    assert judge(result, metric="auc", max_drop=0, confident=True).passed == confident
    assert judge(result, metric="auc", max_drop=0, beyond_noise=True).passed == beyond_noise


def test_opposite_biases_of_one_size_are_no_clear_drop_and_no_sure_gain():
    result = evaluation(
        model("old", bias=(-1.0, -1.2, -0.8)),
        model("new", bias=(1.0, 0.8, 1.2)),
        comparisons=(paired("bias", 2.0, 1.99, 2.01),),
    )
    assert judge(result, metric="bias", max_drop=0, beyond_noise=True).passed
    assert judge(result, metric="bias", max_drop=0, confident=True).observed == pytest.approx(0.4)


def test_a_negative_bias_that_grows_is_a_clear_drop():
    result = evaluation(
        model("old", bias=(-1.0, -1.2, -0.8)),
        model("new", bias=(-1.1, -1.3, -0.9)),
        comparisons=(paired("bias", -0.1, -0.11, -0.09),),
    )
    gate = judge(result, metric="bias", max_drop=0, beyond_noise=True)
    assert (gate.passed, gate.observed) == (False, 0.09)


def test_the_interval_of_a_drop_between_independent_runs_covers_the_truth():
    values = np.random.default_rng(0).normal((0.80, 0.83), (0.01, 0.02), (4000, 2))
    drops = [
        drop(
            METRICS["auc"],
            MetricValue(now, now - 0.0196, now + 0.0196),
            MetricValue(was, was - 0.0392, was + 0.0392),
        )
        for now, was in values
    ]
    assert np.mean([d.low <= 0.03 <= d.high for d in drops]) == pytest.approx(0.95, abs=0.01)


@pytest.mark.parametrize(("old", "new"), [(0.8, None), (None, 0.8)])
def test_an_undefined_metric_fails(old, new):
    gate = judge(evaluation(model("old", auc=old), model("new", auc=new)), metric="auc", max_drop=1)
    assert (gate.passed, gate.note) == (False, "undefined")


def test_without_an_interval_nothing_is_sure_and_nothing_is_excused():
    result = evaluation(model("new", auc=0.8))
    assert not judge(result, metric="auc", min=0.5, confident=True).passed
    assert not judge(result, metric="auc", min=0.81, beyond_noise=True).passed
    assert judge(result, metric="auc", min=0.5, beyond_noise=True).note == "no_interval"


def test_the_baseline_is_held_to_bounds_apart_unless_it_is_named():
    result = evaluation(model("old", auc=0.7), model("new", auc=0.9))
    gates = [Gate(metric="auc", min=0.8), Gate(metric="auc", max_drop=0), Gate(findings="critical")]
    judged = apply_gates(result, gates)
    assert [(g.model, g.passed) for g in judged.gates] == [("new", True)] * 3
    assert [(g.model, g.kind, g.passed) for g in judged.baseline_gates] == [("old", "min", False)]
    named = apply_gates(result, [Gate(metric="auc", min=0.8, models=("old",))])
    assert ([g.passed for g in named.gates], named.baseline_gates) == ([False], ())


@pytest.mark.parametrize(
    ("finding", "level", "passed"),
    [
        (Finding("r", "critical", "new"), "critical", False),
        (Finding("r", "critical", None), "critical", False),
        (Finding("r", "critical", "old"), "critical", True),
        (Finding("r", "warning", "new"), "critical", True),
        (Finding("r", "critical", "new"), "warning", False),
        (Finding("r", "note", "new"), "warning", True),
    ],
)
def test_findings_count_from_the_named_severity(finding, level, passed):
    result = evaluation(model("old"), model("new"), findings=(finding,))
    assert judge(result, findings=level).passed == passed


def test_each_large_enough_slice_must_hold_and_the_worst_is_shown():
    slices = part("a", auc=0.69), part("b", 30, auc=0.6), part("c", 29, auc=0.1), part("d", auc=0.9)
    gate = judge(evaluation(model("new", *slices, auc=0.9)), metric="auc", min=0.7, slice="region")
    assert (gate.passed, gate.observed) == (False, 0.6)
    assert (gate.failed_slices, gate.unjudged_slices) == (("a", "b"), ("c",))


def test_a_gate_fails_if_no_slice_is_judged():
    result = evaluation(model("new", part("a", 5, auc=1), auc=1))
    gate = judge(result, metric="auc", min=0.7, slice="region")
    assert (gate.passed, gate.note) == (False, "no_slice_judged")


def test_a_slice_drops_from_the_same_slice_of_the_baseline():
    result = evaluation(
        model("old", part("a", auc=0.6), part("b", auc=0.95), auc=0.8),
        model("new", part("b", auc=0.9), part("a", auc=0.7), auc=0.85),
    )
    assert judge(result, metric="auc", max_drop=0.01, slice="region").failed_slices == ("b",)


@pytest.mark.parametrize(
    ("auc", "passed", "note"), [(0.6, True, "first_run"), (None, False, "undefined")]
)
def test_a_first_run_passes_if_it_has_a_value(auc, passed, note):
    gate = judge(evaluation(model("new", auc=auc)), metric="auc", max_drop=0, against="previous")
    assert (gate.passed, gate.note) == (passed, note)


LAST_NIGHT = evaluation(model("new", auc=0.9))
TONIGHT = evaluation(model("new", auc=0.8))


def test_new_test_data_does_not_excuse_a_drop():
    gate = judge(TONIGHT, evaluation(*LAST_NIGHT.models, fingerprint="x"), metric="auc", max_drop=0)
    assert (gate.passed, gate.note, gate.against_run) == (False, "data_changed", "2026-03-01")


@pytest.mark.parametrize(
    ("settings", "note"),
    [({"convention": "mlnet"}, "not_comparable"), ({"k": (5,)}, None), ({"costs": (1, 9)}, None)],
)
def test_only_a_change_to_the_metrics_own_meaning_starts_afresh(settings, note):
    gate = judge(replace(TONIGHT, settings=settings), LAST_NIGHT, metric="auc", max_drop=0)
    assert (gate.passed, gate.note) == (note is not None, note)


def test_a_renamed_model_is_held_to_the_one_last_recommended():
    gate = judge(evaluation(model("v2", auc=0.8)), LAST_NIGHT, metric="auc", max_drop=0)
    assert (gate.passed, gate.against) == (False, "new")


def test_bands_follow_their_order_from_run_to_run():
    before = model(
        "new", part("1-5", bounds=(1, 5), auc=0.7), part("6-9", bounds=(6, 9), auc=0.9), auc=0.8
    )
    now = model(
        "new", part("5-8", bounds=(5, 8), auc=0.8), part("0-4", bounds=(0, 4), auc=0.7), auc=0.8
    )
    gate = judge(evaluation(now), evaluation(before), metric="auc", max_drop=0.05, slice="region")
    assert gate.failed_slices == ("5-8",)
