"""The aggregates behind each chart, in three shapes that the report knows how to draw."""

from dataclasses import dataclass, field
from typing import Literal

Point = tuple[float, float]


@dataclass(frozen=True)
class Remark:
    """The facts for one sentence of a caption; `id` names its wording."""

    id: str
    names: dict[str, tuple[str, ...]] = field(default_factory=dict)
    shares: dict[str, float] = field(default_factory=dict)
    numbers: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Axis:
    quantity: str
    low: float
    high: float
    unit: Literal["number", "share", "count"] = "number"
    log: bool = False
    root: bool = False
    """Spaced by square roots, so that a thin tail shows beside a spike."""
    ticks: tuple[float, ...] | None = None
    """Where the values themselves are the natural ticks, such as ratings."""


@dataclass(frozen=True)
class Series:
    """A model's values, or those of the quantity `name` within one model's panel."""

    name: str
    x: tuple[float, ...]
    y: tuple[float, ...]
    of: Literal["model", "quantity"] = "model"
    form: Literal["line", "dotted_line", "dots", "area", "outline"] = "line"
    low: tuple[float, ...] = ()
    high: tuple[float, ...] = ()
    mark: Point | None = None
    """The point to single out, such as the threshold in use."""


@dataclass(frozen=True)
class Cloud:
    """Rows counted on a square grid that spans both axes: only the cells that hold any."""

    side: int
    columns: tuple[int, ...]
    rows: tuple[int, ...]
    """From the bottom."""
    counts: tuple[int, ...]
    group: str | None = None
    centre: Point | None = None


@dataclass(frozen=True)
class Panel:
    series: tuple[Series, ...] = ()
    model: str | None = None
    clouds: tuple[Cloud, ...] = ()
    threshold: float | None = None
    x: Axis | None = None
    """In place of the shared axis, where models score on scales of their own."""


@dataclass(frozen=True)
class Guide:
    """A line to judge by, such as that of chance."""

    id: str
    x: tuple[float, ...]
    y: tuple[float, ...]


@dataclass(frozen=True)
class Plot:
    """One quantity against another, in one panel or one for each model."""

    id: str
    x: Axis
    y: Axis
    panels: tuple[Panel, ...]
    remarks: tuple[Remark, ...]
    guide: Guide | None = None
    shape: Literal["plot"] = "plot"


@dataclass(frozen=True)
class Mark:
    model: str
    value: float
    low: float | None = None
    high: float | None = None


@dataclass(frozen=True)
class Row:
    label: tuple[str, ...] | Point
    """A class or cluster, a pair of them, or the least and greatest number of a band."""
    marks: tuple[Mark, ...]
    count: int | None = None


@dataclass(frozen=True)
class RowPanel:
    rows: tuple[Row, ...]
    model: str | None = None


@dataclass(frozen=True)
class RowChart:
    """Named rows along one axis: dots for models that share a panel, else bars."""

    id: str
    axis: Axis
    panels: tuple[RowPanel, ...]
    remarks: tuple[Remark, ...]
    shape: Literal["rows"] = "rows"


@dataclass(frozen=True)
class Matrix:
    model: str
    rows: tuple[str, ...]
    columns: tuple[str | None, ...]
    """None stands for all the columns not shown."""
    counts: tuple[tuple[float, ...], ...]


@dataclass(frozen=True)
class MatrixChart:
    """A table of counts for each model, shaded by the share of each row."""

    id: str
    row_quantity: str
    column_quantity: str
    panels: tuple[Matrix, ...]
    remarks: tuple[Remark, ...]
    shape: Literal["matrix"] = "matrix"


Chart = Plot | RowChart | MatrixChart
