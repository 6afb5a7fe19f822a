"""JSON and JSON Lines."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import json as arrow_json

from reportgen.errors import InputError
from reportgen.manifest.problems import listed, quoted
from reportgen.reading.cells.text import mask
from reportgen.reading.formats.base import (
    Reader,
    Wanted,
    WholeReader,
    check_width,
    flattened,
    from_values,
)
from reportgen.reading.formats.header import NoHeaderError
from reportgen.reading.formats.plain_text import Start, TextFile
from reportgen.reading.limits import MAX_CELLS_PER_VALUE, MAX_LINE_BYTES, MIB, SAMPLE_ROWS


class JsonLinesReader(Reader):
    format = "jsonl"

    def __init__(self, text: TextFile, start: Start) -> None:
        self._text = text
        sample = self._sample(start)
        self._schema = sample.schema
        self.names = tuple(flattened(sample).column_names)
        self.estimated_rows = start.estimated_lines

    def head(self) -> pa.Table:
        return flattened(self._sample(self._text.start()))

    def read(self, piece: int, wanted: Wanted) -> pa.Table:
        # Stated types keep Arrow from parsing other keys, and from turning text into timestamps.
        schema = pa.schema(
            field.with_type(pa.float64()) if _holds_floats(field, wanted) else field
            for field in self._schema
            if any(
                name == field.name.strip() or name.startswith(f"{field.name}.") for name in wanted
            )
        )
        data = self._text.content()
        self._text.check_lines(data)
        with suppress(pa.ArrowException):
            table = arrow_json.read_json(
                pa.BufferReader(data),
                arrow_json.ReadOptions(block_size=MAX_LINE_BYTES),
                arrow_json.ParseOptions(explicit_schema=schema, unexpected_field_behavior="ignore"),
            )
            return _select(table, wanted)
        records = self._records(self._text.lines().to_pylist())
        return _select(_from_records(self._text.file.name, records, schema.names), wanted)

    def places(self, piece: int, rows: Sequence[int]) -> list[str]:
        lines = np.flatnonzero(mask(pc.not_equal(self._text.lines(), "")))
        return [f"line {lines[min(row, len(lines) - 1)] + 1}" for row in rows]

    def _sample(self, start: Start) -> pa.Table:
        lines = start.text.lstrip("\ufeff").split("\n" if "\n" in start.text else "\r")
        first = self._records(lines[:SAMPLE_ROWS])
        # Spark leaves out the keys of null values, so a column may start far down.
        later = []
        for line in self._text.later_lines():
            with suppress(ValueError, RecursionError):
                later.append(json.loads(line))
        records = first + [record for record in later if isinstance(record, dict)]
        return _from_records(self._text.file.name, records)[: len(first)]

    def _records(self, lines: Iterable[str]) -> list[dict[str, Any]]:
        name, records = self._text.file.name, []
        for number, line in enumerate(lines, 1):
            if line.strip():
                records.append(_parse(name, line, number))
                if not isinstance(records[-1], dict):
                    raise InputError(
                        f"{name}, line {number}: found {quoted(line)} where JSON Lines has one "
                        'object for each case, such as {"label": 1, "prediction": 0}.'
                    )
        return records


class JsonReader(WholeReader):
    """A list of records, an object of columns, or any layout of pandas' `to_json`."""

    format = "json"

    def __init__(self, text: TextFile, names: Sequence[str] | None) -> None:
        self._text = text
        self._name = text.file.name
        self._given_names = names
        super().__init__()

    def load(self) -> pa.Table:
        document = _parse(self._name, self._text.content().decode().lstrip("\ufeff"), 1)
        return flattened(self._tabulate(document, self._given_names))

    def places(self, piece: int, rows: Sequence[int]) -> list[str]:
        return [f"record {row + 1}" for row in rows]

    def _tabulate(self, document: Any, names: Sequence[str] | None) -> pa.Table:
        if isinstance(document, dict):
            return self._from_object(document, names)
        if not isinstance(document, list) or not document:
            raise InputError(f"{self._name}: has no rows.")
        if _all(document, dict):
            return _from_records(self._name, document)
        rows = document if _all(document, list) else [[value] for value in document]
        if not names or {len(row) for row in rows} != {len(names)}:
            raise NoHeaderError(
                f"{self._name}: holds unnamed values, such as {quoted(str(document[0]))}. Name "
                "each row's values in order, such as `read: {names: [label, prediction]}`.",
                len(rows[0]),
            )
        columns = [from_values(cells) for cells in zip(*rows, strict=True)]
        return pa.table(columns, [str(name) for name in names])

    def _from_object(self, document: dict[str, Any], names: Sequence[str] | None) -> pa.Table:
        lists = {key: value for key, value in document.items() if isinstance(value, list)}
        if {"columns", "data"} <= lists.keys():
            return self._tabulate(lists["data"], lists["columns"])
        tables = [key for key, value in lists.items() if value and _all(value, dict)]
        if len(tables) == 1:
            return self._tabulate(lists[tables[0]], names)
        if lists and not tables and len({len(cells) for cells in lists.values()}) == 1:
            check_width(self._name, len(lists))
            return pa.table({key: from_values(cells) for key, cells in lists.items()})
        if document and _all(document.values(), dict):
            return self._from_nested(document)
        raise InputError(
            f"{self._name}: its keys ({listed(document)}) do not hold one table. Save a list of "
            "records, or an object whose lists are equally long."
        )

    def _from_nested(self, document: dict[str, dict[str, Any]]) -> pa.Table:
        """Rows by index or columns by name. The rows' keys are numbers, or else more numerous."""
        inner = dict.fromkeys(chain.from_iterable(document.values()))
        outer_rank, inner_rank = (
            (all(map(str.isdigit, keys)), len(keys)) for keys in (document, inner)
        )
        if outer_rank > inner_rank:
            table, index = _from_records(self._name, list(document.values())), list(document)
        else:
            check_width(self._name, len(document))
            _check_overlap(self._name, list(document.values()), len(inner))
            columns = {key: [*map(cells.get, inner)] for key, cells in document.items()}
            table = pa.table({key: from_values(cells) for key, cells in columns.items()})
            index = list(inner)
        return table.append_column("Unnamed: 0", from_values(index))


