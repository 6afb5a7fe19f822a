"""What the tables mark, list and explain."""

from dataclasses import replace
from functools import cache

import pytest

import reportgen
from reportgen.demo import copy_samples
from reportgen.render.document.appendix import provenance_section
from reportgen.render.document.comparisons import comparisons_section
from reportgen.render.document.errors import errors_section
from reportgen.render.document.inputs import inputs_section
from reportgen.render.document.leaderboard import leaderboard
from reportgen.render.document.metrics import metrics_section
from reportgen.render.document.parts import Cell, Column, Table
from reportgen.render.document.subject import Subject
from reportgen.render.document.thresholds import thresholds_table
from reportgen.render.language import Language
from tests.render.built import DATE, build
from tests.render.hard_cases import HARD_CASES

COSTS = {"false_positive": 100, "false_negative": 25_000}


def subject_of(results):
    return Subject(results.evaluations[0], Language("en"), 0.95)


def measured(manifest, out):
    return reportgen.build(manifest, out=out, formats="json", date=DATE).results


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    samples = {path.parent.name: path for path in copy_samples(tmp_path_factory.mktemp("samples"))}
    return cache(
        lambda name: measured(
            samples.get(name) or HARD_CASES[name](), tmp_path_factory.mktemp(name)
        )
    )


@pytest.fixture(scope="module")
def subject(results):
    return lambda name: subject_of(results(name))


def notes(table):
    return " ".join(table.notes)


def bold(table):
    return {row[0].text for row in table.rows if any(cell.style == "best" for cell in row)}


def test_a_suspect_model_is_not_bold(subject):
    table = leaderboard(subject("mistakes"))
    assert bold(table)
    assert "leaky" not in bold(table)
    assert "not ruled out or suspect" in notes(table)


@pytest.mark.parametrize(("bound", "expected"), [(0.85, "model 1"), (0.1, "model 3")])
def test_a_ruled_out_model_is_bold_only_if_all_are(tmp_path, bound, expected):
    manifest = HARD_CASES["thirty_models"]()
    weak, strong = (manifest["models"][place]["predictions"] for place in (10, 29))
    models = [{"name": "model 1", "predictions": weak}, {"name": "model 3", "predictions": strong}]
    gates = [{"metric": "auc", "max": bound}]
    results = measured({"task": "binary", "models": models, "gates": gates}, tmp_path)
    assert subject_of(results).best_at("auc") == {expected}


def test_the_key_allows_for_a_column_that_does_not_rank(subject):
    assert "where a column ranks the models" in notes(leaderboard(subject("clustering")))


def test_only_mistakes_are_listed_as_errors(subject):
    table = errors_section(subject("twenty_rows")).tables[-1]
    assert [row[0].text for row in table.rows] == ["case-4", "case-3", "case-9"]
    assert table.columns[-1].title == "Probability of “1”"


@pytest.mark.parametrize(
    ("name", "said"), [("similarity", "standardised"), ("ranking", "nothing relevant")]
)
def test_a_list_of_errors_says_how_it_was_chosen(subject, name, said):
    assert said in notes(errors_section(subject(name)).tables[-1])


def test_the_threshold_in_use_stands_for_one_that_does_the_same(subject):
    table = thresholds_table(subject("twenty_rows"))
    assert [row[1].text for row in table.rows] == ["25%", "40%", "60%"]
    assert table.rows[1][-1].text.startswith("in use; best F1")


def test_there_is_no_other_threshold_where_none_is_in_use(subject):
    assert "another" not in thresholds_table(subject("anomaly")).title


@pytest.mark.parametrize(
    ("name", "label"),
    [("twenty_rows", "always the commonest class"), ("anomaly", "the same score for every case")],
)
def test_the_naive_reference_is_told_by_what_it_does(subject, name, label):
    assert leaderboard(subject(name)).reference[0].detail == label


def test_a_table_of_costs_gives_the_prices(tmp_path):
    manifest = HARD_CASES["one_model"]() | {"costs": COSTS, "primary_metric": "cost"}
    priced = subject_of(measured(manifest, tmp_path))
    assert leaderboard(priced).reference[0].detail == "always the cheaper answer"
    for table in leaderboard(priced), metrics_section(priced).tables[0], thresholds_table(priced):
        assert "costs 100; a false negative, 25,000." in notes(table)


def test_the_correction_for_pairs_is_told_where_there_are_several(subject):
    said = "the intervals are not"
    assert said in notes(comparisons_section(subject("twenty_rows")).tables[0])
    assert said not in notes(comparisons_section(subject("mostly_undefined")).tables[0])


def test_bias_has_an_ideal_in_place_of_a_range(subject):
    rows = metrics_section(subject("huge_labels")).tables[0].rows
    assert [row[0].aside for row in rows if row[0].text == "Bias"] == ["best at 0"]


def test_a_short_name_among_other_words_is_not_cut():
    assert len(Cell("gradient_b…e_con1traints_and_ta…: 0.608 in the worst slice").pieces) == 1


def test_half_empty_columns_give_way_to_one_that_wraps():
    columns = tuple(Column(title, numeric=False) for title in ("Model", "Requirement"))
    assert Table("", columns, ((Cell("a"), Cell("word " * 14)),)).percentages[1] > 65


def test_tables_from_python_take_one_line_unless_names_were_cut(subject):
    section = inputs_section(subject("twenty_rows"))
    assert not section.tables
    assert section.facts[0].text == "3 tables passed from Python"
    assert inputs_section(subject("long_names")).tables


def test_the_command_and_the_time_follow_the_language(results):
    made = results("clustering")
    made = replace(made, provenance=replace(made.provenance, created="2026-03-01T18:02:00Z"))
    command, created, *_ = provenance_section(made, Language("es")).facts
    assert command.text.endswith(" --language es")
    assert created.text == "1 de marzo de 2026, 18:02 UTC"


def test_several_evaluations_count_a_note_and_name_it_once(built):
    html = built("several").html
    assert "1 note" in html
    assert html.count("<b>Imbalanced classes</b>") == 1


def test_an_opening_names_its_findings_if_a_team_leaves_out_the_list(tmp_path):
    (manifest,) = (path for path in copy_samples(tmp_path) if path.parent.name == "several")
    (manifest.parent / "own").mkdir()
    (manifest.parent / "own" / "report.html.j2").write_text(
        '{% extends "reportgen/report.html.j2" %}{% block findings %}{% endblock %}'
    )
    manifest.write_text(f"{manifest.read_text()}\ntemplates: own\n")
    assert "Imbalanced classes" in build(manifest, tmp_path / "out", formats="html").html


def test_no_line_ends_at_the_ellipsis_within_a_name(built):
    for page in built("long_names").pdf:
        assert "gradient…\r\n" not in page.get_textpage().get_text_range()
