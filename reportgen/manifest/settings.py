"""What a manifest can say, after defaults have been handed down to evaluations and models."""

from datetime import timedelta
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from reportgen.roles import TaskName


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class ReadOptions(Settings):
    format: Literal["csv", "parquet", "arrow", "json", "jsonl", "xlsx", "trec", "mlnet"] | None = (
        None
    )
    delimiter: str | None = None
    decimal: Literal[".", ","] | None = None
    encoding: str | None = None
    sheet: str | None = None
    names: tuple[str, ...] | None = None


class Source(Settings):
    path: str
    """As typed, placeholders filled: relative to the manifest, absolute, or an fsspec URL."""
    read: ReadOptions = ReadOptions()
    table: Any = None
    """A DataFrame or Arrow table given through the Python API in place of a file."""


class Model(Settings):
    name: str
    predictions: Source
    train_predictions: Source | None = None
    description: str | None = None
    where: dict[str, str] = {}
    columns: dict[str, str | tuple[str, ...] | dict[str, str]] = {}
    threshold: float | None = None
    score_direction: Literal["higher", "lower"] = "higher"


class Costs(Settings):
    false_positive: float
    false_negative: float


class Gate(Settings):
    metric: str | None = None
    min: float | None = None
    max: float | None = None
    max_drop: float | None = None
    against: Literal["baseline", "previous"] = "baseline"
    models: tuple[str, ...] | None = None
    slice: str | None = None
    min_rows: int = 30
    confident: bool = False
    findings: Literal["critical", "warning"] | None = None


class Evaluation(Settings):
    name: str
    task: TaskName
    models: tuple[Model, ...]
    truth: Source | None = None
    positive: str | None = None
    classes: tuple[str, ...] | None = None
    primary_metric: str | None = None
    baseline: str | None = None
    slices: tuple[str, ...] = ()
    gates: tuple[Gate, ...] = ()
    costs: Costs | None = None
    max_missing: float | None = None
    expected_rows: int | None = None
    max_age: timedelta | None = None
    convention: Literal["standard", "mlnet"] = "standard"
    k: tuple[int, ...] = (1, 3, 5, 10)
    gain: Literal["linear", "exponential"] | tuple[float, ...] | None = None
    relevant_from: float | None = None
    false_positives: tuple[int, ...] = (10,)
    noise: str = "-1"


class OwnRule(Settings):
    """A team's rule: it fires when the metric is under `min` or over `max`."""

    metric: str
    min: float | None = None
    max: float | None = None
    severity: Literal["critical", "warning", "note"] = "warning"
    message: str


class DaskEngine(Settings):
    dask: str


class Manifest(Settings):
    folder: Path
    """What relative paths start from."""
    file_name: str | None = None
    evaluations: tuple[Evaluation, ...]
    title: str | None = None
    description: str | None = None
    author: str | None = None
    language: str = "en"
    locale: str | None = None
    paper: Literal["A4", "Letter"] = "A4"
    logo: str | None = None
    accent: str | None = None
    templates: str | None = None
    history: str | None = None
    rules: dict[str, Literal["off"] | OwnRule | dict[str, float]] = {}
    confidence: float = 0.95
    seed: int = 0
    engine: Literal["local", "dask"] | DaskEngine = "local"
