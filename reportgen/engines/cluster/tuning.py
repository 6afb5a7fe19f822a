"""What Dask's configuration may set, under `reportgen`."""

import dask
from dask.system import CPU_COUNT
from dask.utils import parse_bytes

from reportgen.engines.memory import memory_limit
from reportgen.errors import InputError

_LEAST_WORKER_BYTES = 2 * 10**9
_SHARE_FOR_WORKERS = 0.8


def _amount(name: str, default: int) -> int:
    given = dask.config.get(f"reportgen.{name}", default)
    try:
        amount: int = parse_bytes(given)
    except (ValueError, TypeError, AttributeError):
        amount = 0
    if amount < 1:
        raise InputError(
            f"Dask's setting `reportgen.{name}` is {given!r}. Give an amount above 0, such as "
            f"{default}."
        )
    return amount


def partition_bytes() -> int:
    """Of all inputs together. It never follows the cluster's size, so that no sum does."""
    return _amount("partition-size", 128 * 2**20)


def local_workers() -> tuple[int, int]:
    """How many workers a cluster of our own has, and the bytes that each may use."""
    usable = int(memory_limit() * _SHARE_FOR_WORKERS)
    workers = _amount("workers", max(1, min(CPU_COUNT, usable // _LEAST_WORKER_BYTES)))
    return workers, _amount("worker-memory", usable // workers)
