"""Hashes of whole columns, the same on every machine."""

import numpy as np
import pyarrow as pa

from reportgen.stats.arrays import Array

_KEEP_BYTES = np.array([(1 << 8 * count) - 1 for count in range(9)], dtype=np.uint64)


def mix(bits: Array) -> Array:
    """Spread every bit over the whole word (the SplitMix64 finaliser)."""
    mixed: Array = bits + np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        mixed ^= mixed >> np.uint64(shift)
        mixed *= np.uint64(factor)
    mixed ^= mixed >> np.uint64(31)
    return mixed


def reseed(hashes: Array, seed: int) -> Array:
    return mix(hashes ^ mix(np.array([seed % 2**64], dtype=np.uint64)))


def hash_numbers(values: Array) -> Array:
    return mix((values + 0.0).view(np.uint64))  # Adding 0.0 makes -0.0 and 0.0 one value.


def _hash_text(text: pa.Array) -> Array:
    _, offset_buffer, byte_buffer = text.buffers()
    width = np.int64 if pa.types.is_large_string(text.type) else np.int32
    offsets = np.frombuffer(offset_buffer, width)[text.offset : text.offset + len(text) + 1]
    content = np.frombuffer(byte_buffer or b"", np.uint8)[offsets[0] : offsets[-1]]
    padded = np.concatenate([content, np.zeros(8, np.uint8)])
    # Every run of eight bytes as one word, so that a column is hashed a word at a time.
    words = np.ndarray(len(content) + 1, "<u8", padded, strides=(1,))
    starts, left = (offsets[:-1] - offsets[0]).astype(np.intp), np.diff(offsets).astype(np.intp)
    hashes = mix(left.astype(np.uint64) << np.uint64(56))
    rows: Array | slice = slice(None)
    while len(left):
        hashes[rows] = mix(hashes[rows] ^ words[starts] & _KEEP_BYTES[np.minimum(left, 8)])
        if not (longer := left > 8).all():
            rows = np.flatnonzero(longer) if isinstance(rows, slice) else rows[longer]
            starts, left = starts[longer], left[longer]
        starts, left = starts + 8, left - 8
    return hashes


def hash_column(column: pa.ChunkedArray) -> Array:
    if not (pa.types.is_string(column.type) or pa.types.is_large_string(column.type)):
        return hash_numbers(column.to_numpy())
    pieces = [
        _hash_text(chunk.slice(start, 32_768))  # Pieces of this size stay in cache.
        for chunk in column.chunks
        for start in range(0, len(chunk), 32_768)
    ]
    return np.concatenate([np.empty(0, np.uint64), *pieces])


def hash_columns(table: pa.Table, names: tuple[str, ...]) -> Array:
    hashes = hash_column(table[names[0]])
    for name in names[1:]:
        hashes = mix(hashes) ^ hash_column(table[name])
    return hashes
