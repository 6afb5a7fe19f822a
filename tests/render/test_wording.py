from dataclasses import replace

import pytest

from reportgen.render.document import errors, gates, history, metrics
from reportgen.render.document.parts import Cell, Column
from reportgen.render.document.subject import Subject
from reportgen.render.language import Language, available_languages
from reportgen.render.wording import finding_entries, gate_text, verdict_text
from reportgen.results.history import History, MetricChange, TrendPoint
from reportgen.results.judgements import Comparison, Exclusion, Finding, GateResult, Verdict
from reportgen.results.metrics import MetricValue, OperatingPoint
from tests.evaluating import evaluate
from tests.made_results import METRICS, evaluation, model, part
from tests.rules.scenes import SCENES

ENGLISH = Language("en")
OLD, NEW = (
    model("old", auc=(0.85, 0.83, 0.87), rmse=5.0),
    model("new", auc=(0.894, 0.87, 0.91), rmse=4.0),
)


def told(verdict, *models, **fields):
    text = verdict_text(evaluation(*models or (OLD, NEW), verdict=verdict, **fields), ENGLISH, 0.95)
    return " ".join((text.headline, *text.sentences))


def old_minus_new(metric, difference, low, high, p):
    return (Comparison(metric, "old", "new", difference, low, high, p, p, "paired_t"),)


def test_a_winner_is_told_in_points_and_in_cases():
    text = told(
        Verdict("winner", "new", runner_up="old"),
        replace(OLD, errors=14),
        replace(NEW, errors=4),
        metrics={"auc": replace(METRICS["auc"], share=True)},
        comparisons=old_minus_new("auc", -0.044, -0.079, -0.009, 0.01),
    )
    assert text == (
        "Recommendation: new. Its AUC is 4.4 points higher than that of old (95% interval 0.9 to "
        "7.9), which is more than chance would explain. On the same 1,000 cases, new made 4 "
        "errors, where old made 14."
    )


def test_a_lower_error_is_told_as_a_positive_gap():
    text = told(
        Verdict("winner", "new", runner_up="old"),
        primary_metric="rmse",
        comparisons=old_minus_new("rmse", 1.0, 0.25, 1.75, 0.01),
    )
    assert "RMSE is 1.00 lower than that of old (95% interval 0.25 to 1.75)" in text


def test_a_winner_that_errs_more_often_is_not_praised_for_it():
    models = replace(OLD, errors=10), replace(NEW, errors=30)
    assert "though, new made 30 errors" in told(Verdict("winner", "new", runner_up="old"), *models)


def test_a_tie_says_what_it_could_hide_and_what_would_settle_it():
    tie = Verdict("tie", "new", ("old",), hidden_difference=0.09, rows_to_settle=4100)
    text = told(tie, comparisons=old_minus_new("auc", -0.044, -0.09, 0.002, 0.06))
    assert text.startswith("Too close to call: new and old.")
    for words in ("−0.002 to 0.090", "up to 0.090", "About 4,100 cases", "Keep the baseline"):
        assert words in text


def test_a_tie_whose_interval_excludes_zero_explains_itself():
    text = told(
        Verdict("tie", "new", ("old",)),
        comparisons=old_minus_new("auc", -0.044, -0.08, -0.004, 0.0625),
    )
    assert "many models, leaves room for chance (p\xa0=\xa00.062)" in text


@pytest.mark.parametrize(
    ("verdict", "expected"),
    [
        (Verdict("single", "old"), "Recommendation: keep old. Its AUC is 0.850"),
        (Verdict("suspect", "new", best_unsuspected="old"), "not under suspicion is old, at 0.850"),
        (Verdict("none", None, reason="not_above_naive"), "not even the best candidate"),
        (Verdict("tie", "new", ("old",), "not_comparable"), "do not measure the same thing"),
        (Verdict("tie", "new", ("old",), "untestable"), "no sound test"),
        (
            Verdict(
                "none",
                None,
                excluded=(Exclusion("old", True, ()), Exclusion("new", False, ("negative_r2",))),
            ),
            "by the finding “Negative R²”: new. Ruled out by a failed gate: old.",
        ),
    ],
)
def test_the_other_verdicts(verdict, expected):
    assert expected in told(verdict)


