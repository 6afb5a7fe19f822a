import io
import re
from pathlib import Path

import pytest
from PIL import Image

from reportgen.errors import InputError
from reportgen.render.pdf import PdfWarning
from reportgen.resources import TEMPLATES
from tests.render.built import build
from tests.render.hard_cases import mostly_undefined

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "templates"
MANUAL = (ROOT / "docs" / "customising.md").read_text(encoding="utf-8")
EXTENDS = '{% extends "reportgen/report.html.j2" %}\n'
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30">{}</svg>'


@pytest.fixture
def customised(tmp_path):
    def report(block=None, formats="html", **settings):
        if block is not None:
            (tmp_path / "ours").mkdir(exist_ok=True)
            (tmp_path / "ours" / "report.html.j2").write_text(EXTENDS + block, encoding="utf-8")
            settings["templates"] = "ours"
        manifest = mostly_undefined() | settings
        return build(manifest, tmp_path / "out", formats=formats, folder=tmp_path)

    return report


def png(size=(60, 20)):
    content = io.BytesIO()
    Image.new("RGB", size, "teal").save(content, "PNG")
    return content.getvalue()


def pictures(report):
    return [picture for page in report.pdf for picture in page.get_objects(filter=[3])]


def test_the_example_adds_and_removes_sections(customised):
    report = customised(templates=str(EXAMPLE), formats="html,pdf")
    first, *rest = report.page_texts()
    assert first.startswith("INTERNAL: FOR THE MODEL RISK COMMITTEE")
    assert re.search(r"Approval \d", first)
    assert "on 200 cases: No model can be recommended." in " ".join(rest)
    assert "Approval" in [mark.get_title() for mark in report.pdf.get_toc()]
    assert report.complaints == ()


def test_the_manual_shows_the_example_and_names_every_block():
    assert (EXAMPLE / "report.html.j2").read_text(encoding="utf-8") in MANUAL
    page = (TEMPLATES / "html" / "report.html.j2").read_text(encoding="utf-8")
    table = MANUAL.partition("### Blocks")[2].partition("###")[0]
    assert set(re.findall(r"`(\w+)`", table)) == set(re.findall(r"{% block (\w+)", page))


def test_a_section_that_is_left_out_leaves_the_contents(customised):
    assert "#e1-metrics" in customised().html
    assert "e1-metrics" not in customised("{% block metrics %}{% endblock %}").html


def test_a_block_on_the_opening_page_sees_its_evaluation(customised):
    block = "{% block verdict %}<p>{{ chapter.result.rows }} rows</p>{{ super() }}{% endblock %}"
    assert '<p>200 rows</p><div class="verdict' in customised(block).html


def test_page_1_is_set_smaller_to_hold_what_a_team_adds(customised):
    block = "{% block after_summary %}" + "<p>Added.</p>" * 16 + "{% endblock %}"
    first = customised(block, formats="html,pdf").page_texts()[0]
    assert first.count("Added.") == 16
    assert re.search(r"Appendix \d", first)


@pytest.mark.parametrize(
    ("block", "message"),
    [
        ("{% block verdct %}{% endblock %}", "no block `verdct`.*verdict"),
        ("{% block verdict %}{% if %}{% endblock %}", r"report\.html\.j2, line 2"),
        ("{% block verdict %}\n{{ chapter.nothing }}{% endblock %}", "line 3: .*nothing"),
        ("{% block verdict %}{{ 1 / 0 }}{% endblock %}", "line 2: division by zero"),
        ("{% block verdict %}{{ t.__func__.__globals__ }}{% endblock %}", "unsafe"),
        ("{% block verdict %}{{ chapter.findings.clear() }}{% endblock %}", "unsafe"),
        ('{% block verdict %}{% include "../private.txt" %}{% endblock %}', "no file"),
        ('{% block verdict %}{% include "link.txt" %}{% endblock %}', "no file"),
    ],
)
def test_a_fault_in_a_template_is_an_input_error(customised, tmp_path, block, message):
    (tmp_path / "private.txt").write_text("private")
    (tmp_path / "ours").mkdir()
    (tmp_path / "ours" / "link.txt").symlink_to(tmp_path / "private.txt")
    with pytest.raises(InputError, match=f"^ours.*{message}"):
        customised(block)
    assert not (tmp_path / "out" / "report.html").exists()


def test_wording_cannot_be_asked_of_another_file(customised, tmp_path):
    (tmp_path / "private.yaml").write_text("word: private")
    with pytest.raises(InputError, match="line 2"):
        customised(f'{{% block verdict %}}{{{{ t("{tmp_path}/private.word") }}}}{{% endblock %}}')


def test_a_style_sheet_alone_is_used_as_typed(customised, tmp_path):
    css = '@media print{#summary > div{content:"{{"}}'
    (tmp_path / "style.css").write_text(css)
    assert css in customised(templates=".").html


def test_a_folder_without_templates(customised):
    with pytest.raises(InputError, match=r"`templates`: absent is not a folder that holds"):
        customised(templates="absent")


def test_logo_accent_and_author(customised, tmp_path):
    (tmp_path / "logo.png").write_bytes(png())
    report = customised(logo="logo.png", accent="#7a1f1f", author="Risk", formats="html,pdf")
    assert "solid #7a1f1f" in report.html
    assert [picture.get_px_size() for picture in pictures(report)] == [(60, 20)]
    assert report.pdf.get_metadata_value("Author") == "Risk"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("logo.png", None, "not a file"),
        ("logo.png", b"not a picture", "cannot be read as"),
        ("logo.png", png()[:60], "cannot be read as"),
        ("logo.svg", b"<html></html>", "cannot be read as"),
        ("logo.svg", b"<svg", "cannot be read as"),
        ("logo.png", bytes(2_000_001), "limit of 2 MB"),
    ],
    ids=range(6),
)
def test_a_bad_logo(customised, tmp_path, name, content, message):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=f"`logo`: {name} .*{message}"):
        customised(logo=name)


@pytest.mark.parametrize("through", ["logo", "template"])
def test_the_pdf_reads_no_file_that_the_manifest_does_not_name(customised, tmp_path, through):
    (tmp_path / "private.png").write_bytes(png())
    address = (tmp_path / "private.png").as_uri()
    (tmp_path / "logo.svg").write_text(
        SVG.format(f'<image href="{address}" width="9" height="9"/>')
    )
    settings = {
        "logo": {"logo": "logo.svg"},
        "template": {"block": f'{{% block verdict %}}<img src="{address}">{{% endblock %}}'},
    }
    with pytest.warns(PdfWarning, match=r"Left out of the PDF.*private\.png"):
        report = customised(formats="html,pdf", **settings[through])
    assert pictures(report) == []


def test_changes_to_the_rules_are_listed_and_a_teams_rule_is_worded(customised):
    rules = {
        "small_test_set": "off",
        "class_imbalance": {"threshold": 9},
        "too_wrong": {"metric": "accuracy", "min": 0.99, "message": "We need 99 in 100."},
    }
    html = customised(rules=rules).html
    assert "small_test_set switched off; class_imbalance retuned (threshold: 9)" in html
    assert html.count("We need 99 in 100.") == 1
    assert re.search(r"model 1: accuracy is 0\.\d+, below the minimum of 0\.99\.", html)
