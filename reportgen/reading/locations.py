"""From a path, folder, glob or URL to the files that make up one table."""

import glob
import re
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import unquote

from reportgen.errors import InputError
from reportgen.manifest.settings import Source
from reportgen.reading.files import File, remote_errors
from reportgen.reading.limits import MAX_PARTS

_URL = re.compile(r"[a-z][a-z0-9+.:-]+://", re.IGNORECASE)
_WILDCARD = re.compile(r"[*?\[]")
_HIVE_NULL = "__HIVE_DEFAULT_PARTITION__"


def find_files(source: Source, folder: Path) -> list[File]:
    path = re.sub(r"^(file|local)://", "", source.path)
    if _URL.match(path):
        files = _remote_files(path, source.name)
    else:
        files = _local_files(path, source.name, folder)
    if not files:
        raise InputError(f"{source.name}: holds or matches no data file.")
    if len(files) > MAX_PARTS:
        raise InputError(f"{source.name}: has over {MAX_PARTS:,} parts, which is the limit.")
    return files


def _local_files(path: str, name: str, folder: Path) -> list[File]:
    target = folder / path
    if target.is_file():
        return [File(str(target), name, target.stat().st_size)]
    if target.is_dir():
        found = [target]
    elif _WILDCARD.search(path):
        base, name = _before_wildcard(path), _before_wildcard(name)
        target = folder / base
        pattern = path[len(base) :]
        found = [target / one for one in glob.glob(pattern, root_dir=target, recursive=True)]  # noqa: PTH207
    else:
        kind = "not a regular file" if target.exists() else "no such file or folder"
        raise InputError(f"{name}: {kind}. Paths are relative to the manifest's folder.")
    inside = (file for entry in found for file in (entry.rglob("*") if entry.is_dir() else [entry]))
    sizes = {
        file.relative_to(target).as_posix(): file.stat().st_size
        for file in inside
        if file.is_file()
    }
    return _parts(sizes, str(target), name, None)


def _remote_files(url: str, name: str) -> list[File]:
    import fsspec

    try:
        filesystem, path = fsspec.core.url_to_fs(url)
    except (ImportError, ValueError):
        scheme = url.partition(":")[0]
        remedy = "ml-reportgen[s3]" if scheme == "s3" else "the fsspec package that serves them"
        raise InputError(f"{name}: to read {scheme}:// addresses, install {remedy}.") from None
    with remote_errors(name):
        filesystem.invalidate_cache()
        is_web = url.lower().startswith("http")
        if _WILDCARD.search(path) and not is_web:
            root, found = _before_wildcard(path), filesystem.glob(path, detail=True)
            name = _before_wildcard(name)
        else:
            info = filesystem.info(path)
            if info["type"] == "file":
                return [File(path, name, info["size"] or 0, filesystem)]
            root, found = path, {path: info}
        entries: dict[str, Any] = {}
        for entry, info in found.items():
            is_file = info["type"] == "file"
            entries.update({entry: info} if is_file else filesystem.find(entry, detail=True))
    sizes = {entry[len(root) :].lstrip("/"): info["size"] for entry, info in entries.items()}
    return _parts(sizes, root, name, filesystem)


def _before_wildcard(pattern: str) -> str:
    literal = _WILDCARD.split(pattern, maxsplit=1)[0]
    return literal[: literal.rfind("/") + 1]


def _parts(sizes: dict[str, int], root: str, shown_root: str, filesystem: Any) -> list[File]:
    """Files by their paths below the root. Writers leave empty files for empty partitions."""
    return [
        File(
            f"{root.rstrip('/')}/{path}",
            f"{shown_root.rstrip('/')}/{path}" if shown_root else path,
            sizes[path],
            filesystem,
            _partition(PurePosixPath(path).parent.parts),
        )
        for path in sorted(sizes, key=_natural_order)
        if sizes[path] and not any(map(_is_bookkeeping, path.split("/")))
    ]


def _is_bookkeeping(name: str) -> bool:
    hidden = name.startswith((".", "_", "~$")) and "=" not in name
    return hidden or name.endswith((".crc", "_$folder$"))


def _natural_order(path: str) -> list[tuple[int, str]]:
    """Puts part-2 before part-10."""
    pieces = re.split(r"([0-9]+)", path)
    return [(int(piece), piece) if at % 2 else (0, piece) for at, piece in enumerate(pieces)]


def _partition(folders: Iterable[str]) -> dict[str, str]:
    pairs = (folder.split("=", 1) for folder in folders if "=" in folder)
    return {unquote(key): "" if value == _HIVE_NULL else unquote(value) for key, value in pairs}
