"""What evaluating needs of an engine: rows in partitions, and sums over them."""

import os
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Protocol, TypeVar

import pyarrow as pa

from reportgen.errors import InputError
from reportgen.reading.frame import Input
from reportgen.results.data import InputRecord
from reportgen.rows.layout import Layout
from reportgen.rows.pairing import Paired

T_co = TypeVar("T_co", covariant=True)
U = TypeVar("U")
THREADS = min(os.cpu_count() or 1, 8)
ReportStep = Callable[[str, int, int], None]
"""Takes a step's name, how much of it is done, and its total."""


class Partitions(Protocol[T_co]):
    def map(self, step: Callable[[T_co], U | None]) -> "Partitions[U]":
        """Leaves out partitions for which the step gives None. These ones are not used again."""

    def totals(self, name: str, jobs: Sequence[Callable[[T_co], Any]]) -> Iterator[Any]:
        """For each job in turn, its outputs for all partitions added by `stats.tally.add`."""


class Engine(Protocol):
    @property
    def partitioned(self) -> bool:
        """Whether there may be more than one partition."""

    def pair(self, layout: Layout) -> Partitions[Paired]:
        """Read and pair the inputs. No query or user is split between partitions."""

    def start_record(self, source: Input) -> Callable[[], InputRecord]:
        """Begin hashing an input. Calling the result waits for it."""


def read_part(source: Input, part: int) -> pa.Table | InputError:
    """An error is returned, so that every file's problems can be told at once."""
    try:
        return source.read(part)
    except InputError as error:
        return error
