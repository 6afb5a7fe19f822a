"""Any table, saved by other people's writers, comes back as it went in."""

import csv
import gzip
import json

import numpy as np
import openpyxl
import pandas as pd
import pyarrow as pa
import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from pyarrow import feather, parquet

from tests.reading.support import inputs_of, read, rows_of

WORDS = st.text("abcñé ,;|'\"#:-\n", max_size=6).map(lambda text: f"w{text}z")
CASES = st.lists(
    st.fixed_dictionaries(
        {
            "label": st.sampled_from(["cat", "dog", "niño", "None", "a, b"]),
            "probability": st.none() | st.integers(0, 10**6).map(lambda n: n / 10**6),
            "score": st.floats(-1e12, 1e12).map(lambda value: float(f"{value:.12g}")),
            "note": WORDS,
        }
    ),
    min_size=1,
    max_size=12,
)


def delimited(delimiter, encoding="utf-8", decimal=".", **options):
    def save(frame, path):
        frame.to_csv(path, sep=delimiter, encoding=encoding, decimal=decimal, **options)

    return save


def zipped(frame, path):
    path.write_bytes(gzip.compress(frame.to_csv(index=False).encode()))


def arrow_stream(frame, path):
    table = pa.Table.from_pandas(frame)
    with pa.ipc.new_stream(path, table.schema) as writer:
        writer.write_table(table, max_chunksize=3)


def json_as(orient, **options):
    return lambda frame, path: frame.to_json(path, orient=orient, double_precision=15, **options)


def json_columns(frame, path):
    path.write_text(json.dumps(frame.to_dict("list")))


def workbook(frame, path):
    book = openpyxl.Workbook()
    book.active.append(["A title"])
    book.active.append(list(frame.columns))
    for row in frame.astype(object).where(frame.notna(), None).itertuples(index=False):
        book.active.append(list(row))
    book.save(path)


def save_as_text(frame, path):
    def text(cell):
        return '"' + cell.replace('"', '""') + '"' if set(cell) & set('\t":\n') else cell

    kinds = {"id": "TX", "label": "TX", "note": "TX", "probability": "R8", "score": "R8"}
    lines = ["#@ TextLoader{", "#@   sep=tab"]
    lines += [f"#@   col={name}:{kind}:{at}" for at, (name, kind) in enumerate(kinds.items())]
    lines.append("#@ }")
    for number, row in enumerate(frame[list(kinds)].itertuples(index=False)):
        cells = [text(c) if isinstance(c, str) else repr(c).replace("nan", "?") for c in row]
        dense = number % 6
        tail = [f"{at}:{cell}" for at, cell in enumerate(cells[dense:]) if cell != "0.0"]
        is_sparse = dense < 4
        lines.append("\t".join([*cells[:dense], str(5 - dense), *tail] if is_sparse else cells))
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


WRITERS = {
    "m.csv": delimited(",", index=False),
    "index.csv": delimited(",", lineterminator="\r\n"),
    "quoted.csv": delimited(",", "utf-8-sig", index=False, quoting=csv.QUOTE_ALL),
    "excel.csv": delimited(";", "cp1252", ",", index=False),
    "m.tsv": delimited("\t", index=False),
    "unicode.txt": delimited("\t", "utf-16", index=False),
    "bars.txt": delimited("|", index=False),
    "m.csv.gz": zipped,
    "m.parquet": lambda frame, path: parquet.write_table(pa.table(frame), path, row_group_size=3),
    "m.feather": lambda frame, path: feather.write_feather(frame, path, chunksize=3),
    "m.arrows": arrow_stream,
    "m.jsonl": json_as("records", lines=True),
    "records.json": json_as("records"),
    "columns.json": json_as("columns"),
    "index.json": json_as("index"),
    "split.json": json_as("split"),
    "table.json": json_as("table"),
    "lists.json": json_columns,
    "m.xlsx": workbook,
    "mlnet.tsv": save_as_text,
}


@pytest.mark.parametrize("name", [*WRITERS, "DataFrame"])
@settings(
    max_examples=25,
    deadline=None,
    derandomize=True,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
@given(cases=CASES)
def test_a_table_comes_back_as_it_was_saved(tmp_path, name, cases):
    frame = pd.DataFrame(cases).astype({"probability": float})
    frame.insert(0, "id", [f"{row:03}" for row in range(len(cases))])
    if name == "DataFrame":
        found = rows_of(inputs_of(tmp_path, frame, slices=["note"]).models[0])
    else:
        WRITERS[name](frame, tmp_path / name)
        found = read(tmp_path, name=name, slices=["note"])
    assert found["id"] == list(frame["id"])
    assert found["label"] == [case["label"] for case in cases]
    assert found["slice:note"] == [case["note"] for case in cases]
    for role in ("probability", "score"):
        expected = np.array([case[role] for case in cases], float)
        np.testing.assert_allclose(np.array(found[role], float), expected, rtol=1e-13, atol=1e-14)
