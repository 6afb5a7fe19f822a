"""Folders, globs, URLs, tables in memory, and files that models share."""

import gzip
import hashlib
import pickle
from concurrent.futures import ThreadPoolExecutor

import fsspec
import pandas as pd
import pyarrow as pa
import pytest
from pyarrow import parquet

from reportgen.errors import InputError
from reportgen.reading.dataset import Part
from reportgen.reading.formats import parquet as parquet_format
from tests.reading.support import inputs_of, read, refusal, rows_of


def save(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)


def long_table(folder, *values):
    save(folder, {"m.csv": "model,label,score\n1.0,1,1\n2,0,2\n1,0,3\n3,1,oops\n"})
    models = [{"name": one, "predictions": "m.csv", "where": {"Model": one}} for one in values]
    return inputs_of(folder, models=models).models


@pytest.mark.parametrize("path", ["out", "out/part-*", "o*/**/*.csv"])
def test_parts_come_in_natural_order_without_bookkeeping(tmp_path, path):
    files = {
        "out/part-10.csv": "Score,label\n10,1\n",
        "out/part-2.csv": "label,score\n0,2\n",
        "out/part-3.csv": "",
        "out/part-4.csv": "label,score\n",
        "out/_SUCCESS": "x",
        "out/.part-2.csv.crc": "x",
        "out/_temporary/part-1.csv": "label,score\n0,1\n",
    }
    save(tmp_path, files)
    assert read(tmp_path, name=path) == {"label": ["0", "1"], "score": [2, 10]}


def test_a_part_that_lacks_a_column_is_named(tmp_path):
    save(tmp_path, {"out/a.csv": "label,score\n0,2\n", "out/b.csv": "label,other\n0,2\n"})
    assert refusal(tmp_path, name="out").startswith("out/b.csv: has no column 'score'")


def test_key_value_folders_give_columns(tmp_path):
    folders = [
        "model=a/zone=New%20York",
        "model=a/zone=__HIVE_DEFAULT_PARTITION__",
        "model=b/zone=x",
    ]
    save(tmp_path, {f"out/{one}/0.csv": f"label,score\n1,{n}\n" for n, one in enumerate(folders)})
    models = [{"name": "a", "predictions": "out", "where": {"model": "a"}}]
    found = rows_of(inputs_of(tmp_path, models=models, slices=["zone"]).models[0])
    assert (found["score"], found["slice:zone"]) == ([0, 1], ["New York", None])


def test_a_slice_has_one_type_in_all_parts(tmp_path):
    header = "label,score,zip,day\n"
    save(
        tmp_path,
        {"o/1.csv": header + "1,1,10001,01/02/2024", "o/2.csv": header + "1,1,02134,13/02/2024"},
    )
    found = read(tmp_path, name="o", slices=["zip", "day"])
    assert found["slice:zip"] == ["10001", "02134"]
    assert list(map(str, found["slice:day"])) == ["2024-02-01", "2024-02-13"]


def test_a_big_parquet_file_is_several_parts_that_workers_can_read(tmp_path, monkeypatch):
    monkeypatch.setattr(parquet_format, "PART_ROWS", 20_000)
    table = pa.table({"label": [0, 1] * 25_000, "score": range(50_000)})
    parquet.write_table(table, tmp_path / "m.parquet", row_group_size=10_000)
    source = inputs_of(tmp_path, "m.parquet").models[0]
    assert (source.part_count, source.estimated_rows) == (3, 50_000)
    assert len(pickle.dumps(source)) < 3000
    assert rows_of(pickle.loads(pickle.dumps(source)))["score"] == list(range(50_000))
    assert source.locate(1, 5) == "m.parquet, row 20006"


def test_the_rows_of_a_text_file_are_estimated(tmp_path):
    save(tmp_path, {"m.csv": "label,score\n" + "1,0.123456\n" * 100_000})
    assert inputs_of(tmp_path).models[0].estimated_rows == pytest.approx(100_000, rel=0.02)


