"""Text files as UTF-8."""

import codecs
from dataclasses import dataclass

import pyarrow as pa
import pyarrow.compute as pc

from reportgen.errors import InputError
from reportgen.manifest.problems import quoted
from reportgen.reading.files import File
from reportgen.reading.limits import MAX_LINE_BYTES, MAX_PREAMBLE_LINES, MIB

_SAMPLE_BYTES = 64 * 1024
_TYPICAL_COMPRESSION = 4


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
        encoding = self._encoding_of(data if ended else _whole_lines(data))
        text = self._decode(data, encoding, final=ended)
        if not any_line_length:
            self.check_lines(text.encode())
        if ended:
            return Start(text, encoding == "utf-8", breaks + (text[-1:] not in "\r\n"))
        total = self.file.size * (_TYPICAL_COMPRESSION if self.file.codec() else 1)
        end = max(text.rfind("\n"), text.rfind("\r")) + 1
        return Start(text[:end], encoding == "utf-8", breaks * total // size)

    def content(self) -> bytes:
        data = self.file.content()
        encoding = self._encoding_of(data)
        if not (encoding == "utf-8" and data.isascii()):
            data = self._decode(data, encoding, final=True).encode()
        return data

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
        if self.encoding:
            return self.encoding
        if _is_plain_utf8(data):
            return "utf-8"
        import charset_normalizer

        found = charset_normalizer.from_bytes(
            data, cp_isolation=["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"], threshold=1
        ).best()
        if found is None:
            raise InputError(
                f"{self.file.name}: is not text in UTF-8, UTF-16 or Windows-1252. "
                "Set `read: {encoding: ...}` or `read: {format: ...}`."
            )
        return found.encoding

    def _decode(self, data: bytes, encoding: str, *, final: bool) -> str:
        try:
            b" ".decode(encoding, "ignore")  # Refuses the codecs that are not for text.
            return codecs.getincrementaldecoder(encoding)().decode(data, final)
        except (LookupError, ValueError) as error:
            raise InputError(
                f"{self.file.name}: cannot be read as {quoted(encoding)} ({error}). "
                "Set `read: {encoding: ...}` to the file's encoding."
            ) from None


def _is_plain_utf8(data: bytes) -> bool:
    """Whether Arrow can take the bytes as they are. UTF-16 would pass too, but for its zeros."""
    if data.count(b"\0", 0, 1000) > min(len(data), 1000) // 4:
        return False
    try:
        return data.isascii() or bool(data.decode())
    except UnicodeDecodeError:
        return False


def _whole_lines(data: bytes) -> bytes:
    """Cut where no character is split, in UTF-16 of either byte order too."""
    end = max(data.rfind(b"\n"), data.rfind(b"\r"), 0) or len(data)
    return data[: end - end % 2 if b"\0" in data[:1000] else end]
