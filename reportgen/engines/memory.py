"""Whether an evaluation fits in this process's memory."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from reportgen.errors import InputError
from reportgen.reading.frame import Input
from reportgen.rows.layout import Layout

_SYSTEM_ROOT = Path("/")
_CGROUP_FILES = {"": ("", "memory.max"), "memory": ("memory", "memory.limit_in_bytes")}
"""By controller, as version 2 and version 1 name it: the folder, and the file with the limit."""

# On the low side, as refusing a run that would fit is the worse mistake.
_CELL_BYTES = 8
_PEAK_TO_TABLES = 1.3
_WORKING_BYTES_A_ROW = 64


def memory_limit() -> int:
    """The machine's memory, or less in a container. In effect no limit where neither is known."""
    limits = [sys.maxsize, *_cgroup_limits()]
    with suppress(AttributeError, ValueError, OSError):  # Windows has no sysconf.
        limits.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    return min(limit for limit in limits if limit > 0)


def _read(path: Path) -> str:
    with suppress(OSError):
        return path.read_text()
    return ""


def _cgroup_limits() -> Iterator[int]:
    """Of this process's group and of each one above it."""
    for line in _read(_SYSTEM_ROOT / "proc/self/cgroup").splitlines():
        _, controller, group = line.split(":", 2)
        if controller in _CGROUP_FILES:
            folder, name = _CGROUP_FILES[controller]
            own = Path(group.lstrip("/"))
            for level in (own, *own.parents):
                limit = _read(_SYSTEM_ROOT / "sys/fs/cgroup" / folder / level / name).strip()
                if limit.isdecimal():
                    yield int(limit)


class Budget:
    """Refuses an evaluation as soon as it is clear that it cannot fit."""

    def __init__(self, layout: Layout, limit: int) -> None:
        """Goes by footers and file sizes. Under `where`, only one part is sure to be held."""
        filters = [False] * layout.first_model + [bool(m.where) for m in layout.evaluation.models]
        # Models that pick their rows from one file hold it once between them.
        sizes = {
            source.name if filtered else place: _rows_and_cells(source, filtered)
            for place, (source, filtered) in enumerate(zip(layout.sources, filters, strict=True))
        }
        self._sources, self._limit, self._held = layout.sources, limit, 0
        self._rows = max(rows for rows, _ in sizes.values())
        self._check(_CELL_BYTES * sum(cells for _, cells in sizes.values()))

    def hold(self, table_bytes: int) -> None:
        """The estimate knows nothing of vectors or long ids, so what is read is weighed too."""
        self._held += table_bytes
        self._check(self._held)

    def _check(self, table_bytes: int) -> None:
        needed = _PEAK_TO_TABLES * table_bytes + _WORKING_BYTES_A_ROW * self._rows
        if needed <= self._limit:
            return
        largest = max(self._sources, key=lambda source: source.estimated_rows)
        raise InputError(
            f"{largest.name}: has about {largest.estimated_rows:,} rows. The evaluation needs over "
            f"{needed / 1e9:,.1f} GB of memory, and there are {self._limit / 1e9:,.1f} GB. Add "
            "`engine: dask` to the manifest, which works through the rows in partitions."
        )


def _rows_and_cells(source: Input, filtered: bool) -> tuple[int, int]:
    rows = source.estimated_rows // (source.part_count if filtered else 1)
    return rows, rows * (1 + sum(map(len, source.columns.values())))
