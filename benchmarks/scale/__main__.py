"""Build a report on three models at several sizes, on two Dask workers of 2 GB each."""

import argparse
import json
import os
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from benchmarks.markdown import table
from benchmarks.scale.data import MODELS, write_predictions

WORKERS = 2
_CLUSTER = {"DASK_REPORTGEN__WORKERS": str(WORKERS), "DASK_REPORTGEN__WORKER_MEMORY": "2GB"}
_SECONDS_BETWEEN_LOOKS = 0.2
_HEADER = (
    "Rows a model",
    "Parts",
    "Slices",
    "Time",
    "Time a million rows",
    "Largest worker",
    "All processes",
    "Workers restarted",
    "report.html",
)


@dataclass
class Peaks:
    """Of resident memory, in bytes."""

    workers: dict[int, int] = field(default_factory=dict)
    together: int = 0

    def look(self, build: psutil.Process) -> None:
        with suppress(psutil.Error):  # A process may end while it is looked at.
            sizes = {p: p.memory_info().rss for p in (build, *build.children(recursive=True))}
            self.together = max(self.together, sum(sizes.values()))
            for process, size in sizes.items():
                if "--multiprocessing-fork" in process.cmdline():
                    self.workers[process.pid] = max(size, self.workers.get(process.pid, 0))


def _write_manifest(folder: Path) -> Path:
    manifest = {
        "title": "Synthetic fraud scores",
        "task": "binary",
        "engine": "dask",
        "baseline": "production",
        "slices": ["region"],
        "models": [{"name": name, "predictions": name} for name in MODELS],
    }
    path = folder / "manifest.yaml"
    path.write_text(json.dumps(manifest))
    return path


def measure(folder: Path, rows: int, slices: int, *, lined_up: bool) -> list[str]:
    write_predictions(folder, rows, slices, lined_up=lined_up)
    out = folder / "report"
    options = [_write_manifest(folder), "--out", out, "--format", "html,json"]
    peaks, started = Peaks(), time.monotonic()
    build = psutil.Popen(
        [sys.executable, "-m", "reportgen", "build", *options],
        env=os.environ | _CLUSTER,
        stdout=sys.stderr,
    )
    while build.poll() is None:
        peaks.look(build)
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    seconds = time.monotonic() - started
    if build.returncode:
        sys.exit(f"The build of {rows:,} rows failed.")
    (evaluation,) = json.loads((out / "results.json").read_text())["evaluations"]
    return [
        f"{evaluation['rows']:,}",
        "lined up" if lined_up else "shuffled",
        str(slices),
        f"{seconds:.0f} s",
        f"{seconds / rows * 1e6:.2f} s",
        f"{max(peaks.workers.values()) / 1e9:.2f} GB",
        f"{peaks.together / 1e9:.2f} GB",
        str(len(peaks.workers) - WORKERS),
        f"{(out / 'report.html').stat().st_size / 1e3:.0f} kB",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.scale", description=__doc__)
    parser.add_argument("--millions", type=float, nargs="+", default=[10, 30, 100])
    parser.add_argument(
        "--lined-up", action="store_true", help="cut all files alike, which spares the shuffle"
    )
    parser.add_argument("--slices", type=int, default=4, help="values of the slice column")
    arguments = parser.parse_args()
    lines = []
    for millions in arguments.millions:
        with tempfile.TemporaryDirectory(prefix="reportgen-scale-") as folder:
            rows = round(millions * 1e6)
            lines.append(measure(Path(folder), rows, arguments.slices, lined_up=arguments.lined_up))
    print(table(_HEADER, lines))


if __name__ == "__main__":
    main()
