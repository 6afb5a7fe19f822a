"""The files in `stored/` stand for those on users' disks: add a version's, never edit one."""

import json
import shutil
from pathlib import Path

import pytest

import reportgen
from reportgen.history.store import read_store
from reportgen.results.report import SCHEMA_VERSION
from reportgen.results.runs import RECORD_VERSION
from reportgen.results.storage import to_json
from tests.commands.project import Project
from tests.made_results import evaluation, model, results

STORED = Path(__file__).parent / "stored"


def leaves(value, path=()):
    if isinstance(value, dict | list):
        members = value.items() if isinstance(value, dict) else enumerate(value)
        return {leaf for key, held in members for leaf in leaves(held, (*path, key))}
    return {(path, value)}


def lost(path, loaded):
    return leaves(json.loads(path.read_bytes())) - leaves(json.loads(to_json(loaded)))


@pytest.mark.parametrize("version", range(1, SCHEMA_VERSION + 1))
def test_results_of_every_version_open_whole(version):
    path = STORED / f"v{version}" / "results.json"
    assert lost(path, reportgen.load(path)) == {(("written_by",), "reportgen")}


@pytest.mark.parametrize("version", range(1, RECORD_VERSION + 1))
def test_records_of_every_version_open_whole(version):
    (path,) = (STORED / f"v{version}" / "history").iterdir()
    (record,) = read_store(path.parent, "9999-12-31").records
    assert not lost(path, record)


def test_a_run_today_compares_with_a_record_of_version_1(tmp_path):
    project = Project(tmp_path)
    project.configure(
        "name: churn\nhistory: history\ncosts: {false_positive: 1, false_negative: 5}\n"
        "gates: [{metric: auc, max_drop: 0.02, against: previous}]\n"
    )
    shutil.copytree(STORED / "v1" / "history", project.folder / "history")
    (result,) = reportgen.build(
        project.folder / "manifest.yaml", formats="json"
    ).results.evaluations
    assert (result.history.breaks, result.gates[0].against_run) == (("data",), "2026-03-01")


def test_fields_added_later_are_passed_over(tmp_path):
    made = results(evaluation(model("niño", auc=(0.1 + 0.2, 0.25, 1 / 3), rmse=None)))
    (tmp_path / "r.json").write_bytes(to_json(made, added_later="x").encode())
    assert reportgen.load(tmp_path / "r.json") == made


def test_a_number_that_json_lacks_is_never_written():
    with pytest.raises(ValueError, match="JSON compliant"):
        to_json(results(evaluation(model("m", auc=float("nan")))))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:200], "is damaged"),
        (lambda text: "", "is damaged"),
        (lambda text: "[" * 100_000, "is damaged"),
        (lambda text: text.replace("0.875", "NaN"), "is damaged"),
        (lambda text: text.replace("0.875", '"x"'), r"models\.0\.metrics\.auc\.value"),
        (lambda text: "[]", "did not write it"),
        (lambda text: text.replace('version": 1', 'version": 99'), "version 99.*Upgrade"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_refused_clearly(tmp_path, spoil, message):
    (tmp_path / "r.json").write_text(spoil(to_json(results(evaluation(model("m", auc=0.875))))))
    with pytest.raises(reportgen.InputError, match=message):
        reportgen.load(tmp_path / "r.json")
