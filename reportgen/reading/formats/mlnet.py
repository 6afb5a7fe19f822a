"""ML.NET's SaveAsText: a schema block, then rows that may end in a sparse tail."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from reportgen.errors import InputError
from reportgen.manifest.problems import quoted
from reportgen.reading.formats.base import Declared, Reader, Wanted, check_width
from reportgen.reading.formats.plain_text import Start, TextFile
from reportgen.reading.formats.sparse_rows import RowError, SparseRows, split_blocks
from reportgen.reading.limits import MAX_COLUMNS, MAX_VECTOR_CELLS, SAMPLE_ROWS

_BLOCK = re.compile(r"\ufeff?\s*#@ ?TextLoader\{.*?^#@ ?\}[^\r\n]*(\r\n|\r|\n|\Z)", re.S | re.M)
_COLUMN = re.compile(
    r"(?P<name>.+?):(?P<type>\w+)(\[(?P<keys>\d{0,19}|\d{1,9}-(\d{1,18}|\*))\])?"
    r":(?P<first>\d{1,9})(-(?P<last>\d{1,9}))?"
)
_BRACED = re.compile(r"\{name=\{?(.+?)\}? type=(\S+) src=([\d-]+)( key=(\S+))?\}")
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "bar": "|"}


@dataclass(frozen=True)
class _Column:
    fields: range
    is_vector: bool
    omitted: str
    """What a field that a sparse tail leaves out stands for."""


def looks_like_mlnet(start: str) -> bool:
    return bool(re.search(r"#@ ?TextLoader\{", start[:200]))


class MlnetReader(Reader):
    format = "mlnet"

    def __init__(self, text: TextFile, start: Start) -> None:
        self._text = text
        self._name = text.file.name
        block = _BLOCK.match(start.text)
        if not block:
            raise InputError(
                f"{self._name}: does not start with a whole schema block, from `#@ TextLoader{{` "
                "to `#@ }`. Save it with `schema: true`, or set `read: {format: csv}`."
            )
        self._separator, self._has_header, self._width = "\t", False, 0
        self._columns: dict[str, _Column] = {}
        self._key_counts: dict[str, int] = {}
        for number, line in enumerate(block[0].splitlines(), 1):
            self._take_setting(line.removeprefix("#@").strip(), number)
        if not self._columns:
            raise InputError(f"{self._name}: its schema block has no `col=` line.")
        check_width(self._name, len(self._columns))
        self._bytes_above, self._lines_above = len(block[0].encode()), block[0].count("\n")
        self.names = tuple(self._columns)
        self.estimated_rows = start.estimated_lines
        self.declared = Declared(self._slot_names(start), self._key_counts)

    def head(self) -> pa.Table:
        narrow = [name for name in self.names if len(self._columns[name].fields) <= MAX_COLUMNS]
        width = sum(len(self._columns[name].fields) for name in narrow)
        check_width(self._name, width // 10)
        first = next(self._blocks(self._start(self._text.start())), None)
        rows = min(SAMPLE_ROWS, 1 + 2_000_000 // max(width, 1))
        table = self._table([first.take(rows)] if first else [], narrow)
        for name in set(self.names) - set(narrow):
            table = table.append_column(name, pa.nulls(table.num_rows))
        return table.slice(self._has_header)

    def read(self, piece: int, wanted: Wanted) -> pa.Table:
        data = self._text.content()
        self._text.check_lines(data)
        width = sum(len(self._columns[name].fields) for name in wanted)
        if width * data.count(b"\n") > MAX_VECTOR_CELLS:
            raise InputError(
                f"{self._name}: the columns to read hold over {MAX_VECTOR_CELLS:,} cells, which "
                "is the limit. Save it without its widest vector."
            )
        return self._table(self._blocks(data), list(wanted)).slice(self._has_header)

    def places(self, piece: int, rows: Sequence[int]) -> list[str]:
        lines = np.concatenate([block.lines for block in self._blocks(self._text.content())])
        return [f"line {lines[row + self._has_header]}" for row in rows]

    def _take_setting(self, setting: str, line: int) -> None:
        key, _, value = setting.partition("=")
        if setting in ("header+", "header=+"):
            self._has_header = True
        elif key == "sep":
            self._separator = _SEPARATORS.get(value, value.strip("{}"))
            if len(self._separator.encode()) != 1 or self._separator in '":':
                raise self._bad_setting(setting, line)
        elif key == "col":
            if braced := _BRACED.fullmatch(value):
                keys = f"[{braced[5]}]" if braced[5] else ""
                value = f"{braced[1]}:{braced[2]}{keys}:{braced[3]}"
            found = _COLUMN.fullmatch(value)
            if not found or int(found["last"] or found["first"]) < int(found["first"]):
                raise self._bad_setting(setting, line)
            self._add_column(found)

    def _add_column(self, found: re.Match[str]) -> None:
        name, keys = found["name"], found["keys"]
        fields = range(int(found["first"]), int(found["last"] or found["first"]) + 1)
        is_blank = keys is not None or found["type"] in ("TX", "DT", "DZ", "TS")
        self._columns[name] = _Column(fields, bool(found["last"]), "" if is_blank else "0")
        self._width = max(self._width, fields.stop)
        self._key_counts.pop(name, None)
        if keys is not None:
            low, dash, high = keys.replace("*", "-1").partition("-")
            self._key_counts[name] = int(high) - int(low) + 1 if dash else int(low or 0)

    def _bad_setting(self, setting: str, line: int) -> InputError:
        return InputError(
            f"{self._name}, line {line}: cannot understand {quoted(setting)}. The schema block "
            "has lines such as `sep=tab`, `col=Label:BL:0` and `col=Score:R4:7-9`."
        )

    def _slot_names(self, start: Start) -> dict[str, tuple[str, ...]]:
        first = next(self._blocks(self._start(start)), None) if self._has_header else None
        if first is None:
            return {}
        header = first.take(1)
        cells = {
            name: tuple(map(str.strip, header.cells(column.fields, "").to_pylist()))
            for name, column in self._columns.items()
            if column.is_vector and len(column.fields) <= MAX_COLUMNS
        }
        return {name: slots for name, slots in cells.items() if len({*slots} - {""}) == len(slots)}

    def _start(self, start: Start) -> bytes:
        """The first lines, without a quoted cell that the cut left open."""
        data = start.text.encode()
        end, quotes = len(data), data.count(b'"', self._bytes_above)
        while quotes % 2:
            line = data.rfind(b"\n", 0, data.rfind(b'"', 0, end)) + 1
            end, quotes = line, quotes - data.count(b'"', max(line, self._bytes_above), end)
        return data[:end]

    def _blocks(self, data: bytes) -> Iterator[SparseRows]:
        body = data[self._bytes_above :]
        try:
            yield from split_blocks(body, self._separator, self._width, self._lines_above + 1)
        except RowError as error:
            raise InputError(
                f"{self._name}, line {error.line}: {error.problem}. The schema block declares "
                f"{self._width} fields. Save the file again with SaveAsText."
            ) from None

    def _table(self, blocks: Iterator[SparseRows] | list[SparseRows], names: list[str]) -> pa.Table:
        chunks: dict[str, list[pa.Array]] = {name: [] for name in names}
        for block in blocks:
            for name in names:
                column = self._columns[name]
                cells = block.cells(column.fields, column.omitted)
                if column.is_vector:
                    cells = pa.FixedSizeListArray.from_arrays(cells, len(column.fields))
                chunks[name].append(cells)
        empty = [pa.array([], pa.string())]
        return pa.table({name: pa.chunked_array(chunks[name] or empty) for name in names})
