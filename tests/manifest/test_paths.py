import pytest

from reportgen.manifest.loader import load_manifest
from reportgen.manifest.placeholders import fill, fit_to_publish
from tests.manifest.loading import BINARY, DAY, assert_refused, evaluation, load


def test_placeholders_are_filled_once(monkeypatch):
    monkeypatch.setenv("RUN", "{date}")
    filled = fill("${RUN}/{date}/{date:%Y%m}/{class}/$RUN", DAY)
    assert filled == "{date}/2025-03-09/202503/{class}/$RUN"


def test_a_variables_value_is_opened_but_never_shown(monkeypatch):
    monkeypatch.setenv("DATA", "/mnt/hunter2")
    truth = evaluation(BINARY + 'truth: "${DATA}/{date}.csv"').truth
    assert truth.path == "/mnt/hunter2/2025-03-09.csv"
    assert truth.shown == truth.name == "${DATA}/2025-03-09.csv"


def test_every_path_is_filled_but_no_column(monkeypatch):
    monkeypatch.setenv("HOME", "/home/someone")
    monkeypatch.setenv("AT", "place")
    manifest = load(
        BINARY + "logo: ~/a.png\nhistory: ${AT}/h\ntemplates: ${AT}/t\nengine:\n  dask: ${AT}\n"
        'columns: {label: "{date}"}'
    )
    assert manifest.logo == "/home/someone/a.png"
    assert (manifest.history, manifest.templates) == ("place/h", "place/t")
    assert manifest.engine.dask == "place"
    assert manifest.evaluations[0].columns == {"label": "{date}"}


def test_an_unset_or_empty_variable_is_an_error(monkeypatch):
    monkeypatch.delenv("DATA", raising=False)
    assert_refused(BINARY + "truth: ${DATA}/t.csv", "line 3", "`truth`", "variable DATA")
    monkeypatch.setenv("DATA", "")
    assert_refused(BINARY + "history: ${DATA}/h", "line 3", "`history`", "variable DATA")


@pytest.mark.parametrize(
    ("path", "shown"),
    [
        ("runs/a.csv", "runs/a.csv"),
        ("/home/someone/a.csv", "a.csv"),
        (r"C:\Users\someone\a.csv", "a.csv"),
        ("file:///home/someone/a.csv", "a.csv"),
        ("s3://bucket/v@2/a.csv", "s3://bucket/v@2/a.csv"),
        ("s3://key:se/cr@et@bucket/a.csv", "s3://bucket/a.csv"),
        ("https://token@example.org/a.csv?signature=x@y", "https://example.org/a.csv"),
        ("simplecache::sftp://me:secret@example.org/a.csv", "sftp://example.org/a.csv"),
    ],
)
def test_what_a_report_may_show_of_a_path(path, shown):
    assert fit_to_publish(path) == shown


def test_paths_start_from_the_manifest(tmp_path, monkeypatch):
    (tmp_path / "runs").mkdir()
    (tmp_path / "runs" / "m.yaml").write_text(BINARY)
    monkeypatch.chdir(tmp_path)
    manifest = load_manifest("runs/m.yaml", date=DAY)
    assert (manifest.folder, manifest.file_name) == (tmp_path / "runs", "m.yaml")
