"""One file's bytes, on this machine or behind a URL."""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pyarrow as pa

from reportgen.errors import InputError
from reportgen.reading.limits import FREE_EXPANSION_BYTES, MAX_EXPANSION, MIB

_CODECS = {b"\x1f\x8b": "gzip", b"BZh91AY": "bz2", b"\x28\xb5\x2f\xfd": "zstd"}


@dataclass(frozen=True)
class File:
    path: str
    name: str
    """For messages: as the manifest gives it, without credentials."""
    size: int
    filesystem: Any = None
    """An fsspec file system; none for a local file."""
    partition: Mapping[str, str] = field(default_factory=dict)
    """The columns that `key=value` folders give to each of its rows."""

    @contextmanager
    def open(self) -> Iterator[pa.NativeFile]:
        if self.filesystem is None:
            with pa.OSFile(self.path) as stream:
                yield stream
        else:
            with remote_errors(self.name), self.filesystem.open(self.path, "rb") as remote:
                yield pa.PythonFile(remote, mode="r")

    def codec(self) -> str | None:
        with self.open() as stream:
            start = stream.read(8)
        return next((codec for magic, codec in _CODECS.items() if start.startswith(magic)), None)

    def start(self, size: int) -> bytes:
        """The first bytes of the content, decompressed."""
        with self._content() as stream:
            return bytes(stream.read(size))

    def content(self) -> bytes:
        """All the content, decompressed."""
        blocks, size = [], 0
        with self._content() as stream:
            while block := stream.read(max(self.size, 16 * MIB)):
                blocks.append(block)
                size += len(block)
                self.check_expansion(size)
        return b"".join(blocks)

    def check_expansion(self, size: int) -> None:
        if size > max(FREE_EXPANSION_BYTES, MAX_EXPANSION * self.size):
            raise InputError(
                f"{self.name}: expands to over {MAX_EXPANSION} times its size, which is the limit "
                "for a compressed file. If it really holds predictions, save it uncompressed."
            )

    def modified(self) -> float | None:
        if self.filesystem is None:
            return Path(self.path).stat().st_mtime
        with remote_errors(self.name), suppress(NotImplementedError):
            return float(self.filesystem.modified(self.path).timestamp())
        return None

    def sha256(self) -> str:
        digest = hashlib.sha256()
        with self.open() as stream:
            while block := stream.read(MIB):
                digest.update(block)
        return digest.hexdigest()

    @contextmanager
    def _content(self) -> Iterator[pa.NativeFile]:
        codec = self.codec()
        with self.open() as stream:
            yield pa.CompressedInputStream(stream, codec) if codec else stream


@contextmanager
def remote_errors(name: str) -> Iterator[None]:
    """Each file system has its own exceptions, whose text may repeat a URL's secrets."""
    try:
        yield
    except (InputError, MemoryError, pa.ArrowException):
        raise
    except FileNotFoundError:
        raise InputError(f"{name}: no such file or folder.") from None
    except Exception as error:
        raise InputError(
            f"{name}: could not be fetched ({type(error).__name__}). Check the address, and the "
            "credentials in the environment."
        ) from None
