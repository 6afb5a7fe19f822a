"""Arrow's own files (Feather) and streams."""

import pyarrow as pa

from reportgen.reading.files import File
from reportgen.reading.formats.base import Reader, Wanted, check_width, flat_columns, flattened
from reportgen.reading.limits import SAMPLE_ROWS

FILE_MAGIC = b"ARROW1"
STREAM_MAGIC = b"\xff\xff\xff\xff"


class ArrowReader(Reader):
    format = "arrow"

    def __init__(self, file: File) -> None:
        self._file = file
        self._is_stream = not file.start(len(FILE_MAGIC)).startswith(FILE_MAGIC)
        first, batches = self._first_batch()
        check_width(file.name, first.num_columns)
        self.names = tuple(flattened(first).column_names)
        self.estimated_rows = first.num_rows * batches
        self._stored_at = [
            at for at, cells in enumerate(first.columns) for _ in flat_columns("", cells)
        ]

    def head(self) -> pa.Table:
        return flattened(self._first_batch()[0].slice(0, SAMPLE_ROWS))

    def read(self, piece: int, wanted: Wanted) -> pa.Table:
        stored_at = zip(self.names, self._stored_at, strict=True)
        fields = sorted({at for name, at in stored_at if name in wanted})
        options = pa.ipc.IpcReadOptions(included_fields=fields)
        with self._file.open() as stream:
            opener = pa.ipc.open_stream if self._is_stream else pa.ipc.open_file
            table = opener(stream, options=options).read_all()
        table.validate(full=True)  # Arrow trusts a file's offsets unless it is asked not to.
        return flattened(table).select(list(wanted))

    def _first_batch(self) -> tuple[pa.Table, int]:
        """With about how many batches there are."""
        with self._file.open() as stream:
            if self._is_stream:
                opened = pa.ipc.open_stream(stream)
                first = next(iter(opened), None)
                count = round(self._file.size / stream.tell())
            else:
                opened = pa.ipc.open_file(stream)
                count = opened.num_record_batches
                first = opened.get_batch(0) if count else None
        table = pa.Table.from_batches([first] if first else [], opened.schema)
        table.validate(full=True)
        return table, count
