"""When, with what and how a report was made."""

import datetime
import os
import platform
import shlex
from importlib.metadata import version

from reportgen.errors import InputError
from reportgen.manifest.settings import Manifest
from reportgen.results.report import Provenance

_LIBRARIES = ("numpy", "pyarrow", "matplotlib", "weasyprint")


def own_version() -> str:
    return version("ml-reportgen")


def parse_date(date: datetime.date | str | None) -> datetime.date | None:
    try:
        return None if date is None else datetime.date.fromisoformat(str(date).partition(" ")[0])
    except ValueError as error:
        raise InputError(f"--date: {date!r} is not a date; write it as YYYY-MM-DD.") from error


def today() -> datetime.date:
    """The scheduler's own day, unless the clock is pinned."""
    return (_pinned_time() or datetime.datetime.now()).date()


def describe(manifest: Manifest, date: datetime.date) -> Provenance:
    created = _pinned_time() or datetime.datetime.now(datetime.UTC)
    # Not the command as typed, which may hold absolute paths and would vary with --out.
    command = manifest.file_name and shlex.join(
        ["reportgen", "build", manifest.file_name, "--date", date.isoformat()]
    )
    return Provenance(
        created=created.strftime("%Y-%m-%dT%H:%M:%SZ"),
        date=date.isoformat(),
        versions={
            "reportgen": own_version(),
            "python": platform.python_version(),
            **{library: version(library) for library in _LIBRARIES},
        },
        command=command,
        confidence=manifest.confidence,
        seed=manifest.seed,
        # A scheduler's address is nobody else's business.
        engine="local" if manifest.engine == "local" else "dask",
    )


def _pinned_time() -> datetime.datetime | None:
    epoch = os.environ.get("SOURCE_DATE_EPOCH")
    try:
        return datetime.datetime.fromtimestamp(int(epoch), datetime.UTC) if epoch else None
    except (ValueError, OverflowError, OSError) as error:
        raise InputError(
            f"SOURCE_DATE_EPOCH: {epoch!r} is not a time; set it to whole seconds since 1970."
        ) from error
