import json


def test_check_shows_the_mapping_and_writes_nothing(project):
    project.configure("history: history\nslices: [region]\n")
    before = set(project.folder.iterdir())
    run = project.reportgen("check", "manifest.yaml")
    assert (run.returncode, set(project.folder.iterdir())) == (0, before), run.stderr
    assert "probability   <- probability" in run.stdout
    assert "Rows pair by id" in run.stdout


def test_check_reports_the_problems_of_every_file_and_evaluation(project):
    for name in ("a", "b"):
        (project.folder / f"{name}.csv").write_text(f"label,probability\n1,0.5\n0,oops_{name}\n")
    (project.folder / "manifest.yaml").write_text(
        "task: binary\nevaluations:\n"
        "  - {name: one, models: [{name: m, predictions: absent.csv}]}\n"
        "  - {name: two, models: [{name: a, predictions: a.csv}, {name: b, predictions: b.csv}]}\n"
    )
    run = project.reportgen("check", "manifest.yaml")
    assert run.returncode == 2
    assert all(named in run.stderr for named in ("absent.csv", "oops_a", "oops_b")), run.stderr


def test_init_never_overwrites_and_its_manifest_builds(project):
    before = project.files()
    assert project.reportgen("init", "candidate.csv").returncode == 2
    assert project.files() == before
    assert project.reportgen("init", "candidate.csv", "--out", "new/m.yaml").returncode == 0
    assert project.reportgen("build", "new/m.yaml", "--format", "json").returncode == 0


def test_schema_prints_json(project):
    assert "models" in json.loads(project.reportgen("schema").stdout)["properties"]


def test_the_demo_builds_every_task_and_its_nightly_gate_catches_the_regression(project):
    run = project.reportgen("demo", "demo", "--format", "json")
    assert run.returncode == 0, run.stderr
    built = [project.results(path.parent) for path in project.folder.rglob("results.json")]
    assert len({e["task"] for results in built for e in results["evaluations"]}) == 8

    nightly = project.results("demo/nightly/report")
    trend = nightly["evaluations"][0]["history"]["trend"]
    outcomes = [point["passed"] for point in trend]
    assert (len(trend), nightly["passed"]) == (30, False)
    assert outcomes == sorted(outcomes, reverse=True)  # No false alarm before, no lapse after.
    assert outcomes.count(True) >= 20
