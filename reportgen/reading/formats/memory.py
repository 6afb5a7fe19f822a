"""Tables that are already in memory: pandas' DataFrames, and anything that Arrow can take."""

from contextlib import suppress
from typing import Any

import pyarrow as pa

from reportgen.errors import InputError
from reportgen.reading.formats.base import WholeReader, check_width, flattened, from_values


class MemoryReader(WholeReader):
    format = "table"

    def __init__(self, name: str, table: Any) -> None:
        if hasattr(table, "iloc"):
            table = _from_pandas(table.to_frame() if table.ndim == 1 else table)
        try:
            self._given = flattened(pa.table(table))
        except (TypeError, ValueError) as error:
            raise InputError(
                f"{name}: a {type(table).__name__} is not a table ({error}). "
                "Give a DataFrame, an Arrow table or a path."
            ) from None
        check_width(name, self._given.num_columns)
        super().__init__()

    def load(self) -> pa.Table:
        return self._given


def _from_pandas(frame: Any) -> pa.Table:
    """A named index becomes a column, which may be the id."""
    levels = [name for name in frame.index.names if name is not None and name not in frame.columns]
    columns = [*((name, frame.index.get_level_values(name)) for name in levels), *frame.items()]
    return pa.table([_cells(cells) for _, cells in columns], [str(name) for name, _ in columns])


def _cells(series: Any) -> pa.Array:
    """Mixed values become text, and so do pandas' own intervals and periods."""
    with suppress(pa.ArrowException, OverflowError):
        cells = pa.array(series, from_pandas=True)
        if "extension<pandas" not in str(cells.type):
            return cells
    pairs = zip(series, series.isna(), strict=True)
    return from_values([None if is_missing else str(value) for value, is_missing in pairs])
