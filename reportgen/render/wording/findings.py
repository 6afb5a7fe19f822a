"""Findings in words, one entry for a rule however many models it fired on."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reportgen.render.language import Language, capitalised
from reportgen.render.names import model_names
from reportgen.render.wording.echoes import echoes
from reportgen.render.wording.evidence import evidence_sentence, is_of_absent_class, slice_of
from reportgen.results.judgements import Finding, Severity
from reportgen.results.report import EvaluationResult
from reportgen.results.standing import in_order

_SENTENCES_SHOWN = 4
_FAIR_TO_RARE_CLASSES = ("aucpr", "f1", "balanced_accuracy", "macro_accuracy", "macro_f1")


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
    best = next(iter(in_order(evaluation)), None)

    def place(entry: FindingEntry) -> tuple[int, bool]:
        about_others = bool(best and entry.models) and best not in entry.models
        return severities.index(entry.severity), about_others

    return sorted(entries, key=place)


def without_echoes(entries: Sequence[FindingEntry]) -> Iterator[FindingEntry]:
    """Without those that only restate a more basic entry, as serious or more, for each model."""
    severities = [entry.severity for entry in entries]
    for entry in entries:
        rank = severities.index(entry.severity)
        grave = [other for other in entries if severities.index(other.severity) <= rank]
        fired = ([other.rule for other in grave if model in other.models] for model in entry.models)
        if not entry.models or not all(echoes(entry.rule, rules) for rules in fired):
            yield entry


def rule_title(rule: str, language: Language) -> str:
    """A team's own rule goes by its name in the manifest."""
    key = f"rules.{rule}.title"
    return language.text(key) if language.has(key) else capitalised(rule.replace("_", " "))


def _parts(finding: Finding, evaluation: EvaluationResult, language: Language) -> Iterator[str]:
    """A rule may word a part differently for one variant, severity or set of metrics."""
    computed = {
        metric
        for model in evaluation.models
        for metric, estimate in model.metrics.items()
        if estimate.value is not None
    }
    fair = tuple(
        language.metric_name(metric, inline=True)
        for metric in _FAIR_TO_RARE_CLASSES
        if metric in computed
    )
    forms = (
        is_of_absent_class(finding) and "absent",
        finding.variant,
        finding.severity,
        "fair_metrics" if fair else "no_fair_metrics",
        {"accuracy", "micro_accuracy"}.isdisjoint(computed) and "no_accuracy",
    )
    rule = f"rules.{finding.rule}"
    for part in ("title", "meaning", "causes", "check"):
        keys = (f"{rule}.{form}.{part}" for form in forms if form)
        yield language.text(next(filter(language.has, keys), f"{rule}.{part}"), metrics=fair)


def _entry(
    findings: list[Finding], evaluation: EvaluationResult, language: Language
) -> FindingEntry:
    first = findings[0]
    gravest = [one for one in findings if one.severity == first.severity]
    # The leading models' evidence is what the reader needs if some must be left out.
    places = {name: place for place, name in enumerate(in_order(evaluation))}
    gravest.sort(key=lambda one: places.get(one.model or "", len(places)))
    if first.message is None:
        title, meaning, causes, check = _parts(first, evaluation, language)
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
