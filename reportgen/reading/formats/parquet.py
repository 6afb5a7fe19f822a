"""Parquet. A big file is read in pieces, each a run of row groups."""

from collections.abc import Sequence

import pyarrow as pa
from pyarrow import parquet

from reportgen.reading.files import File
from reportgen.reading.formats.base import Reader, Wanted, check_width, flat_columns, flattened
from reportgen.reading.limits import MIB, PART_ROWS, SAMPLE_ROWS


class ParquetReader(Reader):
    format = "parquet"

    def __init__(self, file: File) -> None:
        self._file = file
        with file.open() as stream:
            opened = parquet.ParquetFile(stream)
            schema, metadata = opened.schema_arrow, opened.metadata
        check_width(file.name, metadata.num_columns)
        empty = pa.Table.from_batches([], schema)
        self.names = tuple(flattened(empty).column_names)
        self._stored_in = [
            name
            for name, cells in zip(schema.names, empty.columns, strict=True)
            for _ in flat_columns(name, cells)
        ]
        self.estimated_rows = metadata.num_rows
        self._starts = [(0, 0)]
        """Each piece's first row group and first row."""
        rows = 0
        for group in range(metadata.num_row_groups):
            if rows - self._starts[-1][1] >= PART_ROWS:
                self._starts.append((group, rows))
            rows += metadata.row_group(group).num_rows
        self.pieces = len(self._starts)
        self._starts.append((metadata.num_row_groups, rows))

    def head(self) -> pa.Table:
        with self._file.open() as stream:
            opened = parquet.ParquetFile(stream, buffer_size=MIB // 16, pre_buffer=False)
            batches = opened.iter_batches(SAMPLE_ROWS, use_threads=False)
            first = next(batches, None)
            return flattened(pa.Table.from_batches([first] if first else [], opened.schema_arrow))

    def read(self, piece: int, wanted: Wanted) -> pa.Table:
        stored_in = dict(zip(self.names, self._stored_in, strict=True))
        stored = dict.fromkeys(outer for name, outer in stored_in.items() if name in wanted)
        groups = range(self._starts[piece][0], self._starts[piece + 1][0])
        with self._file.open() as stream:
            is_remote = self._file.filesystem is not None
            opened = parquet.ParquetFile(stream, pre_buffer=is_remote)
            table = flattened(opened.read_row_groups(groups, list(stored)))
        return table.select(list(wanted))

    def places(self, piece: int, rows: Sequence[int]) -> list[str]:
        return super().places(piece, [self._starts[piece][1] + row for row in rows])
