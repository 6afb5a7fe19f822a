"""What a manifest can say. The JSON Schema and the manual's tables come from these declarations.

Once loaded, defaults have been handed down to evaluations and models, and paths are filled in.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, Tag, ValidationInfo, WrapValidator
from pydantic.json_schema import SkipJsonSchema

from reportgen.manifest import limits
from reportgen.manifest import values as v
from reportgen.manifest.placeholders import fill_date, fit_to_publish
from reportgen.manifest.tree import is_table
from reportgen.manifest.values import Settings
from reportgen.roles import TaskName

_Format = Literal["csv", "parquet", "arrow", "json", "jsonl", "xlsx", "trec", "mlnet"]


class ReadOptions(Settings):
    format: _Format | None = Field(
        default=None, description="The file's format. Text may be gzipped."
    )
    delimiter: v.Delimiter | None = Field(
        default=None, description="One character, or `tab`, `comma`, `semicolon` or `space`."
    )
    decimal: Literal[".", ","] | None = Field(default=None, description="The decimal mark.")
    encoding: v.Encoding | None = Field(default=None, description="Such as `utf-16` or `cp1252`.")
    sheet: v.Name | None = Field(default=None, description="The sheet of a workbook.")
    names: v.Names | None = Field(default=None, description="The columns of a file with no header.")


class Source(Settings):
    path: v.PathText = Field(description="A file, a folder or glob of parts, or an fsspec URL.")
    read: ReadOptions = Field(default=ReadOptions(), description="How to read it.")
    table: SkipJsonSchema[Any] = None
    """A DataFrame or Arrow table given through the Python API in place of a file."""
    typed: SkipJsonSchema[str | None] = None

    @property
    def name(self) -> str:
        """For messages: the path as typed, without the values of variables or a URL's password."""
        typed = self.typed or self.path
        return fit_to_publish(typed) if "://" in typed else typed

    @property
    def shown(self) -> str:
        """For reports: like `name`, and never an absolute path."""
        return fit_to_publish(self.typed or self.path)


def _source(typed: Any, validate: Callable[[object], Source], info: ValidationInfo) -> Source:
    if is_table(typed):
        return Source(path=type(typed).__name__, table=typed)
    source = validate(typed if isinstance(typed, dict | Source) else {"path": typed})
    path = typed.get("path") if isinstance(typed, dict) else typed
    if info.context is None or not isinstance(path, str):
        return source
    return source.model_copy(update={"typed": fill_date(path, info.context.date)})


_Source = Annotated[Source, WrapValidator(_source), v.OrBare("path")]


class ModelDefaults(Settings):
    columns: v.Columns = Field(default={}, description="The column that plays each role.")
    read: ReadOptions = Field(
        default=ReadOptions(),
        description="Overrides what is worked out from a file's name and content.",
    )
    threshold: float | None = Field(
        default=None, description="Call a row positive from this `probability`, else this `score`."
    )
    score_direction: Literal["higher", "lower"] = Field(
        default="higher", description="Which scores mean positive, anomalous or relevant."
    )


class Model(ModelDefaults):
    name: v.Name = Field(description="What the report calls the model.")
    predictions: _Source = Field(description="Its predictions on the test set.")
    train_predictions: _Source | None = Field(
        default=None, description="Its predictions on the training set, to check for overfitting."
    )
    description: v.Prose | None = Field(default=None, description="A few words on the model.")
    where: dict[str, v.Cell] = Field(
        {}, description="`{column: value}` picks its rows from a file that holds several models."
    )


class Costs(Settings):
    false_positive: v.NotNegative = Field(description="The cost of one false alarm.")
    false_negative: v.NotNegative = Field(description="The cost of one missed positive.")


class Gate(Settings):
    """Once loaded, a gate has exactly one of `min`, `max`, `max_drop` and `findings`."""

    metric: v.Name | None = Field(default=None, description="The metric to judge, such as `auc`.")
    min: float | None = Field(default=None, description="The least value that passes.")
    max: float | None = Field(default=None, description="The greatest value that passes.")
    max_drop: v.NotNegative | None = Field(
        default=None, description="How much worse the metric may get, whichever way is worse."
    )
    against: Literal["baseline", "previous"] = Field(
        default="baseline",
        description="What `max_drop` compares with: the baseline, or the last run that passed.",
    )
    models: v.Names | None = Field(
        default=None, description="The models to judge. Unless set, all but the baseline."
    )
    slice: v.Name | None = Field(
        default=None, description="A column: the gate must hold in each slice."
    )
    min_rows: v.Count = Field(default=30, description="Smaller slices are listed as not judged.")
    confident: bool = Field(
        default=False, description="Pass only if the interval's worse end passes."
    )
    beyond_noise: bool = Field(
        default=False, description="Fail only if the interval's better end fails."
    )
    findings: Literal["critical", "warning"] | None = Field(
        default=None, description="In place of a metric: fail on any finding this serious."
    )


