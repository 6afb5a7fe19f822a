"""`reportgen check`: read everything, say how it was understood, write nothing."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from reportgen.commands.process import admit_pandas_for
from reportgen.commands.progress import progress
from reportgen.errors import raise_all
from reportgen.job import prepare
from reportgen.manifest.settings import Evaluation
from reportgen.render.names import printable
from reportgen.results.data import DataSummary

if TYPE_CHECKING:
    from reportgen.reading.frame import Input, Inputs

_MOST_LISTED = 6


def check_manifest(source: Path, date: str | None) -> None:
    job = prepare(source, date=date)
    manifest = job.manifest
    admit_pandas_for(manifest.engine)

    from reportgen.engines import open_engine
    from reportgen.evaluation import check_rows
    from reportgen.history.store import open_store
    from reportgen.preflight import attempt, survey

    opened, problems = survey(job)
    lines: list[str] = []
    with progress(quiet=False) as report_step, open_engine(manifest, report_step) as engine:
        for evaluation, inputs in zip(manifest.evaluations, opened, strict=True):
            if inputs is None:
                continue
            lines += _columns(evaluation, inputs)
            if data := attempt(partial(check_rows, evaluation, inputs, manifest, engine), problems):
                lines += _rows(data)
            lines.append("")
    if store := attempt(partial(open_store, job), problems):
        lines.append(f"History: {len(store.records):,} recorded")
        lines += (f"  {skipped.file}: passed over, {skipped.reason}" for skipped in store.skipped)
    for line in lines:
        print(printable(line))
    raise_all(problems)
    print("No problems found.")


def _columns(evaluation: Evaluation, inputs: "Inputs") -> Iterator[str]:
    name, task = evaluation.name, evaluation.task
    yield name if name == task else f"{name} ({task})"
    yield from _roles("truth", inputs.truth)
    for model, tested, trained in zip(
        evaluation.models, inputs.models, inputs.training, strict=True
    ):
        yield from _roles(model.name, tested)
        yield from _roles(f"{model.name}, on training rows", trained)


def _roles(owner: str, source: "Input | None") -> Iterator[str]:
    if source is None:
        return
    parts = f", {source.part_count:,} parts" if source.part_count > 1 else ""
    yield f"  {owner}: {source.name}{parts}"
    for role, columns in source.columns.items():
        yield f"    {role:<14}<- {_listed(columns)}"


def _rows(data: DataSummary) -> Iterator[str]:
    pairing = " and ".join(data.paired_by) or "position"
    yield f"  Rows pair by {pairing}; intervals resample by {data.resampled_by} ({data.units:,})."
    if data.class_rows:
        counts = tuple(f"{label} ({rows:,})" for label, rows in data.class_rows.items())
        yield f"  Classes: {_listed(counts)}"
    if data.positive is not None:
        yield f"  Positive class: {data.positive}"
    for column in data.slice_columns:
        yield f"  Slices: {column.column}, as {column.kind}"
    if data.unlabelled_rows:
        yield f"  Rows left out, with no label: {data.unlabelled_rows:,}"
    if data.unpredicted_rows:
        yield f"  Rows left out, as a model did not predict them: {data.unpredicted_rows:,}"


def _listed(items: tuple[str, ...]) -> str:
    more = f" and {len(items) - _MOST_LISTED:,} more" if len(items) > _MOST_LISTED else ""
    return ", ".join(items[:_MOST_LISTED]) + more
