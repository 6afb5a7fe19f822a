"""What a run has been asked to do, settled before any heavy library loads."""

import datetime
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from reportgen.manifest.loader import load_manifest
from reportgen.manifest.placeholders import fill
from reportgen.manifest.settings import Manifest
from reportgen.output.formats import DEFAULT_FORMATS, parse_formats
from reportgen.output.provenance import parse_date, today
from reportgen.render.language import Language


@dataclass(frozen=True)
class Job:
    manifest: Manifest
    manifest_file: Path | None
    date: datetime.date
    date_was_given: bool
    formats: tuple[str, ...]
    out: Path | None
    """Without one, nothing at all is written."""

    @property
    def language(self) -> Language:
        return Language(self.manifest.language, self.manifest.locale)


def prepare(
    source: Path | str | Mapping[str, Any],
    *,
    out: Path | str | None = None,
    formats: str | Iterable[str] = DEFAULT_FORMATS,
    language: str | None = None,
    date: datetime.date | str | None = None,
    folder: Path | str | None = None,
) -> Job:
    day = parse_date(date) or today()
    manifest = load_manifest(source, date=day, folder=None if folder is None else Path(folder))
    if language is not None:
        manifest = manifest.model_copy(update={"language": language})
    Language(manifest.language, manifest.locale)  # Refuses a wrong one before any work is done.
    return Job(
        manifest=manifest,
        manifest_file=None if isinstance(source, Mapping) else Path(source),
        date=day,
        date_was_given=date is not None,
        formats=parse_formats(formats),
        out=None if out is None else Path(fill(str(out), day)).expanduser(),
    )
