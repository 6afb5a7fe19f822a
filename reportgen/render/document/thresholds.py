"""What the leading model would do at other thresholds."""

from collections.abc import Iterator
from dataclasses import replace

from reportgen.render import digits
from reportgen.render.document.parts import Cell, Column, Row, Table
from reportgen.render.document.subject import Subject
from reportgen.results.metrics import OperatingPoint


def thresholds_table(subject: Subject) -> Table | None:
    points = tuple(_distinct(subject))
    if not points:
        return None
    # Thresholds that flag the same cases would otherwise come in any order.
    falling = points[0].threshold > points[-1].threshold
    points = tuple(sorted(points, key=lambda point: point.threshold, reverse=falling))
    notes = [subject.text("report.thresholds.key"), *subject.prices(points[0].metrics)]
    if any(point.best_for for point in points):
        notes.append(subject.text("report.thresholds.optimistic"))
    decimals = digits.decimals_telling_apart([point.threshold for point in points])
    title = "title" if any(point.in_use for point in points) else "title_without_one"
    return Table(
        subject.text(f"report.thresholds.{title}"),
        (
            subject.column("threshold"),
            subject.column("flagged"),
            *(Column(subject.language.metric_name(metric)) for metric in points[0].metrics),
            subject.column("remark", 2.4, numeric=False),
        ),
        tuple(_threshold_row(subject, point, decimals) for point in points),
        notes=tuple(notes),
    )


def _distinct(subject: Subject) -> Iterator[OperatingPoint]:
    """The threshold in use stands for those whose rows would read the same."""
    points = subject.focus.thresholds
    read = [[cell.text for cell in _outcome(subject, point)] for point in points]
    in_use = [texts for point, texts in zip(points, read, strict=True) if point.in_use]
    alike = [point for point, texts in zip(points, read, strict=True) if texts in in_use]
    for point in points:
        if point.in_use:
            yield replace(point, best_for=tuple(name for one in alike for name in one.best_for))
        elif point not in alike:
            yield point


def _outcome(subject: Subject, point: OperatingPoint) -> Row:
    decimals = 1 if subject.percent_decimals is None else subject.percent_decimals
    return (
        Cell(subject.language.percent(point.flagged, decimals), sort=point.flagged),
        *(Cell(subject.formats[m].value(value), sort=value) for m, value in point.metrics.items()),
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
        *_outcome(subject, point),
        Cell("; ".join(remarks), style=style),
    )
