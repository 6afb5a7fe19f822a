"""Which rows meet in which partition, so that `rows.pairing.pair` sees all rows of each key."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

import numpy as np
import pyarrow as pa
from dask import delayed
from dask.delayed import Delayed
from distributed import Future

from reportgen.engines.cluster.packing import pack, unpack
from reportgen.engines.cluster.parts import Stored, joined, read_inputs, together_by
from reportgen.engines.cluster.running import Runner, shared
from reportgen.engines.cluster.shuffling import Parcels, deliver, opened, parcels
from reportgen.engines.cluster.tuning import partition_bytes
from reportgen.rows.columns import any_null, stack
from reportgen.rows.hashing import hash_column, hash_columns
from reportgen.rows.layout import POSITION, Layout
from reportgen.rows.pairing import Paired, RowCounts, pair, with_positions
from reportgen.stats.arrays import distinct, run_starts

PackedPairs = tuple[bytes, RowCounts]
_Tasks = tuple[Sequence[Delayed], Sequence[Delayed]]
"""Those that send rows into a shuffle, if there is one, and those that give the partitions."""
_BYTES_TO_SORT_A_HASH = 32


@dataclass(frozen=True)
class _Pairing:
    """What every pairing task needs."""

    layout: Layout
    specimens: list[list[bytes]]
    """By source."""
    first_senders: list[int]
    """Parts are numbered across the sources; where each source's begin, and the last one's end."""

    def paired(self, tables: Sequence[Sequence[pa.Table]], start: int = 0) -> PackedPairs:
        whole = map(joined, self.specimens, tables)
        paired = pair(self.layout, [with_positions(self.layout, table, start) for table in whole])
        return pack(paired.table), paired.counts


def unpack_pairs(packed: PackedPairs) -> Paired:
    return Paired(unpack(packed[0]), packed[1])


def pair_inputs(runner: Runner, layout: Layout) -> list[Future]:
    """Partitions of `PackedPairs`, none of which splits a query or a user."""
    # Nothing here holds on to the parts, so that workers drop each as soon as it is used.
    sending, partitions = runner.start(*_arrange(runner, layout))
    runner.follow("Shuffling", sending)
    runner.follow("Pairing", partitions.copy())
    if layout.group and layout.group not in together_by(layout) and len(partitions) > 1:
        sending, partitions = runner.start(*_by_group(layout.group, partitions))
        runner.follow("Shuffling", sending)
        runner.follow("Grouping", partitions.copy())
    return partitions


def _arrange(runner: Runner, layout: Layout) -> _Tasks:
    most_bytes = partition_bytes()
    inputs = read_inputs(runner, layout)
    layout.check_lengths([source.rows for source in inputs])
    size = sum(outline.size for source in inputs for outline in source.outlines)
    count = max(1, -(-size // most_bytes))
    senders = [0, *accumulate(len(source.parts) for source in inputs)]
    pairing = shared(_Pairing(layout, [source.specimens() for source in inputs], senders))

    if layout.keys == (POSITION,):
        return [], _by_position(pairing, inputs, count)
    if count == 1:
        return [], [delayed(_pair_parts)(pairing, [source.parts for source in inputs])]
    if lined_up := _as_they_lie(runner, pairing, inputs, most_bytes):
        return [], lined_up
    return _by_key(pairing, inputs, count)


def _by_position(pairing: Delayed, inputs: Sequence[Stored], count: int) -> list[Delayed]:
    rows = inputs[0].rows
    count = max(1, min(count, rows))
    starts = [[0, *accumulate(outline.rows for outline in source.outlines)] for source in inputs]
    tasks = []
    for start, stop in pairwise(rows * place // count for place in range(count + 1)):
        spans = [
            [
                (source.parts[part], max(start - at[part], 0), stop - at[part])
                for part in range(bisect_right(at, start) - 1, bisect_left(at, stop))
            ]
            for source, at in zip(inputs, starts, strict=True)
        ]
        tasks.append(delayed(_pair_spans)(pairing, spans, start))
    return tasks


def _pair_spans(
    pairing: _Pairing, spans: list[list[tuple[bytes, int, int]]], start: int
) -> PackedPairs:
    tables = [[unpack(part)[first:end] for part, first, end in source] for source in spans]
    return pairing.paired(tables, start)


def _as_they_lie(
    runner: Runner, pairing: Delayed, inputs: Sequence[Stored], most_bytes: int
) -> list[Delayed] | None:
    """Pair the inputs part by part, if no key is found in two of the partitions that this makes.

    Only hashes of the keys are shuffled to prove it. Two equal ones, from a repeated id or by
    chance, leave the matter to the full shuffle.
    """
    if len({len(source.parts) for source in inputs}) > 1:
        return None
    abreast = list(zip(*(source.outlines for source in inputs), strict=True))
    sizes = [sum(outline.size for outline in outlines) for outlines in abreast]
    alike = sum(len({outline.lowest_hash for outline in outlines}) == 1 for outlines in abreast)
    if alike < len(abreast) / 2 or max(sizes) > 2 * most_bytes:
        return None

    runs = [[source.parts[run] for source in inputs] for run in _runs(sizes, most_bytes)]
    count = _BYTES_TO_SORT_A_HASH * inputs[0].rows // most_bytes + 1
    sent = [delayed(_send_hashes)(pairing, run, count, place) for place, run in enumerate(runs)]
    senders, repeats = runner.start(sent, [delayed(_any_repeat)(p) for p in deliver(sent, count)])
    runner.follow("Checking keys", senders)
    if any(runner.fetch(repeats)):
        return None
    return [delayed(_pair_parts)(pairing, run) for run in runs]


def _runs(sizes: Sequence[int], most_bytes: int) -> Iterator[slice]:
    """Consecutive parts that fill a partition."""
    start, size = 0, 0
    for part, own in enumerate(sizes):
        if size and size + own > most_bytes:
            yield slice(start, part)
            start, size = part, 0
        size += own
    yield slice(start, None)


def _send_hashes(pairing: _Pairing, run: list[list[bytes]], count: int, sender: int) -> Parcels:
    names = together_by(pairing.layout)
    keys = [stack([unpack(part).select(names) for part in source]) for source in run]
    differing = [keys[0], *(other for other in keys[1:] if not other.equals(keys[0]))]
    hashes = distinct(
        np.concatenate([hash_columns(own, names)[~any_null(own, names)] for own in differing])
    )
    return parcels(pa.table({"hash": hashes}), hashes, count, sender)


def _any_repeat(received: Parcels) -> bool:
    hashes = [table["hash"].to_numpy() for table in opened(received).values()]
    return bool(hashes) and not run_starts(np.sort(np.concatenate(hashes))).all()


def _pair_parts(pairing: _Pairing, parts: list[list[bytes]]) -> PackedPairs:
    return pairing.paired([[unpack(part) for part in source] for source in parts])


def _by_key(pairing: Delayed, inputs: Sequence[Stored], count: int) -> _Tasks:
    parts = (part for source in inputs for part in source.parts)
    sent = [delayed(_send_part)(pairing, part, count, place) for place, part in enumerate(parts)]
    return sent, [delayed(_pair_received)(pairing, received) for received in deliver(sent, count)]


def _send_part(pairing: _Pairing, part: bytes, count: int, sender: int) -> Parcels:
    table = unpack(part)
    return parcels(table, hash_columns(table, together_by(pairing.layout)), count, sender)


def _pair_received(pairing: _Pairing, received: Parcels) -> PackedPairs:
    tables = opened(received)
    return pairing.paired(
        [
            [table for sender, table in tables.items() if first <= sender < end]
            for first, end in pairwise(pairing.first_senders)
        ]
    )


def _by_group(group: str, partitions: Sequence[Future]) -> _Tasks:
    """The rows move to their query's or user's partition. Counts only add, so they stay put."""
    count = len(partitions)
    splits = [
        delayed(_send_pairs, nout=2)(packed, group, count, place)
        for place, packed in enumerate(partitions)
    ]
    sent, kept = zip(*splits, strict=True)
    received = deliver(sent, count)
    return sent, [delayed(_regrouped)(*both) for both in zip(kept, received, strict=True)]


def _send_pairs(
    packed: PackedPairs, group: str, count: int, sender: int
) -> tuple[Parcels, PackedPairs]:
    paired = unpack_pairs(packed)
    table = paired.table
    return parcels(table, hash_column(table[group]), count, sender), (
        pack(table[:0]),
        paired.counts,
    )


def _regrouped(emptied: PackedPairs, received: Parcels) -> PackedPairs:
    tables = list(opened(received).values())
    return (pack(stack(tables).combine_chunks()), emptied[1]) if tables else emptied
