"""The rules that say what the numbers mean."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import get_args

from reportgen.judging.facts import Facts
from reportgen.judging.rules import of_data, of_errors, of_slices, of_worth
from reportgen.judging.rules.rule import Rule, on_metric
from reportgen.manifest.settings import Manifest, OwnRule
from reportgen.results.judgements import Finding, RuleChange, Severity

RULES: Mapping[str, Rule] = {
    declared.id: declared
    for module in (of_worth, of_data, of_errors, of_slices)
    for declared in vars(module).values()
    if isinstance(declared, Rule)
}


def _findings_of(rule: Rule, facts: Facts, tuning: Mapping[str, float]) -> Iterator[Finding]:
    only_a_note = rule.on_ratings and facts.task.ranks_lists(facts.metrics[facts.primary])
    for hit in rule.check(facts, **tuning):
        severity = "note" if only_a_note else hit.severity or rule.severities[0]
        yield Finding(rule.id, severity, hit.model, hit.evidence, hit.variant)


def _findings_of_own(name: str, own: OwnRule, facts: Facts) -> Iterator[Finding]:
    for model, value in facts.having(own.metric):
        under, over = (
            own.min is not None and value < own.min,
            own.max is not None and value > own.max,
        )
        if under or over:
            evidence = on_metric(model, own.metric, bound=own.min if under else own.max)
            yield Finding(
                name, own.severity, model.name, evidence, "min" if under else "max", own.message
            )


def find(facts: Facts, manifest: Manifest) -> tuple[Finding, ...]:
    """Most serious first."""
    findings: list[Finding] = []
    for name in [*(name for name in manifest.rules if name not in RULES), *RULES]:
        setting = manifest.rules.get(name, {})
        if isinstance(setting, OwnRule):
            findings += _findings_of_own(name, setting, facts)
        elif setting != "off":
            discredited = frozenset(f.model for f in findings if f.severity == "critical")
            findings += _findings_of(RULES[name], replace(facts, discredited=discredited), setting)
    return tuple(sorted(findings, key=lambda finding: get_args(Severity).index(finding.severity)))


def rule_changes(manifest: Manifest) -> tuple[RuleChange, ...]:
    changes = []
    for name, setting in manifest.rules.items():
        if isinstance(setting, OwnRule):
            bounds = {"min": setting.min, "max": setting.max}
            changes.append(
                RuleChange(name, "added", {k: v for k, v in bounds.items() if v is not None})
            )
        elif setting == "off":
            changes.append(RuleChange(name, "off"))
        else:
            changes.append(RuleChange(name, "tuned", dict(setting)))
    return tuple(changes)