def test_a_model_that_only_wins_on_rare_classes_is_not_called_more_accurate():
    finding = Finding("no_better_than_naive", "warning", "new", variant="rare_classes")
    text = told(Verdict("single", "new"), model("new", auc=0.4), findings=(finding,))
    assert text.startswith("new finds the rare classes that guessing misses. Its AUC is 0.400. ")
    assert "clearly better when all classes count equally" in text


@pytest.mark.parametrize("rule", SCENES)
def test_the_evidence_that_a_rule_gives_fills_its_sentences(rule):
    for result in (scene() for severity, scene in SCENES[rule] if severity):
        for code in available_languages():
            entries = {entry.rule: entry for entry in finding_entries(result, Language(code))}
            assert "None" not in " ".join(entries[rule].evidence)


def on_auc(value, **more):
    return {"metric": "auc", "value": value, "low": None, "high": None, **more}


def test_a_rule_has_one_entry_for_all_its_models_and_severities():
    findings = (
        Finding("perfect_score", "critical", "new", on_auc(1.0)),
        Finding("perfect_score", "warning", "old", on_auc(0.9996), "nearly"),
    )
    (entry,) = finding_entries(evaluation(OLD, NEW, findings=findings), ENGLISH)
    assert (entry.severity, entry.models) == ("critical", ("new",))
    assert entry.evidence == (
        "new: AUC is exactly 1.",
        "old: AUC is 0.9996. This is only a warning.",
    )


def test_a_finding_names_a_band_by_its_bounds():
    sliced = model("new", part("q1", bounds=(18.0, 1250.5), auc=0.6), auc=0.9)
    evidence = on_auc(0.6, column="region", slice="q1", count=100, overall=0.9)
    findings = (Finding("weak_slice", "warning", "new", evidence),)
    (entry,) = finding_entries(evaluation(sliced, findings=findings), Language("es"))
    assert entry.evidence == (
        "new: AUC de 0,600 en «region: 18 a 1.250» (100 casos), frente a 0,900 en conjunto.",
    )


@pytest.mark.parametrize(
    ("gate", "requirement", "outcome"),
    [
        (GateResult("auc", "new", False, "min", 0.85, 0.84996), "AUC at least 0.85", "0.84996"),
        (
            GateResult("auc", "new", True, "max_drop", 0.01, -0.044, against="old"),
            "AUC at most 0.01 worse than old",
            "0.044 better",
        ),
        (
            GateResult(
                "auc", "new", False, "min", 0.8, 0.7, slice="region", failed_slices=("north",)
            ),
            "AUC at least 0.8, in each slice of region",
            "0.700 in the worst slice; fails in north",
        ),
        (
            GateResult("rmse", "new", True, "max_drop", 0, note="first_run"),
            "RMSE no worse than the last passing run",
            "No earlier passing run to compare with",
        ),
        (
            GateResult(None, "new", False, "findings", observed=2, severity="critical"),
            "No critical finding",
            "2 found",
        ),
    ],
)
def test_a_gate_says_what_it_asked_and_found(gate, requirement, outcome):
    text = gate_text(gate, evaluation(OLD, NEW), ENGLISH)
    assert (text.requirement, text.outcome) == (requirement, outcome)


def subject(*models, **fields):
    known = {"auc": METRICS["auc"]}
    return Subject(evaluation(*models or (OLD, NEW), **{"metrics": known} | fields), ENGLISH, 0.95)


@pytest.mark.parametrize(
    ("p", "expected"),
    [(0.01, "simplicity: each clearly beats"), (0.2, "other. new is the safer choice")],
)
def test_a_tie_says_which_candidates_beat_the_baseline(p, expected):
    pairs = (
        *old_minus_new("auc", -0.044, -0.07, -0.02, 0.001),
        Comparison("auc", "old", "other", -0.04, -0.07, -0.01, p, p, "paired_t"),
    )
    models = OLD, NEW, model("other", auc=0.89)
    assert expected in told(Verdict("tie", "new", ("other",)), *models, comparisons=pairs)


