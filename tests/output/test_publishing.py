import errno
import itertools
import os
import signal
import subprocess
import sys

import pytest

from reportgen.errors import InputError, ReportgenError
from reportgen.output.formats import signed_markup
from reportgen.output.publishing import publish


def outputs(word, formats=("html", "pdf", "json")):
    return {name: signed_markup(word * 50_000) for name in formats}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("[!.]*")}


def start(tmp_path, word, prelude=""):
    script = f"""
import os, pathlib, resource, signal
from reportgen.output.formats import signed_markup
from reportgen.output.publishing import publish
{prelude}
content = signed_markup({word!r} * 50_000)
record = {{pathlib.Path("history/{word}.json"): content}}
publish(pathlib.Path("out"), dict.fromkeys(("html", "json"), content), record)
"""
    return subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path, stderr=subprocess.PIPE)


def finish(process):
    _, errors = process.communicate(timeout=60)
    return process.returncode, errors.decode()


KILL_AT_STEP = """
steps = iter(range({step}, -1, -1))
def fatal(function):
    def call(*arguments):
        if next(steps) == 0:
            os.kill(os.getpid(), signal.SIGKILL)
        return function(*arguments)
    return call
os.fsync, os.replace = fatal(os.fsync), fatal(os.replace)
"""


def test_a_kill_at_any_step_leaves_whole_files_and_no_old_pdf_beside_new_ones(tmp_path):
    old, new = signed_markup("old" * 50_000), signed_markup("new" * 50_000)
    for step in itertools.count():
        out, history = tmp_path / str(step) / "out", tmp_path / str(step) / "history"
        publish(out, outputs("old"), {history / "old.json": old})
        status, errors = finish(start(out.parent, "new", KILL_AT_STEP.format(step=step)))
        left = contents(out)
        assert {left["report.html"], left["results.json"]} <= {old, new}
        assert not ("report.pdf" in left and new in left.values())
        assert contents(history) in ({"old.json": old}, {"old.json": old, "new.json": new})
        if status == 0:
            break
        assert status == -signal.SIGKILL, errors
        publish(out, outputs("next"), {history / "next.json": new})
        assert not list(out.parent.rglob("*partial"))
    assert step == 7
    assert left == {"report.html": new, "results.json": new, "report.pdf.old": old}


def test_setting_an_output_aside_replaces_nobody_elses_file(tmp_path):
    publish(tmp_path, outputs("old", ["pdf"]), {})
    (tmp_path / "report.pdf.old").write_bytes(b"mine")
    (moved,) = publish(tmp_path, outputs("new", ["json"]), {}).set_aside
    assert moved.read_bytes() == outputs("old")["pdf"]
    assert (tmp_path / "report.pdf.old").read_bytes() == b"mine"


def test_a_write_that_the_system_cuts_short_changes_nothing(tmp_path):
    publish(tmp_path / "out", outputs("old"), {})
    before = contents(tmp_path / "out")
    limit = "resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))"
    status, errors = finish(start(tmp_path, "new", limit))
    assert status != 0
    assert "could not be written: File too large" in errors
    assert (contents(tmp_path / "out"), contents(tmp_path / "history")) == (before, {})


@pytest.mark.parametrize("files_that_fit", range(3))
def test_a_full_disk_changes_nothing_and_leaves_no_litter(tmp_path, monkeypatch, files_that_fit):
    out, history = tmp_path / "out", tmp_path / "history"
    publish(out, outputs("old"), {})
    before, written = contents(out), itertools.count()

    def fsync(descriptor):
        if next(written) == files_that_fit:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(ReportgenError, match="No space left"):
        publish(out, outputs("new", ["html", "json"]), {history / "new.json": b"{}"})
    assert (contents(out), contents(history)) == (before, {})
    assert not list(tmp_path.rglob("*partial"))


def test_runs_at_once_leave_one_runs_outputs_and_every_record(tmp_path):
    dawdle = "import time; os.fsync = lambda descriptor: time.sleep(0.1)"
    runs = [start(tmp_path, word, dawdle) for word in "abc"]
    assert [finish(run) for run in runs] == [(0, "")] * 3
    assert len(set(contents(tmp_path / "out").values())) == 1
    assert sorted(contents(tmp_path / "history")) == ["a.json", "b.json", "c.json"]


def test_someone_elses_file_is_neither_replaced_nor_removed(tmp_path):
    (tmp_path / "summary.md").write_text("My notes")
    with pytest.raises(InputError, match=r"summary\.md: was not written by reportgen"):
        publish(tmp_path, outputs("new", ["html", "md"]), {})
    assert [path.name for path in tmp_path.iterdir()] == ["summary.md"]
    publish(tmp_path, outputs("new"), {})
    assert (tmp_path / "summary.md").read_text() == "My notes"


@pytest.mark.parametrize("note", ["OK", "Reviewed and agreed. " * 20])
def test_an_output_that_someone_added_to_is_theirs(tmp_path, note):
    (summary,) = publish(tmp_path, outputs("old", ["md"]), {}).written
    summary.write_text(summary.read_text() + note)
    with pytest.raises(InputError, match="added to"):
        publish(tmp_path, outputs("new", ["md"]), {})


def test_an_input_is_never_replaced_under_any_name(tmp_path):
    (written,) = publish(tmp_path / "out", outputs("old", ["json"]), {}).written
    (tmp_path / "link.json").symlink_to(written)
    with pytest.raises(InputError, match="is an input"):
        publish(tmp_path / "out", outputs("new"), {}, [tmp_path / "link.json"])
    assert publish(tmp_path / "out", outputs("new", ["md"]), {}, [written]).set_aside == ()


def test_a_private_report_stays_private(tmp_path):
    (written,) = publish(tmp_path, outputs("old", ["html"]), {}).written
    written.chmod(0o600)
    publish(tmp_path, outputs("new", ["html"]), {})
    assert written.stat().st_mode & 0o777 == 0o600


def test_outputs_and_history_may_share_a_folder(tmp_path):
    publish(tmp_path, outputs("new", ["json"]), {tmp_path / "." / "record.json": b"{}"})
    assert sorted(contents(tmp_path)) == ["record.json", "results.json"]
