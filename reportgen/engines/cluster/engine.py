"""The engine's face: jobs run on every stored partition, and their outputs add in a fixed tree."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any, TypeVar

from dask import annotate, delayed
from dask.delayed import Delayed
from distributed import Future

from reportgen.engines.cluster.arranging import pair_inputs, unpack_pairs
from reportgen.engines.cluster.packing import freeze, thaw
from reportgen.engines.cluster.running import Runner, shared
from reportgen.engines.engine import Partitions
from reportgen.reading.frame import Input
from reportgen.results.data import InputRecord
from reportgen.rows.layout import Layout
from reportgen.rows.pairing import Paired
from reportgen.stats.tally import add

T = TypeVar("T")
U = TypeVar("U")
Steps = Sequence[Callable[[Any], Any]]

_ADDED_AT_ONCE = 4
_LEFT_OUT = b""


@dataclass(frozen=True)
class ClusterEngine:
    runner: Runner
    partitioned = True

    def pair(self, layout: Layout) -> Partitions[Paired]:
        return StoredPartitions(self.runner, pair_inputs(self.runner, layout), (unpack_pairs,))

    def start_record(self, source: Input) -> Callable[[], InputRecord]:
        (record,) = self.runner.start([delayed(_record)(shared(source))])
        return lambda: self.runner.fetch(record)[0]


def _record(source: Input) -> InputRecord:
    return source.record()


@dataclass(frozen=True)
class StoredPartitions(Partitions[T]):
    """Only the packed rows are kept. Each pass redoes the steps, whose arrays are far larger."""

    runner: Runner
    stored: list[Future]
    steps: Steps

    def map(self, step: Callable[[T], U | None]) -> Partitions[U]:
        return StoredPartitions(self.runner, self.stored, (*self.steps, step))

    def totals(self, name: str, jobs: Sequence[Callable[[T], Any]]) -> Iterator[Any]:
        work = shared((self.steps, jobs))
        outputs = [delayed(_run_jobs)(work, partition) for partition in self.stored]
        # Added as soon as can be: a spilled output would be read back whole for every job.
        with annotate(priority=1):
            sums = [_sum([output[job] for output in outputs]) for job in range(len(jobs))]
        running, totals = self.runner.start(outputs, sums)
        self.runner.follow(name, running)
        while totals:
            yield thaw(self.runner.fetch([totals.pop(0)])[0])


def _run_jobs(work: tuple[Steps, Steps], partition: Any) -> list[bytes]:
    steps, jobs = work
    for step in steps:
        if (partition := step(partition)) is None:
            return [_LEFT_OUT] * len(jobs)
    return [freeze(job(partition)) for job in jobs]


def _sum(terms: list[Delayed]) -> Delayed:
    """The tree follows the partitions' order alone, so neither timing nor a loss moves a digit."""
    while len(terms) > 1:
        starts = range(0, len(terms), _ADDED_AT_ONCE)
        terms = [delayed(_add)(*terms[start : start + _ADDED_AT_ONCE]) for start in starts]
    return terms[0]


def _add(*terms: bytes) -> bytes:
    present = [term for term in terms if term != _LEFT_OUT]
    if len(present) < 2:
        return b"".join(present)
    return freeze(reduce(add, map(thaw, present)))