class Evaluation(ModelDefaults):
    name: v.Name = Field(description="Its heading, and its key in `history`.")
    task: TaskName = Field(description="What the models do.")
    models: Annotated[tuple[Model, ...], Field(max_length=limits.MODELS), v.LONE, v.OrBare()] = (
        Field(description="The models to compare.")
    )
    truth: _Source | None = Field(
        default=None, description="Labels kept apart from the predictions."
    )
    positive: v.Cell | None = Field(
        default=None, description="The positive label. Needed unless labels are 0/1 or true/false."
    )
    classes: v.Classes | None = Field(
        default=None,
        description="The labels in order, for display and for unnamed probability vectors.",
    )
    primary_metric: v.Name | None = Field(
        default=None,
        description="The metric that decides the verdict. Unless set, the task's first.",
    )
    baseline: v.Name | None = Field(
        default=None, description="The model that the others must beat."
    )
    slices: v.Slices = Field(
        default=(), description="Columns by whose values to break the results down."
    )
    gates: Annotated[tuple[Gate, ...], Field(max_length=limits.GATES), v.LONE, v.OrBare()] = Field(
        default=(), description="Conditions that give exit status 1 when they fail."
    )
    costs: Costs | None = Field(default=None, description="Adds the metric `cost`, per row.")
    max_missing: Annotated[float, Field(ge=0, le=1)] | None = Field(
        default=None,
        description="The share of rows that may go unpredicted. Unless set, 0.05; with gates, 0.",
    )
    expected_rows: v.Count | None = Field(
        default=None, description="Stop on any other count of rows."
    )
    max_age: v.Duration | None = Field(
        default=None,
        description="Refuse prediction files older than this: `90m`, `36h`, `2d`, `1w`.",
    )
    convention: Literal["standard", "mlnet"] = Field(
        default="standard", description="Whose definitions apply, where tools differ."
    )
    k: v.Cutoffs = Field(
        default=(1, 3, 5, 10), description="The cutoffs of metrics such as `ndcg@k`."
    )
    gain: v.Gain | None = Field(
        default=None,
        description="A label's worth in DCG: itself, 2^label - 1, or listed from label 0 up.",
    )
    relevant_from: float | None = Field(
        default=None, description="Labels from this up are relevant. Unless set, 1; for ratings, 4."
    )
    false_positives: v.FalsePositives = Field(
        default=(10,), description="The counts of false alarms at which to give the detection rate."
    )
    noise: v.Text = Field(default="-1", description="The cluster that marks unclustered rows.")


class OwnRule(Settings):
    metric: v.Name = Field(description="The metric to watch.")
    min: float | None = Field(default=None, description="The rule fires under this value.")
    max: float | None = Field(default=None, description="The rule fires over this value.")
    severity: Literal["critical", "warning", "note"] = Field(
        default="warning", description="A model with a critical finding is not recommended."
    )
    message: v.Prose = Field(description="What the report tells the reader.")


def _rule_shape(rule: object) -> str:
    has_own_keys = isinstance(rule, dict) and not {"metric", "message"}.isdisjoint(rule)
    return "<own>" if has_own_keys or isinstance(rule, OwnRule) else v.shape_of(rule)


_Rule = Annotated[
    Annotated[v.Off, Tag("<text>")]
    | Annotated[OwnRule, Tag("<own>")]
    | Annotated[dict[str, float], Tag("<mapping>")],
    v.by_shape("`off`, parameters such as {threshold: 0.999}, or a rule of your own", _rule_shape),
]


class DaskEngine(Settings):
    dask: v.PathText = Field(description="The address of a running scheduler.")


_Engine = Annotated[
    Annotated[Literal["local", "dask"], Tag("<text>")] | Annotated[DaskEngine, Tag("<mapping>")],
    v.by_shape("`local`, `dask` or {dask: ADDRESS}"),
]


class ReportSettings(Settings):
    title: v.Title | None = Field(
        default=None, description="The report's title. It may hold `{date}`."
    )
    description: v.Prose | None = Field(default=None, description="A paragraph under the title.")
    author: v.Name | None = Field(default=None, description="Who the report is from.")
    language: v.Name = Field(default="en", description="The report's language: `en` or `es`.")
    locale: v.LocaleName | None = Field(
        default=None, description="How numbers and dates are written, such as `es_MX`."
    )
    paper: Literal["A4", "Letter"] = Field(default="A4", description="The PDF's page size.")
    logo: v.PathText | None = Field(default=None, description="An image for the first page.")
    accent: v.Colour | None = Field(
        default=None, description='A colour, as `"#0b5394"` in quotes or by its CSS name.'
    )
    templates: v.PathText | None = Field(
        default=None, description="A folder of templates that override blocks of the report."
    )
    history: v.PathText | None = Field(
        default=None, description="A folder that keeps a record of each run."
    )
    rules: Annotated[
        dict[v.Name, _Rule], Field(max_length=limits.RULES), BeforeValidator(v.drop_empty)
    ] = Field(default={}, description="Rules to switch off, retune or add.")
    confidence: float = Field(
        default=0.95,
        ge=0.5,
        le=0.999,
        description="The level of intervals and tests, 0.5 to 0.999.",
    )
    seed: int = Field(default=0, ge=0, lt=2**32, description="Fixes the resampling.")
    engine: _Engine = Field(
        default="local",
        description="`local` works in this process, `dask` starts a cluster, and "
        "`{dask: ADDRESS}` joins one.",
    )


class Manifest(ReportSettings):
    folder: Path
    """What relative paths start from."""
    file_name: str | None = None
    evaluations: tuple[Evaluation, ...]
