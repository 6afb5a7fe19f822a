"""What has changed since earlier runs."""

from collections.abc import Iterator
from itertools import pairwise

from reportgen.render.document.parts import Cell, Row, Section, Table, present
from reportgen.render.document.subject import Subject
from reportgen.render.figures import Figure
from reportgen.render.names import NAME_LENGTH, shortened
from reportgen.render.wording import rule_title
from reportgen.results.history import History, MetricChange

_MOST_TOLD = 2
_MOST_CHANGES = 15


def since_last_run(subject: Subject) -> Iterator[str]:
    history = subject.evaluation.history
    if history is None:
        return
    if history.previous_date is None:
        yield subject.text("report.history.first")
        return
    date = subject.language.date(history.previous_date)
    primary = [change for change in history.changes if change.metric == subject.primary]
    failing = {gate.model for gate in subject.evaluation.gates if not gate.passed}
    # A real move or a failed gate in any model is more of a story than noise in the leader.
    news = [one for one in primary if one.beyond_noise or one.model in failing][:_MOST_TOLD]
    told = news or [one for one in primary if one.model == subject.focus.name] or primary[:1]
    yield subject.text("report.history.previous", date=date)
    for change in told:
        yield _told(subject, change)
        if change.model in failing:
            yield from _last_passed(subject, history, change.model)
    yield from (subject.text(f"report.history.breaks.{kind}") for kind in history.breaks)
    if history.previous_best not in (None, subject.evaluation.verdict.best):
        model = shortened(history.previous_best or "", NAME_LENGTH)
        yield subject.text("report.history.previous_best", model=model)


def history_section(subject: Subject, trend: Figure | None) -> Section:
    history = subject.evaluation.history
    if history is None or history.previous_date is None:
        return Section()
    return Section(
        figures=(trend,) if trend else (),
        tables=present(_changes(subject, history, subject.language.date(history.previous_date))),
        paragraphs=tuple(_comings_and_goings(subject, history)),
    )


def _told(subject: Subject, change: MetricChange) -> str:
    numbers = subject.formats[change.metric]
    kind = "same" if change.before == change.after else f"moved_{_noise(change)}"
    return subject.text(
        f"report.history.{kind}",
        metric=subject.primary_name,
        model=subject.short[change.model],
        before=numbers.value(change.before),
        after=numbers.value(change.after),
    )


def _last_passed(subject: Subject, history: History, model: str) -> Iterator[str]:
    """Between two failed runs little moves, which would hide the fall before them."""
    for back, (later, run) in enumerate(pairwise(reversed(history.trend))):
        if later.breaks:
            return
        if run.passed:
            if back and (then := run.values.get(model)) and then.value is not None:
                yield subject.text(
                    "report.history.last_passed",
                    date=subject.language.date(run.date),
                    value=subject.formats[subject.primary].value(then.value),
                )
            return


def _noise(change: MetricChange) -> str:
    return {True: "beyond", False: "within", None: "untested"}[change.beyond_noise]


def _changes(subject: Subject, history: History, date: str) -> Table:
    headline = subject.evaluation.headline_metrics
    changes = [one for one in history.changes if one.metric in headline and one.before != one.after]
    changes.sort(key=lambda one: (not one.beyond_noise, headline.index(one.metric)))
    shown = changes[:_MOST_CHANGES]
    return Table(
        subject.text("report.history.changes", date=date),
        (
            subject.column("model", 1.8, numeric=False),
            subject.column("metric", 1.8, numeric=False),
            *map(subject.column, ("before", "now", "change")),
            subject.column("reading", 1.7, numeric=False),
        ),
        tuple(_change_row(subject, change) for change in shown),
        notes=tuple(subject.left_out("changes", shown, len(changes))),
    )


def _change_row(subject: Subject, change: MetricChange) -> Row:
    numbers = subject.formats[change.metric]
    merit = subject.evaluation.metrics[change.metric].merit
    reading = _noise(change)
    if change.beyond_noise:
        reading = "better" if merit(change.after) > merit(change.before) else "worse"
    difference = change.after - change.before
    return (
        Cell(subject.short[change.model]),
        Cell(subject.language.metric_name(change.metric)),
        Cell(numbers.value(change.before), sort=change.before),
        Cell(numbers.value(change.after), sort=change.after),
        Cell(numbers.difference(difference), sort=difference),
        Cell(subject.text(f"report.reading.{reading}"), style="fail" if reading == "worse" else ""),
    )


def _comings_and_goings(subject: Subject, history: History) -> Iterator[str]:
    language = subject.language
    lists = {
        "models_added": [shortened(name, NAME_LENGTH) for name in history.models_added],
        "models_removed": [shortened(name, NAME_LENGTH) for name in history.models_removed],
        "new_findings": [rule_title(rule, language) for rule in history.new_findings],
        "cleared_findings": [rule_title(rule, language) for rule in history.cleared_findings],
    }
    for key, names in lists.items():
        if names:
            yield subject.text(f"report.history.{key}", names=language.join(names, 6))
