"""What every task provides. Each step over rows returns things that add, partition by partition."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Literal

import numpy as np
import pyarrow as pa

from reportgen.manifest.settings import Evaluation
from reportgen.results.metrics import LargeError, MetricInfo, NaiveKind
from reportgen.rows.layout import Layout
from reportgen.rows.rows import Rows
from reportgen.rows.survey import Survey
from reportgen.stats.arrays import Array
from reportgen.stats.tally import Sample, Tally, View
from reportgen.tasks.metric import Metric

Preview = dict[str, Any]
"""Things that add, from a first look at one model's rows."""
Plan = Mapping[str, Any]
"""What must be fixed before any partition is tallied, such as the edges of bins."""

LARGEST_ERRORS = 10


class Task(ABC):
    naive_kind: ClassVar[NaiveKind]
    naive_values: ClassVar[Mapping[str, float]] = {}
    """The naive reference's values that are known without measuring."""
    naive_per_model: ClassVar[bool] = False
    outputs: ClassVar[tuple[str, ...]]
    """The columns of `Rows` that hold what a model said."""
    case_measure: ClassVar[Literal["correct", "error", "query"] | None] = None
    counted_in: ClassVar[Literal["rows", "queries"]] = "rows"
    sample_size: ClassVar[int] = 2**13
    """Of previews. The same on every engine, so that bins and charts are too."""
    comparable_by: ClassVar[tuple[str, ...]] = ()
    """Columns of `Rows` that models must share for some metrics to compare."""

    def __init__(self, layout: Layout, survey: Survey, *, seed: int, partitioned: bool) -> None:
        """Settle what the survey shows, such as the classes, or raise InputError."""
        self.layout = layout
        self.evaluation = layout.evaluation
        self.seed = seed
        self.partitioned = partitioned
        self.class_names: tuple[str, ...] = ()
        self.class_rows: dict[str, int] = {}
        self.positive: str | None = None

    @classmethod
    @abstractmethod
    def metrics(cls, evaluation: Evaluation) -> tuple[Metric, ...]:
        """In display order, which is also the order of preference for the primary metric."""

    @abstractmethod
    def headline(self) -> tuple[str, ...]:
        """Candidates for the leaderboard's columns, best first."""

    @property
    def settings(self) -> dict[str, Any]:
        """What in the manifest defines the metrics."""
        return {"convention": self.evaluation.convention}

    def score_sign(self, model: int) -> int:
        return -1 if self.evaluation.models[model].score_direction == "lower" else 1

    def encode_labels(self, column: pa.ChunkedArray) -> dict[str, Array]:
        return {"label": column.to_numpy()}

    def encode_outputs(self, model: int, table: pa.Table, cases: Rows) -> dict[str, Array]:
        return {"prediction": table["prediction"].to_numpy()}

    def preview(self, rows: Rows) -> Preview:
        return {}

    def plan(self, preview: Preview) -> Plan:
        return preview

    def sketch(self, rows: Rows, size: int) -> Preview:
        """Samples of `size` rows for `grids`."""
        return {}

    def grids(self, sketch: Preview, rows: int) -> Plan:
        """The grids that so many `rows` are tallied on when partitioned, which join the plan."""
        return {}

    @abstractmethod
    def tally(self, rows: Rows, plan: Plan) -> Tally:
        """Has at least the bucketed entries `rows` and `weight`."""

    def finish(self, tally: Tally, plan: Plan) -> Tally:
        """Add what follows from the sum of all partitions."""
        return tally

    def sampled_metrics(self, total: View) -> tuple[str, ...]:
        """Those that were taken on a sample of the rows."""
        return ()

    def for_slices(self, rows: Rows, plan: Plan) -> Rows:
        """Without the columns whose metrics a slice does not get."""
        return rows

    def naive_rows(self, model: int, models: Sequence[Rows], plan: Plan) -> Rows | None:
        """The naive reference as if it were a model."""
        return None

    def losses(self, rows: Rows) -> Array | None:
        """How badly each case went, to count where one model does better than another."""
        return None

    def worst_cases(self, rows: Rows, plan: Plan) -> Sample | None:
        """See `largest`."""
        return None

    def large_error(
        self, model: int, case: str, label: float, output: float, size: float
    ) -> LargeError:
        return LargeError(case, label, output, size)

    def details(self, model: int, total: View) -> dict[str, Any]:
        """Further fields of the model's `ModelResult`."""
        return {}

    def ranks_lists(self, metric: Metric) -> bool:
        """Whether the metric judges a recommender's order, and not its ratings."""
        return False

    def is_ranked(self, metric: MetricInfo, totals: Sequence[View], *, comparable: bool) -> bool:
        """Whether the models' values compare, given whether they share `comparable_by`."""
        return True


def largest(size: Array, tiebreak: Array, label: Array, output: Array) -> Sample:
    """The largest errors. `row` is where each is among the rows."""
    kept = Sample.first(-size, LARGEST_ERRORS, tiebreak) if size.any() else np.empty(0, np.intp)
    kept = kept[size[kept] > 0]
    columns = {
        "tiebreak": tiebreak[kept],
        "label": label[kept],
        "output": output[kept],
        "row": kept,
    }
    return Sample(LARGEST_ERRORS, -size[kept], columns)
