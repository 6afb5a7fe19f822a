import gzip

import pytest

from reportgen.reading.formats.delimited import DelimitedReader
from tests.reading.support import inputs_of, read, refusal, rows_of

HEADER = "id,label,probability\n"
BODY = "a,1,0.75\nb,0,0.25\nc,1,0.5\n"
CLEAN = {"id": ["a", "b", "c"], "label": ["1", "0", "1"], "probability": [0.75, 0.25, 0.5]}


def many(count, start=0):
    return "".join(f"r{row},{row % 2},0.5\n" for row in range(start, start + count))


@pytest.mark.parametrize(
    "content",
    [
        pytest.param("Weekly run\n\nLabel,churn\n" + HEADER + BODY, id="title and metadata"),
        pytest.param("# made by a job\n" + HEADER + "a,1,0.75\n# x\nb,0,0.25\nc,1,0.5", id="notes"),
        pytest.param(HEADER + ",,\na,1,0.75\n\n  \nb,0,0.25\nc,1,0.5\n,,\n", id="empty rows"),
        pytest.param(" ID , Label ,PROBABILITY\n" + BODY.replace(",", " , "), id="padded"),
        pytest.param(HEADER + BODY.replace("\n", ",\n"), id="trailing commas"),
        pytest.param(HEADER + "a,1,0.75,\nb,0,0.25\nc,1,0.5,,\n", id="uneven trailing commas"),
        pytest.param((HEADER + BODY).replace("\n", "\r"), id="carriage returns"),
        pytest.param("sep=;\n" + (HEADER + BODY).replace(",", ";"), id="sep line"),
        pytest.param("id;label;probability\na;1;0,75\nb;0;0,25\nc;1;0,5\n", id="decimal commas"),
        pytest.param(HEADER + 'a,1,"0,75"\nb,0,"0,25"\nc,1,"0,5"\n', id="quoted decimal commas"),
        pytest.param(HEADER + "a,1,75%\nb,0,25 %\nc,1,50.0%\n", id="percentages"),
        pytest.param(
            "id\tlabel\tprobability\tbest score\n" + BODY.replace(",", "\t").replace("\n", "\tx\n"),
            id="a known word inside a heading",
        ),
        pytest.param("# " + HEADER + BODY, id="numpy header"),
        pytest.param("id  label probability\n a 1   0.75\nb 0 0.25 \nc 1 0.5", id="spaces"),
        pytest.param(
            '"id" "label" "probability"\n"1" "a" 1 0.75\n"2" "b" 0 0.25\n"3" "c" 1 0.5\n',
            id="R row names",
        ),
        pytest.param(HEADER + "a,1,0.75\n" + HEADER + "b,0,0.25\nc,1,0.5\n", id="second header"),
        pytest.param(HEADER + BODY + "Total,2,1.5\n", id="totals"),
        pytest.param(HEADER + BODY + "Mean,0.67,0.5\nTotals,2,1.5\n,,\n", id="summaries"),
        pytest.param(
            HEADER + "a,1,0.75\nb,0,0.25\nSubtotal,1,1\nc,1,0.5\nGrand Total,2,1.5\n",
            id="subtotals",
        ),
        pytest.param(HEADER + "---,:---,---:\n" + BODY, id="rule"),
        pytest.param(
            "".join(f'\ufeff"id","label","probability"\n{row}\n' for row in BODY.split()),
            id="joined files with byte order marks",
        ),
        pytest.param(
            'note,id,label,probability\n"open,a,1,0.75\nx,b,0,0.25\nshut",c,1,0.5\n',
            id="two lone quotes",
        ),
        pytest.param(gzip.compress((HEADER + BODY).encode("utf-16")), id="gzip by content"),
    ],
)
def test_a_messy_file_reads_as_the_clean_one(tmp_path, content):
    assert read(tmp_path, content) == CLEAN


