"""Choosing a file's reader, by `read: {format}` or else by the file's content."""

import re
from collections.abc import Set

from reportgen.errors import InputError
from reportgen.manifest.settings import ReadOptions
from reportgen.reading.files import File
from reportgen.reading.formats import arrow
from reportgen.reading.formats.base import Reader
from reportgen.reading.formats.delimited import DelimitedReader
from reportgen.reading.formats.json_text import JsonLinesReader, JsonReader, looks_like_json_lines
from reportgen.reading.formats.mlnet import MlnetReader, looks_like_mlnet
from reportgen.reading.formats.plain_text import TextFile
from reportgen.reading.formats.trec import TrecReader, looks_like_trec

_SIGNATURES = {
    b"PAR1": "parquet",
    arrow.FILE_MAGIC: "arrow",
    arrow.STREAM_MAGIC: "arrow",
    b"PK\x03\x04": "xlsx",
    b"\xd0\xcf\x11\xe0": "xlsx",
}
_NOT_TABLES = {
    b"\x93NUMPY": "a NumPy array",
    b"\x80\x04\x95": "a pickle",
    b"\x80\x05\x95": "a pickle",
    b"\x89HDF": "an HDF5 file",
    b"%PDF": "a PDF",
    b"version https://git-lfs": "a Git LFS pointer",
}
_JSON_NAME = re.compile(r"\.(json|jsonl|ndjson)(\.\w+)?$", re.IGNORECASE)
_JSON_START = re.compile(rb'(\xef\xbb\xbf)?\s*(\{\s*"|\[\s*[\[{])')
_START_BYTES = 4096


def open_reader(file: File, options: ReadOptions, expected: Set[str]) -> Reader:
    """`expected` holds the folded names that would mark a row as the header."""
    start = file.start(_START_BYTES)
    if not start:
        raise InputError(f"{file.name}: is empty.")
    for signature, kind in _NOT_TABLES.items():
        if start.startswith(signature):
            raise InputError(f"{file.name}: is {kind}. Save the predictions as CSV or Parquet.")
    signed = [name for signature, name in _SIGNATURES.items() if start.startswith(signature)]
    match options.format or "".join(signed):
        case "parquet":
            from reportgen.reading.formats.parquet import ParquetReader

            return ParquetReader(file)
        case "xlsx":
            from reportgen.reading.formats.workbook import WorkbookReader

            return WorkbookReader(file, options, expected)
        case "arrow":
            return arrow.ArrowReader(file)
    text = TextFile(file, options.encoding)
    is_json = bool(_JSON_NAME.search(file.name) or _JSON_START.match(start))
    if options.format in ("json", "jsonl") or (is_json and not options.format):
        return _json_reader(text, options)
    return _table_reader(text, options, expected)


def _json_reader(text: TextFile, options: ReadOptions) -> Reader:
    """Spark calls its JSON Lines `.json`, so the content decides."""
    by_line = options.format == "jsonl" or text.file.name.lower().endswith((".jsonl", ".ndjson"))
    start = text.start(any_line_length=True)
    is_array = start.text.lstrip("\ufeff \t\r\n").startswith("[")
    if looks_like_json_lines(start.text.lstrip("\ufeff")) or (by_line and not is_array):
        return JsonLinesReader(text, start)
    return JsonReader(text, options.names)


def _table_reader(text: TextFile, options: ReadOptions, expected: Set[str]) -> Reader:
    start = text.start()
    if "\0" in start.text[:2]:
        raise InputError(
            f"{text.file.name}: starts with zero bytes, which text does not. If it is UTF-16 "
            "with no byte order mark, set `read: {encoding: utf-16-le}`."
        )
    unstated = not (options.format or options.names or options.delimiter)
    if options.format == "mlnet" or (not options.format and looks_like_mlnet(start.text)):
        return MlnetReader(text, start)
    if options.format == "trec" or (unstated and looks_like_trec(start)):
        return TrecReader(text, start)
    return DelimitedReader(text, start, options, expected)
