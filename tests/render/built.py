"""A report as its reader gets it."""

import logging
import os
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import pypdfium2

import reportgen

DATE = "2026-03-01"
_MARGIN = 48  # Points; the running header and the page number lie outside it.


@dataclass(frozen=True)
class Built:
    results: reportgen.Results
    folder: Path
    complaints: tuple[str, ...]
    """What WeasyPrint logged."""

    @property
    def html(self):
        return (self.folder / "report.html").read_text(encoding="utf-8")

    @property
    def pdf(self):
        return pypdfium2.PdfDocument(self.folder / "report.pdf")

    def page_texts(self):
        """Each page's words, whichever way its lines were broken."""
        texts = []
        for number, page in enumerate(self.pdf):
            top = page.get_height() - (_MARGIN if number else 0)
            text = page.get_textpage().get_text_bounded(0, _MARGIN, page.get_width(), top)
            texts.append(words(text.replace("\x02", "-").replace("-\r\n", "-")))
        return texts

    def page_fills(self):
        """How far down its text block each page's lowest line is, from 0 to 1."""
        fills = []
        for page in self.pdf:
            text = page.get_textpage()
            bottoms = (text.get_rect(index)[1] for index in range(text.count_rects()))
            lowest = min(bottom for bottom in bottoms if bottom > _MARGIN)
            fills.append(1 - (lowest - _MARGIN) / (page.get_height() - 2 * _MARGIN))
        return fills


def words(text):
    return " ".join(text.split())


def build(manifest, out, *, date=DATE, formats="html,pdf", **options):
    complaints = []
    handler = logging.Handler(logging.WARNING)
    handler.emit = lambda record: complaints.append(record.getMessage())
    logger = logging.getLogger("weasyprint")
    with (
        mock.patch.object(logger, "handlers", [handler]),
        mock.patch.dict(os.environ, SOURCE_DATE_EPOCH="1772330400"),
    ):
        report = reportgen.build(manifest, out=out, formats=formats, date=date, **options)
    return Built(report.results, out, tuple(complaints))
