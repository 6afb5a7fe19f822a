"""Writing a table in each format that reportgen reads."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import openpyxl
import pyarrow as pa
from pyarrow import csv, feather, parquet

_MLNET_HEADER = """\
#@ TextLoader{
#@   header+
#@   sep=tab
#@   col=Id:TX:0
#@   col=Label:BL:1
#@   col=Probability:R4:2
#@ }
Id\tLabel\tProbability
"""


def _delimited(table: pa.Table, path: Path, header: str, delimiter: str) -> None:
    style = csv.WriteOptions(include_header=False, delimiter=delimiter, quoting_style="none")
    with pa.output_stream(path) as stream:  # It compresses by the file's suffix.
        stream.write(header.encode())
        csv.write_csv(table, stream, style)


def _csv(table: pa.Table, path: Path) -> None:
    _delimited(table, path, ",".join(table.column_names) + "\n", ",")


def _messy_csv(table: pa.Table, path: Path) -> None:
    """With a byte-order mark, semicolons, decimal commas, padded ids and a few gaps."""
    frame = table.to_pandas()
    frame["id"] += " "
    frame.loc[::1000, "probability"] = None
    frame.to_csv(
        path,
        sep=";",
        decimal=",",
        na_rep="NA",
        index=False,
        encoding="utf-8-sig",
        lineterminator="\r\n",
    )


def _utf16(table: pa.Table, path: Path) -> None:
    table.to_pandas().to_csv(path, index=False, encoding="utf-16")


def _json(table: pa.Table, path: Path, *, lines: bool) -> None:
    table.to_pandas().to_json(path, orient="records", lines=lines)


def _xlsx(table: pa.Table, path: Path) -> None:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.append(table.column_names)
    for row in zip(*table.to_pydict().values(), strict=True):
        sheet.append(row)
    book.save(path)


def _trec_run(table: pa.Table, path: Path) -> None:
    frame = table.to_pandas().assign(iteration="Q0", tag=path.stem)
    frame["rank"] = frame.groupby("query")["score"].rank("first", ascending=False).astype(int)
    fields = ["query", "iteration", "item", "rank", "score", "tag"]
    frame[fields].to_csv(path, sep=" ", header=False, index=False)


def write_trec_judgements(table: pa.Table, path: Path) -> None:
    fields = [table["query"], pa.repeat(0, len(table)), table["item"], table["label"]]
    _delimited(pa.table(fields, names=["query", "iteration", "item", "label"]), path, "", " ")


class Format(NamedTuple):
    suffix: str
    write: Callable[[pa.Table, Path], None]


FORMATS = {
    "CSV": Format("csv", _csv),
    "messy CSV": Format("csv", _messy_csv),
    "gzip": Format("csv.gz", _csv),
    "UTF-16": Format("csv", _utf16),
    "Parquet": Format("parquet", parquet.write_table),
    "Arrow": Format("arrow", feather.write_feather),
    "JSON": Format("json", partial(_json, lines=False)),
    "JSON Lines": Format("jsonl", partial(_json, lines=True)),
    "xlsx": Format("xlsx", _xlsx),
    "TREC": Format("run", _trec_run),
    "SaveAsText": Format("tsv", partial(_delimited, header=_MLNET_HEADER, delimiter="\t")),
}
