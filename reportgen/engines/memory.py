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

# Both are below what any task was measured to need, so that nothing that fits is refused.
_CELL_BYTES = 8
_PEAK_TO_TABLES = 1.5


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


def estimated_table_bytes(layout: Layout) -> int:
    """From footers and file sizes. Of an input with `where`, one part alone is sure to be held."""

    def size(source: Input, filtered: bool) -> int:
        rows = source.estimated_rows // (source.part_count if filtered else 1)
        return rows * _CELL_BYTES * (1 + sum(map(len, source.columns.values())))

    filters = [False] * layout.first_model + [bool(m.where) for m in layout.evaluation.models]
    # Models that pick their rows from one file hold it once between them.
    sizes = {
        source.name if filtered else place: size(source, filtered)
        for place, (source, filtered) in enumerate(zip(layout.sources, filters, strict=True))
    }
    return sum(sizes.values())


def check_fits(layout: Layout, table_bytes: int, limit: int) -> None:
    if (needed := table_bytes * _PEAK_TO_TABLES) <= limit:
        return
    largest = max(layout.sources, key=lambda source: source.estimated_rows)
    raise InputError(
        f"{largest.name}: has about {largest.estimated_rows:,} rows. With the other inputs that "
        f"needs over {needed / 1e9:,.1f} GB of memory, and there are {limit / 1e9:,.1f} GB. Add "
        "`engine: dask` to the manifest, which works through the rows in partitions."
    )
