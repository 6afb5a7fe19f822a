"""The examples in the manual, run as they are printed."""

import datetime
import json
import os
import re
import shutil
import sys
from pathlib import Path

import pytest
import yaml

DOCS = Path(__file__).parents[2] / "docs"


def examples(page, kind):
    text = (DOCS / page).read_text(encoding="utf-8")
    found = re.findall(rf"^```{kind}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    assert found
    return found


@pytest.fixture
def shell(project):
    (project.folder / "nightly.yaml").write_text(examples("unattended.md", "yaml")[0])
    today = datetime.date.today()
    for day in ("2026-03-01", today, today + datetime.timedelta(days=1)):
        (project.folder / f"scores/{day}").mkdir(parents=True)
        for name in ("production.csv", "candidate.csv"):
            shutil.copy(project.folder / name, project.folder / f"scores/{day}")

    def run(script):
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        done = project.run(
            "sh", "-ec", script, PATH=path, SCORES="scores", GITHUB_STEP_SUMMARY="job"
        )
        assert done.returncode == 0, done.stderr
        return done

    return run


def test_the_commands(project, shell):
    shell("".join(examples("commands.md", "sh")))
    assert len(list(project.folder.glob("reports/*/report.html"))) == 1


def test_the_backfill_and_the_cron_line(project, shell):
    shell("".join(examples("unattended.md", "sh")))
    assert len(project.results("reports/2026-03-01")["evaluations"][0]["gates"]) == 5
    (crontab,) = examples("unattended.md", "crontab")
    run = shell(crontab.partition("&&")[2])
    assert run.stdout + run.stderr == ""
    assert len(list(project.folder.glob("reports/*/report.pdf"))) == 1


def test_the_workflow(project, shell):
    steps = yaml.safe_load(examples("unattended.md", "yaml")[1])["jobs"]["evaluate"]["steps"]
    shell("\n".join(step["run"] for step in steps if "install" not in step.get("run", "install")))
    assert "candidate" in (project.folder / "job").read_text(encoding="utf-8")
    assert (project.folder / steps[-1]["with"]["path"]).is_file()


def test_the_python_examples(project):
    run = project.python("-c", "\n".join(examples("python.md", "python")))
    assert run.returncode == 0, run.stderr
    assert run.stdout.startswith("candidate 0.9")


def fields(value, path=""):
    if isinstance(value, dict):
        return {path}.union(*(fields(held, f"{path}.{key}") for key, held in value.items()))
    if isinstance(value, list):
        return {path}.union(*(fields(held, path) for held in value))
    return {path}


def test_the_excerpt_of_results_names_real_fields(project):
    project.configure("gates: [{metric: auc, min: 0.5}]\n")
    project.build()
    assert fields(json.loads(examples("results.md", "json")[0])) <= fields(project.results())


def test_the_readmes_own_models(project, shell):
    (project.folder / "manifest.yaml").unlink()
    shell(examples("../README.md", "sh")[1])
    assert (project.folder / "report/report.pdf").is_file()
    (project.folder / "manifest.yaml").write_text(examples("../README.md", "yaml")[0])
    assert project.build().returncode == 0
    assert len(project.results()["evaluations"][0]["gates"]) == 2
