"""CSV and TSV. Arrow reads a clean file straight into its final types; the rest takes longer."""

import csv
from collections.abc import Iterator, Sequence, Set
from contextlib import suppress
from itertools import islice

import pyarrow as pa
from pyarrow import csv as arrow_csv

from reportgen.errors import InputError
from reportgen.manifest.problems import quoted
from reportgen.manifest.settings import ReadOptions
from reportgen.reading.cells.numbers import MISSING
from reportgen.reading.cells.text import is_text, unquote
from reportgen.reading.formats.base import Reader, Wanted, check_width
from reportgen.reading.formats.header import Row, filled, is_comment
from reportgen.reading.formats.layout import SPACES, find_layout, single_spaced, split_rows
from reportgen.reading.formats.plain_text import Start, TextFile
from reportgen.reading.limits import MAX_LINE_BYTES, MIB, SAMPLE_ROWS, SHOWN_PROBLEMS

_WIDE = 100


class DelimitedReader(Reader):
    format = "csv"
    hand_edited = True

    def __init__(
        self, text: TextFile, start: Start, options: ReadOptions, expected: Set[str]
    ) -> None:
        self._text = text
        self._name = text.file.name
        self._layout = layout = find_layout(self._name, start.text, options, expected)
        check_width(self._name, len(layout.names))
        self._is_lone = len(layout.names) == 1
        """In a lone column, an empty line is a missing value: the rows below keep their places."""
        as_stored = start.is_utf8 and layout.delimiter != SPACES and not text.file.codec()
        self._streams = as_stored and not (layout.quoted or self._is_lone)
        self.names = layout.names[: layout.named]
        self.notation = layout.notation
        self.estimated_rows = max(start.estimated_lines - layout.lines_above, 0)

    def head(self) -> pa.Table:
        body = self._text.start().text.encode()[self._layout.bytes_above :].decode()
        rows = (row for _, row in self._rows(body, self._layout.quoted))
        even = (row for row in rows if filled(row) <= len(self.names) <= len(row))
        return self._table(list(islice(even, SAMPLE_ROWS)), self.names)

    def read(self, piece: int, wanted: Wanted) -> pa.Table:
        if self.notation.points_may_group:
            wanted = _as_text(wanted)
        if self._streams:
            with suppress(pa.ArrowInvalid), self._text.file.open() as stream:
                stream.seek(self._layout.bytes_above)
                return self._parse(stream, wanted, heed_quotes=False, tolerant=False)
        return self._read_tolerantly(self._body(), wanted)[0]

    def places(self, piece: int, rows: Sequence[int]) -> list[str]:
        body = self._body()
        _, heed_quotes = self._read_tolerantly(body, {self.names[0]: pa.string()})
        numbered = islice(self._rows(body.decode(), heed_quotes), max(rows) + 1)
        asked = set(rows)
        lines = {at: line for at, (line, _) in enumerate(numbered) if at in asked}
        return [f"line {lines[row]}" if row in lines else f"row {row + 1}" for row in rows]

    def _body(self) -> bytes:
        data = self._text.content()
        self._text.check_lines(data)
        body = data[self._layout.bytes_above :]
        if self._is_lone:
            if b"\r\r\n" in data:  # Python's csv module, on Windows.
                body = body.replace(b"\r\r\n", b"\n").removeprefix(b"\r\n")
            return body.rstrip()
        return single_spaced(body.decode()).encode() if self._layout.delimiter == SPACES else body

    def _read_tolerantly(self, body: bytes, wanted: Wanted) -> tuple[pa.Table, bool]:
        """The table, and whether quotes had to be heeded to get it."""
        has_quotes = b'"' in body
        literal_first = [False, True] if has_quotes else [False]
        for heed_quotes in [True, False] if self._layout.quoted else literal_first:
            for types, tolerant in (
                (wanted, False),
                (_as_text(wanted), False),
                (_as_text(wanted), True),
            ):
                with suppress(pa.ArrowInvalid):
                    stream = pa.BufferReader(body)
                    table = self._parse(stream, types, heed_quotes=heed_quotes, tolerant=tolerant)
                    if heed_quotes and table.num_rows < _count_lines(body):
                        self._check_quotes(body.decode())
                    return table, heed_quotes
        if has_quotes:
            self._check_quotes(body.decode())
        return self._read_uneven(body.decode(), list(wanted), has_quotes), has_quotes

    def _parse(
        self, stream: pa.NativeFile, wanted: Wanted, *, heed_quotes: bool, tolerant: bool
    ) -> pa.Table:
        layout = self._layout
        spare = layout.names[layout.named :]
        block_size = (4 if len(layout.names) > _WIDE else 1) * MIB
        table = arrow_csv.read_csv(
            stream,
            # Arrow calls back into Python safely only from the calling thread.
            arrow_csv.ReadOptions(
                column_names=layout.names,
                block_size=MAX_LINE_BYTES if tolerant else block_size,
                use_threads=not tolerant,
            ),
            arrow_csv.ParseOptions(
                delimiter=layout.delimiter,
                quote_char='"' if heed_quotes else False,
                newlines_in_values=heed_quotes,
                ignore_empty_lines=not self._is_lone,
                invalid_row_handler=self._skip_or_fail if tolerant else None,
            ),
            arrow_csv.ConvertOptions(
                # The null type takes only empty cells, so a value with no heading fails.
                column_types={**wanted, **dict.fromkeys(spare, pa.null())},
                include_columns=[*wanted, *spare],
                null_values=MISSING,
                decimal_point=self.notation.mark or ".",
            ),
        )
        return _unquoted(table.select(list(wanted)))

    def _skip_or_fail(self, row: arrow_csv.InvalidRow) -> str:
        cells = row.text.split(self._layout.delimiter)
        return "skip" if _is_aside(cells) else "error"

    def _rows(self, body: str, heed_quotes: bool) -> Iterator[tuple[int, list[str]]]:
        """The rows that Arrow would not skip, with their line numbers."""
        layout = self._layout
        for above, cells in split_rows(body, layout.delimiter, heed_quotes=heed_quotes):
            row = cells or [""]
            if len(row) == len(layout.names) or not _is_aside(row):
                yield layout.lines_above + above + 1, row

    def _read_uneven(self, body: str, columns: Sequence[str], heed_quotes: bool) -> pa.Table:
        """Rows may differ in the empty cells that end them, but must reach every heading."""
        rows, problems, named = [], [], self._layout.named
        for line, row in self._rows(body, heed_quotes):
            if filled(row) <= named <= len(row):
                rows.append(row)
                continue
            problems.append(
                f"{self._name}, line {line}: has {len(row)} cells where the header has {named}: "
                f"{quoted(self._layout.delimiter.join(row))}. Mend or remove the line, or set "
                "`read: {delimiter: ...}`."
            )
            if len(problems) == SHOWN_PROBLEMS:
                break
        if problems:
            raise InputError(*problems)
        return self._table(rows, columns)

    def _check_quotes(self, body: str) -> None:
        """A quote that is never closed would swallow the rows below it."""
        layout, lines = self._layout, 0
        try:
            for above, row in split_rows(body, layout.delimiter, heed_quotes=True, strict=True):
                lines = above + 1 + "".join(row).count("\n")
        except csv.Error:
            raise InputError(
                f"{self._name}, line {layout.lines_above + lines + 1}: a cell opens with a quote "
                "but does not end with one. Close it, and double any quote inside it."
            ) from None

    def _table(self, rows: Sequence[Row], columns: Sequence[str]) -> pa.Table:
        cells = dict(zip(self.names, zip(*rows, strict=False), strict=False))
        texts = {name: pa.array(cells.get(name, ()), pa.string()) for name in columns}
        return _unquoted(pa.table(texts))


def _unquoted(table: pa.Table) -> pa.Table:
    columns = [unquote(cells) if is_text(cells) else cells for cells in table.columns]
    return pa.table(columns, names=table.column_names)


def _count_lines(body: bytes) -> int:
    text = body.rstrip()
    return (text.count(b"\n") or text.count(b"\r")) + 1


def _is_aside(row: Row) -> bool:
    """A comment, or a line with nothing but spaces and rules."""
    return is_comment(row) or not "".join(row).strip(" \t\xa0\x1a-=_`")


def _as_text(wanted: Wanted) -> Wanted:
    return {name: pa.string() if kind == pa.float64() else kind for name, kind in wanted.items()}