def looks_like_json_lines(start: str) -> bool:
    """A whole object on the first line, and more below it."""
    first, _, rest = start.strip().replace("\r", "\n").partition("\n")
    return first.startswith("{") and first.rstrip().endswith("}") and rest.lstrip().startswith("{")


def _parse(name: str, text: str, first_line: int) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(
            f"{name}, line {first_line + error.lineno - 1}: is not valid JSON ({error.msg}, at "
            f"{quoted(text[error.pos : error.pos + 30])}). Mend it, or set `read: {{format: ...}}`."
        ) from None
    except (RecursionError, ValueError):
        raise InputError(
            f"{name}, line {first_line}: the JSON is nested too deeply, or a number is too long."
        ) from None


def _all(values: Iterable[Any], kind: type) -> bool:
    return set(map(type, values)) <= {kind}


def _from_records(
    name: str, records: Sequence[dict[str, Any]], keys: Sequence[str] | None = None
) -> pa.Table:
    keys = keys or list(dict.fromkeys(chain.from_iterable(records)))
    check_width(name, len(keys))
    _check_overlap(name, records, len(keys))
    return pa.table({key: from_values([record.get(key) for record in records]) for key in keys})


def _check_overlap(name: str, objects: Sequence[dict[str, Any]], keys: int) -> None:
    """Objects that each have keys of their own would make a vast table of gaps."""
    if keys * len(objects) > MAX_CELLS_PER_VALUE * sum(map(len, objects)) + MIB:
        raise InputError(
            f"{name}: its objects share so few keys that a table of them would have over "
            f"{MAX_CELLS_PER_VALUE} cells for each value, which is the limit. Save a list of "
            "records with the same keys."
        )


def _holds_floats(field: pa.Field, wanted: Wanted) -> bool:
    is_number = pa.types.is_integer(field.type) or pa.types.is_null(field.type)
    return bool(is_number and wanted.get(field.name) == pa.float64())


def _select(table: pa.Table, wanted: Wanted) -> pa.Table:
    flat = flattened(table)
    absent = pa.nulls(flat.num_rows)
    return pa.table({name: flat[name] if name in flat.schema.names else absent for name in wanted})
