"""Where rows are read and tallied."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from reportgen.engines.engine import Engine, ReportStep
from reportgen.engines.local import THREADS, LocalEngine
from reportgen.manifest.settings import Manifest


@contextmanager
def open_engine(manifest: Manifest, report_step: ReportStep) -> Iterator[Engine]:
    with ThreadPoolExecutor(THREADS) as pool:
        yield LocalEngine(pool, report_step)
