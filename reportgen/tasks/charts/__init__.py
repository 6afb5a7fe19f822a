"""The data of each task's charts."""

from collections.abc import Sequence
from typing import Any

from reportgen.results.charts import Chart
from reportgen.results.report import EvaluationResult
from reportgen.rows.rows import Rows
from reportgen.stats.tally import View
from reportgen.tasks.task import Plan, Task


def preview(task: Task, rows: Rows) -> dict[str, Any]:
    """Things that add, from one partition of one model. Their sum is its `plan["charts"]`."""
    return {}


def tally(task: Task, rows: Rows, plans: Sequence[Plan]) -> dict[str, Any]:
    """Things that add, given every model's plan. Their sum is the model's `total["charts"]`."""
    return {}


def build(
    task: Task, result: EvaluationResult, totals: Sequence[View], plans: Sequence[Plan]
) -> tuple[Chart, ...]:
    return ()
