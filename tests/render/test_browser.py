"""The HTML report in the Chromium found on PATH."""

import os
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

from reportgen.render.style import FONT_FAMILY
from tests.render.built import build
from tests.render.hard_cases import twenty_rows

PHONE = {"width": 360, "height": 740}
REPORTS = [("binary", "en"), ("mistakes", "es"), ("several", "en"), ("long_names", "es")]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def visit(browser):
    """Opens a report offline; a request or a console message fails the test."""
    events, pages = [], []

    def open_page(report, **options):
        address = (report.folder / "report.html").as_uri()
        page = browser.new_page(offline=True, **options)
        pages.append(page)
        page.on("console", lambda message: events.append(message.text))
        page.on("pageerror", events.append)
        page.on("request", lambda request: request.url == address or events.append(request.url))
        page.goto(address)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert events == []


@pytest.mark.parametrize(("name", "language"), REPORTS)
def test_a_phone_needs_no_sideways_scroll(built, visit, name, language):
    page = visit(built(name, language), viewport=PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_a_phone_shows_each_chart_whole_until_it_is_tapped(built, visit):
    page = visit(built("binary"), viewport=PHONE, has_touch=True)
    charts, hidden = page.locator(".chart"), "all => all.map(c => c.scrollWidth > c.clientWidth)"
    assert not any(charts.evaluate_all(hidden))
    hint = charts.first.evaluate("chart => getComputedStyle(chart, '::after').content")
    assert "enlarge" in hint
    charts.first.tap()
    assert charts.evaluate_all(hidden)[:2] == [True, False]


@pytest.mark.parametrize(
    ("name", "viewport"), [("binary", None), ("mistakes", PHONE), ("several", None)]
)
def test_axe_finds_no_fault(built, visit, name, viewport):
    page = visit(built(name, "es" if name == "mistakes" else "en"), viewport=viewport)
    # Preloading would have axe itself ask for the page's styles.
    found = Axe().run(page, options={"preload": False}).response
    assert found["passes"]
    assert [(fault["id"], fault["nodes"][0]["html"]) for fault in found["violations"]] == []


def test_sorting_goes_by_value_and_keeps_the_naive_reference_last(built, visit):
    report = built("mistakes", "es")
    table = visit(report).locator("table").first
    models = report.results.evaluations[0].models
    by_r2 = [model.name for model in sorted(models, key=lambda one: one.metrics["r2"].value)]

    def order():
        return [text.splitlines()[0] for text in table.locator("tbody th").all_inner_texts()]

    assert order() != [*by_r2, "Referencia ingenua"]
    table.get_by_role("button", name="R²").click()
    assert order() == [*by_r2, "Referencia ingenua"]
    table.get_by_role("button", name="R²").press("Enter")
    assert order() == [*reversed(by_r2), "Referencia ingenua"]
    assert table.locator("[aria-sort=descending]").count() == 1


def test_everything_shows_without_scripts(built, visit):
    page = visit(built("binary"), java_script_enabled=False)
    assert page.locator("button").count() == 0
    for part in (".verdict", "table", ".chart svg"):
        assert page.locator(part).first.is_visible()
    targets = [link.get_attribute("href") for link in page.locator("nav a").all()]
    assert len(targets) > 4
    assert all(page.locator(target).is_visible() for target in targets)


def test_the_embedded_font_is_loaded(built, visit):
    fonts = visit(built("binary")).evaluate(
        "document.fonts.ready.then(all => [...all].map(font => [font.family, font.status]))"
    )
    assert [[family.strip('"'), status] for family, status in fonts] == [
        [FONT_FAMILY, "loaded"]
    ] * 2


def test_markup_in_names_stays_text(visit, tmp_path):
    markup = '<b id="made">"&amp;{{ 7 * 7 }}'
    manifest = twenty_rows() | dict.fromkeys(("title", "description", "author", "name"), markup)
    manifest["models"][2] |= {"name": markup, "description": markup}
    manifest["rules"] = {"ours": {"metric": "auc", "min": 1, "message": markup}}
    report = build(manifest, tmp_path)
    page = visit(report)
    assert page.locator("#made").count() == 0
    assert page.title() == page.locator("h1").inner_text() == markup
    assert page.locator("tbody th", has_text=markup).count() > 1
    assert markup in report.page_texts()[0]
