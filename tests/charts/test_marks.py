"""Marks can be told apart, and matched to what they stand for."""

import re
from itertools import pairwise

from reportgen.render.style import INK, MUTED, PAPER, RULE, model_style
from tests.charts.evaluating import elements, evaluated, figures, labels
from tests.charts.scenarios import scenario


def paths(task, chart_id):
    return elements(figures(scenario(task))[chart_id], "path")


def test_each_part_of_a_wins_bar_has_a_swatch():
    figure = figures(scenario("ranking"))["wins"]
    assert labels(figure)[:4] == ["strong better", "Equal", "middling better", "weak better"]
    fills = [path.get("fill") for path in elements(figure, "path") if path.get("fill") != "none"]
    lead, equal, second, third = fills[:4]
    assert fills[4:] == [lead, equal, second, lead, equal, third]


def test_each_quantity_has_its_own_dash():
    drawn = [
        path for path in paths("one model", "thresholds") if path.get("stroke-width") == "1.25"
    ]
    assert {path.get("stroke") for path in drawn} == {model_style(0).colour, MUTED, RULE}
    assert len({path.get("stroke-dasharray") for path in drawn}) == 3


def test_a_guide_is_a_solid_hairline():
    guides = [path for path in paths("binary", "roc") if path.get("stroke") == MUTED]
    assert {(p.get("stroke-width"), p.get("stroke-dasharray")) for p in guides} == {("0.45", None)}


def test_tied_markers_stand_a_marker_apart():
    outputs = {model: {"prediction": list("abbbcc")} for model in "xyz"}
    figure = figures(evaluated("multiclass", {"label": list("aabbcc")}, outputs))["confused_pairs"]
    markers = [path for path in elements(figure, "path") if path.get("stroke") == PAPER][-3:]
    circle, square = ([float(y) for y in re.findall(r" ([\d.]+)", m.get("d"))] for m in markers[:2])
    assert max(circle) <= min(square) + 0.1


def test_a_centre_has_the_colour_of_its_cluster():
    drawn = paths("one clustering", "projection")
    dots = [path.get("stroke") for path in drawn if path.get("stroke-width") == "2.7"]
    centres = [b.get("stroke") for a, b in pairwise(drawn) if a.get("stroke") == INK]
    assert centres == dots and len(set(dots)) == 4
