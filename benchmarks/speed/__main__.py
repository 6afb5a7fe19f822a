"""How fast reportgen is. Prints Markdown, and its progress on standard error."""

import argparse
import tempfile
from pathlib import Path

from benchmarks.speed import cliffs, intervals, peers
from benchmarks.speed.options import Options
from benchmarks.speed.processes import FAILURES, hardware

BENCHMARKS = {"peers": peers.tables, "cliffs": cliffs.tables, "intervals": intervals.tables}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    add = parser.add_argument
    add("benchmark", choices=BENCHMARKS)
    add("words", nargs="*", default=[], help="only the rows whose name holds one of these")
    add(
        "--folder",
        type=Path,
        default=Path(tempfile.gettempdir(), "reportgen-speed"),
        help="keeps the data, the peers and the last outputs",
    )
    add("--scale", type=float, default=1, help="multiplies every count of rows")
    add("--repeats", type=int, default=3, help="timed runs of each program")
    add("--limit", type=float, default=120, help="seconds after which a program is stopped")
    add("--only-reportgen", action="store_true", help="leave the peers out")
    arguments = vars(parser.parse_intermixed_args())
    tables = BENCHMARKS[arguments.pop("benchmark")]
    options = Options(**arguments | {"folder": arguments["folder"].resolve()})
    if options.repeats < 1:
        parser.error("--repeats must be at least 1")
    blocks = list(tables(options))
    if not blocks:
        parser.error(f"no row's name holds any of {options.words}")
    scaled = f" Rows are scaled by {options.scale:g}." if options.scale != 1 else ""
    print(*blocks, f"{hardware()} Times are medians of {options.repeats}.{scaled}", sep="\n\n")
    if FAILURES:
        raise SystemExit(f"Failed: {'; '.join(FAILURES)}")


if __name__ == "__main__":
    main()
