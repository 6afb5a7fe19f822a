"""Each sample shows what sample_data/README.md says that it does."""

import shutil

import pandas as pd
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


SAVED_AGAIN = {
    "as Excel does in Spain": lambda frame, path: frame.to_csv(
        path, sep=";", decimal=",", index=False, encoding="utf-8-sig", lineterminator="\r\n"
    ),
    "as Unicode text": lambda frame, path: frame.rename(columns=str.upper).to_csv(
        path, sep="\t", index=False, encoding="utf-16"
    ),
    "with a title, an index and empty rows": lambda frame, path: path.write_text(
        f"Predictions\n\n{frame.to_csv()}\n{',' * frame.shape[1]}\n"
    ),
    "as Parquet": lambda frame, path: frame.to_parquet(path),
}


@pytest.mark.parametrize("way", SAVED_AGAIN)
@pytest.mark.parametrize("task", TASK_ROLES)
def test_a_sample_saved_another_way_gives_the_same_metrics(task, way, tmp_path):
    shutil.copytree(SAMPLE_DATA / task, tmp_path, dirs_exist_ok=True)
    clean = reportgen.build(tmp_path / "manifest.yaml", formats="json").to_frame()
    files = list(tmp_path.glob("*.csv"))
    assert len(files) >= 2
    for path in files:
        SAVED_AGAIN[way](pd.read_csv(path), path)
    again = reportgen.build(tmp_path / "manifest.yaml", formats="json").to_frame()
    pd.testing.assert_frame_equal(again, clean)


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
