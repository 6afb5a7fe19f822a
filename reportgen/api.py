"""The Python API: the command line's pipeline, with objects in and out and no exit."""

import datetime
import html
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from reportgen.errors import ReportgenError
from reportgen.job import Job, prepare
from reportgen.output.formats import DEFAULT_FORMATS
from reportgen.output.rendering import Renderer, html_of
from reportgen.results.report import Results
from reportgen.results.storage import load_results

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["GateError", "Report", "Results", "build", "load", "to_frame"]


class GateError(ReportgenError):
    """A gate failed; `Report.raise_for_gates` raises this where the command exits with 1."""


@dataclass(frozen=True)
class Report:
    """What `build` found. A notebook shows it as the HTML report."""

    results: Results = field(repr=False)
    passed: bool
    paths: tuple[Path, ...]
    """The files written."""
    _job: Job = field(repr=False)

    def to_frame(self, *, slices: bool = False) -> "pd.DataFrame":
        return to_frame(self.results, slices=slices)

    def to_html(self) -> str:
        return html_of(self.results, self._job.manifest)

    def raise_for_gates(self) -> None:
        from reportgen.render.terminal import failures

        if not self.passed:
            raise GateError("\n".join(failures(self.results, self._job.language)))

    def _repr_html_(self) -> str:
        # A frame keeps the report's styles and the notebook's apart.
        return (
            f'<iframe title="reportgen" sandbox="allow-scripts" '
            f'style="width:100%;height:48rem;border:0;background:white" '
            f'srcdoc="{html.escape(self.to_html())}"></iframe>'
        )


def build(
    manifest: Path | str | Mapping[str, Any],
    *,
    out: Path | str | None = None,
    formats: str | Iterable[str] = DEFAULT_FORMATS,
    language: str | None = None,
    date: datetime.date | str | None = None,
    folder: Path | str | None = None,
) -> Report:
    """Evaluate a manifest: a file, or a dict in which a DataFrame may stand for any input.

    Without `out` nothing is written, and history is read but not added to. A dict's paths start
    from `folder`. Raises `InputError` for bad input; a failed gate only sets `passed`.
    """
    from reportgen import pipeline

    job = prepare(manifest, out=out, formats=formats, language=language, date=date, folder=folder)
    outcome = pipeline.run(job, Renderer(), lambda step, done, total: None)
    return Report(outcome.results, outcome.results.passed, outcome.files.written, job)


def load(path: Path | str) -> Results:
    """Open a `results.json` that this or any earlier release wrote."""
    return load_results(Path(path))


def to_frame(results: Results, *, slices: bool = False) -> "pd.DataFrame":
    """A row for each evaluation, model and metric; with `slices`, for each slice of those."""
    import pandas as pd

    rows = [
        (evaluation.name, model.name, *place, name, m.value, m.low, m.high, m.reason)
        for evaluation in results.evaluations
        for model in evaluation.models
        for place, metrics in (
            [((part.column, part.value, part.rows), part.metrics) for part in model.slices]
            if slices
            else [((evaluation.rows,), model.metrics)]
        )
        for name, m in metrics.items()
    ]
    places = ["column", "slice", "rows"] if slices else ["rows"]
    numbers = ["value", "low", "high"]
    frame = pd.DataFrame(
        rows, columns=["evaluation", "model", *places, "metric", *numbers, "reason"]
    )
    return frame.astype(dict.fromkeys(numbers, float))
