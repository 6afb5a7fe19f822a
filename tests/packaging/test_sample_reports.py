"""Each sample shows what sample_data/README.md says that it does."""

import pytest

import reportgen
from reportgen.demo import copy_samples, run_dates
from reportgen.resources import SAMPLE_DATA
from reportgen.roles import TASK_ROLES


def alarms(sample):
    (evaluation,) = reportgen.build(SAMPLE_DATA / sample / "manifest.yaml").results.evaluations
    return {(found.model, found.rule) for found in evaluation.findings if found.severity != "note"}


@pytest.mark.parametrize("task", TASK_ROLES)
def test_sound_models_raise_no_alarm(task):
    assert alarms(task) == set()


def test_the_planted_mistakes_are_found():
    found = alarms("mistakes")
    assert found >= {
        ("leaky", "suspiciously_high_r2"),
        ("deep-tree", "negative_r2"),
        ("deep-tree", "overfitting"),
        ("deep-tree", "too_far_off"),
    }
    assert "ridge" not in {model for model, _ in found}


def test_the_gate_fails_on_the_nights_of_the_planted_fault_and_no_other(tmp_path):
    (nightly,) = (path for path in copy_samples(tmp_path) if run_dates(path))
    passed = [
        reportgen.build(nightly, date=date, out=tmp_path / "report", formats="json").passed
        for date in run_dates(nightly)
    ]
    assert passed == [True] * 27 + [False] * 3
