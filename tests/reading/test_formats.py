"""What is particular to SaveAsText, TREC, JSON and workbooks, and the limits of them all."""

import contextlib
import gzip
import io
import json
import random

import openpyxl
import pyarrow as pa
import pytest
from pyarrow import feather, parquet

from reportgen.errors import InputError
from reportgen.reading import files
from reportgen.reading.formats import sparse_rows
from reportgen.reading.limits import MAX_COLUMNS, MAX_LINE_BYTES
from tests.reading.support import inputs_of, read, refusal, rows_of


def mlnet(columns, *rows):
    block = ["TextLoader{", "  header+", "  sep=tab", *(f"  col={one}" for one in columns), "}"]
    return "".join(f"#@ {line}\n" for line in block) + "\n".join(rows).replace(" ", "\t") + "\n"


def workbook(**sheets):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(content)
    return content.getvalue()


def saved(write):
    content = io.BytesIO()
    write(pa.table({"label": ["a", "b"] * 9, "probabilities": [[0.5, 0.5]] * 18}), content)
    return content.getvalue()


FLOWERS = mlnet(
    ["Label:TX:0", "Features:R4:1-2", "Label:U4[3]:3", "PredictedLabel:TX:4", "Score:R4:5-7"],
    'Label 7 2:Label 3:PredictedLabel 4:rose 5:"a:b" 6:iris',
    "iris 1 2 2 iris 0.25 0 0.75",
    '"a:b" 0 0 1 "a:b" 3 1:1',
    "8 4:rose 5:1",
    "rose 1 1 0 rose ? ? ?",
)


@pytest.mark.parametrize("block_bytes", [10, 10_000])
def test_save_as_text_s_keys_sparse_tails_and_repeated_names(tmp_path, monkeypatch, block_bytes):
    (tmp_path / "m.csv").write_text(FLOWERS)
    source = inputs_of(tmp_path, task="multiclass").models[0]
    monkeypatch.setattr(sparse_rows, "_BLOCK_BYTES", block_bytes)
    assert rows_of(source) == {
        "label": ["iris", "a:b", None, "rose"],
        "prediction": ["iris", "a:b", "rose", "rose"],
        "probabilities:rose": [0.25, 0, 1, None],
        "probabilities:a:b": [0, 1, 0, None],
        "probabilities:iris": [0.75, 0, 0, None],
    }
    assert source.locate(0, 2) == "m.csv, line 13"


def test_keys_with_no_names_are_not_compared_with_values(tmp_path):
    content = mlnet(
        ["Label:U4[2]:0", "PredictedLabel:R4:1", "Score:R4:2-3"], "4 0:Label", "0 1 0.75 0.25"
    )
    assert set(read(tmp_path, content, task="multiclass")) == {
        "label",
        "probabilities:0",
        "probabilities:1",
    }
    named = read(tmp_path, content, task="multiclass", classes=["1", "0"])
    assert (named["label"], named["probabilities:1"]) == (["1"], [0.75])


def test_ml_net_s_slots_are_not_in_the_order_of_numeric_labels(tmp_path):
    content = mlnet(["Label:R4:0", "Score:R4:1-2"], "3 0:Label", "1 0.75 0.25", "0 0.5 0.5")
    assert "classes" in refusal(tmp_path, content, task="multiclass")


@pytest.mark.parametrize("row", ["iris 1 2", "8 9:1", "8 5:1 4:rose", "8 4:rose 1", '"iris 1'])
def test_a_broken_save_as_text_row_is_told_by_its_line(tmp_path, row):
    content = FLOWERS + row.replace(" ", "\t") + "\n"
    assert refusal(tmp_path, content, task="multiclass").startswith("m.csv, line 15: ")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("m.tsv", FLOWERS.encode()),
        ("m.csv", b'Run\nid,label,prediction,p_a,p_b\n"1,2",a,b,0.5,0.5\n2,b,b,25%,75%\n'),
        ("m.jsonl", b'{"label": "a", "p": {"a": 1, "b": 0}}\n{"label": 1, "p": {"a": 0, "b": 1}}'),
        ("m.json", b'{"label": [0, 1], "probabilities": [[0.5, 0.5], [1, 0]]}'),
        ("m.parquet", saved(parquet.write_table)),
        ("m.feather", saved(feather.write_feather)),
        ("m.xlsx", workbook(Data=[["label", "prediction"], ["a", "b"]])),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mutated_file_ends_in_a_result_or_an_input_error(tmp_path, name, content):
    chance, refused = random.Random(0), 0
    pieces = [
        b"",
        b"\t",
        b"\n",
        b"\r",
        b'"',
        b":",
        b"-",
        b"9",
        b"99999999",
        b"\xff",
        b"\0",
        b"[",
        b",",
    ]
    for _ in range(300 if name == "m.tsv" else 100):
        mutated = bytearray(content)
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(mutated))
            mutated[at : at + chance.choice([0, 1, 1, 4])] = chance.choice(pieces)
        refused += 1
        with contextlib.suppress(InputError):
            read(tmp_path, bytes(mutated), name, "multiclass")
            refused -= 1
    assert refused


