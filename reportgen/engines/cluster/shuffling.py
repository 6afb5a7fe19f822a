"""Bringing rows together by a hash, through Dask's peer-to-peer shuffle.

A row of the shuffled frame is a whole packed table, so Dask sorts a few parcels where it would sort
millions of rows, and no column passes through pandas' types.
"""

from collections.abc import Sequence

import dask.dataframe as dd
import numpy as np
import pandas as pd
import pyarrow as pa
from dask.delayed import Delayed

from reportgen.engines.cluster.packing import pack, unpack
from reportgen.stats.arrays import Array

Parcels = pd.DataFrame


def parcels(table: pa.Table, hashes: Array, partitions: int, sender: int) -> Parcels:
    """The table's rows, addressed to partitions by their hashes."""
    # NumPy sorts narrow integers by radix.
    to = (hashes % np.uint64(partitions)).astype(np.min_scalar_type(partitions))
    ordered = table.take(np.argsort(to, kind="stable"))
    sizes = np.bincount(to)
    starts, filled = np.cumsum(sizes) - sizes, np.flatnonzero(sizes)
    return _frame(filled, sender, [pack(ordered.slice(starts[p], sizes[p])) for p in filled])


def _frame(to: Array, sender: int, packed: list[bytes]) -> Parcels:
    rows = pd.arrays.ArrowExtensionArray(pa.array(packed, pa.large_binary()))
    return pd.DataFrame({"to": to, "sender": np.full(len(to), sender), "rows": rows})


def deliver(sent: Sequence[Delayed], partitions: int) -> list[Delayed]:
    """From each sender's parcels to each partition's."""
    frame = dd.from_delayed(sent, meta=_frame(np.empty(0, np.intp), 0, []), verify_meta=False)
    moved = frame.set_index("to", divisions=list(range(partitions + 1)), shuffle_method="p2p")
    return list(moved.to_delayed())


def opened(received: Parcels) -> dict[int, pa.Table]:
    """By sender and in their order, whatever the order of arrival."""
    rows = pa.array(received["rows"])
    return {
        sender: unpack(rows[place].as_buffer())
        for sender, place in sorted(zip(received["sender"].tolist(), range(len(rows)), strict=True))
    }
