"""Cells as text: ids and classes."""

import re
from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

Cells: TypeAlias = pa.Array | pa.ChunkedArray
Mask = NDArray[np.bool_]

CLASSES = pa.dictionary(pa.int32(), pa.string())
NO_TEXT = ("", "?", "NaN", "nan", "NAN")
NOT_AVAILABLE = ("NA", "<NA>")
"""Missing among numbers, and a name like any other (North America's) among text."""

_LAST_ASCII = 127
_WHOLE_WITH_POINT = r"^(-?(?:0|[1-9]\d*))[.,]0+$"
_BLANK = r"^[\s\x{a0}]*(:?[-=_]{3,}:?)?\s*$"
_MIDNIGHT = r"^(\d{4}-\d\d-\d\d) 00:00:00$"
_LONE_ITEM = r"^\[(?:(-?\d+\.?\d*)|'([^']*)')\]$"
_NUMBER_OR_TRUTH = re.compile(r"[+-]?(\d+[.,]?\d*|\.\d+)(e[+-]?\d+)?|true|false", re.IGNORECASE)


def is_text(cells: Cells) -> bool:
    kind = cells.type.value_type if pa.types.is_dictionary(cells.type) else cells.type
    return kind in (pa.string(), pa.large_string(), pa.string_view())


def whole(cells: Cells) -> pa.Array:
    """The cells in one piece."""
    if isinstance(cells, pa.Array):
        return cells
    return cells.chunk(0) if cells.num_chunks == 1 else cells.combine_chunks()


def mask(flags: Cells) -> Mask:
    return np.asarray(whole(flags.fill_null(False)).to_numpy(zero_copy_only=False))


def matches(text: Cells, pattern: str) -> Mask:
    return mask(pc.match_substring_regex(text, pattern))


def text_matches(cells: Cells, pattern: str) -> Mask:
    """For cells of any type; a dictionary's values are each looked at once."""
    if not is_text(cells):
        return np.zeros(len(cells), bool)
    if pa.types.is_dictionary(cells.type):
        encoded = encode(cells)
        return mask(pc.match_substring_regex(encoded.dictionary, pattern).take(encoded.indices))
    return matches(cells.cast(pa.string()), pattern)


def is_blank(cells: Cells) -> Mask:
    return text_matches(cells, _BLANK) | mask(cells.is_null())


def blank_out(cells: Cells, where: Cells) -> Cells:
    return pc.if_else(where, None, cells) if pc.any(where).as_py() else cells


def as_text(cells: Cells) -> Cells:
    """Trimmed text, null where empty. A float that is whole is spelt as an integer."""
    if pa.types.is_dictionary(cells.type):
        return by_distinct(cells, as_text)
    if pa.types.is_floating(cells.type):
        return _floats_as_text(cells)
    if isinstance(cells.type, pa.UuidType):
        return pa.array([value and str(value) for value in cells.to_pylist()], pa.string())
    if pa.types.is_integer(cells.type):
        return cells.cast(pa.string())
    if pa.types.is_timestamp(cells.type):
        return _without_midnight(pc.replace_substring_regex(cells.cast(pa.string()), r"\.0+$", ""))
    text = cells.cast(pa.string())
    contents = [np.frombuffer(content, np.uint8) for content in _contents(text)]
    if any(content.max(initial=0) > _LAST_ASCII for content in contents):
        text = pc.utf8_normalize(pc.utf8_trim_whitespace(text), form="NFC")
    elif any(content.min(initial=_LAST_ASCII) <= ord(" ") for content in contents):
        text = pc.utf8_trim_whitespace(text)
    return blank_out(text, pc.equal(pc.binary_length(text), 0))


def _contents(text: Cells) -> list[pa.Buffer | bytes]:
    """The raw bytes, a look at which is many times quicker than asking each cell."""
    chunks = text.chunks if isinstance(text, pa.ChunkedArray) else [text]
    return [chunk.buffers()[2] or b"" for chunk in chunks]