@pytest.mark.parametrize(
    ("label", "encoding"),
    [("✓", "utf-8"), ("猫", "utf-8-sig"), ("😀", "utf-16"), ("ÑÚ", "cp1252"), ("€5", "cp1252")],
)
@pytest.mark.parametrize("rows", [2, 20_000])
def test_labels_that_are_not_prose_keep_their_letters(tmp_path, label, encoding, rows):
    content = ("label,prediction\n" + f"{label},{label}\n" * rows).encode(encoding)
    assert set(read(tmp_path, content, task="multiclass")["label"]) == {label}


def test_utf_16_with_no_mark_needs_its_setting(tmp_path):
    assert "utf-16-le" in refusal(tmp_path, (HEADER + BODY).encode("utf-16-le"))
    assert read(tmp_path, read={"encoding": "utf-16-le"}) == CLEAN


def test_a_clean_file_is_never_loaded_whole(tmp_path, monkeypatch):
    monkeypatch.delattr(DelimitedReader, "_body")
    assert len(read(tmp_path, HEADER + many(20_000))["id"]) == 20_000


def test_what_only_shows_far_down_is_still_handled(tmp_path):
    late = '"x,ñ",1,50%\n# note\n' + HEADER + many(2, 20_000)
    found = read(tmp_path, (HEADER + many(20_000) + late).encode("cp1252"))
    assert found["id"][-4:] == ["r19999", "x,ñ", "r20000", "r20001"]
    assert set(found["probability"]) == {0.5}


def test_a_totals_row_is_known_by_a_column_that_is_not_read(tmp_path):
    content = "shop,label,prediction\nx,1.5,2\ny,2,3\nTotal,3.5,5\n"
    assert read(tmp_path, content, task="regression")["label"] == [1.5, 2]


SHOPS = "region,label,prediction\n" + "north,1,2\nnorth,-3,-4\nsouth,5,3\nsouth,-2,1\n" * 2


@pytest.mark.parametrize(
    ("last", "is_case"),
    [("total,4,-1", True), ("Total,2,4", False), ("Total,0.25,0.5", False), ("Total,4,", False)],
)
def test_a_slice_called_total_is_told_from_sums_and_means(tmp_path, last, is_case):
    rows = read(tmp_path, f"{SHOPS}{last}\n", task="regression")
    assert len(rows["label"]) == 8 + is_case


def test_an_id_with_the_word_total_stays_beside_real_totals(tmp_path):
    content = (
        "id,label,prediction\nAlien,1,2\nHeat,9,8\nTotal Recall,4,3\nUp,2,2\nBig,1,3\n"
        "Comedy Total,3,5\nTotal,17,18\n"
    )
    ids = read(tmp_path, content, task="regression")["id"]
    assert ids == ["Alien", "Heat", "Total Recall", "Up", "Big"]


def test_a_totals_row_with_no_word_is_known_by_its_sums(tmp_path):
    body = "label,prediction\n" + "".join(f"{n},{n + 0.5}\n" for n in range(1, 7))
    assert len(read(tmp_path, body + "21,24\n", task="regression")["label"]) == 6
    assert len(read(tmp_path, body + "21,19\n", task="regression")["label"]) == 7


@pytest.mark.parametrize("word", ["average", "total"])
def test_a_class_may_be_called_like_a_summary(tmp_path, word):
    content = (
        "label,prediction\n" + f"good,poor\n{word},good\npoor,{word}\n" * 3 + f"{word},{word}\n"
    )
    assert len(read(tmp_path, content, task="multiclass")["label"]) == 10


def test_a_repeated_header_among_classes_is_not_a_case(tmp_path):
    content = "label,prediction\nx,y\n\ufefflabel,prediction\nlabel,label\n"
    assert read(tmp_path, content, task="multiclass")["label"] == ["x", "label"]


def test_a_second_header_in_another_order_is_refused(tmp_path):
    message = refusal(tmp_path, "label,prediction\nx,y\nprediction,label\ny,x\n", task="multiclass")
    assert "line 3" in message and "another order" in message


def test_a_row_with_only_other_columns_filled_keeps_its_place(tmp_path):
    content = "label,prediction,age\n1,2,30\n,,40\n,,\n3,4,50\n"
    assert read(tmp_path, content, task="regression")["label"] == [1, None, 3]


