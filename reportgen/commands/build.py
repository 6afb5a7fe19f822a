"""`reportgen build` and `reportgen demo`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from reportgen.commands.helpers import rendering_helpers
from reportgen.commands.process import keep_pandas_out
from reportgen.output.formats import parse_formats

if TYPE_CHECKING:
    from reportgen.job import Job
    from reportgen.output.rendering import Renderer
    from reportgen.pipeline import Outcome

# The helpers start before anything else is imported, so that both cores work from the outset.


def build_report(
    manifest: Path, out: str, formats: str, language: str | None, date: str | None, *, quiet: bool
) -> bool:
    """Whether the gates passed."""
    with rendering_helpers(parse_formats(formats)) as calls:
        from reportgen.job import prepare
        from reportgen.output.rendering import Renderer

        job = prepare(manifest, out=out, formats=formats, language=language, date=date)
        outcome = _run(job, Renderer(**calls), quiet=quiet)

    from reportgen.render import terminal

    if quiet:
        for line in terminal.failures(outcome.results, job.language):
            print(line, file=sys.stderr)
    else:
        terminal.show(outcome.results, outcome.files, job.language)
    return outcome.results.passed


def build_samples(folder: Path, formats: str, language: str | None) -> None:
    """Some samples fail a gate on purpose, which is no failure of the demo."""
    with rendering_helpers(parse_formats(formats)) as calls:
        from reportgen.demo import copy_samples
        from reportgen.job import prepare
        from reportgen.output.rendering import Renderer
        from reportgen.render import terminal

        for manifest in copy_samples(folder):
            job = prepare(
                manifest, out=manifest.parent / "report", formats=formats, language=language
            )
            outcome = _run(job, Renderer(**calls), quiet=True)
            terminal.show_briefly(outcome.results, outcome.files, job.language)


def _run(job: "Job", renderer: "Renderer", *, quiet: bool) -> "Outcome":
    from reportgen.commands.progress import progress

    keep_pandas_out(job.manifest.engine)
    with progress(quiet=quiet) as report_step:
        from reportgen import pipeline

        return pipeline.run(job, renderer, report_step)
