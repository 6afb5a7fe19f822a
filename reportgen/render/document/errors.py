"""Where the leading model goes wrong: by class, by threshold and case by case."""

from reportgen.render import digits
from reportgen.render.document.parts import Cell, Column, Section, Table, present
from reportgen.render.document.subject import Subject
from reportgen.render.document.thresholds import thresholds_table
from reportgen.render.estimates import NO_VALUE
from reportgen.render.names import short_names, shortened
from reportgen.results.metrics import LargeError

_MOST_CLASSES = 12
_MOST_ERRORS = 6
_LABEL_LENGTH = 40
_MOST_DECIMALS_OF_A_SHARE = 5


def errors_section(subject: Subject) -> Section:
    tables = present(_classes(subject), thresholds_table(subject), _largest_errors(subject))
    if not tables or len(subject.ranking) == 1:
        return Section(tables=tables)
    whose = subject.text("report.errors.whose", model=subject.short[subject.focus.name])
    return Section(tables=tables, lead=whose)


def _classes(subject: Subject) -> Table | None:
    if subject.evaluation.data.positive is not None:
        return None  # With two classes, the metrics have said it.
    classes = sorted(subject.focus.classes, key=lambda one: (not one.rows, one.f1 or 0, -one.rows))
    shown = classes[:_MOST_CLASSES]
    short = short_names((one.label for one in shown), _LABEL_LENGTH)
    metrics = (Column(subject.language.metric_name(name)) for name in ("precision", "recall", "f1"))
    return Table(
        subject.text("report.errors.classes"),
        (subject.column("class", 2.6, numeric=False), subject.column("rows"), *metrics),
        tuple(
            (
                Cell(short[one.label]),
                subject.count_cell(one.rows),
                *map(subject.share_cell, (one.precision, one.recall, one.f1)),
            )
            for one in shown
        ),
        notes=(
            subject.text("report.errors.classes_key"),
            *subject.left_out("classes", shown, len(classes)),
        ),
        compact=True,
    )


def _largest_errors(subject: Subject) -> Table | None:
    errors = tuple(one for one in subject.focus.largest_errors if not _is_right(subject, one))
    errors = errors[:_MOST_ERRORS]
    if not errors:
        return None
    key = f"tasks.{subject.evaluation.task}.errors"
    data, metric = subject.evaluation.data, subject.language.metric_name(subject.primary)
    by_position = not data.paired_by and data.counted_in == "rows"
    short = short_names((error.case for error in errors), _LABEL_LENGTH)
    columns = [
        Column(subject.text("report.columns.row" if by_position else f"{key}.case"), 1.6, False)
    ]
    cells = [[Cell(short[error.case]) for error in errors]]
    positive = shortened(data.positive or "", _LABEL_LENGTH // 2)
    output = subject.text(f"report.columns.{_listed_output(subject)}", label=positive)
    for field in ("label", "output", "size"):
        if subject.language.has(f"{key}.{field}"):
            values = [getattr(error, field) for error in errors]
            numeric = not isinstance(values[0], str)
            title = subject.text(f"{key}.{field}", metric=metric, output=output)
            columns.append(Column(title, 1.4, numeric))
            cells.append(_value_cells(subject, values, errors))
    return Table(
        subject.text(f"{key}.title"),
        tuple(columns),
        tuple(zip(*cells, strict=True)),
        notes=(subject.text(f"{key}.note"),) if subject.language.has(f"{key}.note") else (),
        compact=True,
    )


def _is_right(subject: Subject, case: LargeError) -> bool:
    """Where mistakes are few, the cases furthest from their class include some classed rightly."""
    rule = subject.focus.decision
    if rule and rule.comparison and rule.column == _listed_output(subject):
        return bool(rule.flags(case.output)) == (case.label == subject.evaluation.data.positive)
    return subject.focus.errors == 0


def _listed_output(subject: Subject) -> str:
    """Cases are listed by their probability wherever a model has one, with a score or without."""
    source = subject.focus.source
    roles = source.columns.keys() if source else set()
    scored = "probability" not in roles and not roles >= {"confidence", "prediction"}
    return "score" if scored else "probability"


def _value_cells(
    subject: Subject, values: list[str | float | None], errors: tuple[LargeError, ...]
) -> list[Cell]:
    """Numbers get the decimals that show the error, however large the labels are."""
    typed = (digits.decimals_typed(value) for value in values if isinstance(value, int | float))
    decimals = min(max(typed, default=0), digits.decimals_for(errors[0].size))
    return [
        Cell(_figure(subject, value, decimals), sort=value)
        if isinstance(value, int | float)
        else Cell(NO_VALUE if value is None else shortened(value, _LABEL_LENGTH // 2))
        for value in values
    ]


def _figure(subject: Subject, value: float, decimals: int) -> str:
    """A probability that only a long run of digits would tell from 0 or 1 is shown as a bound."""
    language, shown = subject.language, max(decimals, _MOST_DECIMALS_OF_A_SHARE)
    step = 10.0**-shown
    if subject.evaluation.data.class_rows and 0 < min(value, 1 - value) < step:
        sign, bound = ("<", step) if value < step else (">", 1 - step)
        return f"{sign} {language.number(bound, shown)}"
    return language.number(value, decimals, short_of=(0, 1))
