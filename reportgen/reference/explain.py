"""`reportgen explain`: the metrics and rules, listed or one at a time."""

import textwrap
from collections.abc import Iterable, Iterator

from reportgen.errors import InputError
from reportgen.manifest.problems import quoted, suggest
from reportgen.reference.topics import Topic, generic_id, metric_topics, rule_topics
from reportgen.render.language import Language

_WIDTH = 80


def explain(name: str | None, language: Language) -> str:
    metrics, rules = metric_topics(language), rule_topics(language)
    if name is None:
        return "\n".join(_index(metrics.values(), rules.values(), language))
    topics = metrics | rules
    wanted = generic_id(name.strip().lower().replace("-", "_").replace(" ", "_"))
    topic = topics.get(wanted) or topics.get(f"{wanted}@k")
    if topic is None:
        raise InputError(f"{quoted(name)} is no metric or rule. {suggest(name, list(topics))}")
    heading = f"{topic.title} ({topic.id})"
    return "\n".join(
        (heading, "", textwrap.fill(topic.summary, _WIDTH), "", *_aligned(topic.details))
    )


def _index(metrics: Iterable[Topic], rules: Iterable[Topic], language: Language) -> Iterator[str]:
    yield language.text("explain.metrics")
    yield from _aligned([(topic.id, topic.summary) for topic in metrics])
    yield ""
    yield language.text("explain.rules")
    yield from _aligned([(topic.id, topic.title) for topic in rules])
    yield ""
    yield language.text("explain.more")


def _aligned(pairs: Iterable[tuple[str, str]]) -> Iterator[str]:
    texts = list(pairs)
    indent = 4 + max(len(label) for label, _ in texts)
    for label, text in texts:
        yield textwrap.fill(
            text, _WIDTH, initial_indent=f"  {label}".ljust(indent), subsequent_indent=" " * indent
        )