def test_a_shared_file_is_parsed_once_and_each_model_sees_only_its_rows(tmp_path, monkeypatch):
    sources, reads, original = long_table(tmp_path, "1", "2"), [], Part.read
    monkeypatch.setattr(Part, "read", lambda *given: reads.append(1) or original(*given))
    with ThreadPoolExecutor() as pool:
        assert [found["score"] for found in pool.map(rows_of, sources)] == [[1, 3], [2]]
    assert len(reads) == 1
    assert rows_of(sources[0])["score"] == [1, 3]


def test_where_with_no_rows_lists_the_values(tmp_path):
    with pytest.raises(InputError, match=r"no row has 9.*'model' holds 1.0, 2, 1, 3"):
        long_table(tmp_path, "9")


def test_a_named_index_may_be_the_id_and_other_columns_may_hold_anything(tmp_path):
    frame = pd.DataFrame(
        {"label": pd.Categorical(["x", None]), "score": [1, pd.NA], "junk": [object(), 3]},
        index=pd.Index([7, 9], name="id"),
    )
    source = inputs_of(tmp_path, frame).models[0]
    assert rows_of(source) == {"id": ["7", "9"], "label": ["x", None], "score": [1, None]}
    assert (source.paths, source.modified(), source.record().sha256) == ((), None, None)


def test_pandas_bands_and_polars_string_views_can_be_slices(tmp_path):
    frame = pd.DataFrame({"label": [1, 0], "score": [1, 2], "g": pd.cut([1, 5], [0, 2, 9])})
    found = rows_of(inputs_of(tmp_path, frame, slices=["g"]).models[0])
    assert found["slice:g"] == ["(0, 2]", "(2, 9]"]
    views = pa.array(["x", "y"], pa.string_view())
    encoded = pa.DictionaryArray.from_arrays(pa.array([1, 0], pa.uint32()), views)
    table = pa.table({"label": encoded, "score": [1, 2], "g": views})
    models = [{"name": "m", "predictions": table, "where": {"g": "y"}}]
    found = rows_of(inputs_of(tmp_path, models=models, slices=["g"]).models[0])
    assert found == {"label": ["x"], "score": [2], "slice:g": ["y"]}


def test_a_record_has_the_hash_and_no_absolute_path(tmp_path):
    content = gzip.compress(b"label,score\n1,2\n")
    (tmp_path / "m.gz").write_bytes(content)
    source = inputs_of(tmp_path, str(tmp_path / "m.gz")).models[0]
    record = source.record()
    assert (record.name, record.size) == ("m.gz", len(content))
    assert record.sha256 == hashlib.sha256(content).hexdigest()
    assert source.paths == (tmp_path / "m.gz",)


@pytest.mark.parametrize("ending", ["", "/*.parquet", "/k=v/0.parquet"])
def test_urls_are_read_through_fsspec(tmp_path, ending):
    root = f"memory://{tmp_path.name}"
    with fsspec.open(f"{root}/k=v/0.parquet", "wb") as remote:
        parquet.write_table(pa.table({"label": [1], "score": [2]}), remote)
    source = inputs_of(tmp_path, root + ending.replace("*", "**/*")).models[0]
    assert rows_of(pickle.loads(pickle.dumps(source))) == {"label": ["1"], "score": [2]}
    assert source.paths == () and source.modified() > 0


def test_a_url_s_password_stays_out_of_messages(tmp_path):
    message = refusal(tmp_path, name="memory://user:hunter2@bucket/m.csv")
    assert message == "memory://bucket/m.csv: no such file or folder."


@pytest.mark.parametrize("path", ["absent.csv", "absent/*.csv", "."])
def test_nothing_to_read_is_an_input_error(tmp_path, path):
    assert refusal(tmp_path, name=path).startswith(f"{path}: ")
