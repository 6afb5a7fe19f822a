import datetime

import pyarrow as pa
import pytest

from tests.reading.support import inputs_of, read, refusal, rows_of


def values(folder, cells, delimiter="\t", **settings):
    content = "".join(f"{cell}{delimiter}1\n" for cell in cells)
    found = read(folder, f"prediction{delimiter}label\n{content}", task="regression", **settings)
    return found["prediction"]


def sliced(folder, cells):
    content = "label\tscore\tgroup\n" + "".join(f"1\t1\t{cell}\n" for cell in cells)
    return read(folder, content, slices=["group"])["slice:group"]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["", "NA", "NaN", "nan", "?", "2"], [None] * 5 + [2]),
        (["1,234.5", "2,000"], [1234.5, 2000]),
        (["1.234,5", "2.000"], [1234.5, 2000]),
        (["1 234,5", "1\u202f000", "1'500"], [1234.5, 1000, 1500]),
        (["−2", "(3.5)", "4-", "+1e3", "１２"], [-2, -3.5, -4, 1000, 12]),
        (["$1,200.50", "-$3", "4 €"], [1200.5, -3, 4]),
        (["77.28%"], [0.7728]),
        (["1.234", "2.500"], [1.234, 2.5]),
    ],
)
def test_numbers_as_people_spell_them(tmp_path, cells, expected):
    assert values(tmp_path, cells) == expected


@pytest.mark.parametrize(("cell", "delimiter"), [("1,234", "\t"), ("1.234", ";")])
def test_a_mark_that_could_be_either_is_asked_about(tmp_path, cell, delimiter):
    content = f"prediction{delimiter}label\n{cell}{delimiter}987\n"
    assert "decimal" in refusal(tmp_path, content, task="regression")
    mark, other = cell[1], {",": ".", ".": ","}[cell[1]]
    assert values(tmp_path, [cell], delimiter, read={"decimal": mark}) == [1.234]
    assert values(tmp_path, [cell], delimiter, read={"decimal": other}) == [1234]


@pytest.mark.parametrize("cell", ["inf", "-Infinity", "1e999", "null", "N/A", "1,5", "12 kg"])
def test_anything_else_is_an_error_with_its_line(tmp_path, cell):
    content = f"label\tprediction\n1\t0.5\n2\t0.25\n3\t{cell}\n"
    assert refusal(tmp_path, content, task="regression").startswith("m.csv, line 4: ")


def test_a_probability_out_of_range_points_to_score(tmp_path):
    message = refusal(tmp_path, "label,probability\n1,0.5\n0,-1.2\n")
    assert "line 3" in message and "{score: probability}" in message


def test_rounding_past_one_is_forgiven(tmp_path):
    assert read(tmp_path, "label,probability\n1,1.0000001\n0,\n")["probability"] == [1, None]


def test_a_negative_weight_is_refused(tmp_path):
    message = refusal(tmp_path, "label,score,w\n1,1,0\n0,2,-1\n", columns={"weight": "w"})
    assert "line 3" in message and "negative weight" in message


def test_probabilities_may_miss_one_by_rounding_and_no_more(tmp_path):
    content = "label,p_a,p_b,p_c\na,0.33,0.33,0.32\nb,,,\nc,0.5,0.3,{}\n"
    assert read(tmp_path, content.format(0.22), task="multiclass")["label"] == ["a", "b", "c"]
    message = refusal(tmp_path, content.format(0.23), task="multiclass")
    assert "line 4" in message and "1.03" in message


def test_ids_are_text_but_a_float_s_point_is_not_part_of_one(tmp_path):
    content = "id,label,score\n" + "".join(f"{n},1,1\n" for n in ["007", "7.0", "1.10", "NA", ""])
    assert read(tmp_path, content)["id"] == ["007", "7", "1.10", "NA", None]
    table = pa.table({"id": [7.0, 1e15, 0.5], "label": [1, 0, 1], "score": [1, 2, 3]})
    assert rows_of(inputs_of(tmp_path, table).models[0])["id"] == ["7", "1" + "0" * 15, "0.5"]


@pytest.mark.parametrize(
    ("rows", "labels", "predictions"),
    [
        ("1,NA\nNA,0\n0,?", ["1", None, "0"], [None, "0", None]),
        ("TRUE,NA\nNA,FALSE", ["TRUE", None], [None, "FALSE"]),
        ("EU,NA\nNA,None\nNone,", ["EU", "NA", "None"], ["NA", "None", None]),
        ("cat,NA\ndog,NaN\n,cat", ["cat", "dog", None], [None, None, "cat"]),
    ],
)
def test_na_is_a_class_only_where_the_labels_make_it_one(tmp_path, rows, labels, predictions):
    found = read(tmp_path, f"label,prediction\n{rows}\n", task="multiclass")
    assert found == {"label": labels, "prediction": predictions}


def test_the_truth_decides_whether_a_predicted_na_is_a_class(tmp_path):
    (tmp_path / "t.csv").write_text("label\n" + "EU\n" * 2000 + "NA\n")
    found = read(tmp_path, "prediction\nNA\nEU\n", task="multiclass", truth="t.csv")
    assert found["prediction"] == ["NA", "EU"]


@pytest.mark.parametrize(
    "cells",
    [
        ["2024-03-01", "2024-12-25T23:30:00+05:30"],
        ["2024/3/1", "2024-12-25 08:00"],
        ["01/03/2024", "25/12/2024"],
        ["3/1/24", "12/25/24 1:05 PM"],
        ["01.03.2024", "25.12.2024"],
        ["1 Mar 2024", "December 25, 2024"],
        ["1 de marzo de 2024", "25-dic-24"],
    ],
)
def test_dates_in_the_usual_spellings(tmp_path, cells):
    expected = [datetime.date(2024, 3, 1), datetime.date(2024, 12, 25), None]
    assert sliced(tmp_path, [*cells, ""]) == expected


def test_dates_that_could_be_either_way_round_are_refused(tmp_path):
    message = refusal(tmp_path, "label,score,day\n1,1,01/01/2024\n0,1,01/02/2024\n", slices=["day"])
    assert "'01/02/2024'" in message and "day or the month" in message


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["30", "NA", "0.5"], [30, None, 0.5]),
        (["02134", "10001"], ["02134", "10001"]),
        (["NA", "EU", ""], ["NA", "EU", None]),
        (["NA"], ["NA"]),
        (["true", "false"], ["true", "false"]),
        (["1", "other"], ["1", "other"]),
        (["1.2.10", "1.3.11"], ["1.2.10", "1.3.11"]),
    ],
)
def test_a_slice_takes_the_type_that_fits_every_cell(tmp_path, cells, expected):
    assert sliced(tmp_path, cells) == expected
