"""Where rows are read and tallied."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from importlib.util import find_spec

from reportgen.engines.engine import THREADS, Engine, ReportStep
from reportgen.engines.local import LocalEngine
from reportgen.errors import InputError
from reportgen.manifest.settings import Manifest


@contextmanager
def open_engine(manifest: Manifest, report_step: ReportStep) -> Iterator[Engine]:
    if manifest.engine == "local":
        with ThreadPoolExecutor(THREADS) as pool:
            yield LocalEngine(pool, report_step)
        return

    if not (find_spec("dask") and find_spec("distributed")):
        raise InputError(
            "`engine` asks for Dask, which is not installed. Install the extra, "
            "ml-reportgen[dask], or remove `engine`."
        )
    from reportgen.engines.cluster.connecting import connect
    from reportgen.engines.cluster.engine import ClusterEngine

    address = None if manifest.engine == "dask" else manifest.engine.dask
    with connect(address, report_step) as runner:
        yield ClusterEngine(runner)
