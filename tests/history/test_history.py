import json
from dataclasses import replace

import pytest

from reportgen.history import timeline
from reportgen.history.recording import as_run
from reportgen.history.store import read_store
from reportgen.manifest.settings import Gate
from reportgen.results.judgements import Finding
from reportgen.results.metrics import LargeError
from tests.made_results import evaluation, model, provenance

GATES = [Gate(metric="auc", max_drop=0.02, against="previous")]


def judge(*arguments):
    return timeline.judge(*arguments, lambda result: result.verdict)


def scoring(auc, **fields):
    return evaluation(model("m", auc=(auc, auc - 0.01, auc + 0.01)), **fields)


@pytest.fixture
def night(tmp_path):
    def run(day, result, gates=GATES):
        date = f"2026-03-{day:02}"
        store = read_store(tmp_path, date)
        judged, recorded = judge(result, gates, store.runs(result.name), date)
        for path, content in store.addition([recorded], provenance(date)).items():
            assert not path.exists()
            path.write_bytes(content)
        return judged

    return run


def trend(result):
    return [(int(p.date[-2:]), p.values["m"].value) for p in result.history.trend]


def test_a_rerun_adds_no_record_and_is_judged_as_before(night, tmp_path):
    night(1, scoring(0.9))
    first = night(2, scoring(0.8))
    assert night(2, scoring(0.8)) == first
    assert trend(night(3, scoring(0.8))) == [(1, 0.9), (3, 0.8)]
    assert len(list(tmp_path.iterdir())) == 2


def test_other_intervals_or_last_digits_do_not_make_a_new_run(night, tmp_path):
    night(1, scoring(0.9))
    again = night(1, evaluation(model("m", auc=(0.9 + 1e-15, 0.88, 0.92))))
    assert (again.history.runs, len(list(tmp_path.iterdir()))) == (1, 1)


def test_a_failed_run_never_becomes_the_standard(night):
    night(1, scoring(0.9))
    night(2, scoring(0.8))
    (gate,) = night(3, scoring(0.81)).gates
    assert (gate.passed, gate.against_run) == (False, "2026-03-01")


def test_a_drop_is_accepted_by_one_run_that_allows_it(night):
    night(1, scoring(0.9))
    night(2, scoring(0.8))
    night(2, scoring(0.8), [Gate(metric="auc", max_drop=0.2, against="previous")])
    assert night(2, scoring(0.8)).gates[0].passed
    after = night(3, scoring(0.81))
    assert after.gates[0].passed
    assert trend(after) == [(1, 0.9), (2, 0.8), (3, 0.81)]


def test_a_return_to_earlier_inputs_is_a_new_run(night):
    for auc in (0.8, 0.9):
        night(1, scoring(auc))
    back = night(1, scoring(0.8))
    assert trend(back) == [(1, 0.8), (1, 0.9), (1, 0.8)]
    assert not back.gates[0].passed


def test_a_backfill_sees_only_its_past_and_takes_its_place_by_date(night):
    night(1, scoring(0.80))
    night(3, scoring(0.90))
    backfill = night(2, scoring(0.81))
    assert (trend(backfill), backfill.gates[0].passed) == ([(1, 0.8), (2, 0.81)], True)
    assert [day for day, _ in trend(night(4, scoring(0.91)))] == [1, 2, 3, 4]


def test_evaluations_keep_apart_in_one_folder(night, tmp_path):
    for _ in range(2):
        night(1, scoring(0.9, name="easy"))
        hard = night(1, scoring(0.6, name="hard"))
    assert (trend(hard), hard.gates[0].note) == ([(1, 0.6)], "first_run")
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize(("auc", "clear"), [(0.89, False), (0.88, True), (0.92, True)])
def test_a_change_is_set_against_the_noise_of_both_runs(night, auc, clear):
    night(1, scoring(0.9))
    history = night(2, scoring(auc, fingerprint="other")).history
    (change,) = history.changes
    assert (change.before, change.after, change.beyond_noise) == (0.9, auc, clear)
    assert history.breaks == ("data",)


def test_no_change_is_claimed_across_definitions(night):
    night(1, scoring(0.9))
    history = night(2, scoring(0.5, settings={"convention": "mlnet"})).history
    assert (history.breaks, history.changes) == (("definition",), ())


def test_models_and_findings_that_came_and_went(night):
    night(1, evaluation(model("a", auc=0.9), findings=(Finding("gone", "note", None),)))
    now = evaluation(model("b", auc=0.9), findings=(Finding("come", "note", None),))
    history = night(2, now).history
    assert (history.models_added, history.models_removed) == (("b",), ("a",))
    assert (history.new_findings, history.cleared_findings) == (("come",), ("gone",))


def test_damaged_and_newer_records_are_reported_and_left_alone(night, tmp_path):
    night(1, scoring(0.9))
    (record,) = tmp_path.iterdir()
    whole = json.loads(record.read_text())
    record.write_text(record.read_text()[:100])
    (tmp_path / "newer.json").write_text(json.dumps(whole | {"schema_version": 2}))
    whole["evaluations"][0]["date"] = "yesterday"
    (tmp_path / "undated.json").write_text(json.dumps(whole))
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    night(1, scoring(0.9))
    store = read_store(tmp_path, "2026-03-01")
    assert [(s.file, s.reason) for s in store.skipped] == [
        (record.name, "damaged"),
        ("newer.json", "newer"),
        ("undated.json", "damaged"),
    ]
    assert len(store.records) == 1
    assert all(path.read_bytes() == content for path, content in before.items())


def test_a_record_holds_no_row(night, tmp_path):
    errors = (LargeError("patient-17", 1.0, 0.0, 1.0),)
    finding = Finding("r", "note", None, {"cases": ("patient-17",)})
    night(1, evaluation(replace(model("m", auc=0.9), largest_errors=errors), findings=(finding,)))
    (record,) = tmp_path.iterdir()
    assert "patient-17" not in record.read_text()


def test_a_long_history_is_counted_whole_and_charted_in_part():
    earlier = [as_run(scoring(0.5 + n / 4000), (), "2026-03-01") for n in range(1000)]
    history = judge(scoring(0.9), (), earlier, "2026-03-02")[0].history
    assert (history.runs, len(history.trend)) == (1001, timeline.TREND_POINTS)
