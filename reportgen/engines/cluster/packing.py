"""Tables and tallies as bytes, which Dask can weigh, spill and send as they are."""

import pickle
from typing import Any

import pyarrow as pa

_WRITING = pa.ipc.IpcWriteOptions(compression="lz4", use_threads=False)
_READING = pa.ipc.IpcReadOptions(use_threads=False)


def pack(table: pa.Table) -> bytes:
    sink = pa.BufferOutputStream()
    with pa.ipc.new_stream(sink, table.schema, options=_WRITING) as writer:
        # Arrow cannot take rows from a dictionary column that has no chunk at all.
        writer.write(table if len(table) else pa.RecordBatch.from_pylist([], table.schema))
    return bytes(sink.getvalue())


def unpack(packed: bytes | pa.Buffer) -> pa.Table:
    return pa.ipc.open_stream(packed, options=_READING).read_all()


def freeze(tally: object) -> bytes:
    """Compressed, as the buckets of small slices are mostly zeros."""
    sink = pa.BufferOutputStream()
    with pa.CompressedOutputStream(sink, "lz4") as stream:
        stream.write(pickle.dumps(tally, pickle.HIGHEST_PROTOCOL))
    return bytes(sink.getvalue())


def thaw(frozen: bytes) -> Any:
    return pickle.loads(pa.CompressedInputStream(pa.BufferReader(frozen), "lz4").read())
