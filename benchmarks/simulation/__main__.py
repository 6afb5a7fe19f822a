"""How often intervals cover the truth, and verdicts and warnings are false. Prints Markdown."""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from benchmarks.simulation import power, tables
from benchmarks.simulation.runs import simulate
from benchmarks.simulation.scenarios import SCENARIOS

RUNS = {200: 1000, 2000: 1000, 50_000: 400}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tasks", nargs="*", help="only these tasks, or `power`")
    parser.add_argument("--share", type=float, default=1, help="of the usual number of runs")
    arguments = parser.parse_args()
    runs = {rows: max(2, round(count * arguments.share)) for rows, count in RUNS.items()}
    wanted = arguments.tasks or ["power", *(scenario.task for scenario in SCENARIOS)]
    scenarios = [scenario for scenario in SCENARIOS if scenario.task in wanted]
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        cells = list(pool.map(simulate, scenarios, [runs] * len(scenarios)))
        cases = power.cases(runs) if "power" in wanted else []
        powers = list(pool.map(power.compare_with_delong, cases))
    if cells:
        print(tables.coverage(scenarios, cells), tables.false_alarms(scenarios, cells), sep="\n\n")
    if powers:
        print("\n" + tables.power(powers))


if __name__ == "__main__":
    main()
