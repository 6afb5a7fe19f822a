import datetime
import os
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pypdfium2
import pytest

from reportgen.output.formats import FILE_NAMES
from tests.commands.project import write_predictions

EVERY_FORMAT = ",".join(FILE_NAMES)
FAILING = "gates: [{metric: auc, min: 0.999}]\n"


def imported(run):
    return set(re.findall(r"\| +([\w.]+)$", run.stderr, re.MULTILINE))


def test_a_failed_gate_exits_with_1_and_the_same_inputs_give_the_same_bytes(project):
    project.configure(FAILING + "history: history\n")
    for out in ("first", "second"):
        run = project.build("--out", out, formats=EVERY_FORMAT, SOURCE_DATE_EPOCH="1772330400")
        assert run.returncode == 1, run.stderr
    assert set(project.files("first")) == set(FILE_NAMES.values())
    assert project.files("first") == project.files("second")
    assert project.results("first")["provenance"]["created"] == "2026-03-01T02:00:00Z"
    assert len(project.files("history")) == 1
    assert len(pypdfium2.PdfDocument(project.folder / "first/report.pdf")) > 1

    run = project.build("--out", "first", "--language", "es", SOURCE_DATE_EPOCH="1772330400")
    assert project.files("first") == {
        name if name == "results.json" else f"{name}.old": content
        for name, content in project.files("second").items()
    }
    assert "report.pdf.old" in run.stdout


def test_a_log_gets_plain_lines_with_the_verdict_and_paths(project):
    run = project.build()
    assert run.returncode == 0, run.stderr
    assert "Recommendation: candidate" in run.stdout
    assert run.stdout.endswith("report/results.json\n")
    assert run.stderr
    assert not re.search("[\x1b\r]", run.stdout + run.stderr)


def test_a_reader_that_stops_early_does_not_change_the_status(project):
    command = f"{sys.executable} -m reportgen build manifest.yaml --format json | true"
    run = project.run("bash", "-o", "pipefail", "-c", command)
    assert run.returncode == 0, run.stderr


def test_quiet_speaks_only_of_a_failure(project):
    run = project.build("--quiet")
    assert (run.returncode, run.stdout, run.stderr) == (0, "", "")
    project.configure(FAILING)
    run = project.build("--quiet")
    assert (run.returncode, run.stdout) == (1, "")
    assert re.fullmatch(r"Failed: candidate: .*0\.999.*\n", run.stderr)


@pytest.mark.parametrize(
    ("settings", "options", "named"),
    [
        ("", ["--format", "docx"], "docx"),
        ("", ["--language", "xx"], "xx"),
        ("", ["--date", "03/01/2026"], "YYYY-MM-DD"),
        ("", ["--out", "${NOT_SET_ANYWHERE}/x"], "NOT_SET_ANYWHERE"),
        ("", ["--out", "candidate.csv/x"], "is a file"),
        ("history: candidate.csv\n", [], "history"),
        ("history: history\nexpected_rows: 5\n", [], "expected_rows"),
        ("gates: [{metric: acu, min: 0.5}]\n", [], "acu"),
    ],
)
def test_a_wrong_call_exits_with_2_and_writes_nothing(project, settings, options, named):
    project.configure(settings)
    before = set(project.folder.iterdir())
    run = project.build(*options)
    assert (run.returncode, set(project.folder.iterdir())) == (2, before), run.stderr
    assert named in run.stderr
    assert "Traceback" not in run.stderr


def test_a_crash_is_not_taken_for_a_failed_gate(project):
    script = "from reportgen import cli, pipeline; pipeline.evaluate = None; cli.main()"
    run = project.python("-c", script, "build", "manifest.yaml", "--format", "json")
    assert run.returncode == 3
    assert "a fault in reportgen" in run.stderr


