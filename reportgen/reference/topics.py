"""What is known of each metric and rule, gathered from its declaration and the catalogue."""

from collections import defaultdict
from dataclasses import dataclass

from reportgen.judging.rules import RULES
from reportgen.judging.rules.rule import Rule
from reportgen.render.language import Language, capitalised
from reportgen.render.wording.metrics import definition_text, range_text, reason_text
from reportgen.tasks import declared_metrics
from reportgen.tasks.metric import Metric

CONVENTIONS = ("standard", "mlnet")


@dataclass(frozen=True)
class Topic:
    id: str
    title: str
    summary: str
    details: tuple[tuple[str, str], ...]
    """Labels and their texts."""


def generic_id(metric_id: str) -> str:
    """`ndcg@k` for `ndcg@10`."""
    family, at, _ = metric_id.partition("@")
    return f"{family}@k" if at else family


def metrics_by_task() -> dict[str, list[str]]:
    return {
        task: list(dict.fromkeys(generic_id(metric.info.id) for metric in metrics))
        for task, metrics in declared_metrics().items()
    }


def metric_topics(language: Language) -> dict[str, Topic]:
    declarations: dict[str, dict[tuple[str, str], Metric]] = defaultdict(dict)
    for convention in CONVENTIONS:
        for task, metrics in declared_metrics(convention).items():
            for metric in metrics:
                declarations[generic_id(metric.info.id)][task, convention] = metric
    return {name: _metric_topic(name, found, language) for name, found in declarations.items()}


def rule_topics(language: Language) -> dict[str, Topic]:
    return {name: _rule_topic(rule, language) for name, rule in RULES.items()}


def _metric_topic(name: str, found: dict[tuple[str, str], Metric], language: Language) -> Topic:
    first = next(iter(found.values()))
    note = f"{language.metric_key(name)}.note"
    tasks = dict.fromkeys(language.text(f"tasks.{task}.name") for task, _ in found)
    ranges = dict.fromkeys(range_text(metric.info, language) for metric in found.values())
    always_needed = all(metric.needs for metric in found.values())
    reasons = [metric.needs.reason for metric in found.values() if metric.needs and always_needed]
    reasons += [first.undefined] if first.undefined != Metric.undefined else []
    details = [
        ("tasks", ", ".join(tasks)),
        ("range", f"{' / '.join(ranges)}; {language.text(f'report.better.{first.info.better}')}"),
        ("requires", " ".join(reason_text(reason, language) for reason in dict.fromkeys(reasons))),
        ("interval", language.text(f"explain.spread.{first.spread.name.lower()}")),
        *_definitions(found, language),
        ("note", language.text(note) if language.has(note) else ""),
    ]
    meaning = language.metric_text(name, "meaning")
    return Topic(name, language.metric_name(name), meaning, _labelled(details, language))


def _definitions(found: dict[tuple[str, str], Metric], language: Language) -> list[tuple[str, str]]:
    """A convention is listed only where it changes the definition."""
    conventions: dict[str, str] = {}
    for (_, convention), metric in found.items():
        if metric.info.definition:
            conventions.setdefault(definition_text(metric.info, language), convention)
    return [(convention, text) for text, convention in conventions.items()]


def _rule_topic(rule: Rule, language: Language) -> Topic:
    def part(name: str) -> str:
        parameters = {key: language.exact(value) for key, value in rule.parameters.items()}
        return language.text(f"rules.{rule.id}.{name}", **parameters)

    details = [
        ("severity", " / ".join(language.text(f"report.severity.{s}") for s in rule.severities)),
        ("when", part("when")),
        ("parameters", ", ".join(f"{key}: {value:g}" for key, value in rule.parameters.items())),
        ("causes", capitalised(part("causes"))),
        ("check", capitalised(part("check"))),
    ]
    return Topic(rule.id, part("title"), part("meaning"), _labelled(details, language))


def _labelled(details: list[tuple[str, str]], language: Language) -> tuple[tuple[str, str], ...]:
    return tuple((language.text(f"explain.labels.{key}"), text) for key, text in details if text)
