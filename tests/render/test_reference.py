import runpy
from pathlib import Path

import pytest

from reportgen.errors import InputError
from reportgen.reference.explain import explain
from reportgen.reference.topics import metric_topics, rule_topics
from reportgen.render.language import Language, available_languages

SCRIPT = Path(__file__).parents[2] / "scripts" / "write_reference.py"
ENGLISH = Language("en")


def test_the_reference_pages_are_current():
    for path, text in runpy.run_path(SCRIPT)["pages"]().items():
        assert path.read_text(encoding="utf-8") == text, f"run scripts/{SCRIPT.name}"


@pytest.mark.parametrize("code", available_languages())
def test_the_list_names_every_metric_and_rule(code):
    language = Language(code)
    listed = {line.split()[0] for line in explain(None, language).splitlines() if line}
    assert listed >= metric_topics(language).keys() | rule_topics(language).keys()


@pytest.mark.parametrize("name", ["ndcg", "NDCG@5", "ndcg@k"])
def test_a_metric_is_found_with_or_without_its_cutoff(name):
    assert explain(name, ENGLISH).startswith("NDCG@k (ndcg@k)")


def test_precision_at_a_cutoff_is_not_a_classifiers_precision():
    assert "called positive" in explain("precision", ENGLISH)
    assert "top places" in explain("precision@3", ENGLISH)


def test_a_metric_gives_both_conventions_and_a_rule_its_parameters():
    assert "base-2" in explain("log-loss", ENGLISH)
    assert "threshold: 0.99, critical: 0.9999" in explain("suspiciously_high_r2", ENGLISH)


def test_an_unknown_name_gets_the_nearest():
    with pytest.raises(InputError, match="Did you mean 'accuracy'"):
        explain("acuracy", ENGLISH)
