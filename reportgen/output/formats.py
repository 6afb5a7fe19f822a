"""The output files, and the signature by which a later run knows them for its own."""

import os
import re
from collections.abc import Collection, Iterable
from pathlib import Path

from reportgen.errors import InputError

FILE_NAMES = {
    "html": "report.html",
    "pdf": "report.pdf",
    "json": "results.json",
    "md": "summary.md",
    "junit": "junit.xml",
}
DEFAULT_FORMATS = "html,pdf,json"

JSON_SIGNATURE = {"written_by": "reportgen"}
_SIGNATURE = "written_by: reportgen"
_SIGNED = re.compile(rb'written_by"?: ?"?reportgen("\s*}| -->|\s+startxref\s+\d+\s+%%EOF)\s*\Z')
_TAIL_BYTES = 100


def parse_formats(formats: str | Iterable[str]) -> tuple[str, ...]:
    named = formats.split(",") if isinstance(formats, str) else formats
    wanted = tuple(dict.fromkeys(name.strip().lower() for name in named))
    for name in wanted or ("",):
        if name not in FILE_NAMES:
            choices = ", ".join(FILE_NAMES)
            raise InputError(f"--format: {name!r} is not a format; list any of {choices}.")
    return wanted


def has_charts(formats: Collection[str]) -> bool:
    return "html" in formats or "pdf" in formats


def signed_markup(text: str) -> bytes:
    """HTML, Markdown and XML share one form of comment."""
    return f"{text.rstrip()}\n\n<!-- {_SIGNATURE} -->\n".encode()


def signed_pdf(pdf: bytes) -> bytes:
    """A comment after the cross-reference table moves no offset."""
    body, keyword, end = pdf.rpartition(b"startxref")
    return body + f"% {_SIGNATURE}\n".encode() + keyword + end


def is_ours(path: Path) -> bool:
    """Only the end counts, so a report that someone has annotated or signed is theirs."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL_BYTES))
        return _SIGNED.search(file.read()) is not None
