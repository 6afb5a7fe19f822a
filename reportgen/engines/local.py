"""The in-process engine: one partition, with the models' jobs on threads."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import pyarrow as pa

from reportgen.engines.engine import THREADS, Partitions, ReportStep, read_part
from reportgen.engines.memory import Budget, memory_limit
from reportgen.errors import InputError, raise_all
from reportgen.reading.frame import Input
from reportgen.results.data import InputRecord
from reportgen.rows.columns import stack
from reportgen.rows.layout import Layout
from reportgen.rows.pairing import Paired, pair, with_positions

T = TypeVar("T")
U = TypeVar("U")


@dataclass(frozen=True)
class LocalEngine:
    pool: ThreadPoolExecutor
    report_step: ReportStep
    partitioned = False

    def run(self, name: str, jobs: Sequence[Callable[[], T]]) -> Iterator[T]:
        """In order, and only a little ahead of the caller, so that outputs do not pile up."""
        waiting, running = deque(jobs), deque[Future[T]]()
        for done in range(len(jobs)):
            self.report_step(name, done, len(jobs))
            while waiting and len(running) <= THREADS:
                running.append(self.pool.submit(waiting.popleft()))
            yield running.popleft().result()
        self.report_step(name, len(jobs), len(jobs))

    def pair(self, layout: Layout) -> Partitions[Paired]:
        parts = self._read(layout)
        tables = [
            with_positions(layout, stack([parts.popleft() for _ in range(source.part_count)]))
            for source in layout.sources
        ]
        return OnePartition(self, [pair(layout, tables)])

    def _read(self, layout: Layout) -> deque[pa.Table]:
        budget = Budget(layout, memory_limit())
        jobs = [
            partial(read_part, source, part)
            for source in layout.sources
            for part in range(source.part_count)
        ]
        parts = deque[pa.Table]()
        problems: list[str] = []
        for part in self.run("Reading", jobs):
            if isinstance(part, InputError):
                problems += part.problems
            else:
                parts.append(part)
                budget.hold(part.nbytes)
        raise_all(problems)
        return parts

    def start_record(self, source: Input) -> Callable[[], InputRecord]:
        return self.pool.submit(source.record).result


@dataclass(frozen=True)
class OnePartition(Partitions[T]):
    engine: LocalEngine
    held: list[T]
    """A list, so that `map` can let go of the rows."""

    def map(self, step: Callable[[T], U | None]) -> Partitions[U]:
        mapped = step(self.held.pop())
        return OnePartition(self.engine, [] if mapped is None else [mapped])

    def totals(self, name: str, jobs: Sequence[Callable[[T], Any]]) -> Iterator[Any]:
        pa.default_memory_pool().release_unused()  # Else the last step's memory stays held.
        return self.engine.run(name, [partial(job, self.held[0]) for job in jobs])
