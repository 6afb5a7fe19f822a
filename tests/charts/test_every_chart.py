"""What holds for every chart, of ordinary and awkward data, in each language."""

import json
import re
from dataclasses import asdict
from itertools import combinations
from xml.etree import ElementTree

import matplotlib as mpl
import pytest
from fontTools.ttLib import TTFont
from pydantic import TypeAdapter

from reportgen.render.style import FONT_FILES, in_order_of_looks, model_style
from reportgen.results.charts import Chart
from tests.charts.evaluating import chart, elements, figures, labels
from tests.charts.scenarios import LONG, ODD, SCENARIOS, scenario

FONTS = {weight: TTFont(path) for weight, path in FONT_FILES.items()}
GLYPHS = FONTS[400].getBestCmap()
PROMISED = {
    "binary": "roc precision_recall confusion calibration gain scores thresholds",
    "multiclass": "confusion class_recall confused_pairs",
    "regression": "predicted_actual residuals errors error_by_label",
    "recommendation": "by_rating errors error_by_activity ndcg_by_position",
    "clustering": "cluster_sizes projection cluster_spread clusters_labels",
    "ranking": "ndcg_by_position dcg_by_position query_scores wins",
    "anomaly": "roc detection scores",
    "similarity": "predicted_gold by_gold",
}


def ink(text):
    """The left, top, right and bottom of a label, by the font file's own measures."""
    size, widths = (
        float(text.get("font-size", 7.5)),
        FONTS[int(text.get("font-weight", 400))]["hmtx"],
    )
    ems = sum(widths[GLYPHS[ord(c)]][0] / 1000 if ord(c) in GLYPHS else 1 for c in text.text)
    x, y = float(text.get("x")), float(text.get("y"))
    return x, y - 0.72 * size, x + ems * size, y + 0.22 * size


def size_of(figure):
    return tuple(map(float, ElementTree.fromstring(figure.svg).get("viewBox").split()[2:]))


@pytest.mark.parametrize("task", PROMISED)
def test_each_task_has_its_charts(task):
    assert list(figures(scenario(task))) == ["differences", *PROMISED[task].split()]


@pytest.mark.parametrize("name", SCENARIOS)
def test_chart_data_is_small_strict_json_that_reads_back(name):
    charts = scenario(name).charts
    written = json.dumps([asdict(chart) for chart in charts], allow_nan=False)
    assert TypeAdapter(tuple[Chart, ...]).validate_json(written) == charts
    assert len(written) < 120_000


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("name", SCENARIOS)
def test_figures_are_worded_and_nothing_is_clipped_or_overlaps(name, language):
    for figure in figures(scenario(name), language).values():
        words = " ".join([figure.title, figure.caption, figure.alt, *labels(figure)])
        assert not re.search(r"\b(nan|inf|None)\b|−0[.,]0+\b", words), figure.id
        width, height = size_of(figure)
        boxes = [(text.text, ink(text)) for text in elements(figure, "text")]
        for label, (left, top, right, bottom) in boxes:
            assert -0.2 < left < right < width + 0.2 and 0 <= top < bottom <= height, (
                figure.id,
                label,
            )
        for (one, a), (other, b) in combinations(boxes, 2):
            apart = a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
            assert apart, (figure.id, one, other)
        for path in elements(figure, "path"):
            for x, y in re.findall(r"[ML](\S+) ([^MLZ]+)", path.get("d")):
                assert -0.5 <= float(x) <= width + 0.5 and -0.5 <= float(y) <= height + 0.5, (
                    figure.id
                )


@pytest.mark.parametrize("name", SCENARIOS)
def test_half_width_figures_come_in_pairs_of_one_height(name):
    waiting = list(figures(scenario(name)).values())
    while waiting:
        first = waiting.pop(0)
        assert size_of(first)[0] == pytest.approx((174 if first.wide else 84) / 25.4 * 72, abs=0.1)
        assert first.wide or size_of(waiting.pop(0)) == size_of(first)


def test_odd_labels_stay_text():
    drawn = figures(scenario("odd labels"))
    visible = {label.replace("\x07\ufffe", r"\x07\ufffe") for label in ODD}
    assert visible <= set(labels(drawn["class_recall"]))
    assert visible <= set(labels(drawn["confusion"]))
    for figure in drawn.values():
        tags = {node.tag.partition("}")[2] for node in ElementTree.fromstring(figure.svg).iter()}
        assert tags == {"svg", "path", "text"}
        assert "\x07" not in figure.title + figure.caption + figure.alt


def test_long_names_that_differ_in_one_letter_stay_distinct():
    for chart_id in ("roc", "confusion", "scores"):
        names = {text for text in labels(figures(scenario("long names"))[chart_id]) if "…" in text}
        assert len(names) == len(LONG)


def test_a_model_keeps_its_colour_when_others_are_left_out():
    drawn = figures(scenario("thirty models"))
    order = in_order_of_looks(scenario("thirty models"))
    for chart_id in ("differences", "roc", "calibration", "scores"):
        assert any("run-29" in label for label in labels(drawn[chart_id]))
        assert model_style(order.index("run-29")).colour in drawn[chart_id].svg
        assert "of the 30 models" in drawn[chart_id].caption
    assert len({(style.colour, style.marker) for style in map(model_style, range(30))}) == 30


def test_the_few_models_drawn_of_many_differ_in_every_way():
    result = scenario("thirty models")
    order = in_order_of_looks(result)
    looks = [model_style(order.index(s.name)) for s in chart(result, "roc").panels[0].series]
    for part in ("colour", "dash", "marker"):
        assert len({getattr(look, part) for look in looks}) == 4


def test_the_caller_s_matplotlib_settings_neither_matter_nor_change():
    plain = figures(scenario("binary"))
    theirs = {
        "text.usetex": True,
        "font.size": 30,
        "figure.autolayout": True,
        "figure.dpi": 300,
        "lines.scale_dashes": False,
        "patch.linewidth": 4,
    }
    with mpl.rc_context(theirs):
        before = dict.copy(mpl.rcParams)
        assert figures(scenario("binary")) == plain
        assert dict.copy(mpl.rcParams) == before


def test_the_font_has_tabular_figures_and_three_scripts():
    for font in FONTS.values():
        assert len({font["hmtx"][GLYPHS[ord(digit)]][0] for digit in "0123456789"}) == 1
        assert set(map(ord, "ñłΩж−←→…«“")) <= font.getBestCmap().keys()
