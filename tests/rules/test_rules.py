"""Each rule firing and quiet, retuned and switched off, and a team's own."""

import numpy as np
import pytest

from reportgen.judging.rules import RULES, rule_changes
from reportgen.tasks import TASKS
from tests.evaluating import close_to, evaluate, findings, manifest_of, only
from tests.metrics.drawing import draw
from tests.rules import scenes
from tests.rules.scenes import QUIET, SCENES


def test_every_rule_has_a_scene_for_each_severity_and_a_quiet_one():
    staged = {name: {severity for severity, _ in own} for name, own in SCENES.items()}
    assert staged == {name: {QUIET, *rule.severities} for name, rule in RULES.items()}


@pytest.mark.parametrize(
    ("rule", "severity", "scene"),
    [
        pytest.param(rule, severity, scene, id=f"{rule}-{place}-{severity or 'quiet'}")
        for rule, own in SCENES.items()
        for place, (severity, scene) in enumerate(own)
    ],
)
def test_a_rule_fires_only_when_it_should(rule, severity, scene):
    found = findings(scene(), rule)
    assert [finding.severity for finding in found] == ([severity] if severity else [])
    assert all(f.evidence and f.variant in (None, *RULES[rule].variants) for f in found)


@pytest.mark.parametrize("rule", RULES)
def test_any_rule_can_be_switched_off(rule):
    assert not findings(SCENES[rule][0][1](rules={rule: "off"}), rule)


@pytest.mark.parametrize(
    ("rule", "tuning", "scene", "severities"),
    [
        (
            "suspiciously_high_r2",
            {"threshold": 0.999},
            scenes.regression(scenes.with_r2(0.995)),
            [],
        ),
        (
            "suspiciously_high_r2",
            {"critical": 0.992},
            scenes.regression(scenes.with_r2(0.995)),
            ["critical"],
        ),
        ("perfect_score", {"threshold": 0.9}, scenes.binary(scenes.with_auc(0.93)), ["warning"]),
        ("small_test_set", {"rows": 1000}, scenes.SOUND, ["warning"]),
        ("class_imbalance", {"threshold": 2}, scenes.binary(scenes.with_rare(50, 100)), ["note"]),
        ("weak_slice", {"threshold": 0.9}, scenes.in_halves((60, 10)), []),
    ],
)
def test_a_rule_can_be_retuned(rule, tuning, scene, severities):
    assert [f.severity for f in findings(scene(rules={rule: tuning}), rule)] == severities


@pytest.mark.parametrize(("bound", "model"), [({"min": 0.9}, "b"), ({"max": 0.8}, "a")])
def test_a_teams_own_critical_rule_bars_a_model(bound, model):
    own = {"metric": "accuracy", **bound, "severity": "critical", "message": "Ask the team."}
    tables = scenes.wrong_on(slice(40)), scenes.wrong_on(slice(80))
    result = evaluate("binary", *tables, rules={"ours": own})
    assert [(f.model, f.message) for f in findings(result, "ours")] == [(model, "Ask the team.")]
    assert [(e.model, e.rules) for e in result.verdict.excluded] == [(model, ("ours",))]


def test_every_change_to_the_rules_is_listed():
    rules = {
        "perfect_score": "off",
        "biased": {"threshold": 0.5},
        "ours": {"metric": "auc", "min": 0.7, "message": "Too low."},
    }
    changes = rule_changes(manifest_of("binary", scenes.wrong_on(), rules=rules))
    assert [(change.rule, change.change, change.parameters) for change in changes] == [
        ("perfect_score", "off", {}),
        ("biased", "tuned", {"threshold": 0.5}),
        ("ours", "added", {"min": 0.7}),
    ]


def test_findings_come_most_serious_first():
    result = evaluate("binary", scenes.classed(np.repeat([1, 0], [10, 50])))
    assert [finding.severity for finding in result.findings] == ["critical", "warning", "note"]


def test_a_weak_slice_is_named_marked_and_listed_first():
    result = scenes.in_halves((10, 60))()
    (finding,) = findings(result, "weak_slice")
    assert only(finding.evidence, "slice", "count") == {"slice": "south", "count": 200}
    assert [finding.evidence["value"], finding.evidence["overall"]] == close_to([0.7, 0.825])
    assert [(s.value, s.weak) for s in result.models[0].slices] == [
        ("south", True),
        ("north", False),
    ]


def test_a_micro_macro_gap_names_the_weak_class():
    result = evaluate("multiclass", scenes.with_recalls(0.95, 0.7))
    assert findings(result, "micro_macro_gap")[0].evidence["classes"] == ("1",)


def test_a_reversal_is_about_the_winner_and_not_a_model_that_was_thrown_out():
    barred = {"metric": "accuracy", "max": 0.95, "severity": "critical", "message": "Leaks."}
    result = scenes.in_halves((2, 2), (40, 4), (10, 70))(rules={"ours": barred})
    assert (result.verdict.kind, result.verdict.best) == ("winner", "b")
    reversals = findings(result, "slice_reversal")
    assert [(f.model, f.evidence["other"]) for f in reversals] == [("b", "c")]


@pytest.mark.parametrize("task", TASKS)
def test_many_slices_of_no_meaning_seldom_raise_an_alarm(task):
    alarms = 0
    for seed in range(3):
        case, rival = (draw(task, 1500, seed=seed, model=model) for model in (0, 1))
        owner = case.table.get("query", case.table.get("id", case.table.get("user")))
        lot = {"lot": np.unique(owner, return_inverse=True)[1] % 8}
        result = case.with_table(case.table | lot).evaluate(rival.table, slices=["lot"])
        alarms += bool(findings(result, "weak_slice") or findings(result, "slice_reversal"))
    assert alarms <= 1
