import html
from dataclasses import replace

import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

import reportgen


def test_dataframes_give_the_files_numbers_and_nothing_is_written(project):
    names = ("production", "candidate")
    frames = {name: pd.read_csv(project.folder / f"{name}.csv") for name in names}
    before = project.files()
    models = [{"name": name, "predictions": frame} for name, frame in frames.items()]
    manifest = {"task": "binary", "models": models, "slices": ["region"], "history": "history"}
    report = reportgen.build(manifest, folder=project.folder)
    project.configure("slices: [region]\n")
    from_files = reportgen.build(project.folder / "manifest.yaml")
    pd.testing.assert_frame_equal(report.to_frame(), from_files.to_frame())
    assert (report.paths, set(project.files())) == ((), set(before))

    north = frames["candidate"].query("region == 'n'")
    by_slice = report.to_frame(slices=True).set_index(["model", "slice", "metric"])
    assert by_slice.loc[("candidate", "n", "auc"), "value"] == pytest.approx(
        roc_auc_score(north["label"], north["probability"])
    )


def test_stored_results_load_equal(project):
    project.configure("slices: [region]\nhistory: history\ngates: [{metric: auc, min: 0.5}]\n")
    report = reportgen.build(project.folder / "manifest.yaml", out=project.folder, formats="json")
    (evaluation,) = report.results.evaluations
    expected = replace(report.results, evaluations=(replace(evaluation, charts=()),))
    assert reportgen.load(report.paths[0]) == expected


def test_a_notebook_shows_the_report_in_a_frame(project):
    report = reportgen.build(project.folder / "manifest.yaml")
    frame = report._repr_html_()
    assert frame.count("<") == 2
    assert report.to_html() in html.unescape(frame)


def test_failures_are_exceptions(project):
    project.configure("gates: [{metric: auc, min: 0.999}]\n")
    report = reportgen.build(project.folder / "manifest.yaml", formats="json")
    assert not report.passed
    with pytest.raises(reportgen.GateError, match="candidate"):
        report.raise_for_gates()
    with pytest.raises(reportgen.InputError, match=r"absent\.yaml"):
        reportgen.build(project.folder / "absent.yaml")


UNTOUCHED = """
import gc, logging, os, sys, reportgen
assert not {"numpy", "pydantic", "typer"} & set(sys.modules)
import matplotlib, matplotlib.font_manager, weasyprint
matplotlib.rcParams["font.size"] = 31

def state():
    loggers = map(logging.getLogger, (None, "matplotlib", "weasyprint", "fontTools"))
    return (
        dict(dict.items(matplotlib.rcParams)),
        [(logger.level, logger.propagate, list(logger.handlers)) for logger in loggers],
        dict(os.environ),
        gc.get_threshold(),
    )

before = state()
assert len(reportgen.build("manifest.yaml", out="report").paths) == 3
assert state() == before and "matplotlib.pyplot" not in sys.modules
import pandas
"""


def test_the_callers_process_is_left_as_it_was(project):
    run = project.python("-c", UNTOUCHED)
    assert (run.returncode, run.stdout, run.stderr) == (0, "", "")
