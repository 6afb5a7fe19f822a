import base64
import re
import subprocess
import sys
from xml.etree import ElementTree

import pyarrow as pa
import pytest

from reportgen.demo import SAMPLES
from reportgen.render.language import Language
from reportgen.render.pdf import PdfWarning, render_pdf
from reportgen.render.printed_charts import printed_chart
from reportgen.render.style import WIDE_MM
from reportgen.render.wording import verdict_text
from tests.render.built import build, words
from tests.render.hard_cases import HARD_CASES, one_model

# Spanish runs longer, so it is the harder test of the layout.
REPORTS = [
    *((name, "es" if name in ("mistakes", "nightly") else "en") for name in SAMPLES),
    *((name, "es") for name in HARD_CASES),
]
every_report = pytest.mark.parametrize(("name", "language"), REPORTS)
POINTS_PER_MM = 72 / 25.4


def bookmarks(report):
    return [
        (mark.level, mark.get_title(), mark.get_dest().get_index()) for mark in report.pdf.get_toc()
    ]


@every_report
def test_page_1_holds_every_verdict_and_is_one_page(built, name, language):
    report, wording = built(name, language), Language(language)
    page = report.page_texts()[0].replace(" ", "")
    for evaluation in report.results.evaluations:
        headline = verdict_text(evaluation, wording, 0.95).headline
        assert words(headline).replace(" ", "") in page
    assert [page for _, _, page in bookmarks(report)[:2]] == [0, 1]


@every_report
def test_no_text_leaves_the_text_block(built, name, language):
    for page in built(name, language).pdf:
        width, height = page.get_size()
        margin = (width - WIDE_MM * POINTS_PER_MM) / 2 - 2
        text = page.get_textpage()
        boxes = [text.get_rect(index) for index in range(text.count_rects())]
        assert len(boxes) > 10
        for left, bottom, right, top in boxes:
            assert margin < left <= right < width - margin, text.get_text_bounded(
                left, bottom, right, top
            )
            assert 15 < bottom <= top < height - 15


@every_report
def test_weasyprint_has_no_complaint(built, name, language):
    assert built(name, language).complaints == ()


@every_report
def test_no_raw_value_or_placeholder_is_shown(built, name, language):
    report = built(name, language)
    first, *rest = report.page_texts()
    if len(report.results.evaluations) > 1:  # The overview's word for no findings.
        first = first.replace("None", "", sum(not e.findings for e in report.results.evaluations))
    text = re.sub(r"costs: \{.*?\}", "", " ".join((first, *rest)))
    assert not re.findall(r"\bnan\b|\binf\b|\bNone\b(?!\.| was)|[−-]0[.,]0+\b|[{}]|log_loss", text)


@every_report
def test_only_the_shipped_font_is_needed(built, name, language):
    fonts = {
        text.get_font().get_base_name().partition("+")[2] or text.get_font().get_base_name()
        for page in built(name, language).pdf
        for text in page.get_objects(filter=[1])
    }
    assert all(font.startswith("Reportgen") for font in fonts), fonts


def test_bookmarks_and_contents_lead_to_the_sections(built):
    report = built("binary")
    marks, pages = bookmarks(report), report.page_texts()
    sections = [(title, page) for level, title, page in marks if level == 0]
    assert sections[0] == ("Summary", 0)
    assert {"All metrics", "Charts", "Slices", "Appendix"} <= {title for title, _ in sections}
    for title, page in sections[1:]:
        assert title in pages[page]
        assert f"{title} {page + 1}" in pages[0]


def test_each_of_several_evaluations_opens_a_page_with_its_verdict(built):
    report = built("eight_evaluations", "es")
    openings = {title: page for level, title, page in bookmarks(report) if level == 0}
    pages = report.page_texts()
    for number in range(1, 9):
        page = pages[openings[f"Market {number}"]]
        assert page.startswith(f"Evaluación {number} de 8")
        assert "Hallazgos principales" in page


def test_later_pages_have_a_running_header_and_a_number(built):
    pdf = built("binary").pdf
    text = pdf[1].get_textpage().get_text_bounded()
    assert built("binary").results.title in text
    assert f"2 / {len(pdf)}" in text


def test_a_table_that_runs_over_repeats_its_head(built):
    pages = built("thirty_models", "es").page_texts()
    (first,) = (page for page in pages if "Los 30 modelos" in page)
    assert pages[pages.index(first) + 1].startswith("Modelo AUC")