def _without_midnight(text: Cells) -> Cells:
    """One file's date is another's timestamp."""
    if not may_hold(text, b":00:00"):
        return text
    return pc.replace_substring_regex(text, _MIDNIGHT, r"\1")


def _floats_as_text(cells: Cells) -> Cells:
    wide = cells.cast(pa.float64())
    is_whole = pc.and_(pc.equal(pc.floor(wide), wide), pc.less(pc.abs(wide), 2.0**63))
    text = wide.cast(pa.int64(), safe=False).cast(pa.string())
    if not pc.all(is_whole, min_count=0).as_py():
        text = pc.if_else(is_whole, text, cells.cast(pa.string()))
    return blank_out(text, pc.is_nan(wide))


def as_keys(cells: Cells) -> Cells:
    """Ids. `7.0` is what a float column makes of `7`; `007` is another id."""
    text = as_text(cells)
    if not (is_text(cells) or pa.types.is_decimal(cells.type)):
        return text
    if any(may_hold(text, mark) for mark in (b".0", b",0")):
        text = pc.replace_substring_regex(text, _WHOLE_WITH_POINT, r"\1")
    return _without_midnight(text)


def may_hold(text: Cells, piece: bytes) -> bool:
    return any(piece[:1] in content and piece in content for content in map(bytes, _contents(text)))


def unquote(text: Cells) -> Cells:
    """Takes off the quotes that wrap a whole cell."""
    if pa.types.is_dictionary(text.type):
        encoded = whole(text)
        return pa.DictionaryArray.from_arrays(encoded.indices, unquote(encoded.dictionary))
    if not may_hold(text, b'"'):
        return text
    inner = pc.struct_field(pc.extract_regex(text, r'^\s*"(?P<in>(?:[^"]|"")*)"\s*$'), "in")
    return pc.coalesce(pc.replace_substring(inner, '""', '"'), text)


def encode(cells: Cells) -> pa.DictionaryArray:
    if pa.types.is_null(cells.type):
        cells = cells.cast(pa.string())
    return whole(cells if pa.types.is_dictionary(cells.type) else pc.dictionary_encode(cells))


def distinct(cells: Cells) -> tuple[pa.Array, pa.Array]:
    """The values that occur, and each cell's position among them."""
    encoded = encode(cells)
    used = pc.dictionary_encode(encoded.indices)
    return encoded.dictionary.take(used.dictionary), used.indices


def by_distinct(cells: Cells, convert: Callable[[pa.Array], Cells]) -> pa.Array:
    """Converts each distinct value once."""
    encoded = encode(cells)
    return whole(convert(encoded.dictionary)).take(encoded.indices)


def as_classes(cells: Cells, na_is_class: Callable[[Sequence[str]], bool]) -> pa.DictionaryArray:
    """`na_is_class` is shown the other classes, and asked only if there is an `NA`."""
    values, positions = distinct(cells)
    names = pc.replace_substring_regex(as_text(values), r"^(-?\d+),(0+)$", r"\1.\2")
    # CatBoost and Keras predict each class as an array of one.
    names = pc.replace_substring_regex(names, _LONE_ITEM, r"\1\2")
    names = blank_out(names, pc.is_in(names, pa.array(NO_TEXT)))
    is_na = pc.is_in(names, pa.array(NOT_AVAILABLE))
    if pc.any(is_na).as_py():
        others = blank_out(names, is_na)
        names = names if na_is_class(others.drop_null().to_pylist()) else others
    encoded = pc.dictionary_encode(names)
    return pa.DictionaryArray.from_arrays(encoded.indices.take(positions), encoded.dictionary)


def any_is_a_word(classes: Sequence[str]) -> bool:
    """Whether some class is neither a number nor true or false."""
    return not all(map(_NUMBER_OR_TRUTH.fullmatch, classes))


def is_plain(cells: Cells) -> bool:
    """Whether each cell is one value."""
    return not pa.types.is_nested(cells.type)
