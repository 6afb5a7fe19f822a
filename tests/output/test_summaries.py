from dataclasses import replace
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from reportgen.judging.gates import apply_gates
from reportgen.manifest.settings import Gate
from reportgen.output.formats import signed_markup
from reportgen.render import terminal
from reportgen.render.junit import render_junit
from reportgen.render.language import Language
from reportgen.render.markdown import render_markdown
from tests.made_results import evaluation, model, results

ENGLISH = Language("en")
GATES = [Gate(metric="auc", min=0.85), Gate(metric="auc", max=0.99)]
MARKUP = [
    "<img src=x> & &amp; ]]>",
    "**a** | `b` [c](d) ~~e~~ _f_ \\",
    "[bold red]g[/] :smile: {model}",
]


def gated(*names, **fields):
    models = [model(name, auc=(0.8 + n / 1000, 0.75, 0.9)) for n, name in enumerate(names)]
    return apply_gates(evaluation(*models, **fields), GATES)


def parsed(markdown):
    blocks = MarkdownIt().enable(["table", "strikethrough"]).parse(markdown)
    return [token for block in blocks for token in block.children or [block]]


@pytest.mark.parametrize("name", MARKUP)
def test_names_stay_text_in_markdown(name):
    tokens = parsed(render_markdown(results(gated(name), title=name), ENGLISH))
    plain = parsed(render_markdown(results(gated("m"), title="m"), ENGLISH))
    assert [token.type for token in tokens] == [token.type for token in plain]
    assert sum(token.content == name for token in tokens) == 2  # The title and the table.


def test_markdown_notifies_nobody_and_starts_no_block():
    summary = render_markdown(results(gated("@team #12\n# big")), ENGLISH)
    assert not any(text in summary for text in ("@team", "#12", "\n# big"))


def test_markdown_fits_a_comment_and_keeps_the_failure():
    names = [f"{n}{'x' * 78}" for n in range(30)]
    passing = [replace(gated(*names, name=f"e{n}"), gates=()) for n in range(100)]
    summary = render_markdown(results(*passing, gated(*names, name="broken")), ENGLISH)
    assert len(summary) < 65_536
    assert "### broken" in summary
    assert "30 of 60 gate checks failed" in summary
    assert summary.endswith("more in the full report.\n")


@pytest.mark.parametrize("name", [*MARKUP, "niño"])
def test_junit_has_a_case_for_each_gate(name):
    root = ElementTree.fromstring(signed_markup(render_junit(results(gated(name)), ENGLISH)))
    assert (root.get("tests"), root.get("failures")) == ("2", "1")
    assert [(case.get("name"), case[0].tag) for case in root.iter("testcase")] == [
        (f"{name}: auc min=0.85", "failure"),
        (f"{name}: auc max=0.99", "system-out"),
    ]


def test_junit_is_well_formed_with_characters_that_xml_forbids():
    root = ElementTree.fromstring(render_junit(results(gated("a\x00\x1b\uffff")), ENGLISH).encode())
    assert next(root.iter("testcase")).get("name").startswith("a\\x00\\x1b")


def test_junit_cases_never_share_a_name():
    twice = apply_gates(evaluation(model("m", auc=0.8)), GATES * 2)
    root = ElementTree.fromstring(render_junit(results(twice), ENGLISH).encode())
    assert len({case.get("name") for case in root.iter("testcase")}) == 4


def test_the_terminal_ranks_models_and_shows_names_as_text(capsys):
    terminal.show(results(gated("worse\x1b[2J", MARKUP[2])), ENGLISH, (), ())
    shown = capsys.readouterr().out
    assert "\x1b" not in shown
    assert shown.index(MARKUP[2]) < shown.index("worse\\x1b[2J") < shown.index("Naive")


def test_a_narrow_terminal_drops_metrics_and_cuts_no_number(capsys, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLUMNS", "50")
    only = model("m", auc=(0.8, 0.75, 0.9), rmse=12.5, bias=0.25)
    wide = evaluation(only, headline_metrics=("auc", "rmse", "bias"))
    terminal.show(results(wide), ENGLISH, (), ())
    shown = capsys.readouterr().out
    assert ("12.5" in shown, "0.25" in shown, "…" in shown) == (True, False, False)
