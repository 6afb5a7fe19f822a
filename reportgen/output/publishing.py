"""Writing so that after a kill, a full disk or a race each file is old or new, and whole."""

import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from reportgen.errors import InputError, ReportgenError, raise_all
from reportgen.output.formats import FILE_NAMES, is_ours

_LOCK = ".reportgen.lock"
_PARTIAL = ".reportgen-partial"


@dataclass(frozen=True)
class Published:
    written: tuple[Path, ...] = ()
    set_aside: tuple[Path, ...] = ()
    """Where an earlier run's outputs that this one did not renew have gone."""


def check_destination(out: Path, formats: Iterable[str], inputs: Collection[Path] = ()) -> None:
    """Refuse a folder in which writing would cost the user a file."""
    for folder in (out, *out.parents):
        if folder.exists() and not folder.is_dir():
            raise InputError(f"{folder}: is a file; give --out a folder.")
    raise_all(
        f"{path}: {objection}, so it will not be replaced. Move it, or choose another --out."
        for path in (out / FILE_NAMES[name] for name in formats)
        if (objection := _objection(path, inputs))
    )


def publish(
    out: Path,
    outputs: Mapping[str, bytes],
    records: Mapping[Path, bytes],
    inputs: Collection[Path] = (),
) -> Published:
    """Nothing is replaced until every new file is whole on the disk."""
    files = {out / FILE_NAMES[name]: content for name, content in outputs.items()}
    check_destination(out, outputs, inputs)
    try:
        with _locked({out, *(path.parent for path in records)}):
            new_records = {path: record for path, record in records.items() if not path.exists()}
            staged = {path: _stage(path, data) for path, data in (new_records | files).items()}
            stale = (out / name for name in FILE_NAMES.values() if out / name not in files)
            set_aside = tuple(
                _set_aside(path, inputs)
                for path in stale
                if path.exists() and not _objection(path, inputs)
            )
            for path, partial in staged.items():
                partial.replace(path)
    except OSError as error:
        raise ReportgenError(
            f"{error.filename or out}: could not be written: {error.strerror or error}."
        ) from error
    return Published((*files, *new_records), set_aside)


def _set_aside(path: Path, inputs: Collection[Path]) -> Path:
    """So that it is not taken for this run's, and not lost either."""
    old = path.with_name(f"{path.name}.old")
    while _objection(old, inputs):
        old = old.with_name(f"{old.name}.old")
    return path.replace(old)


def _objection(path: Path, inputs: Collection[Path]) -> str | None:
    if not path.exists():
        return None
    if any(path.samefile(read) for read in inputs if read.exists()):
        return "is an input of this run"
    return None if is_ours(path) else "was not written by reportgen, or has been added to since"


@contextmanager
def _locked(folders: Iterable[Path]) -> Iterator[None]:
    with ExitStack() as stack:
        # One order for every run, so that two of them cannot wait for each other.
        for folder in sorted({folder.resolve() for folder in folders}):
            folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(folder / _LOCK))
            _remove_partials(folder)  # Those of a run that was killed.
            stack.callback(_remove_partials, folder)
        yield


def _remove_partials(folder: Path) -> None:
    for partial in folder.glob(f".*{_PARTIAL}"):
        partial.unlink()


def _stage(path: Path, content: bytes) -> Path:
    partial = path.with_name(f".{path.name}{_PARTIAL}")
    with partial.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    if path.exists():
        partial.chmod(path.stat().st_mode)  # A report that was made private stays so.
    return partial
