"""The files of one source as one table of cells, read a part at a time."""

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence, Set
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from reportgen.errors import InputError
from reportgen.manifest.problems import listed, quoted
from reportgen.manifest.settings import Source
from reportgen.reading.cells.numbers import is_filled
from reportgen.reading.files import File
from reportgen.reading.formats.base import Reader, Wanted
from reportgen.reading.formats.detect import open_reader
from reportgen.reading.formats.memory import MemoryReader
from reportgen.reading.furniture import case_rows
from reportgen.reading.locations import find_files
from reportgen.reading.spelling import matching

_OPENING_THREADS = 8
_ABSURD_SIZE = re.compile(r"\d{12}")
"""Asking for 100 GB at once shows a damaged file, not a lack of memory."""


@dataclass(frozen=True)
class Rows:
    """Cells, with each row's position in its part, which is what `Part.locate` takes."""

    cells: pa.Table
    positions: pa.Array

    def filter(self, keep: pa.Array) -> "Rows":
        return Rows(self.cells.filter(keep), self.positions.filter(keep))


@dataclass(frozen=True)
class Part:
    name: str
    reader: Reader
    piece: int
    partition: Mapping[str, str]

    def head(self) -> pa.Table:
        with _unreadable(self.name):
            return self._cases(self.reader.head()).cells

    def read(self, wanted: Wanted) -> Rows:
        """The wanted columns of the rows that are cases."""
        stored = {name: self._own_name(name) for name in wanted if name not in self.partition}
        types = {own: wanted[name] for name, own in stored.items()}
        if self.reader.hand_edited or not types:
            # A totals row says so in the first column.
            first = self.reader.names[0]
            types = {first: pa.string()} | types
        with _unreadable(self.name):
            rows = self._cases(self.reader.read(self.piece, types))
        cells = {name: rows.cells[stored.get(name, name)] for name in wanted}
        return Rows(pa.table(cells), rows.positions)

    def locate(self, rows: Sequence[int]) -> list[str]:
        return [f"{self.name}, {place}" for place in self.reader.places(self.piece, rows)]

    def _cases(self, cells: pa.Table) -> Rows:
        rows = Rows(cells, pa.array(np.arange(cells.num_rows)))
        keep = case_rows(cells, self.reader, self.piece, self.locate)
        if keep is not None:
            rows = rows.filter(pa.array(keep))
        cells, zeros = rows.cells, np.zeros(len(rows.positions), np.int32)
        for name, value in self.partition.items():
            cells = cells.append_column(name, pa.DictionaryArray.from_arrays(zeros, [value]))
        return Rows(cells, rows.positions)

    def _own_name(self, column: str) -> str:
        found = matching(column, self.reader.names)
        if len(found) != 1:
            raise InputError(
                f"{self.name}: has no column {quoted(column)}, which the first part has. Its "
                f"columns are {listed(self.reader.names)}. If it is not a part of this table, "
                "name the parts with a glob, such as `out/part-*`."
            )
        return found[0]


class Dataset:
    def __init__(self, source: Source, folder: Path, expected: Set[str]) -> None:
        self.name = source.name
        self.shown = source.shown
        self.files = [] if source.table is not None else find_files(source, folder)
        self.parts: list[Part] = []
        self._groups: dict[tuple[int, str, tuple[str, ...]], pa.Table] = {}
        if not self.files:
            self.parts.append(Part(self.name, MemoryReader(self.name, source.table), 0, {}))

        def open_file(file: File) -> list[Part]:
            with _unreadable(file.name):
                reader = open_reader(file, source.read, expected)
            added = {key: value for key, value in file.partition.items() if key not in reader.names}
            return [Part(file.name, reader, piece, added) for piece in range(reader.pieces)]

        with ThreadPoolExecutor(_OPENING_THREADS) as pool:
            opened = map if len(self.files) < _OPENING_THREADS else pool.map
            self.parts += [part for parts in opened(open_file, self.files) for part in parts]
        self._sampled = next(
            (one for one in self.parts if one.reader.estimated_rows), self.parts[0]
        )
        self.first = self._sampled.reader
        self.names = (*self.first.names, *self._sampled.partition)
        if not self.first.names:
            raise InputError(f"{self.name}: has no rows.")

    @property
    def estimated_rows(self) -> int:
        return sum(part.reader.estimated_rows for part in self.parts if part.piece == 0)

    @cached_property
    def head(self) -> pa.Table:
        return self._sampled.head()

    def groups_that_fill(self, column: str, keys: tuple[str, ...]) -> Iterator[pa.Table]:
        """The `keys` of the rows with a value in the column. One reading serves every model."""
        yield self.head.filter(is_filled(self.head[column]))
        for at, part in enumerate(self.parts):
            if (at, column, keys) not in self._groups:
                cells = part.read(dict.fromkeys([column, *keys], pa.string())).cells
                filled = cells.filter(is_filled(cells[column])).select(keys).unify_dictionaries()
                self._groups[at, column, keys] = filled.group_by(keys).aggregate([])
            yield self._groups[at, column, keys]

    @cached_property
    def sha256(self) -> str | None:
        """Of the file; of several, the hash of their hashes. Remote parts are not fetched twice."""
        if not self.files or (self.files[0].filesystem and len(self.parts) > 1):
            return None
        digests = [file.sha256() for file in self.files]
        return (
            digests[0]
            if len(digests) == 1
            else hashlib.sha256("".join(digests).encode()).hexdigest()
        )

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in self.__dict__.items() if key != "head"}


@contextmanager
def _unreadable(name: str) -> Iterator[None]:
    try:
        yield
    except (pa.ArrowException, OSError, UnicodeError) as error:
        if isinstance(error, MemoryError) and not _ABSURD_SIZE.search(str(error)):
            raise
        reason = "permission denied" if "denied" in str(error) else quoted(str(error))
        raise InputError(
            f"{name}: cannot be read ({reason}). Check that the file is whole, or set "
            "`read: {format: ...}`."
        ) from None
