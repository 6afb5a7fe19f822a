"""Opening everything that an evaluation reads, and making sure that no role goes unplayed."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from reportgen.errors import InputError, raise_all
from reportgen.manifest.problems import quoted, suggest
from reportgen.manifest.settings import Evaluation, Model, Source
from reportgen.reading.dataset import Dataset
from reportgen.reading.frame import SLICE, Inputs, slot_name
from reportgen.reading.mapping import plan
from reportgen.reading.mapping.assignment import Assignment
from reportgen.reading.mapping.names import header_words
from reportgen.reading.mapping.picks import Labels, Pick
from reportgen.reading.selection import Selection
from reportgen.reading.spelling import matching
from reportgen.reading.table_input import SharedReading, TableInput
from reportgen.roles import OUTPUT_ROLES, TASK_ROLES

_Value = TypeVar("_Value")
_PAIRING_ROLES = ("id", "query", "user", "item")


@dataclass(frozen=True)
class _Planned:
    file: Assignment
    picks: Sequence[Pick]
    labels: Labels | None

    def has(self, *roles: str) -> bool:
        return any(pick.role in roles for pick in self.picks)


def open_inputs(evaluation: Evaluation, folder: Path) -> Inputs:
    opener = _Opener(evaluation, folder)
    steps = [partial(opener.assign_model, model) for model in evaluation.models]
    if evaluation.truth:
        steps.insert(0, partial(opener.assign_truth, evaluation.truth))
    files = _all(steps)
    labels = next(filter(None, (plan.labels_of(file, evaluation) for file in files)), None)
    planned = _all(
        partial(opener.plan, file, labels, is_truth=bool(evaluation.truth) and file is files[0])
        for file in files
    )
    raise_all(_unplayed_roles(evaluation, planned))
    training = _all(partial(opener.plan_training, model) for model in evaluation.models)
    tested = [opener.input(one) for one in planned]
    return Inputs(
        truth=tested.pop(0) if evaluation.truth else None,
        models=tuple(tested),
        training=tuple(opener.input(one) if one else None for one in training),
    )


def _all(steps: Iterable[Callable[[], _Value]]) -> list[_Value]:
    """Takes every step, so that one error tells of all the files' problems."""
    values, errors = [], []
    for step in steps:
        try:
            values.append(step())
        except InputError as error:
            errors.append(error)
    if len({error.problems for error in errors}) == 1:
        raise errors[0]
    raise_all(problem for error in errors for problem in error.problems)
    return values


class _Opener:
    """Opens each file once, however many models it holds."""

    def __init__(self, evaluation: Evaluation, folder: Path) -> None:
        self._evaluation = evaluation
        self._folder = folder
        self._expected = header_words([evaluation.task], _named_columns(evaluation))
        self._datasets: dict[object, Dataset] = {}
        self._shared: dict[Dataset, SharedReading] = {}

    def assign_truth(self, source: Source) -> Assignment:
        selection, evaluation = Selection(self._dataset(source), {}), self._evaluation
        # A name that only the models give serves the truth too, if it has such a column.
        lent = {
            role: name
            for model in reversed(evaluation.models)
            for role, name in model.columns.items()
            if isinstance(name, str) and matching(name, selection.names)
        }
        return plan.assign_truth(selection, evaluation.task, {**lent, **evaluation.columns})

    def assign_model(self, model: Model) -> Assignment:
        selection = Selection(self._dataset(model.predictions), model.where)
        selection.check_where()
        has_truth = self._evaluation.truth is not None
        return plan.assign_model(
            selection, self._evaluation.task, model.columns, has_truth=has_truth
        )

    def plan(self, file: Assignment, labels: Labels | None, *, is_truth: bool) -> _Planned:
        evaluation = self._evaluation
        labels = plan.labels_of(file, evaluation) or labels
        slices = plan.plan_slices(file, evaluation.slices)
        if is_truth:
            return _Planned(file, [*plan.plan_truth(file, evaluation), *slices], labels)
        return _Planned(file, [*plan.plan_model(file, evaluation, labels), *slices], labels)

    def plan_training(self, model: Model) -> _Planned | None:
        if model.train_predictions is None:
            return None
        evaluation, dataset = self._evaluation, self._dataset(model.train_predictions)
        where = {
            name: value for name, value in model.where.items() if matching(name, dataset.names)
        }
        selection = Selection(dataset, where)
        selection.check_where()
        file = plan.assign_model(selection, evaluation.task, model.columns, has_truth=False)
        labels = plan.labels_of(file, evaluation)
        planned = _Planned(file, plan.plan_model(file, evaluation, labels), labels)
        needs = TASK_ROLES[evaluation.task].needs
        raise_all(plan.lacking(file, roles) for roles in needs if not planned.has(*roles))
        return planned

    def input(self, planned: _Planned) -> TableInput:
        selection = planned.file.selection
        shared = self._shared.setdefault(selection.dataset, SharedReading(selection.dataset))
        return TableInput(selection, self._evaluation.task, planned.picks, planned.labels, shared)

    def _dataset(self, source: Source) -> Dataset:
        key = (source.path, source.read, id(source.table))
        if key not in self._datasets:
            self._datasets[key] = Dataset(source, self._folder, self._expected)
        return self._datasets[key]


def _named_columns(evaluation: Evaluation) -> Iterator[str]:
    yield from evaluation.slices
    for model in evaluation.models:
        yield from model.where
        for named in model.columns.values():
            if isinstance(named, str):
                yield named
            else:
                yield from named.values() if isinstance(named, Mapping) else named


def _unplayed_roles(evaluation: Evaluation, planned: Sequence[_Planned]) -> Iterator[str]:
    """Each model needs outputs of its own. What describes the cases may be in any one file."""
    models = planned[1:] if evaluation.truth else planned
    for roles in TASK_ROLES[evaluation.task].needs:
        if roles[0] in OUTPUT_ROLES:
            yield from (plan.lacking(one.file, roles) for one in models if not one.has(*roles))
        elif not any(one.has(*roles) for one in planned):
            yield plan.lacking(planned[0].file, roles)
    for one in planned:
        for role, named in one.file.named.items():
            if role in OUTPUT_ROLES or one.has(role):
                continue
            if role in _PAIRING_ROLES or not any(other.has(role) for other in planned):
                yield one.file.absent(role, named if isinstance(named, str) else next(iter(named)))
    sliced = {name for one in planned for pick in one.picks for name in pick.outputs}
    columns = dict.fromkeys(name for one in planned for name in one.file.selection.names)
    files = ", ".join(dict.fromkeys(one.file.selection.name for one in planned))
    for name in evaluation.slices:
        if slot_name(SLICE, name) not in sliced:
            yield f"{files}: no column {quoted(name)} for `slices`. {suggest(name, columns)}"
