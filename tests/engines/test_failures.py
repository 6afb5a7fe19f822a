"""Lost workers, lost schedulers, and clusters that cannot run the job."""

import os
import signal
import socket
import subprocess
import sys

import dask
import pytest
from distributed import Client

import reportgen
from reportgen import engines, pipeline
from reportgen.engines.cluster import connecting, running
from reportgen.engines.cluster.hosting import local_cluster
from reportgen.errors import InputError, ReportgenError
from reportgen.job import prepare
from reportgen.output.rendering import Renderer
from tests.engines.comparing import leaves, run
from tests.engines.synthetic import predictions, save, shuffled

TABLE = {"label": [1.0, 2.0, 4.0], "prediction": [1.0, 3.0, 2.0]}


@pytest.mark.parametrize("killed_in", ["Shuffling", "Measuring"])
def test_a_killed_worker_changes_no_digit(killed_in, address, client, tmp_path):
    first, second = predictions("regression", 4000)
    files = save(tmp_path / "a", first, 3), save(tmp_path / "b", shuffled(second), 4)
    killed = []

    def kill_the_fullest(step, done, total):
        if step == killed_in and done < total and not killed:
            held = client.has_what()
            worker = max(held, key=lambda name: len(held[name]))
            killed.append(client.run(os.getpid, workers=[worker])[worker])
            os.kill(killed[0], signal.SIGKILL)

    calm = run("regression", *files, address=address, size="60kB")
    disturbed = run("regression", *files, address=address, size="60kB", on_step=kill_the_fullest)

    assert killed
    assert killed[0] not in client.run(os.getpid).values()
    assert repr(leaves(disturbed)) == repr(leaves(calm))


@pytest.fixture
def bare_scheduler():
    """With no worker."""
    with local_cluster(workers=0, worker_bytes=10**9) as scheduler:
        yield scheduler


def test_a_cluster_without_workers_and_then_without_its_scheduler(
    bare_scheduler, tmp_path, monkeypatch
):
    with monkeypatch.context() as patch, pytest.raises(ReportgenError, match="no worker able"):
        patch.setattr(running, "SECONDS_WITHOUT_WORKERS", 0)
        run("regression", TABLE, address=bare_scheduler)

    save(tmp_path / "a", predictions("regression", 100)[0], 2)
    manifest = {"task": "regression", "models": [{"name": "a", "predictions": "a"}]}
    settings = {"out": tmp_path / "report", "formats": "json", "folder": tmp_path}
    reportgen.build(manifest, **settings)
    before = {path: path.read_bytes() for path in settings["out"].iterdir()}
    with Client(bare_scheduler, set_as_default=False) as client:
        alive = [client.run_on_scheduler(os.getpid)]

    def kill_the_scheduler(step, done, total):
        if step == "Reading" and alive:
            os.kill(alive.pop(), signal.SIGKILL)

    manifest |= {"engine": {"dask": bare_scheduler}, "title": "Another"}
    job = prepare(manifest, language=None, date=None, **settings)
    with pytest.raises(ReportgenError, match=f"Lost the Dask scheduler at {bare_scheduler}"):
        pipeline.run(job, Renderer(), kill_the_scheduler)
    assert {path: path.read_bytes() for path in settings["out"].iterdir()} == before


def test_an_address_where_nothing_listens(monkeypatch):
    monkeypatch.setattr(connecting, "PATIENCE_SECONDS", 0.3)
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{reserved.getsockname()[1]}"
        with pytest.raises(ReportgenError, match=f"No Dask scheduler answers at {address}"):
            run("regression", TABLE, address=address)


def test_workers_with_another_version(address, client, tmp_path):
    (tmp_path / "ml_reportgen-0.0.1.dist-info").mkdir()
    metadata = "Metadata-Version: 2.1\nName: ml-reportgen\nVersion: 0.0.1\n"
    (tmp_path / "ml_reportgen-0.0.1.dist-info/METADATA").write_text(metadata)
    client.run(lambda folder: sys.path.insert(0, folder), str(tmp_path))
    try:
        with pytest.raises(ReportgenError, match=r"the worker at tcp://\S+ has version 0\.0\.1"):
            run("regression", TABLE, address=address)
    finally:
        client.run(lambda folder: sys.path.remove(folder), str(tmp_path))


def test_workers_without_reportgen(address, client):
    def swap_path(dask_worker):
        sys.path, dask_worker.spare_path = getattr(dask_worker, "spare_path", []), sys.path

    client.run(swap_path)
    try:
        with pytest.raises(ReportgenError, match=r"the worker at tcp://\S+ does not have it"):
            run("regression", TABLE, address=address)
    finally:
        client.run(swap_path)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr(engines, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=r"ml-reportgen\[dask\]"):
        run("regression", TABLE, address="tcp://127.0.0.1:1")


def test_a_setting_that_is_no_amount():
    manifest = {
        "task": "regression",
        "models": [{"name": "a", "predictions": predictions("regression", 9)[0]}],
    }
    with dask.config.set({"reportgen.workers": "many"}), pytest.raises(InputError, match="'many'"):
        reportgen.build(manifest | {"engine": "dask"})


def test_a_script_with_no_main_guard_starts_a_cluster_and_runs_once(tmp_path):
    (tmp_path / "a.csv").write_text("label,prediction\n1,1\n2,3\n4,2\n")
    (tmp_path / "script.py").write_text(
        "import reportgen\n"
        "print('started')\n"
        "models = [{'name': 'a', 'predictions': 'a.csv'}]\n"
        "report = reportgen.build({'task': 'regression', 'engine': 'dask', 'models': models})\n"
        "print(report.results.evaluations[0].models[0].metrics['mae'].value)\n"
    )
    done = subprocess.run(
        [sys.executable, "script.py"],
        cwd=tmp_path,
        env=os.environ | {"DASK_REPORTGEN__WORKERS": "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.stdout, done.stderr) == ("started\n1.0\n", "")
