"""Where the leading model goes wrong: by class, by threshold and case by case."""

from reportgen.render import digits
from reportgen.render.document.parts import Cell, Column, Row, Section, Table, present
from reportgen.render.document.subject import Subject
from reportgen.render.estimates import NO_VALUE
from reportgen.render.names import short_names, shortened
from reportgen.results.metrics import LargeError, OperatingPoint

_MOST_CLASSES = 12
_MOST_ERRORS = 6
_LABEL_LENGTH = 40
_MOST_DECIMALS_OF_A_SHARE = 5


def errors_section(subject: Subject) -> Section:
    tables = present(_classes(subject), _thresholds(subject), _largest_errors(subject))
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


def _thresholds(subject: Subject) -> Table | None:
    points = subject.focus.thresholds
    if not points:
        return None
    # Thresholds that flag the same cases would otherwise come in any order.
    falling = points[0].threshold > points[-1].threshold
    points = tuple(sorted(points, key=lambda point: point.threshold, reverse=falling))
    notes = [subject.text("report.thresholds.key")]
    if any(point.best_for for point in points):
        notes.append(subject.text("report.thresholds.optimistic"))
    decimals = digits.decimals_telling_apart([point.threshold for point in points])
    return Table(
        subject.text("report.thresholds.title"),
        (
            subject.column("threshold"),
            subject.column("flagged"),
            *(Column(subject.language.metric_name(metric)) for metric in points[0].metrics),
            subject.column("remark", 2.4, numeric=False),
        ),
        tuple(_threshold_row(subject, point, decimals) for point in points),
        notes=tuple(notes),
    )


def _threshold_row(subject: Subject, point: OperatingPoint, decimals: int) -> Row:
    language = subject.language
    remarks = [subject.text("report.thresholds.in_use")] if point.in_use else []
    if point.best_for:
        names = tuple(language.metric_name(metric, inline=True) for metric in point.best_for)
        remarks.append(subject.text("report.thresholds.best_for", metrics=names))
    style = "best" if point.in_use else ""
    threshold = language.number(point.threshold, decimals, short_of=(0, 1))
    return (
        Cell(threshold, sort=point.threshold, style=style),
        Cell(language.percent(point.flagged, 1), sort=point.flagged),
        *(Cell(subject.formats[m].value(value), sort=value) for m, value in point.metrics.items()),
        Cell("; ".join(remarks), style=style),
    )


def _largest_errors(subject: Subject) -> Table | None:
    errors = subject.focus.largest_errors[:_MOST_ERRORS]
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
    for field in ("label", "output", "size"):
        if subject.language.has(f"{key}.{field}"):
            values = [getattr(error, field) for error in errors]
            numeric = not isinstance(values[0], str)
            title = subject.text(f"{key}.{field}", metric=metric, output=_output_name(subject))
            columns.append(Column(title, 1.4, numeric))
            cells.append(_value_cells(subject, values, errors))
    return Table(
        subject.text(f"{key}.title"), tuple(columns), tuple(zip(*cells, strict=True)), compact=True
    )


def _output_name(subject: Subject) -> str:
    """Cases are listed by their probability wherever a model has one, with a score or without."""
    source = subject.focus.source
    roles = source.columns.keys() if source else set()
    scored = "probability" not in roles and not roles >= {"confidence", "prediction"}
    return subject.text(f"report.columns.{'score' if scored else 'probability'}")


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
    """A value that only a long run of digits would tell from 0 or 1 is shown as a bound."""
    language, decimals_shown = subject.language, max(decimals, _MOST_DECIMALS_OF_A_SHARE)
    step = 10.0**-decimals_shown
    if 0 < value < step:
        return f"< {language.number(step, decimals_shown)}"
    if 1 - step < value < 1:
        return f"> {language.number(1 - step, decimals_shown)}"
    return language.number(value, decimals, short_of=(0, 1))
