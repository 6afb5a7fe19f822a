"""Findings in words, one entry for a rule however many models it fired on."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from reportgen.render.language import Language, capitalised
from reportgen.render.names import model_names
from reportgen.render.wording.evidence import evidence_sentence, slice_of
from reportgen.results.judgements import Finding, Severity
from reportgen.results.report import EvaluationResult

_SENTENCES_SHOWN = 4


@dataclass(frozen=True)
class FindingEntry:
    rule: str
    severity: Severity
    """The most serious at which the rule fired."""
    label: str
    """The severity, in the report's language."""
    title: str
    models: tuple[str, ...]
    """Those on which it fired at that severity."""
    slices: tuple[str, ...]
    meaning: str
    evidence: tuple[str, ...]
    causes: str
    check: str
    """A team's own rule has only a meaning, which is its message."""


def finding_entries(evaluation: EvaluationResult, language: Language) -> list[FindingEntry]:
    """Most serious first; of equals, first those that bear on the leading model."""
    by_rule: dict[str, list[Finding]] = defaultdict(list)
    for finding in evaluation.findings:
        by_rule[finding.rule].append(finding)
    entries = [_entry(findings, evaluation, language) for findings in by_rule.values()]
    severities = [entry.severity for entry in entries]
    best = evaluation.verdict.best

    def place(entry: FindingEntry) -> tuple[int, bool]:
        about_others = bool(best and entry.models) and best not in entry.models
        return severities.index(entry.severity), about_others

    return sorted(entries, key=place)


def rule_title(rule: str, language: Language) -> str:
    """A team's own rule goes by its name in the manifest."""
    key = f"rules.{rule}.title"
    return language.text(key) if language.has(key) else capitalised(rule.replace("_", " "))


def _part(finding: Finding, part: str, language: Language) -> str:
    """A rule may word a part differently for one variant, or at a lesser severity."""
    rule = f"rules.{finding.rule}"
    keys = (f"{rule}.{finding.variant}.{part}", f"{rule}.{finding.severity}.{part}")
    return language.text(next(filter(language.has, keys), f"{rule}.{part}"))


def _entry(
    findings: list[Finding], evaluation: EvaluationResult, language: Language
) -> FindingEntry:
    first = findings[0]
    gravest = [one for one in findings if one.severity == first.severity]
    # The recommended model's evidence is what the reader needs if some must be left out.
    gravest.sort(key=lambda one: one.model != evaluation.verdict.best)
    if first.message is None:
        parts = ("title", "meaning", "causes", "check")
        title, meaning, causes, check = (_part(first, part, language) for part in parts)
    else:
        title, meaning, causes, check = rule_title(first.rule, language), first.message, "", ""
    slices = dict.fromkeys(slice_of(one, evaluation, language) for one in gravest)
    return FindingEntry(
        rule=first.rule,
        severity=first.severity,
        label=language.text(f"report.severity.{first.severity}"),
        title=title,
        models=tuple(dict.fromkeys(one.model for one in gravest if one.model is not None)),
        slices=tuple(filter(None, slices)),
        meaning=meaning,
        evidence=tuple(_evidence(gravest + findings[len(gravest) :], evaluation, language)),
        causes=causes,
        check=check,
    )


def _evidence(
    findings: list[Finding], evaluation: EvaluationResult, language: Language
) -> Iterator[str]:
    short = model_names(evaluation)
    shown = findings if len(findings) <= _SENTENCES_SHOWN + 1 else findings[:_SENTENCES_SHOWN]
    for finding in shown:
        sentence = evidence_sentence(finding, evaluation, short, language)
        if finding.severity != findings[0].severity:
            sentence = language.text(f"report.findings.only_{finding.severity}", sentence=sentence)
        yield sentence
    if left := len(findings) - len(shown):
        yield language.text("report.findings.left", count=left)
