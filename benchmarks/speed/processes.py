"""Timing whole processes, and finding their peak memory."""

import os
import platform
import re
import shutil
import signal
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import psutil

from benchmarks.speed.options import Options

Command = Sequence[str | Path]

PROGRAMS = Path(__file__).with_name("programs")
FAILURES: list[str] = []

_SAMPLE_SECONDS = 0.005
_ENVIRONMENT = {
    "PYTHONDONTWRITEBYTECODE": "",
    "MPLBACKEND": "Agg",
    "DO_NOT_TRACK": "1",
    "EVIDENTLY_DISABLE_TELEMETRY": "1",
    "ITERATIVE_DO_NOT_TRACK": "1",
}


def reportgen(*arguments: str | Path) -> Command:
    return [Path(sys.executable).with_name("reportgen"), *arguments]


def build(manifest: Path, formats: str) -> Command:
    return reportgen("build", manifest, "--format", formats)


@dataclass
class Outcome:
    limit: float
    times: list[float] = field(default_factory=list)
    peak: int = 0
    timed_out: bool = False
    failed: bool = False

    @property
    def finished(self) -> bool:
        return not (self.timed_out or self.failed)

    @property
    def seconds(self) -> float:
        """The median; for a program that was stopped, the limit."""
        return self.limit if self.timed_out else statistics.median(self.times)

    @property
    def time(self) -> str:
        if self.failed:
            return "failed"
        return f"over {self.limit:g} s" if self.timed_out else f"{self.seconds:.2f} s"

    @property
    def memory(self) -> str:
        if self.failed:
            return "failed"
        return f"{'at least ' if self.timed_out else ''}{self.peak / 1e6:,.0f} MB"

    def clock(self, process: subprocess.Popen[bytes], started: float) -> None:
        process.wait()  # With a timeout it would poll, and be late by up to 50 ms.
        self.times.append(time.perf_counter() - started)

    def watch_memory(self, process: subprocess.Popen[bytes], started: float) -> None:
        root = psutil.Process(process.pid)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                tree = [root, *root.children(recursive=True)]
                self.peak = max(self.peak, sum(member.memory_info().rss for member in tree))
            time.sleep(_SAMPLE_SECONDS)


def _kill_group(leader: int) -> None:
    with suppress(ProcessLookupError):
        os.killpg(leader, signal.SIGKILL)


def _run(
    command: Command,
    folder: Path,
    outcome: Outcome,
    follow: Callable[[subprocess.Popen[bytes], float], None],
) -> None:
    """In an emptied folder, so that no run finds another's outputs."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    with (folder / "log.txt").open("wb") as log:
        started = time.perf_counter()
        process = subprocess.Popen(
            command,
            cwd=folder,
            env=os.environ | _ENVIRONMENT,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    alarm = threading.Timer(outcome.limit, partial(_kill_group, process.pid))
    alarm.start()
    try:
        follow(process, started)
    finally:
        alarm.cancel()
        if process.returncode is None:
            _kill_group(process.pid)
    if process.returncode:
        outcome.timed_out = time.perf_counter() - started >= outcome.limit
        outcome.failed = not outcome.timed_out


def race(work: str, commands: Mapping[str, Command], options: Options) -> dict[str, Outcome]:
    """The programs take turns. The first round, untimed, finds the memory and warms the caches."""
    outcomes = {name: Outcome(options.limit) for name in commands}
    for turn in range(options.repeats + 1):
        for name, outcome in outcomes.items():
            if not outcome.finished:
                continue
            folder = options.folder / "runs" / re.sub(r"\W+", "-", f"{work} {name}").strip("-")
            _run(commands[name], folder, outcome, outcome.clock if turn else outcome.watch_memory)
            if outcome.failed:
                FAILURES.append(f"{work}, {name} (see {folder / 'log.txt'})")
    for name, outcome in outcomes.items():
        print(f"{work}, {name}: {outcome.time}, {outcome.memory}", file=sys.stderr)
    return outcomes


def hardware() -> str:
    cpus = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", cpus.read_text()) if cpus.exists() else None
    return (
        f"Measured on {os.cpu_count()} cores of {named[1] if named else platform.machine()} with "
        f"{psutil.virtual_memory().total / 1e9:.0f} GB, {platform.system()}, "
        f"Python {platform.python_version()}."
    )
