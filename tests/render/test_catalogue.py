from string import Formatter
from typing import get_args

import pytest

from reportgen.judging.rules import RULES
from reportgen.reference.topics import CONVENTIONS
from reportgen.render import catalogue
from reportgen.render.language import Language, available_languages
from reportgen.results.judgements import GateNote
from reportgen.results.metrics import Caveat, NaiveKind
from reportgen.tasks import declared_metrics
from reportgen.tasks.metric import Spread

OTHER_LANGUAGES = [code for code in available_languages() if code != "en"]


def placeholders(entry):
    forms = entry.values() if isinstance(entry, dict) else [entry]
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}


def all_placeholders(code):
    return {
        key: placeholders(entry)
        for file in catalogue.file_names(code)
        for key, entry in catalogue.entries(code, file).items()
    }


def lacking(keys):
    return sorted(key for key in set(keys) if not Language("en").has(key))


@pytest.mark.parametrize("code", OTHER_LANGUAGES)
def test_a_language_has_the_keys_and_placeholders_of_english(code):
    assert all_placeholders(code) == all_placeholders("en")


def test_every_task_metric_definition_and_reason_is_worded():
    keys = ["reasons.undefined.overflow", "reasons.undefined.no_weight"]
    for convention in CONVENTIONS:
        for task, metrics in declared_metrics(convention).items():
            keys.append(f"tasks.{task}.name")
            for metric in metrics:
                key = Language("en").metric_key(metric.info.id)
                keys += [f"{key}.name", f"{key}.meaning", f"reasons.undefined.{metric.undefined}"]
                if metric.needs:
                    keys.append(f"reasons.undefined.{metric.needs.reason}")
                if metric.info.definition:
                    keys.append(f"{key}.definitions.{metric.info.definition}")
    assert lacking(keys) == []


def test_every_rule_and_variant_is_worded_and_no_other():
    parts = ("title", "when", "meaning", "causes", "check")
    assert lacking(f"rules.{rule}.{part}" for rule in RULES for part in parts) == []
    declared = {
        f"rules.{rule.id}.evidence.{variant}"
        for rule in RULES.values()
        for variant in ("plain", *rule.variants)
    }
    assert {key for key in catalogue.entries("en", "rules") if ".evidence." in key} == declared


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_a_rules_condition_names_each_of_its_parameters(rule):
    assert placeholders(catalogue.entries("en", "rules")[f"rules.{rule.id}.when"]) == set(
        rule.parameters
    )


def test_every_kind_of_interval_is_explained():
    assert lacking(f"explain.spread.{spread.name.lower()}" for spread in Spread) == []


@pytest.mark.parametrize(
    ("prefix", "kinds"),
    [("reasons.caveats", Caveat), ("report.naive", NaiveKind), ("gates.notes", GateNote)],
)
def test_every_kind_of_remark_is_worded(prefix, kinds):
    assert lacking(f"{prefix}.{kind}" for kind in get_args(kinds)) == []
