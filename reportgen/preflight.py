"""What can be refused before a row is measured."""

import datetime
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from reportgen.errors import InputError, raise_all
from reportgen.job import Job
from reportgen.manifest.settings import Evaluation
from reportgen.reading.frame import Inputs
from reportgen.reading.inputs import open_inputs

_Value = TypeVar("_Value")
_UNITS = {"days": 86400, "hours": 3600, "minutes": 60, "seconds": 1}


def attempt(step: Callable[[], _Value], problems: list[str]) -> _Value | None:
    """Carry on past an input error, so that one run tells of them all."""
    try:
        return step()
    except InputError as error:
        problems += error.problems
        return None


def open_all(job: Job) -> list[Inputs]:
    opened, problems = survey(job)
    raise_all(problems)
    return [inputs for inputs in opened if inputs]


def survey(job: Job) -> tuple[list[Inputs | None], list[str]]:
    """Each evaluation's inputs, where they open, and every problem met on the way."""
    manifest = job.manifest
    problems: list[str] = []
    if manifest.logo:
        from reportgen.render.theme import theme_of

        attempt(partial(theme_of, manifest), problems)
    if manifest.templates:
        from reportgen.render.templating import page_template

        attempt(partial(page_template, manifest), problems)
    opened = []
    for evaluation in manifest.evaluations:
        inputs = attempt(partial(open_inputs, evaluation, manifest.folder), problems)
        if inputs:
            problems += _stale(evaluation, inputs, job)
        opened.append(inputs)
    return opened, problems


def files_read(job: Job, opened: Sequence[Inputs]) -> set[Path]:
    return {
        path
        for inputs in opened
        for source in (inputs.truth, *inputs.models, *inputs.training)
        if source
        for path in source.paths
    } | ({job.manifest_file} if job.manifest_file else set())


def _stale(evaluation: Evaluation, inputs: Inputs, job: Job) -> Iterator[str]:
    """Predictions alone: a test set and a training set may well be old."""
    if evaluation.max_age is None:
        return
    # The real clock, whatever SOURCE_DATE_EPOCH says; a backfill looks from the end of its day.
    now = datetime.datetime.now()
    if job.date_was_given:
        now = min(now, datetime.datetime.combine(job.date, datetime.time.max))
    for source in inputs.models:
        modified = source.modified()
        if modified is None:
            yield f"{source.name}: has no modification time to hold to `max_age`; remove that key."
        elif (age := now.timestamp() - modified) > evaluation.max_age.total_seconds():
            yield (
                f"{source.name}: was last written {_span(age)} ago, and `max_age` is "
                f"{_span(evaluation.max_age.total_seconds())}. Check the job that writes it, or "
                "raise `max_age`."
            )


def _span(seconds: float) -> str:
    unit = next((unit for unit, size in _UNITS.items() if seconds >= 2 * size), "seconds")
    return f"{round(seconds / _UNITS[unit], 1):g} {unit}"
