"""Captions and axes say what is true of the data, in the reader's language."""

import re
from dataclasses import replace

import numpy as np
import pytest

from reportgen.render.charts.amounts import amount
from reportgen.render.charts.scales import ticks_of
from reportgen.render.language import Language
from reportgen.render.style import ALERT, PAPER
from reportgen.results.charts import Axis
from reportgen.results.judgements import GateResult
from tests.charts.evaluating import elements, evaluated, figures, labels, line
from tests.charts.scenarios import binary_columns, scenario, value_columns, with_history

LABEL = np.arange(200) % 2


def wrong_on(**first_rows):
    """Models that get the first so many of 200 cases wrong."""
    outputs = {m: {"prediction": LABEL ^ (np.arange(200) < rows)} for m, rows in first_rows.items()}
    return evaluated("binary", {"label": LABEL}, outputs)


def test_differences_tell_clear_gaps_from_unclear_ones():
    figure = figures(wrong_on(far=44, best=4, near=5))["differences"]
    assert figure.title == "best against the others: difference in accuracy, in percentage points"
    assert figure.caption.startswith(
        "best is clearly ahead of far. best cannot be told apart from near."
    )
    assert [text.split()[0] for text in labels(figure) if "(" in text] == ["+0.5", "+20.0"]
    assert "best better →" in labels(figure)
    assert sum(path.get("fill") == PAPER for path in elements(figure, "path")) == 1


def test_the_better_side_is_the_left_where_lower_is_better():
    figure = figures(scenario("regression"))["differences"]
    assert "← strong better" in labels(figure)
    assert figure.caption.startswith("strong is clearly ahead of middling and weak.")


def test_an_interval_that_the_test_overrules_is_explained():
    result = wrong_on(far=44, best=4)
    assert "stricter test" not in figures(result)["differences"].caption
    doubted = tuple(replace(pair, p_adjusted=0.06) for pair in result.comparisons)
    caption = figures(replace(result, comparisons=doubted))["differences"].caption
    assert "cannot be told apart" in caption and "stricter test" in caption


def test_one_model_is_set_beside_the_naive_reference():
    caption = figures(wrong_on(only=20))["values"].caption
    assert caption.startswith("only scores 0.900, where the naive reference")
    assert "scores 0.500." in caption


def test_a_confusion_matrix_in_both_languages():
    result = wrong_on(m=7)
    assert figures(result)["confusion"].caption == (
        "m misses 3% of the positives and wrongly flags 4% of the negatives."
    )
    spanish = figures(result, "es")["confusion"]
    assert spanish.caption.startswith("m deja escapar el 3\xa0% de los positivos")
    assert "96 (96\xa0%)" in labels(spanish)


def test_counts_too_wide_for_their_cells_become_shares_of_the_row():
    label = np.arange(120_000) % 12
    said = {"prediction": np.where(np.arange(120_000) < 12_000, (label + 1) % 12, label)}
    figure = figures(evaluated("multiclass", {"label": label}, dict.fromkeys("abc", said)))[
        "confusion"
    ]
    assert "percent of each row" in labels(figure)[0]
    assert labels(figure).count("90") == 36


def test_equal_models_are_not_ranked_in_a_caption():
    assert "with each model" in figures(scenario("constant probability"))["gain"].caption
    assert figures(scenario("constant score"))["ndcg_by_position"].caption.startswith("Each model")


def test_a_model_that_a_chart_cannot_show_is_named():
    drawn = figures(scenario("mixed outputs"))
    assert "Not drawn for weak," in drawn["roc"].caption
    assert "Not drawn for middling and weak," in drawn["calibration"].caption


def test_wins_and_losses_are_the_counts_of_the_results():
    result = scenario("ranking")
    duel = result.changes("strong", "middling")
    assert figures(result)["wins"].caption.startswith(
        f"strong does better than middling on {duel.better} queries, worse on {duel.worse} "
    )


def test_slices_start_with_the_planted_weakness_and_end_with_the_small():
    cases, outputs = value_columns(1200, ["m"])
    cases["shop"] = np.repeat(["fine", "poor", "tiny"], [900, 295, 5])
    outputs["m"]["prediction"] += np.repeat([0, 1, 3], [900, 295, 5])
    figure = figures(evaluated("regression", cases, outputs, slices=["shop"]))["slices"]
    assert [text for text in labels(figure) if "shop" in text] == [
        "shop: poor",
        "shop: fine",
        "shop: tiny",
    ]
    assert "large enough to judge, m does worst on “shop: poor”" in figure.caption
    assert "more than chance would explain" in figure.caption
    assert figure.caption.count("shop: poor") == 1


def test_the_trend_tells_of_the_drop_the_failed_runs_and_the_breaks():
    result = replace(with_history(), gates=(GateResult("auc", "weak", False, "min"),))
    figure = figures(result)["trend"]
    now, then = (result.history.trend[run].values["weak"].value for run in (-1, 25))
    assert figure.caption.startswith(
        f"weak now stands at {now:.3f}, against {then:.3f} in the last run that passed, on June 26"
    )
    assert "A gate failed in 4 runs" in figure.caption
    assert "the test data changed on June 12, 2025" in figure.caption
    marks = [p.get("d").count("M") for p in elements(figure, "path") if p.get("fill") == ALERT]
    assert marks == [1, 4, 4]  # The key, the shading and the markers.


def test_a_trend_needs_two_runs_and_shows_the_last_ninety():
    assert "trend" not in figures(with_history(1))
    assert "the last 90 of 1,000 runs" in figures(with_history(1000))["trend"].caption