def test_bad_cells_are_told_together_with_their_true_lines(tmp_path):
    content = f'Title\n\n{HEADER}"a\nb",1,0.5\n\n# note\n,,\nc,0,#DIV/0!\n{HEADER}d,1,high\n'
    first, second = refusal(tmp_path, content).splitlines()
    assert first.startswith("m.csv, line 9: '#DIV/0!' in the column 'probability'")
    assert second.startswith("m.csv, line 11: 'high'")


def test_a_column_of_bad_cells_gives_a_short_message(tmp_path):
    message = refusal(tmp_path, HEADER + "a,1,x\n" * 500)
    assert len(message.splitlines()) == 5 and "495" in message


def test_a_row_is_located_after_where_and_dropped_rows(tmp_path):
    (tmp_path / "m.csv").write_text("model,label,score\nb,1,1\n,,\n\na,0,2\n")
    models = [{"name": "a", "predictions": "m.csv", "where": {"model": "a"}}]
    source = inputs_of(tmp_path, models=models).models[0]
    assert source.locate(0, source.read(0)["_row"][0].as_py()) == "m.csv, line 5"


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (HEADER + BODY + "d,1", "line 5: has 2 cells"),
        (HEADER + "a,1,0,75\nb,0,0,25\n", "line 2: has 4 cells"),
        ('label,score,"note"\n1,2,"a,b"\n0,1,"open\n1,3,x\n', "line 3: a cell opens with a quote"),
        ("1,0.75\n0,0.25\n", "names: [label, prediction]"),
        ("", "is empty"),
        ("\n\n", "has no rows"),
        ("label,probability,probability\n1,0.2,0.3\n", "several columns are headed"),
        (gzip.compress((HEADER + many(5000)).encode())[:-200], "cannot be read"),
        (b"\x93NUMPY\x01\x00", "NumPy array"),
    ],
)
def test_a_broken_file_is_refused_with_its_cause(tmp_path, content, expected):
    message = refusal(tmp_path, content)
    assert message.startswith("m.csv") and expected in message


def test_names_stand_in_for_a_header(tmp_path):
    names = {"names": ["id", "label", "probability"]}
    assert read(tmp_path, BODY, read=names) == CLEAN
    assert read(tmp_path, "row_id,y_true,y_prob\n" + BODY, read=names) == CLEAN


def test_one_number_a_line_may_have_decimal_commas(tmp_path):
    (tmp_path / "gold.txt").write_text("1\n2\n")
    truth = {"path": "gold.txt", "read": {"names": ["label"]}}
    found = read(
        tmp_path, "0,5\n2,25\n", task="similarity", truth=truth, read={"names": ["prediction"]}
    )
    assert found == {"prediction": [0.5, 2.25]}


def test_an_empty_line_in_a_lone_column_keeps_the_rows_below_in_place(tmp_path):
    (tmp_path / "gold.txt").write_text("\n4\n\n2\n\n\n")
    (tmp_path / "m.csv").write_bytes(b"prediction\r\r\n1\r\r\n2\r\r\n")
    truth = {"path": "gold.txt", "read": {"names": ["label"]}}
    inputs = inputs_of(tmp_path, task="similarity", truth=truth)
    assert rows_of(inputs.truth) == {"label": [None, 4, None, 2]}
    assert inputs.truth.locate(0, 3) == "gold.txt, line 4"
    assert rows_of(inputs.models[0]) == {"prediction": [1, 2]}


def test_classes_that_are_also_headings_make_no_second_header(tmp_path):
    content = "predict,label,cat,dog\ncat,dog,9,1\ndog,cat,2,8\n"
    assert read(tmp_path, content, task="multiclass")["label"] == ["dog", "cat"]


@pytest.mark.parametrize("last", ["all,DET,DET", "it,total,total"])
def test_a_last_row_of_words_is_a_case(tmp_path, last):
    content = f"word,label,prediction\nwe,PRON,PRON\nlike,VERB,VERB\n{last}\n"
    assert len(read(tmp_path, content, task="multiclass")["label"]) == 3
