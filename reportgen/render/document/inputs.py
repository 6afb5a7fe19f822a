"""The appendix's account of the data as it was read."""

from collections import defaultdict
from collections.abc import Iterator

from reportgen.render.document.facts import decision_text
from reportgen.render.document.parts import Cell, Fact, Row, Section, Table, present
from reportgen.render.document.subject import Subject
from reportgen.render.names import NAME_LENGTH, shortened
from reportgen.results.data import InputRecord

_MOST_CLASSES = 8
_MOST_COLUMNS = 3


def inputs_section(subject: Subject) -> Section:
    facts = (*_mappings(subject), *_rows(subject), *_decisions(subject), *_settings(subject))
    if _needs_listing(subject):
        return Section(tables=present(_files(subject)), facts=facts)
    text = subject.text("appendix.data.in_memory", count=len(list(_records(subject))))
    return Section(facts=(Fact(subject.text("report.facts.data"), text), *facts))


def _needs_listing(subject: Subject) -> bool:
    """The list is also the one place that has descriptions, and long names in full."""
    return any(record.format != "table" for _, record in _records(subject)) or any(
        model.description or subject.short[model.name] != model.name
        for model in subject.evaluation.models
    )


def _records(subject: Subject) -> Iterator[tuple[str, InputRecord]]:
    if subject.evaluation.data.truth:
        yield subject.text("appendix.data.truth"), subject.evaluation.data.truth
    for model in subject.evaluation.models:
        if model.source:
            yield model.name, model.source
        if model.train_source:
            yield subject.text("appendix.data.training", model=model.name), model.train_source


def _files(subject: Subject) -> Table:
    return Table(
        subject.text("appendix.data.files"),
        (subject.column("input", 1, numeric=False), subject.column("file", 1.4, numeric=False)),
        tuple(_file_row(subject, role, record) for role, record in _records(subject)),
        sortable=False,
        titled=False,
    )


def _file_row(subject: Subject, role: str, record: InputRecord) -> Row:
    described = {model.name: model.description for model in subject.evaluation.models}
    owner = Cell(role, described.get(role) or "")
    if record.format == "table":
        return owner, Cell(subject.text("appendix.data.in_memory", count=1))
    about = [record.format]
    if record.parts > 1:
        about.append(subject.text("appendix.data.parts", count=record.parts))
    if record.size is not None:
        about.append(subject.text("appendix.data.bytes", count=record.size))
    digest = f"SHA-256 {record.sha256}" if record.sha256 else ""
    return owner, Cell(record.name, digest, aside=" · ".join(about))


def _mappings(subject: Subject) -> Iterator[Fact]:
    """Files that were read alike share one line."""
    texts = {}
    for role, record in _records(subject):
        texts[subject.short.get(role, role)] = "; ".join(
            f"{name} ← {subject.language.join(columns, _MOST_COLUMNS)}"
            for name, columns in record.columns.items()
        )
    yield from _by_owner(subject, "appendix.data.columns", texts)


def _decisions(subject: Subject) -> Iterator[Fact]:
    """Page 1 states the rule where all models share it."""
    models = subject.evaluation.models
    texts = {subject.short[model.name]: decision_text(subject, model.decision) for model in models}
    if len(set(texts.values())) > 1:
        yield from _by_owner(subject, "report.facts.decision", texts)


def _by_owner(subject: Subject, label: str, texts: dict[str, str]) -> Iterator[Fact]:
    owners = defaultdict(list)
    for owner, text in texts.items():
        owners[text].append(owner)
    for text, names in owners.items():
        if text:
            whose = f" ({subject.language.join(names, 4)})" if len(owners) > 1 else ""
            yield Fact(subject.text(label), f"{text}{whose}")


def _rows(subject: Subject) -> Iterator[Fact]:
    data = subject.evaluation.data
    pairing = "paired_by" if data.paired_by else "by_position"
    sentences = [
        subject.text(f"appendix.data.{pairing}", roles=data.paired_by),
        subject.text(
            "appendix.data.left_out"
            if data.unlabelled_rows or data.unpredicted_rows
            else "appendix.data.none_left_out",
            unlabelled=data.unlabelled_rows,
            unpredicted=data.unpredicted_rows,
        ),
        subject.text(f"appendix.data.resampled_by.{data.resampled_by}", count=data.units),
    ]
    if data.partitioned:
        sentences.append(subject.text("appendix.data.partitioned"))
    yield Fact(subject.text("appendix.data.rows"), " ".join(sentences))
    if data.class_rows:
        classes = (
            f"{shortened(label, NAME_LENGTH)} ({subject.language.number(rows)})"
            for label, rows in data.class_rows.items()
        )
        yield Fact(
            subject.text("report.facts.classes"), subject.language.join(classes, _MOST_CLASSES)
        )


def _settings(subject: Subject) -> Iterator[Fact]:
    """As a manifest spells them, so that they can be typed again."""
    if settings := subject.evaluation.settings:
        text = "; ".join(f"{key}: {_spelt(key, value)}" for key, value in settings.items())
        yield Fact(subject.text("appendix.data.settings"), text)


def _spelt(key: str, value: str | float | tuple[float, ...]) -> str:
    if not isinstance(value, tuple):
        return value if isinstance(value, str) else f"{value:.12g}"
    items = [_spelt(key, item) for item in value]
    if key == "costs":
        return "{{false_positive: {}, false_negative: {}}}".format(*items)
    return f"[{', '.join(items)}]"