@pytest.mark.parametrize(
    ("axis", "language", "expected"),
    [
        (Axis("", -1, 1), "es", ["−1,0", "−0,5", "0", "0,5", "1,0"]),
        (Axis("", 0, 1, "share"), "en", ["0%", "25%", "50%", "75%", "100%"]),
        (Axis("", 0, 2e6), "en", ["0", "500K", "1M", "1.5M", "2M"]),
        (Axis("", 0, 2.2, "count"), "en", ["0", "1", "2"]),
        (Axis("", 0.01, 20, log=True), "es", ["0,01", "0,1", "1", "10"]),
        (Axis("", 1e9, 1e9 + 3), "en", [f"1,000,000,00{n}" for n in range(4)]),
    ],
)
def test_ticks_follow_the_locale(axis, language, expected):
    assert [label for _, label in ticks_of(axis, 4, Language(language))] == expected


def test_purity_is_not_taken_to_rank_models_with_different_numbers_of_clusters():
    outputs = {"two": {"prediction": LABEL}, "four": {"prediction": np.arange(200) % 4}}
    caption = figures(evaluated("clustering", {"label": LABEL}, outputs))["clusters_labels"].caption
    assert "does not rank" in caption
    assert "does not rank" not in figures(scenario("clustering"))["clusters_labels"].caption


def test_a_lone_rival_is_named_in_the_title():
    assert figures(wrong_on(far=44, best=4))["differences"].title.startswith("best against far:")


def test_models_that_will_not_do_are_set_beside_the_naive_reference():
    assert "values" in figures(wrong_on(bad=120, worse=160))


def test_slices_too_small_to_judge_are_not_called_sound():
    cases = {"label": LABEL[:20], "region": ["north", "south"] * 5 + ["east"] * 10}
    outputs = {"one": {"prediction": LABEL[:20] ^ (np.arange(20) < 3)}}
    caption = figures(evaluated("binary", cases, outputs, slices=["region"]))["slices"].caption
    assert "Every slice is too small" in caption and "No slice is weaker" not in caption
    assert "hollow markers" in caption


def test_the_calibration_of_rare_events_is_spread_over_several_points():
    result = scenario("rare_events")
    for name, ratio in (("sound", 1), ("bold", 3)):
        points = line(result, "calibration", name)
        assert len(points.x) >= 5
        assert np.median(np.divide(points.x, points.y)) == pytest.approx(ratio, rel=0.25)
    assert "where bold says" in figures(result)["calibration"].caption


def test_gaps_that_chance_explains_are_not_called_telling():
    stated = np.repeat([0.25, 0.75], 40)
    label = np.arange(80) % 4 < stated * 4
    outputs = {"sound": {"probability": stated}}
    caption = figures(evaluated("binary", {"label": label}, outputs))["calibration"].caption
    assert "chance alone" in caption and "telling" not in caption
    outputs["bold"] = {"probability": np.repeat([0.01, 0.99], 40)}
    caption = figures(evaluated("binary", {"label": label}, outputs))["calibration"].caption
    assert "where bold says" in caption and "chance" not in caption


def test_classes_and_mistakes_that_tie_are_not_singled_out():
    def captions(said):
        outputs = {"m": {"prediction": list(said)}}
        drawn = figures(evaluated("multiclass", {"label": list("aabbcc")}, outputs))
        return f"{drawn['class_recall'].caption} {drawn['confused_pairs'].caption}"

    one_wrong, two_wrong = captions("abbbcc"), captions("abbccc")
    assert "“a”, its weakest class by recall" in one_wrong and "strongest" not in one_wrong
    assert "The commonest mistake" in one_wrong and "One of the commonest" in two_wrong
    assert "one of its 2 weakest" in two_wrong and "Its strongest is “c”" in two_wrong


@pytest.mark.parametrize(
    ("value", "beside", "language", "expected"),
    [
        (21_840_730.0, (), "en", "21.8M"),
        (-1_530_400.0, (), "es", "−1,53\xa0M"),
        (2.5e9, (), "en", "2.50e9"),
        (489_225.0, (), "en", "489,225"),
        (12_010_000.0, (12_040_000.0,), "en", "12.01M"),
        (1e9 + 1, (1e9 + 3,), "en", "1,000,000,001"),
    ],
)
def test_millions_are_short_while_they_stay_distinct(value, beside, language, expected):
    assert amount(value, beside, Language(language)) == expected


def test_captions_and_bands_shorten_millions():
    drawn = figures(evaluated("regression", *value_columns(scale=lambda z: 1e8 + 2e7 * z)))
    for figure in drawn.values():
        assert not re.search(r"\d,\d{3},\d{3}", " ".join([figure.caption, *labels(figure)]))
    assert "1.00e9" not in figures(scenario("near a billion"))["residuals"].caption


def test_lines_that_hide_each_other_are_named():
    cases, outputs = binary_columns()
    result = evaluated("binary", cases, outputs | {"twin": outputs["weak"]})
    assert "The lines of weak and twin coincide." in figures(result)["roc"].caption
    assert "coincide" not in figures(scenario("binary"))["roc"].caption
    result = with_history(3)
    runs = [
        replace(r, values=r.values | {"weak": r.values["strong"]}) for r in result.history.trend
    ]
    result = replace(result, history=replace(result.history, trend=tuple(runs)))
    assert "strong and weak coincide" in figures(result)["trend"].caption
