"""Page 1 gives the real reason for a verdict, and gives each fact once."""

import re
from dataclasses import replace

import numpy as np
import pytest

from reportgen.judging.gates import apply_gates
from reportgen.manifest.settings import Gate
from reportgen.render import catalogue
from reportgen.render.document import gates
from reportgen.render.wording import finding_entries, gate_text, verdict_text, without_echoes
from reportgen.results.judgements import Exclusion, Finding, GateResult, Verdict
from tests.evaluating import classed, evaluate
from tests.made_results import evaluation, model, part
from tests.render.test_wording import ENGLISH, NEW, OLD, old_minus_new, on_auc, subject, told

THIRD = model("third", auc=0.8)
SMALL = Finding("small_test_set", "warning", None, {"count": 20, "least": 100})
NOT_ABOVE_NAIVE = Verdict("none", None, reason="not_above_naive")


def barred(*names):
    return tuple(Exclusion(name, True, ()) for name in names)


@pytest.mark.parametrize(
    ("fields", "advice"),
    [
        ({}, "Keep the baseline, old"),
        ({"baseline": None}, "Choose on speed or simplicity"),
        ({"baseline": None, "findings": (SMALL,)}, "Test on more data"),
    ],
)
def test_a_tie_opens_with_its_advice(fields, advice):
    tie = evaluation(OLD, NEW, verdict=Verdict("tie", "new", ("old",)), **fields)
    assert verdict_text(tie, ENGLISH, 0.95).sentences[0].startswith(advice)


@pytest.mark.parametrize(
    ("label", "reason"), [(0, "no case of the positive class"), (1, "Every case in the test set")]
)
def test_a_test_set_of_one_class_judges_no_model(label, reason):
    result = evaluate("binary", {"label": [label] * 120, "prediction": [0, 1] * 60})
    assert reason in verdict_text(result, ENGLISH, 0.95).sentences[0]
    entries = {entry.rule: entry for entry in finding_entries(result, ENGLISH)}
    assert entries["small_test_set"].evidence == (f"No case has the label “{1 - label}”.",)


def test_a_lone_model_is_not_called_the_best_candidate():
    assert "On AUC, new is not clearly better" in told(NOT_ABOVE_NAIVE, NEW)
    assert "only 20 cases, there is too" in told(NOT_ABOVE_NAIVE, NEW, rows=20, findings=(SMALL,))


def test_where_gates_bar_all_the_best_model_and_its_gate_are_named():
    gate = GateResult("auc", "new", False, "min", 0.8, 0.7, slice="region", failed_slices=("west",))
    assert told(Verdict("none", None, excluded=barred("old", "new")), gates=(gate,)).endswith(
        "new has the best AUC, but fails the gate “AUC at least 0.8, in each slice of region” "
        "(in west). Ruled out by a failed gate: old."
    )


def test_a_baseline_kept_by_a_gate_opens_with_the_fall():
    gate = GateResult("auc", "third", False, "max_drop", 0.02, 0.086, against_run="2026-02-27")
    text = told(Verdict("single", "old", excluded=barred("third")), OLD, THIRD, gates=(gate,))
    assert text == (
        "Recommendation: keep old. third fails a gate: its AUC has worsened by 0.086 since "
        "February 27, 2026. The AUC of old is 0.850 (95% interval 0.830 to 0.870)."
    )


def test_a_winner_names_the_one_other_candidate():
    assert "beats third too" in told(Verdict("winner", "new", runner_up="old"), OLD, NEW, THIRD)


@pytest.mark.parametrize(("p", "words"), [(0.01, "also beats the"), (0.2, "Against the")])
def test_a_winner_is_said_to_beat_the_baseline_only_if_it_does(p, words):
    pairs = old_minus_new("auc", -0.044, -0.07, -0.02, p)
    winner = Verdict("winner", "new", runner_up="third")
    assert f"{words} baseline" in told(winner, OLD, NEW, THIRD, comparisons=pairs)


def test_a_model_is_ruled_out_by_the_root_finding():
    rules = ("auc_at_chance", "no_better_than_naive", "constant_predictions")
    verdict = Verdict("single", "new", excluded=(Exclusion("old", False, rules),))
    assert told(verdict).endswith("by the finding “Constant predictions”: old.")


