"""The sample data that ships with the package."""

import datetime
import shutil
from pathlib import Path

from reportgen.errors import InputError
from reportgen.resources import SAMPLE_DATA
from reportgen.roles import TASK_ROLES

SAMPLES = (*TASK_ROLES, "mistakes", "several", "nightly")
_MANIFEST = "manifest.yaml"


def copy_samples(folder: Path) -> list[Path]:
    """Copy the files that the folder lacks, leaving all that it has, and list the manifests."""
    # By name, since a checkout may also hold reports and history from builds made in place.
    for pattern in ("README.md", f"*/{_MANIFEST}", "**/*.csv"):
        for source in SAMPLE_DATA.glob(pattern):
            _copy_if_absent(source, folder / source.relative_to(SAMPLE_DATA))
    return [folder / sample / _MANIFEST for sample in SAMPLES]


def run_dates(manifest: Path) -> tuple[datetime.date, ...]:
    """The days, oldest first, for which a sample has dated predictions. Most have none."""
    files = (SAMPLE_DATA / manifest.parent.name).glob("predictions/*.csv")
    return tuple(sorted(datetime.date.fromisoformat(file.stem) for file in files))


def _copy_if_absent(source: Path, target: Path) -> None:
    if target.exists() or target.is_symlink():
        return
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, NotADirectoryError, PermissionError) as error:
        raise InputError(
            f"{target.parent}: cannot be made a folder ({error.strerror}). Name another folder."
        ) from None
    # A file cut short by a full disk would otherwise be kept as if the user had edited it.
    partial = target.with_name(f".{target.name}.partial")
    shutil.copyfile(source, partial)
    partial.replace(target)
