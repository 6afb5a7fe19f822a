"""reportgen alone, on every task, format and command, and on awkward shapes of data."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks.markdown import table
from benchmarks.speed.datasets import manifest_for
from benchmarks.speed.formats import FORMATS
from benchmarks.speed.options import Options
from benchmarks.speed.processes import PROGRAMS, Command, build, race, reportgen
from benchmarks.speed.synthetic import ITEMS_PER_LIST, MAKERS, Shape

_MILLION = 1_000_000
_BINARY = Shape("binary", _MILLION)
_SHAPES = {
    **{f"task {task}": Shape(task, _MILLION) for task in MAKERS},
    "shuffled text ids": Shape("binary", _MILLION, shuffled=True),
    "30 models": Shape("binary", 100_000, models=30),
    "1,000 classes": Shape("multiclass", _MILLION, classes=1000, probabilities=False),
    "1,000 classes with probabilities": Shape("multiclass", 20_000, classes=1000),
    "200 slices": Shape("binary", _MILLION, slices=200),
    "100,000 queries, shuffled": Shape("ranking", 100_000 * ITEMS_PER_LIST, shuffled=True),
    "500 features": Shape("clustering", 50_000, features=500),
}
_ON_FILES: dict[str, Callable[[Path], Command]] = {
    "command check": partial(reportgen, "check"),
    "command init": lambda path: reportgen("init", *sorted(path.parent.glob("model-*"))),
}
_ON_NOTHING = ("--help", "explain", "explain auc", "schema", "demo")


def _shape_rows(options: Options) -> Iterator[list[str]]:
    for name, shape in _SHAPES.items():
        if options.wants(name):
            manifest = manifest_for(shape, options)
            commands: dict[str, Command] = {
                "command": build(manifest, "html,pdf,json"),
                "API": [sys.executable, PROGRAMS / "with_dataframes.py", manifest],
            }
            outcomes = race(name, commands, options).values()
            yield [
                name,
                f"{shape.rows:,}",
                *(x for one in outcomes for x in (one.time, one.memory)),
            ]


def _command_rows(options: Options) -> Iterator[list[str]]:
    def row(name: str, rows: str, command: Command) -> list[str]:
        (outcome,) = race(name, {"reportgen": command}, options).values()
        return [name, rows, outcome.time, outcome.memory]

    for name, command in _ON_FILES.items():
        if options.wants(name):
            yield row(name, f"{_BINARY.rows:,}", command(manifest_for(_BINARY, options)))
    for typed in _ON_NOTHING:
        if options.wants(name := f"command {typed}"):
            yield row(name, "", reportgen(*typed.split()))


def _growth_row(
    name: str, rows: int, file_format: str, outputs: str, options: Options
) -> list[str]:
    shapes = [Shape("ranking" if file_format == "TREC" else "binary", n) for n in (rows, 10 * rows)]
    commands = {
        f"{shape.rows:,} rows": build(manifest_for(shape, options, file_format), outputs)
        for shape in shapes
    }
    small, large = race(name, commands, options).values()
    time = memory = "none"
    if small.finished and large.finished:
        time, memory = f"{large.seconds / small.seconds:.1f}x", f"{large.peak / small.peak:.1f}x"
    return [name, f"{rows:,}", small.time, large.time, time, small.memory, large.memory, memory]


def tables(options: Options) -> Iterator[str]:
    if rows := list(_shape_rows(options)):
        yield table(["Work", "Rows", "Command", "Peak memory", "Python API", "Peak memory"], rows)
        yield (
            "Each build writes HTML, PDF and JSON, of three models unless said. The API's "
            "figures include importing pandas and reading the files into DataFrames."
        )
    if rows := list(_command_rows(options)):
        yield table(["Work", "Rows", "Time", "Peak memory"], rows)
    growths = [
        *((f"format {name}", 100_000, name, "json") for name in FORMATS),
        ("ten million rows", _MILLION, "CSV", "html,json"),
    ]
    if rows := [_growth_row(*growth, options) for growth in growths if options.wants(growth[0])]:
        tenfold = ["With 10x the rows", "Ratio"]
        yield table(["Growth", "Rows", "Time", *tenfold, "Peak memory", *tenfold], rows)
        yield (
            "Three binary models (ranking, for TREC). The formats write JSON alone, so that "
            "drawing does not hide the reading; ten million rows write HTML too."
        )
