"""reportgen against other tools, as whole processes on the same files."""

import compileall
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import reportgen
from benchmarks.markdown import table
from benchmarks.speed.datasets import manifest_for
from benchmarks.speed.environments import EVIDENTLY, RANX, SCRIPT, SKORE, Peer
from benchmarks.speed.options import Options
from benchmarks.speed.processes import Outcome, build, race
from benchmarks.speed.synthetic import Shape
from reportgen.roles import TaskName

_OURS = {"HTML and JSON": "html,json", "With the PDF": "html,json,pdf"}
_COMPILING_SECONDS = 900


@dataclass(frozen=True)
class Workload:
    shape: Shape
    peers: tuple[Peer, ...]
    goals: tuple[float, float] = (3, 2)
    """How many times faster than the fastest peer: without the PDF, and with it."""

    @property
    def name(self) -> str:
        return f"{self.shape.task}, {self.shape.rows:,} rows"


_OTHER_TASKS: dict[TaskName, Peer] = {
    "ranking": RANX,
    "clustering": SCRIPT,
    "recommendation": SCRIPT,
    "anomaly": SCRIPT,
    "similarity": SCRIPT,
}
WORKLOADS = (
    Workload(Shape("binary", 10_000), (SKORE, EVIDENTLY)),
    Workload(Shape("binary", 1_000_000), (SKORE, EVIDENTLY), (6, 4)),
    Workload(Shape("regression", 1_000_000), (SKORE, EVIDENTLY), (2, 1.2)),
    Workload(Shape("multiclass", 1_000_000), (SKORE, EVIDENTLY), (12, 10)),
    *(
        Workload(Shape(task, rows), (peer,))
        for task, peer in _OTHER_TASKS.items()
        for rows in (10_000, 1_000_000)
    ),
)


def _compile_ranx(options: Options) -> None:
    """Numba compiles on first use and keeps the result, so that use is not held against ranx."""
    command = RANX.command(options.folder, "ranking", manifest_for(Shape("ranking", 0), options))
    race("compiling", {RANX.name: command}, replace(options, repeats=1, limit=_COMPILING_SECONDS))


def _race(workload: Workload, options: Options) -> dict[str, Outcome]:
    manifest = manifest_for(workload.shape, options)
    commands = {name: build(manifest, formats) for name, formats in _OURS.items()}
    for peer in workload.peers:
        commands[peer.name] = peer.command(options.folder, workload.shape.task, manifest)
    return race(workload.name, commands, options)


def _lead(ours: Outcome, theirs: list[Outcome], goal: float) -> str:
    if not theirs or not ours.finished or any(outcome.failed for outcome in theirs):
        return f"none (goal {goal:g}x)"
    fastest = min(theirs, key=lambda outcome: outcome.seconds)
    ratio = fastest.seconds / ours.seconds
    if fastest.timed_out:
        return f"over {ratio:.2f}x (goal {goal:g}x: {'met' if ratio >= goal else 'unknown'})"
    return f"{ratio:.2f}x (goal {goal:g}x: {'met' if ratio >= goal else 'missed'})"


def _time_row(workload: Workload, outcomes: Mapping[str, Outcome]) -> list[str]:
    theirs = {peer.name: outcomes[peer.name] for peer in workload.peers}
    row = [workload.name, ", ".join(f"{name} {found.time}" for name, found in theirs.items())]
    for name, goal in zip(_OURS, workload.goals, strict=True):
        row += [outcomes[name].time, _lead(outcomes[name], list(theirs.values()), goal)]
    return row


def _memory_row(workload: Workload, outcomes: Mapping[str, Outcome]) -> list[str]:
    theirs = ", ".join(f"{peer.name} {outcomes[peer.name].memory}" for peer in workload.peers)
    return [workload.name, theirs, *(outcomes[name].memory for name in _OURS)]


def tables(options: Options) -> Iterator[str]:
    workloads = [workload for workload in WORKLOADS if options.wants(workload.name)]
    if not workloads:
        return
    if options.only_reportgen:
        workloads = [replace(workload, peers=()) for workload in workloads]
    peers = dict.fromkeys(peer for workload in workloads for peer in workload.peers)
    versions = [peer.version(options.folder) for peer in peers]
    compileall.compile_dir(reportgen.__path__[0], quiet=2)
    if RANX in peers:
        _compile_ranx(options)
    results = [(workload, _race(workload, options)) for workload in workloads]
    timed = [heading for name in _OURS for heading in (name, "Times faster")]
    yield table(["Time", "Peers", *timed], (_time_row(*result) for result in results))
    yield table(["Peak memory", "Peers", *_OURS], (_memory_row(*result) for result in results))
    if versions:
        yield f"Ratios are to the fastest peer. Peers: {', '.join(versions)}."
