"""Running tasks on the cluster: progress, and failures in words."""

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

import cloudpickle
from dask import delayed
from dask.delayed import Delayed
from distributed import Client, Future, KilledWorker
from distributed.comm import CommClosedError

from reportgen.engines.engine import ReportStep
from reportgen.errors import InputError, ReportgenError

PATIENCE_SECONDS = 15
"""With a scheduler that does not answer."""
SECONDS_WITHOUT_WORKERS = 300
_SECONDS_BETWEEN_LOOKS = 0.02
_SECONDS_BETWEEN_CHECKS = 2

_MEMORY_REMEDY = (
    "Give each worker more memory, save the inputs as Parquet with row groups of at most a million "
    "rows, or lower Dask's setting `reportgen.partition-size`."
)


def shared(value: object) -> Delayed:
    """For what many tasks need: it travels once, and each worker unpacks it once."""
    return delayed(_unpack_shared)(cloudpickle.dumps(value), version("ml-reportgen"))


def _unpack_shared(pickled: bytes, sender: str) -> Any:
    if (own := version("ml-reportgen")) != sender:
        raise ReportgenError(
            f"This is reportgen {sender}, and a worker that joined has version {own}. Install one "
            "version on every worker."
        )
    return cloudpickle.loads(pickled)


@dataclass
class Runner:
    client: Client
    address: str
    report_step: ReportStep
    _checked_at: float = 0.0
    _idle_since: float | None = None

    def start(self, *groups: Sequence[Delayed]) -> list[list[Future]]:
        """As one graph. Workers keep each result for as long as its future lives."""
        with self.explaining_failures():
            tasks = [task for group in groups for task in group]
            futures = iter(self.client.compute(tasks, optimize_graph=False))
        return [[next(futures) for _ in group] for group in groups]

    def follow(self, step: str, futures: list[Future]) -> None:
        """Wait for these, taking each off the list as it finishes.

        Of several failures the first in the list is raised, whichever came first in time.
        """
        if total := len(futures):
            self.report_step(step, 0, total)
        while futures:
            self._pause()
            futures[:] = [future for future in futures if future.status != "finished"]
            self.report_step(step, total - len(futures), total)
            if futures and futures[0].done():
                self._fetch_failure(futures[0], total)

    def fetch(self, futures: Sequence[Future]) -> list[Any]:
        for future in futures:
            while not future.done():
                self._pause()
        with self.explaining_failures():
            return list(self.client.gather(list(futures)))

    def _fetch_failure(self, future: Future, partitions: int) -> None:
        try:
            self.fetch([future])
        except InputError as error:
            if partitions == 1:
                raise
            *others, last = error.problems
            scope = f"(Found in one of {partitions:,} partitions; counts are of that one alone.)"
            raise InputError(*others, f"{last}\n{scope}") from None

    @contextmanager
    def explaining_failures(self) -> Iterator[None]:
        try:
            yield
        except KilledWorker:
            raise ReportgenError(
                f"Dask workers died again and again on one task, most likely for lack of memory. "
                f"{_MEMORY_REMEDY}"
            ) from None
        except MemoryError:
            raise ReportgenError(f"A Dask worker ran out of memory. {_MEMORY_REMEDY}") from None
        except ImportError as error:
            raise ReportgenError(
                f"The Dask cluster lacks a package ({error}). Install ml-reportgen[dask], with any "
                "other extra in use, on the scheduler and on every worker."
            ) from None
        except (Exception, CancelledError) as error:
            gone = isinstance(error, CancelledError | CommClosedError)
            if gone or self.client.status != "running":
                raise self._lost() from None
            raise

    def _lost(self) -> ReportgenError:
        return ReportgenError(
            f"Lost the Dask scheduler at {self.address}, or it cancelled the work. No report was "
            "written or changed. Run again when it is back."
        )

    def _pause(self) -> None:
        """Dask itself waits for ever on a silent scheduler, and on one with no workers."""
        time.sleep(_SECONDS_BETWEEN_LOOKS)
        if self.client.status != "running":
            raise self._lost()
        if (now := time.monotonic()) - self._checked_at < _SECONDS_BETWEEN_CHECKS:
            return
        self._checked_at = now
        if self._has_workers():
            self._idle_since = None
        elif self._idle_since is None:
            self._idle_since = now
        elif now - self._idle_since > SECONDS_WITHOUT_WORKERS:
            raise ReportgenError(
                f"The Dask scheduler at {self.address} has had no worker able to run for "
                f"{SECONDS_WITHOUT_WORKERS} seconds. Start some. If they are paused, they lack "
                f"memory. {_MEMORY_REMEDY}"
            )

    def _has_workers(self) -> bool:
        # A scheduler that is taking in a large graph answers late, hence the long wait.
        with self.explaining_failures():
            try:
                cluster = self.client.sync(
                    self.client.scheduler.identity, callback_timeout=4 * PATIENCE_SECONDS
                )
            except OSError:
                raise self._lost() from None
        return any(worker["status"] == "running" for worker in cluster["workers"].values())
