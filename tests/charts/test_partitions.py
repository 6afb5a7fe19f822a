"""Charts are the same when rows are tallied in parts."""

import json
from dataclasses import asdict, replace

import numpy as np
import pytest

from reportgen.stats.tally import add
from reportgen.tasks import charts
from tests.charts.scenarios import SCENARIOS, scenario


def to_nine_digits(result):
    written = json.dumps([asdict(chart) for chart in result.charts])
    return json.loads(written, parse_float=lambda number: f"{float(number):.9g}")


@pytest.mark.parametrize(
    "task", ["binary", "anomaly", "regression", "recommendation", "ranking", "similarity"]
)
def test_chart_tallies_add(task, monkeypatch):
    whole, tally, sizes = scenario(task), charts.tally, []

    def in_two_parts(task, rows, plans):
        first = (rows["group"] if "group" in rows else np.arange(len(rows))) % 3 == 0
        parts = [
            replace(rows.take(np.flatnonzero(own)), model=rows.model) for own in (first, ~first)
        ]
        sizes.extend(map(len, parts))
        return add(*(tally(task, part, plans) for part in parts))

    monkeypatch.setattr(charts, "tally", in_two_parts)
    assert to_nine_digits(SCENARIOS[task]()) == to_nine_digits(whole)
    assert min(sizes) > 100
