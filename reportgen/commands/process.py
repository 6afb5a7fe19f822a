"""Settings of the whole process, for speed and for bare machines."""

import ctypes
import gc
import logging
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from pathlib import Path

# Imports make a million objects that live to the end; collecting at the usual 700 rescans them.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000
_MALLOC_OPTIONS = {-1: 2**28, -3: 2**25, -8: 1}
"""glibc's M_TRIM_THRESHOLD, M_MMAP_THRESHOLD and M_ARENA_MAX."""


class _NoPandas:
    """pyarrow imports pandas if it can, which takes longer than most files take to read."""

    @staticmethod
    def find_spec(fullname: str, path: object = None, target: object = None) -> None:
        if fullname == "pandas":
            raise ModuleNotFoundError("The command does without pandas.", name=fullname)


@contextmanager
def tuned_process() -> Iterator[None]:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    sys.meta_path.insert(0, _NoPandas)
    # On AMD's Zen 4, NumPy sorts seven times slower with AVX-512 than with AVX2.
    os.environ.setdefault("NPY_DISABLE_CPU_FEATURES", "X86_V4 AVX512_ICL AVX512_SPR")
    # The models already have a thread each, and idle BLAS threads spin on the cores they need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _reuse_freed_memory()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")  # An ASCII terminal must not fail the run.
    try:
        yield
    finally:
        gc.freeze()  # Spares the last collection, at exit, from visiting everything.


def _reuse_freed_memory() -> None:
    """Else each thread hands a freed array back to the system, which clears it for the next."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        for option, value in _MALLOC_OPTIONS.items():
            mallopt(option, value)


def choose_arrow_allocator() -> None:
    """Arrow's usual one holds on to more of what reading has freed."""
    import pyarrow as pa

    if "jemalloc" in pa.supported_memory_backends():
        pa.set_memory_pool(pa.jemalloc_memory_pool())


def admit_pandas_for(engine: object) -> None:
    """Dask needs it. Call this before reading, as pyarrow remembers having gone without."""
    if engine != "local" and _NoPandas in sys.meta_path:
        sys.meta_path.remove(_NoPandas)


def use_scratch(folder: str) -> None:
    """For temporary files and, with no home folder, for matplotlib's and fontconfig's caches."""
    tempfile.tempdir = folder
    logging.getLogger("matplotlib").setLevel(logging.ERROR)  # It announces its font cache.
    home = os.path.expanduser("~")  # noqa: PTH111 - Path's raises where there is none.
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path(home, ".cache"))
    if not os.access(cache if os.access(cache, os.F_OK) else cache.parent, os.W_OK):
        os.environ["XDG_CACHE_HOME"] = folder
        os.environ.setdefault("MPLCONFIGDIR", folder)


@contextmanager
def libraries_by_exact_name() -> Iterator[None]:
    """On Linux, ctypes runs gcc and ld for each Windows or macOS name that WeasyPrint tries."""
    from ctypes import util

    search = util.find_library
    if sys.platform == "linux":
        util.find_library = lambda name: None
    try:
        yield
    finally:
        util.find_library = search