def test_three_binary_models_make_a_short_and_light_report(built):
    report = built("binary")
    assert len(report.pdf) <= 9
    assert len(report.html.encode()) < 1_000_000


def test_paper_sizes(built):
    assert built("binary").pdf[0].get_size() == pytest.approx((595.3, 841.9), abs=0.1)
    assert built("huge_labels", "es").pdf[0].get_size() == (612, 792)


def test_a_missing_glyph_gives_one_warning(tmp_path):
    # No font has these code points, as Unicode leaves them unassigned.
    manifest = one_model() | {"title": "\U00050000 and \U00050001"}
    with pytest.warns(PdfWarning, match=r"No installed font has 2 .*U\+50000") as caught:
        build(manifest, tmp_path)
    assert len(caught) == 1


def test_another_process_makes_the_same_bytes(built):
    report = built("similarity")
    script = (
        "import sys; from reportgen.render.pdf import render_pdf; "
        "sys.stdout.buffer.write(render_pdf(sys.stdin.buffer.read().decode()))"
    )
    again = subprocess.run(
        [sys.executable, "-c", script], input=report.html.encode(), capture_output=True, check=True
    )
    assert again.stdout == render_pdf(report.html)


def test_without_pango_html_works_and_a_pdf_says_what_to_install(tmp_path):
    script = """
import sys, cffi, reportgen
from reportgen.resources import SAMPLE_DATA

def absent(self, name, flags=0):
    raise OSError(f"cannot load library {name}")

cffi.FFI.dlopen = absent
manifest = SAMPLE_DATA / "similarity" / "manifest.yaml"
reportgen.build(manifest, out=sys.argv[1], formats="html")
try:
    reportgen.build(manifest, out=sys.argv[1], formats="html,pdf")
except reportgen.ReportgenError as error:
    print(error)
"""
    run = subprocess.run(
        [sys.executable, "-c", script, tmp_path], capture_output=True, text=True, check=True
    )
    assert run.stdout.startswith("A PDF needs the Pango library")
    assert "apt install libpango" in run.stdout
    assert [path.name for path in tmp_path.glob("report.*")] == ["report.html"]


def test_the_signature_does_not_stand_alone_on_the_last_page(built):
    assert "Method" in built("similarity").page_texts()[-1]


def test_the_definitions_stay_with_their_heading(built):
    assert built("clustering").page_texts()[-1].startswith("Definitions")


def test_labels_that_need_shaping_are_set_whole_and_stay_text():
    svg = (
        '<svg viewBox="0 0 200 100" font-size="7.5"><text x="5" y="9" fill="#000000">niño</text>'
        '<text x="50" y="56" fill="#111111">שלום &lt;b&gt;</text></svg>'
    )
    image, span = ElementTree.fromstring(printed_chart(svg).replace('"><span', '"/><span'))
    drawn = base64.b64decode(image.get("src").partition(",")[2]).decode()
    assert "niño" in drawn
    assert "שלום" not in drawn
    assert span.text == "שלום <b>"
    assert span.get("style").startswith("left: 25.00%; top: 50.00%; color: #111111")


@every_report
def test_no_page_is_half_empty_unless_it_ends_a_part(built, name, language):
    """An evaluation's last page may be short, but holds more than one small table."""
    report = built(name, language)
    openings = {page for level, _, page in bookmarks(report) if level == 0}
    endings = {page - 1 for page in openings} if len(report.results.evaluations) > 1 else set()
    for number, share in enumerate(report.page_fills()[:-1]):
        assert share > (0.3 if number in endings else 0.6), f"page {number + 1}"


def test_the_running_header_names_the_evaluation_that_a_page_starts_with(built):
    pages = built("several").pdf
    headers = [
        page.get_textpage().get_text_bounded(bottom=page.get_height() - 48) for page in pages
    ]
    assert list(dict.fromkeys(headers[1:])) == ["Reading", "Searching", "Screening", "Appendix"]


def test_tables_from_python_are_called_so_in_the_reports_language(built):
    text = " ".join(built("one_model", "es").page_texts())
    assert "Una tabla recibida desde Python" in text
    assert "Table" not in text


def test_a_nearly_certain_mistake_is_shown_as_a_bound(tmp_path):
    sure = [4e-9, 0.8, 0.3, 0.9]
    table = pa.table({"label": ["b", "b", "a", "a"], "probability": sure})
    models = [{"name": "m", "predictions": table}]
    html = build({"task": "binary", "positive": "b", "models": models}, tmp_path).html
    assert "&lt; 0.00001<" in html.partition("<td>b</td>")[2]
