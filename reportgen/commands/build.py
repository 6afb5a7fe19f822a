"""`reportgen build` and `reportgen demo`."""

import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from reportgen.commands.helpers import rendering_helpers
from reportgen.commands.process import admit_pandas_for, choose_arrow_allocator
from reportgen.output.formats import parse_formats

if TYPE_CHECKING:
    from reportgen.job import Job
    from reportgen.output.rendering import Renderer
    from reportgen.pipeline import Outcome

# The helpers start before the rest is imported, so that both cores work from the outset.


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
        terminal.show(outcome.results, job.language, outcome.files.written, outcome.files.set_aside)
    return outcome.results.passed


def build_samples(folder: Path, formats: str, language: str | None) -> None:
    """Some samples fail a gate on purpose, which is no failure of the demo."""
    with rendering_helpers(parse_formats(formats)) as calls:
        from reportgen.demo import copy_samples, run_dates
        from reportgen.job import prepare
        from reportgen.output.rendering import Renderer
        from reportgen.render import terminal

        for manifest in copy_samples(folder):
            *earlier, last = run_dates(manifest) or (None,)
            job = partial(prepare, manifest, formats=formats, language=language)
            out = manifest.parent / "report"
            for date in earlier:  # These only fill the history.
                _run(replace(job(date=date), out=out, formats=()), Renderer(), quiet=True)
            final = replace(job(date=last), out=out)
            outcome = _run(final, Renderer(**calls), quiet=True)
            terminal.show_briefly(outcome.results, final.language, outcome.files.written[0])


def _run(job: "Job", renderer: "Renderer", *, quiet: bool) -> "Outcome":
    from reportgen.commands.progress import progress

    admit_pandas_for(job.manifest.engine)
    choose_arrow_allocator()
    with progress(quiet=quiet) as report_step:
        from reportgen import pipeline

        return pipeline.run(job, renderer, report_step)
