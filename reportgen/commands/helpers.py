"""Processes that load the renderers' libraries on spare cores while the main one computes.

Threads would not do: an import holds the interpreter's lock.
"""

import gc
import multiprocessing
import os
import shutil
import signal
import sys
import threading
import traceback
import warnings
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from importlib import import_module
from multiprocessing.connection import Connection
from tempfile import TemporaryDirectory
from typing import Any

from reportgen.commands.process import libraries_by_exact_name, use_scratch
from reportgen.errors import ReportgenError
from reportgen.output.formats import has_charts

_SECONDS_TO_END = 2
_NEEDED_BY_BOTH = ("numpy", "reportgen.output.rendering")
"""By this process and the one that draws, which inherits them and need not load them again."""


@contextmanager
def rendering_helpers(formats: Collection[str]) -> Iterator[dict[str, Callable[..., Any]]]:
    """Arguments for `Renderer`. Enter before any thread starts, as it may fork."""
    with ExitStack() as stack:
        calls = {}
        if "pdf" in formats:
            calls["start_pdf"] = stack.enter_context(helper(_warm_up_pdf))
        if has_charts(formats):
            for module in _NEEDED_BY_BOTH:
                import_module(module)
            calls["start_html"] = stack.enter_context(helper(_warm_up_html))
        yield calls


@contextmanager
def helper(warm_up: Callable[[], object]) -> Iterator[Callable[..., Any]]:
    """A `Start` for a process that runs `warm_up` in the meantime, and then a call at a time."""
    ours, theirs = multiprocessing.Pipe()
    context: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    with ours, TemporaryDirectory(prefix="reportgen-") as scratch:
        process = context.Process(target=_serve, args=(theirs, warm_up, scratch), daemon=True)
        process.start()
        theirs.close()
        try:
            yield partial(_start, ours)
        finally:
            process.terminate()
            process.join(_SECONDS_TO_END)
            process.kill()


def _start(
    connection: Connection, function: Callable[..., Any], *arguments: object
) -> Callable[[], Any]:
    with suppress(OSError):  # Waiting for the answer tells that the process is gone.
        connection.send((function, arguments))
    import_module("reportgen.render.terminal")  # Needed last, and there is time for it now.
    return partial(_wait, connection)


def _wait(connection: Connection) -> Any:
    try:
        value, error, warned = connection.recv()
    except (EOFError, OSError) as cause:
        raise ReportgenError(
            "The process that draws the report was stopped, perhaps for lack of memory."
        ) from cause
    for warning in warned:
        warnings.warn(warning, stacklevel=1)
    if error:
        raise error
    return value


def _serve(connection: Connection, warm_up: Callable[[], object], scratch: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer.
    # Ending by an exception lets matplotlib release the lock on a font cache that it is writing.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    threading.Thread(target=_end_with_parent, args=(scratch,), daemon=True).start()
    use_scratch(scratch)
    gc.disable()  # Garbage is collected between calls, when nobody waits for it.
    with suppress(Exception):  # The call that needs it will fail alike, and be reported.
        warm_up()
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    with suppress(EOFError, BrokenPipeError):
        while True:
            connection.send(_answer(*connection.recv()))
            gc.collect()


def _answer(
    function: Callable[..., Any], arguments: tuple[object, ...]
) -> tuple[object, Exception | None, list[Warning | str]]:
    value = None
    failure: Exception | None = None
    with warnings.catch_warnings(record=True) as caught:
        try:
            value = function(*arguments)
        except ReportgenError as error:
            failure = error
        except Exception:  # Not every exception survives pickling, and no traceback does.
            failure = RuntimeError(traceback.format_exc())
    return value, failure, [warning.message for warning in caught]


def _end_with_parent(scratch: str) -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(1)


def _warm_up_html() -> None:
    from reportgen.render.html import warm_up

    warm_up()


def _warm_up_pdf() -> None:
    from reportgen.render.pdf import warm_up

    with libraries_by_exact_name():
        warm_up()
