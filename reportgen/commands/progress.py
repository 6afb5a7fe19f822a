"""Progress on standard error: a bar on a terminal, plain lines in a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from reportgen.render.names import printable

_SECONDS_BETWEEN_LINES = 10


@contextmanager
def progress(*, quiet: bool) -> Iterator[Callable[[str, int, int], None]]:
    if quiet:
        yield lambda step, done, total: None
    elif sys.stderr.isatty():
        with _bar() as show:
            yield show
    else:
        yield _Log().show


class _Log:
    """A line as each step starts, and now and then while a long one lasts."""

    def __init__(self) -> None:
        self._steps: set[str] = set()
        self._written_at = 0.0

    def show(self, step: str, done: int, total: int) -> None:
        is_new = step not in self._steps
        if is_new or time.monotonic() - self._written_at >= _SECONDS_BETWEEN_LINES:
            count = "" if is_new else f": {done} of {total}"
            print(f"{printable(step)}{count}", file=sys.stderr, flush=True)
            self._steps.add(step)
            self._written_at = time.monotonic()


@contextmanager
def _bar() -> Iterator[Callable[[str, int, int], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Opening the inputs", total=None)

        def show(step: str, done: int, total: int) -> None:
            if step != bar.tasks[0].description:
                bar.reset(task, description=printable(step))
            bar.update(task, completed=done, total=total)

        yield show
