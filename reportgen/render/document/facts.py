"""What was tested, in the few facts that head page 1."""

from collections.abc import Iterator

from reportgen.render.document.parts import Fact
from reportgen.render.document.subject import Subject
from reportgen.render.names import NAME_LENGTH, shortened
from reportgen.results.data import Decision


def headline_facts(subject: Subject) -> tuple[Fact, ...]:
    texts = {
        "data": _data_set(subject),
        "size": _size(subject),
        "positive": _positive(subject),
        "classes": _classes(subject),
        "decision": _decision_rule(subject),
        "left_out": subject.language.join(_left_out(subject)),
    }
    return tuple(
        Fact(subject.text(f"report.facts.{key}"), text) for key, text in texts.items() if text
    )


def decision_text(subject: Subject, decision: Decision | None) -> str:
    if decision is None:
        return ""
    if decision.comparison is None or decision.threshold is None:
        return subject.text(f"report.decision.{decision.column}")
    sign = {">=": "≥", "<=": "≤"}.get(decision.comparison, decision.comparison)
    output = subject.text(f"report.decision.{decision.column}")
    return f"{output} {sign}\N{NO-BREAK SPACE}{subject.language.exact(decision.threshold)}"


def _data_set(subject: Subject) -> str:
    evaluation = subject.evaluation
    sources = [evaluation.data.truth or model.source for model in evaluation.models]
    files = dict.fromkeys(
        source.name.rpartition("/")[2] for source in sources if source and source.sha256
    )
    return subject.language.join((shortened(name, NAME_LENGTH) for name in files if name), 2)


def _size(subject: Subject) -> str:
    data = subject.evaluation.data
    parts = [subject.text(f"report.count.{data.counted_in}", count=subject.evaluation.rows)]
    if data.resampled_by in ("unit", "user"):
        parts.append(subject.text(f"report.count.{data.resampled_by}", count=data.units))
    if data.weighted:
        parts.append(subject.text("report.facts.weighted"))
    return ", ".join(parts)


def _positive(subject: Subject) -> str:
    data = subject.evaluation.data
    if data.positive is None:
        return ""
    share = data.class_rows.get(data.positive, 0) / subject.evaluation.rows
    return subject.text(
        "report.facts.positive_share",
        label=shortened(data.positive, NAME_LENGTH),
        share=subject.language.percent(share, subject.percent_decimals),
    )


def _classes(subject: Subject) -> str:
    data = subject.evaluation.data
    if data.positive is not None or not data.class_rows:
        return ""
    return subject.language.number(len(data.class_rows))


def _decision_rule(subject: Subject) -> str:
    rules = {decision_text(subject, model.decision) for model in subject.evaluation.models}
    return rules.pop() if len(rules) == 1 else subject.text("report.decision.varies")


def _left_out(subject: Subject) -> Iterator[str]:
    data = subject.evaluation.data
    if data.unpredicted_rows:
        yield subject.text("report.facts.unpredicted", count=data.unpredicted_rows)
    if data.unlabelled_rows:
        yield subject.text("report.facts.unlabelled", count=data.unlabelled_rows)