def test_trec_runs_and_judgements_need_no_settings(tmp_path):
    (tmp_path / "qrels").write_text("301 0 d1 2\n301 0 007 -2\n")
    (tmp_path / "run").write_text("301\tQ0\td1\t1\t  2.5\ttag and more\n\n302 Q0 d2 1 -1 tag\n")
    inputs = inputs_of(tmp_path, "run", "ranking", truth="qrels")
    assert rows_of(inputs.truth) == {"query": ["301"] * 2, "item": ["d1", "007"], "label": [2, 0]}
    assert rows_of(inputs.models[0])["score"] == [2.5, -1]
    assert inputs.models[0].locate(0, 1) == "run, line 3"


def test_a_short_trec_line_is_refused(tmp_path):
    content = "1 Q0 d 1 2 tag\n" * 3 + "1 Q0 d\n"
    (tmp_path / "qrels").write_text("1 0 d 1\n")
    assert "line 4" in refusal(tmp_path, content, task="ranking", truth="qrels")


def test_json_lines_may_change_type_far_down(tmp_path):
    content = (
        '{"id": 1, "label": 1, "score": 1}\n' * 3000 + '\n{"id": "x", "label": true, "score": %s}'
    )
    found = read(tmp_path, content % '"0.5"', "m.json")
    assert [found[role][-1] for role in ("id", "label", "score")] == ["x", "True", 0.5]
    assert refusal(tmp_path, content % '"high"', "m.json").startswith("m.json, line 3002: 'high'")


def test_nested_json_gives_dotted_columns(tmp_path):
    content = '[{"label": "a", "probs": {"a": 0.75, "b": 0.25}, "meta": {"zone": "n"}}]'
    found = read(tmp_path, content, "m.json", "multiclass", slices=["meta.zone"])
    assert (found["probabilities:a"], found["slice:meta.zone"]) == ([0.75], ["n"])


def test_the_sheet_with_the_columns_is_chosen_and_a_tie_is_asked_about(tmp_path):
    rows = [["Title"], [], ["id", "label", "score"], [7, True, 2], ["Total", 1, 2]]
    found = read(tmp_path, workbook(Notes=[["About"], ["x"]], Data=rows), "m.xlsx")
    assert (found["id"], found["score"]) == (["7"], [2])
    assert "sheet: " in refusal(tmp_path, workbook(A=rows, B=rows), "m.xlsx")
    assert read(tmp_path, name="m.xlsx", read={"sheet": "b"}) == found


def test_an_error_cell_in_a_workbook_is_not_taken_for_an_empty_one(tmp_path):
    content = workbook(Data=[[], ["label", "score"], [1, 2], [0, "#DIV/0!"]])
    assert refusal(tmp_path, content, "m.xlsx").startswith("m.xlsx, sheet 'Data', row 4: '#DIV/0!'")


def test_numbers_typed_as_text_in_a_workbook_are_not_guessed_at(tmp_path):
    content = workbook(Data=[["label", "prediction"], ["34.501", 2.5]])
    assert "decimal" in refusal(tmp_path, content, "m.xlsx", "regression")


def test_a_stray_cell_far_out_in_a_workbook_is_refused(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["label", "score"])
    book.active["XFD1048576"] = 1
    book.save(tmp_path / "m.xlsx")
    assert "limit" in refusal(tmp_path, name="m.xlsx")


@pytest.mark.parametrize(
    "make",
    [
        lambda: "label,score" + ",x" * MAX_COLUMNS + "\n",
        lambda: "label,score,text\n" + "1,2,x\n" * 20_000 + "1,2," + "x" * MAX_LINE_BYTES + "\n",
        lambda: "x" * (MAX_LINE_BYTES + 1),
        lambda: gzip.compress(b"label,score\n" + b"1,2\n" * 1_000_000),
        lambda: mlnet(["Label:BL:0", "Score:R4:1-999999999"], "1000000000", "1000000000"),
        lambda: json.dumps([{str(key): 1} for key in range(5000)]),
    ],
    ids=["columns", "late line", "first line", "expansion", "vector", "keys"],
)
def test_input_past_a_limit_is_refused(tmp_path, monkeypatch, make):
    monkeypatch.setattr(files, "FREE_EXPANSION_BYTES", 1 << 20)
    assert "limit" in refusal(tmp_path, make())


def test_deeply_nested_json_is_refused(tmp_path):
    assert "nested too deeply" in refusal(tmp_path, "[" * 200_000, "m.json")


def test_raw_scores_are_left_out_but_unreadable_ones_are_an_error(tmp_path):
    columns, header = ["Label:TX:0", "PredictedLabel:TX:1", "Score:R4:2-3"], "4 2:a 3:b"
    found = read(tmp_path, mlnet(columns, header, "a a 2.5 -1"), task="multiclass")
    assert set(found) == {"label", "prediction"}
    assert "line 9" in refusal(
        tmp_path, mlnet(columns, header, "a a 0,99 1E-02"), task="multiclass"
    )
