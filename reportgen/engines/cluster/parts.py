"""The inputs' parts, read once and kept on the workers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import pyarrow as pa
from dask import delayed
from distributed import Future

from reportgen.engines.cluster.packing import pack, unpack
from reportgen.engines.cluster.running import Runner, shared
from reportgen.engines.engine import read_part
from reportgen.errors import InputError, raise_all
from reportgen.rows.columns import stack
from reportgen.rows.hashing import hash_columns
from reportgen.rows.layout import POSITION, Layout


@dataclass(frozen=True)
class Outline:
    """What planning needs to know of a part."""

    rows: int
    size: int
    lowest_hash: int | None
    """Of its keys. Two parts are as likely to share it as they are alike."""
    specimen: bytes
    """One row, with a value in every column that has any."""


@dataclass(frozen=True)
class Stored:
    """One input."""

    parts: list[Future]
    outlines: list[Outline]

    @property
    def rows(self) -> int:
        return sum(outline.rows for outline in self.outlines)

    def specimens(self) -> list[bytes]:
        """One for each way in which the parts' columns are typed and filled."""
        kinds = {}
        for outline in self.outlines:
            row = unpack(outline.specimen)
            kinds[tuple((c.type, c.null_count) for c in row.columns)] = outline.specimen
        return list(kinds.values())


def joined(specimens: Iterable[bytes], tables: Sequence[pa.Table]) -> pa.Table:
    """Some of an input's rows, or none, with the types that all its parts would have together."""
    examples = [unpack(specimen) for specimen in specimens]
    return stack([*examples, *tables]).slice(len(examples))


def together_by(layout: Layout) -> tuple[str, ...]:
    """The columns by which rows go to be paired: a whole query or user, if the key names it."""
    return layout.keys[:1] if layout.keys[0] == layout.group else layout.keys


def read_inputs(runner: Runner, layout: Layout) -> list[Stored]:
    sent = shared(layout)
    reads = [
        [delayed(_read, nout=2)(sent, place, part) for part in range(source.part_count)]
        for place, source in enumerate(layout.sources)
    ]
    outlines, *parts = runner.start(
        [outline for source in reads for _, outline in source],
        *([table for table, _ in source] for source in reads),
    )
    runner.follow("Reading", outlines.copy())
    found = runner.fetch(outlines)
    raise_all(p for one in found if isinstance(one, InputError) for p in one.problems)
    in_turn = iter(found)
    return [Stored(own, [next(in_turn) for _ in own]) for own in parts]


def _read(layout: Layout, source: int, part: int) -> tuple[bytes, Outline | InputError]:
    table = read_part(layout.sources[source], part)
    if isinstance(table, InputError):
        return b"", table
    keyed = layout.keys != (POSITION,) and len(table)
    lowest = int(hash_columns(table, together_by(layout)).min()) if keyed else None
    specimen = pa.table([_first_value(column) for column in table.columns], table.column_names)
    return pack(table), Outline(len(table), table.nbytes, lowest, pack(specimen))


def _first_value(column: pa.ChunkedArray) -> pa.Array:
    if column.null_count == len(column):
        return pa.nulls(1, column.type)
    filled = column.drop_null() if column.null_count else column
    return pa.array([filled[0].as_py()], column.type)
