"""The package as users get it: built into a wheel, and run away from the checkout."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from reportgen.demo import SAMPLES
from reportgen.resources import SAMPLE_DATA, TEMPLATES
from reportgen.roles import TASK_ROLES

CHECKOUT = SAMPLE_DATA.parent


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stderr
    return done


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The wheel, unpacked. It is built from the source distribution, so that both are tested."""
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, CHECKOUT)
    (wheel,) = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


def test_the_wheel_holds_every_template_and_nothing_beside_the_package(site):
    def files(folder):
        return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}

    assert files(site / "reportgen" / "templates") == files(TEMPLATES)
    (entry_points,) = site.glob("*.dist-info/entry_points.txt")
    assert "reportgen = reportgen.cli:main" in entry_points.read_text()
    assert set(site.iterdir()) == {site / "reportgen", entry_points.parent}


def test_demo_builds_every_sample_from_the_wheel(site, tmp_path):
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    where = "import reportgen.resources as found; print(found.SAMPLE_DATA)"
    assert Path(run(sys.executable, "-c", where, **options).stdout.strip()).is_relative_to(site)

    assert run(sys.executable, "-m", "reportgen", "demo", "out", **options).stderr == ""

    results = {}
    for sample in SAMPLES:
        report = tmp_path / "out" / sample / "report"
        results[sample] = json.loads((report / "results.json").read_bytes())
        assert results[sample]["title"] in (report / "report.html").read_text(encoding="utf-8")
        assert (report / "report.pdf").read_bytes().startswith(b"%PDF")
    assert [results[task]["evaluations"][0]["task"] for task in TASK_ROLES] == list(TASK_ROLES)
    assert [sample for sample in SAMPLES if not results[sample]["passed"]] == ["nightly"]