@pytest.mark.parametrize(
    ("at_chance", "kept"),
    [
        (["old"], {"constant_predictions"}),
        (["old", "new"], {"constant_predictions", "auc_at_chance"}),
    ],
)
def test_an_entry_that_restates_another_for_all_its_models_gives_way(at_chance, kept):
    findings = (
        *(Finding("auc_at_chance", "critical", name, on_auc(0.5)) for name in at_chance),
        Finding("constant_predictions", "critical", "old", {"count": 9}),
    )
    entries = finding_entries(evaluation(OLD, NEW, findings=findings), ENGLISH)
    assert len(entries) == 2
    assert {entry.rule for entry in without_echoes(entries)} == kept


def test_findings_on_the_leader_come_first_though_none_is_recommended():
    findings = (
        Finding("auc_at_chance", "warning", "old", on_auc(0.5)),
        Finding("miscalibrated", "warning", "new", on_auc(0.1)),
    )
    result = evaluation(OLD, NEW, findings=findings, verdict=NOT_ABOVE_NAIVE)
    assert finding_entries(result, ENGLISH)[0].rule == "miscalibrated"


def test_advice_on_imbalance_names_only_what_was_computed():
    result = evaluate("anomaly", {"label": [1] * 20 + [0] * 180, "score": range(200, 0, -1)})
    entry = {one.rule: one for one in finding_entries(result, ENGLISH)}["class_imbalance"]
    assert entry.check.endswith("by reading AUCPR.")
    assert "Accuracy" not in entry.meaning


@pytest.mark.parametrize(
    ("keys", "outcome"),
    [
        ({"min": 0.8}, "0.894 (0.870 to 0.910)"),
        ({"min": 0.5, "slice": "region"}, "0.700 (0.600 to 0.800) in the"),
        ({"max_drop": 0.01}, "0.044 better (0.020 to 0.070)"),
        # Both slices reach 0.8, and only one of them is large enough to be judged.
        ({"max": 0.9, "slice": "region"}, "0.700 (0.600 to 0.800) in the"),
    ],
)
def test_a_gate_on_an_end_of_the_interval_does_not_pass_it_off_as_the_estimate(keys, outcome):
    slices = part("east", 5, auc=(0.5, 0.2, 0.8)), part("west", auc=(0.7, 0.6, 0.8))
    compared = old_minus_new("auc", -0.044, -0.07, -0.02, 0.01)
    result = evaluation(OLD, replace(NEW, slices=slices), comparisons=compared)
    (gate,) = apply_gates(result, [Gate(metric="auc", confident=True, **keys)]).gates
    text = gate_text(gate, result, ENGLISH)
    assert text.requirement.endswith("at the interval’s worse end")
    assert text.outcome.startswith(outcome)


def test_many_gates_are_counted_by_model_and_the_leaders_are_never_cut():
    models = [model(f"m{n}", auc=0.6 + n / 100) for n in range(30)]
    results = tuple(
        GateResult("auc", one.name, n > 26, "min", bound, 0.6 + n / 100)
        for n, one in enumerate(models)
        for bound in (0.865, 0.866)
    )
    short = (GateResult("auc", "old", False, "min", 0.865, 0.85),)
    many = subject(OLD, *models, gates=results, baseline_gates=short)
    assert gates.tally(many) == "3 of 30 gated models pass"
    (table,) = gates.gates_section(many).tables
    assert [row[1].text for row in table.rows[:3]] == ["old", "m29", "m29"]


def test_page_one_never_cuts_a_slices_name_a_second_time():
    names = tuple(f"{'customers who stayed ' * 4}{n}" for n in range(4))
    gate = GateResult("auc", "new", False, "min", 0.8, 0.7, slice="region", failed_slices=names)
    assert gates.brief_table(subject(gates=(gate,))).rows[0][2].text.endswith("the worst slice")


@pytest.mark.parametrize("file", ["verdict", "rules", "gates", "outputs"])
def test_a_spanish_percent_sign_stays_with_its_number(file):
    sentences = [one for one in catalogue.entries("es", file).values() if isinstance(one, str)]
    assert not re.search(r"[\d ]%", " ".join(sentences))


def test_the_baseline_is_not_kept_when_a_tied_model_clearly_beats_it():
    label = np.arange(1000) % 2
    models = (classed(label, slice(*wrong)) for wrong in ((0, 200), (0, 180), (300, 475)))
    result = evaluate("binary", *models, baseline="a")
    assert set(result.verdict.tied) == {"a", "b"}
    advice = verdict_text(result, ENGLISH, 0.95).sentences[0]
    assert advice.startswith("b is the safer choice: of the tied models")
