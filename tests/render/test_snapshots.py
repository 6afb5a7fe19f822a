"""Renew with `pytest tests/render/test_snapshots.py --snapshot-update`, and read the diff."""

import re

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from reportgen.roles import TASK_ROLES

REPORTS = [*((task, "en") for task in TASK_ROLES), ("mistakes", "es")]
NOT_COMPARED = (
    r"<(style|script)\b.*?</\1>",
    r"<svg\b.*?</svg>",
    r' (data-sort|style|tabindex|scope)="[^"]*"',
    r"sha256-[^']+",
)


class TextFile(SingleFileSnapshotExtension):
    _write_mode = WriteMode.TEXT
    file_extension = "txt"


def without_versions(text, report):
    for name, version in report.results.provenance.versions.items():
        text = text.replace(f"{name} {version}", name)
    return text


@pytest.mark.parametrize(("sample", "language"), REPORTS)
def test_html(built, snapshot, sample, language):
    report = built(sample, language)
    html = without_versions(report.html, report)
    for pattern in NOT_COMPARED:
        html = re.sub(pattern, "", html, flags=re.DOTALL)
    lines = filter(None, map(str.strip, html.splitlines()))
    assert "\n".join(lines) + "\n" == snapshot(extension_class=TextFile)


@pytest.mark.parametrize(("sample", "language"), REPORTS)
def test_pdf_text(built, snapshot, sample, language):
    report = built(sample, language)
    text = without_versions(" ".join(report.page_texts()), report)
    assert text.replace(". ", ".\n") + "\n" == snapshot(extension_class=TextFile)
