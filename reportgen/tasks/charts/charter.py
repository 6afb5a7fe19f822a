"""What each task's charts provide."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, Generic, TypeVar

from reportgen.results.charts import Chart, Remark
from reportgen.results.metrics import MetricInfo
from reportgen.rows.rows import Rows
from reportgen.tasks.charts.cast import Cast, only_if
from reportgen.tasks.task import Plan, Task

T = TypeVar("T", bound=Task)


class Charter(ABC, Generic[T]):
    """Made once from every model's plan, so that all partitions and models share their bins."""

    def __init__(self, task: T, plans: Sequence[Plan]) -> None:
        self.task = task
        self.places = {model.name: place for place, model in enumerate(task.evaluation.models)}
        weighted = task.layout.given("weight")
        self.weighted = only_if(weighted, Remark("weighted"))
        self.unweighted = only_if(weighted, Remark("unweighted"))

    def tally(self, rows: Rows) -> dict[str, Any]:
        """What the charts need of one partition beyond the task's own tally. It adds."""
        return {}

    @abstractmethod
    def charts(self, cast: Cast, primary: MetricInfo) -> Iterator[Chart | None]:
        """In reading order; None for one that these predictions do not allow."""