def test_a_failed_write_exits_with_3_and_keeps_the_last_report(project):
    project.configure("history: history\n")
    project.build()
    write_predictions(project.folder / "candidate.csv", 2.0)
    before = project.files()
    script = (
        "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000));"
        "from reportgen.cli import main; main()"
    )
    run = project.python("-Bc", script, "build", "manifest.yaml", "--format", "json", "-q")
    assert (run.returncode, project.files()) == (3, before)
    assert re.fullmatch("Error: .*could not be written.*\n", run.stderr)


def test_without_pango_the_rest_is_written(project):
    missing = project.folder / "missing"
    missing.mkdir()
    (missing / "weasyprint.py").write_text("raise OSError('cannot load library libpango-1.0-0')")
    run = project.build(formats="html,pdf,json", PYTHONPATH=str(missing))
    assert (run.returncode, set(project.files("report"))) == (3, {"report.html", "results.json"})
    assert "install" in run.stderr.lower()
    assert "Traceback" not in run.stderr


def test_two_identical_runs_at_once_leave_one_record(project):
    project.configure("history: history\n")
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(lambda _: project.build("--date", "2026-03-01"), range(2)))
    assert [run.returncode for run in runs] == [0, 0]
    assert project.results()["evaluations"][0]["history"]["runs"] == 1
    assert len(project.files("history")) == 1


def test_stale_predictions_stop_the_run_but_not_their_own_days_backfill(project):
    project.configure("max_age: 36h\n")
    then = time.time() - 5 * 86400
    os.utime(project.folder / "candidate.csv", (then, then))
    run = project.build(SOURCE_DATE_EPOCH=str(int(then)))
    assert run.returncode == 2
    assert "candidate.csv: was last written 5 days ago, and `max_age` is 36 hours" in run.stderr
    assert project.build("--date", str(datetime.date.fromtimestamp(then))).returncode == 0


def test_outputs_hold_no_absolute_path_or_variables_value(project):
    write_predictions(project.folder / "s3cret" / "m.csv", 2)
    project.configure(
        f"  - {{name: absolute, predictions: {project.folder}/s3cret/m.csv}}\n"
        '  - {name: variable, predictions: "${WHERE}/m.csv"}\n'
        "history: report/history\n"
    )
    manifest = str(project.folder / "manifest.yaml")
    run = project.reportgen("build", manifest, "--format", "html,json,md,junit", WHERE="s3cret")
    assert run.returncode == 0, run.stderr
    written = b"".join(project.files("report").values()).decode()
    assert "s3cret" not in written
    assert project.folder.name not in written


def test_a_bare_machine_builds_in_silence_and_prints_in_ascii(project):
    project.configure("title: Año\n")
    (project.folder / "scratch").mkdir()
    bare = {
        "HOME": str(project.folder / "nowhere/at/all"),
        "TMPDIR": str(project.folder / "scratch"),
        "LC_ALL": "C",
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
    } | dict.fromkeys(("DISPLAY", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"), "")
    run = project.build("--quiet", formats=EVERY_FORMAT, **bare)
    assert (run.returncode, run.stdout, run.stderr) == (0, "", "")
    assert project.results()["title"] == "Año"
    assert not (project.folder / "nowhere").exists()
    assert not list((project.folder / "scratch").iterdir())
    run = project.build("--language", "es", **bare)
    assert (run.returncode, run.stdout.isascii()) == (0, True)


def test_json_alone_loads_no_renderer_and_no_pandas(project):
    loaded = imported(project.build(PYTHONPROFILEIMPORTTIME="1"))
    assert "pyarrow.lib" in loaded
    assert not loaded & {"matplotlib", "weasyprint", "jinja2", "pandas.core"}


def test_help_loads_nothing_heavy(project):
    loaded = imported(project.reportgen("--help", PYTHONPROFILEIMPORTTIME="1"))
    assert "typer" in loaded
    assert not loaded & {"numpy", "pyarrow", "pydantic", "rich", "yaml"}
