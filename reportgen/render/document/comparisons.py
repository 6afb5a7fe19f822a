"""Models against each other on the same cases, and against their own training data."""

from itertools import combinations

from reportgen.render.document.parts import Cell, Column, Row, Section, Table, present
from reportgen.render.document.subject import Subject
from reportgen.render.estimates import NO_VALUE, p_value
from reportgen.results.judgements import Comparison
from reportgen.results.metrics import ModelResult

_MOST_MODELS_FOR_ALL_PAIRS = 4
_MOST_ROWS = 8


def comparisons_section(subject: Subject) -> Section:
    return Section(tables=present(_pairs_table(subject), _training_table(subject)))


def _pairs(subject: Subject) -> list[Comparison]:
    """The leader's pairs first; the baseline is always the one compared against."""
    baseline = subject.evaluation.baseline
    others = [model.name for model in subject.ranking if model is not subject.focus]
    if len(subject.ranking) <= _MOST_MODELS_FOR_ALL_PAIRS:
        pairs = list(combinations((subject.focus.name, *others), 2))
    else:
        others.sort(key=lambda name: name != baseline)
        pairs = [(subject.focus.name, other) for other in others[:_MOST_ROWS]]
    turned = (pair[::-1] if pair[0] == baseline else pair for pair in pairs)
    return [found for pair in turned if (found := subject.evaluation.comparison(*pair))]


def _pairs_table(subject: Subject) -> Table:
    evaluation = subject.evaluation
    pairs = _pairs(subject)
    columns = [
        subject.column("model", 1.6, numeric=False),
        subject.column("against", 1.6, numeric=False),
        Column(
            subject.text("report.columns.difference"), 1.6, detail=subject.primary_name, least=13
        ),
        subject.column("p", 0.9),
        Column(subject.text("report.columns.reading"), 1.9, numeric=False, least=17),
    ]
    notes = [subject.text("report.pairs.key", level=subject.level)]
    total = sum(one.metric == subject.primary for one in evaluation.comparisons)
    if total > 1:
        notes.append(subject.text("report.pairs.corrected"))
    if evaluation.case_changes:
        measure = f"report.pairs.{evaluation.case_changes[0].measure}"
        columns += (Column(subject.text(f"{measure}.{side}")) for side in ("better", "worse"))
        notes.append(subject.text(f"{measure}.key"))
    return Table(
        subject.text("report.sections.comparisons"),
        tuple(columns),
        tuple(_pair_row(subject, pair) for pair in pairs),
        notes=(*notes, *subject.left_out("pairs", pairs, total)),
        titled=False,
    )


def _pair_row(subject: Subject, pair: Comparison) -> Row:
    numbers = subject.formats[pair.metric]
    interval = ""
    if pair.low is not None and pair.high is not None:
        low, high = numbers.difference(pair.low), numbers.difference(pair.high)
        interval = subject.text("report.range", low=low, high=high)
    cells = [
        Cell(subject.short[pair.model]),
        Cell(subject.short[pair.against]),
        Cell(numbers.difference(pair.difference), interval, sort=pair.difference),
        Cell(p_value(pair.p_adjusted, subject.confidence, subject.language), sort=pair.p_adjusted),
        Cell(subject.text(f"report.reading.{_reading(subject, pair)}")),
    ]
    if changes := subject.evaluation.changes(pair.model, pair.against):
        cells += map(subject.count_cell, (changes.better, changes.worse))
    elif subject.evaluation.case_changes:
        cells += [Cell(NO_VALUE, style="quiet")] * 2
    return tuple(cells)


def _reading(subject: Subject, pair: Comparison) -> str:
    if not subject.is_clear(pair):
        return "untested" if pair.p_adjusted is None else "within"
    order = [model.name for model in subject.ranking]
    return "better" if order.index(pair.model) < order.index(pair.against) else "worse"


def _training_table(subject: Subject) -> Table:
    trained = [model for model in subject.ranking if subject.primary in model.train_metrics]
    shown = trained[:_MOST_ROWS]
    return Table(
        subject.text("report.training.title", metric=subject.language.metric_name(subject.primary)),
        (subject.column("model", 2, numeric=False), *map(subject.column, ("training", "test"))),
        tuple(_training_row(subject, model) for model in shown),
        notes=(
            subject.text("report.training.key"),
            *subject.left_out("models", shown, len(trained)),
        ),
        compact=True,
    )


def _training_row(subject: Subject, model: ModelResult) -> Row:
    estimates = (model.train_metrics[subject.primary], model.metrics[subject.primary])
    cells = (subject.estimate_cell(subject.primary, estimate) for estimate in estimates)
    return (Cell(subject.short[model.name]), *cells)