def test_findings_on_the_leader_come_before_equally_serious_ones_on_others():
    findings = (
        Finding("perfect_score", "critical", "old", on_auc(1.0)),
        Finding("auc_at_chance", "warning", "old", on_auc(0.5)),
        Finding("miscalibrated", "warning", "new", on_auc(0.1)),
    )
    entries = finding_entries(evaluation(OLD, NEW, findings=findings), ENGLISH)
    assert [entry.rule for entry in entries] == ["perfect_score", "miscalibrated", "auc_at_chance"]


def test_the_tally_of_gates_owns_up_to_a_baseline_that_falls_short():
    passed = GateResult("auc", "new", True, "min", 0.86, 0.894)
    barred = GateResult("auc", "old", False, "min", 0.86, 0.85)
    tally = gates.tally(subject(gates=(passed, passed), baseline_gates=(barred,)))
    assert tally == "passed, but the baseline falls short"


@pytest.mark.parametrize("breaks", [(), ("data",)])
def test_a_run_that_fails_again_recalls_the_last_that_passed_and_compares(breaks):
    trend = (
        TrendPoint("2026-02-27", True, {"new": MetricValue(0.97)}),
        TrendPoint("2026-02-28", False, {"new": MetricValue(0.895)}, breaks),
        TrendPoint("2026-03-01", False, {"new": MetricValue(0.894)}),
    )
    changes = (MetricChange("new", "auc", 0.895, 0.894, False),)
    failing = subject(
        gates=(GateResult("auc", "new", False, "min", 0.95, 0.894),),
        history=History(3, trend, "2026-02-28", changes=changes),
    )
    text = " ".join(history.since_last_run(failing))
    assert ("passed, on February 27, 2026, it was 0.970." in text) == (not breaks)


def test_a_bias_of_the_other_sign_is_not_marked_as_better():
    models = model("old", auc=0.8, bias=-5.0), model("new", auc=0.9, bias=4.9)
    pairs = old_minus_new("auc", -0.1, -0.15, -0.05, 0.001)
    pairs += old_minus_new("bias", -9.9, -11, -9, 0.001)
    known = {name: METRICS[name] for name in ("auc", "bias")}
    (table,) = metrics.metrics_section(subject(*models, comparisons=pairs, metrics=known)).tables
    assert [row[1].mark for row in table.rows] == ["✓", ""]


def test_thresholds_are_in_order_and_never_rounded_to_zero():
    flagged = {0.8: 0.2, 0.5: 0.4, 0.59: 0.4, 0.00017: 0.9}
    points = tuple(OperatingPoint(at, {}, share) for at, share in flagged.items())
    (table,) = errors.errors_section(subject(replace(NEW, thresholds=points))).tables
    assert [row[0].text for row in table.rows] == ["0.800", "0.590", "0.500", "0.0002"]


def test_a_long_name_may_wrap_after_its_underscores():
    assert Column("4_Default_RandomForest").pieces == ["4_Default_", "RandomForest"]
    assert Column("run_12").pieces == ["run_12"]
    assert Cell("boosted_" * 5).pieces == ["boosted_"] * 5


@pytest.mark.parametrize(
    ("roles", "heading", "worst"),
    [
        (["score"], "Score", -7),
        (["probability"], "Probability of “1”", 0.1),
        (["score", "probability"], "Probability of “1”", 0.1),
    ],
)
def test_the_largest_errors_are_headed_by_what_they_show(roles, heading, worst):
    outputs = {"score": [-7, 4, 5, -2, -3, -4], "probability": [0.1, 0.8, 0.9, 0.4, 0.3, 0.2]}
    table = {"label": [1, 1, 1, 0, 0, 0]} | {role: outputs[role] for role in roles}
    result = evaluate("binary", table)
    shown = errors._largest_errors(Subject(result, ENGLISH, 0.95))
    assert (shown.columns[-1].title, shown.rows[0][-1].sort) == (heading, worst)
