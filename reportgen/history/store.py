"""The history folder: one file a run, which nothing ever changes or removes."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from reportgen.errors import InputError
from reportgen.history.timeline import repeats_last
from reportgen.job import Job
from reportgen.output.formats import FILE_NAMES
from reportgen.results import storage
from reportgen.results.history import SkippedRecord
from reportgen.results.report import Provenance
from reportgen.results.runs import RECORD_VERSION, Record, Run


@dataclass(frozen=True)
class Store:
    folder: Path
    records: tuple[Record, ...]
    """Oldest first, up to the date of this run: a backfill knows nothing of later days."""
    skipped: tuple[SkippedRecord, ...]

    def runs(self, evaluation: str) -> list[Run]:
        return [run for r in self.records for run in r.evaluations if run.name == evaluation]

    def addition(self, runs: Sequence[Run], provenance: Provenance) -> dict[Path, bytes]:
        """The file that records these runs; none if they only repeat the last ones."""
        if all(repeats_last(run, self.runs(run.name)) for run in runs):
            return {}
        date = provenance.date
        sequence = 1 + max((r.sequence for r in self.records if r.date == date), default=0)
        record = Record(
            date=date,
            sequence=sequence,
            created=provenance.created,
            versions=provenance.versions,
            evaluations=tuple(runs),
        )
        # Two runs at once, or on two branches, share a name only if they found the same.
        # Counting the skipped files keeps the name off a damaged copy of this very record.
        found = f"{record.evaluations}{len(self.skipped)}"
        digest = hashlib.sha256(found.encode()).hexdigest()[:12]
        path = self.folder / f"{date}_{sequence:03}_{digest}.json"
        return {path: storage.to_json(record).encode()}


def open_store(job: Job) -> Store | None:
    if job.manifest.history is None:
        return None
    return read_store(job.manifest.folder / job.manifest.history, job.date.isoformat())


def read_store(folder: Path, date: str) -> Store:
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: is a file, and `history` must name a folder.")
    records, skipped = [], []
    for path in sorted(folder.glob("[!.]*.json")):
        if path.name in FILE_NAMES.values():
            continue
        try:
            records.append(storage.load(Record, path, RECORD_VERSION))
        except storage.NewerFormatError:
            skipped.append(SkippedRecord(path.name, "newer"))
        except InputError:
            skipped.append(SkippedRecord(path.name, "damaged"))
    records.sort(key=lambda record: (record.date, record.sequence, record.created))
    return Store(folder, tuple(r for r in records if r.date <= date), tuple(skipped))
