"""Text files as UTF-8."""

import codecs
from dataclasses import dataclass

import pyarrow as pa
import pyarrow.compute as pc

from reportgen.errors import InputError
from reportgen.manifest.encoding import ENCODINGS, encoding_of
from reportgen.manifest.problems import quoted
from reportgen.reading.files import File
from reportgen.reading.limits import MAX_LINE_BYTES, MAX_PREAMBLE_LINES, MIB

_SAMPLE_BYTES = 64 * 1024
_TYPICAL_COMPRESSION = 4
_GLIMPSES, _GLIMPSE_BYTES = 64, 16 * 1024


@dataclass(frozen=True)
class Start:
    """A text file's first whole lines."""

    text: str
    is_utf8: bool
    estimated_lines: int


@dataclass(frozen=True)
class TextFile:
    file: File
    encoding: str | None

    def start(self, *, any_line_length: bool = False) -> Start:
        size = _SAMPLE_BYTES
        while True:
            data = self.file.start(size)
            ended = len(data) < size
            breaks = max(data.count(b"\n"), data.count(b"\r"))
            if ended or breaks > 2 * MAX_PREAMBLE_LINES or size > MAX_LINE_BYTES:
                break
            size *= 4
        encoding = self._encoding_of(data if ended else _whole_characters(data))
        text = self._decode(data, encoding, final=ended)
        if not any_line_length:
            self.check_lines(text.encode())
        is_utf8 = codecs.lookup(encoding).name == "utf-8"
        if ended:
            return Start(text, is_utf8, breaks + (text[-1:] not in "\r\n"))
        total = self.file.size * (_TYPICAL_COMPRESSION if self.file.codec() else 1)
        end = max(text.rfind("\n"), text.rfind("\r")) + 1
        return Start(text[:end], is_utf8, breaks * total // size)

    def later_lines(self) -> list[bytes]:
        """Whole lines from all through the file, as stored, for a cost that does not grow."""
        last = self.file.size - _GLIMPSE_BYTES
        if last <= 0 or self.file.codec() or self.file.filesystem:
            return []
        with self.file.open() as stream:
            offsets = (last * step // _GLIMPSES for step in range(1, _GLIMPSES + 1))
            glimpses = [stream.read_at(_GLIMPSE_BYTES, offset) for offset in offsets]
        return [line for data in glimpses for line in data.split(b"\n")[1:-1][-3:]]

    def content(self) -> bytes:
        data = self.file.content()
        encoding = self._encoding_of(data)
        if encoding == "utf_8" and not self.encoding:
            return data
        return self._decode(data, encoding, final=True).encode()

    def lines(self) -> pa.Array:
        """Every line, trimmed."""
        data = self.content().removeprefix(codecs.BOM_UTF8)
        self.check_lines(data)
        text = pa.array([data], pa.large_string())
        lines = pc.split_pattern(text, "\n" if b"\n" in data else "\r").flatten()
        return pc.ascii_trim_whitespace(lines)

    def check_lines(self, data: bytes) -> None:
        """Steps from one line break to the last one within reach, so it costs next to nothing."""
        at = 0
        while len(data) - at > MAX_LINE_BYTES:
            reach = at + MAX_LINE_BYTES + 1
            last = data.rfind(b"\n", at, reach)
            last = last if last >= 0 else data.rfind(b"\r", at, reach)
            if last < 0:
                line = data.count(b"\n", 0, at) + 1
                raise InputError(
                    f"{self.file.name}, line {line}: is longer than {MAX_LINE_BYTES // MIB} MiB, "
                    "which is the limit. Save one case on each line."
                )
            at = last + 1

    def _encoding_of(self, data: bytes) -> str:
        encoding = self.encoding or encoding_of(data)
        if encoding is None:
            raise InputError(
                f"{self.file.name}: is not text in {ENCODINGS}. "
                "Set `read: {encoding: ...}` or `read: {format: ...}`."
            )
        return encoding

    def _decode(self, data: bytes, encoding: str, *, final: bool) -> str:
        try:
            return codecs.getincrementaldecoder(encoding)().decode(data, final)
        except ValueError as error:
            raise InputError(
                f"{self.file.name}: cannot be read as {quoted(encoding)} ({error}). "
                "Set `read: {encoding: ...}` to the file's encoding."
            ) from None


def _whole_characters(data: bytes) -> bytes:
    """Cut at a line break or a comma, which splits no character, in UTF-16 either."""
    end = max(*map(data.rfind, (b"\n", b"\r", b",")), 0) or len(data)
    return data[: end - end % 2 if b"\0" in data[:1000] else end]
