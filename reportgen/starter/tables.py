"""The given files, sorted into the truth and the models."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from reportgen.errors import InputError
from reportgen.manifest.settings import ReadOptions, Source
from reportgen.reading.dataset import Dataset
from reportgen.reading.formats.header import NoHeaderError
from reportgen.reading.mapping import names
from reportgen.reading.selection import Selection
from reportgen.reading.spelling import fold, is_unnamed
from reportgen.roles import OUTPUT_ROLES, TASK_ROLES

_TRUTH_NAME = re.compile(r"truth|gold|qrel|label|y_?test|y_?true|answer|solution|actual", re.I)
_TEST_NAME = re.compile(r"(test|val|valid|validation|holdout|dev)([-_ ]?(data|set|df))?\.", re.I)
_OUTPUT_FILE = re.compile(r"(?<![a-z])(preds?(?![a-z])|predict|probs?(?![a-z])|proba|submi)", re.I)
_OUTPUT_NAME = re.compile(r"pred|prob|score|logit|hat$|cluster|^p_?\d|^p_|^est$", re.I)
_KEY_NAME = re.compile(r"(^|[\W_])(?i:id|key|index)$|[a-z]I([Dd]|ndex)$|^\.row$")
_MODEL_COLUMNS = ("model", "modelname", "modelid", "algorithm", "wflowid")
_FILLER = re.compile(r"(^|[-_. ])(predictions?|preds?|scored|output|results)(?=$|[-_. ])", re.I)
_SUFFIXES = re.compile(r"(\.[a-z][a-z0-9]{1,7}){1,2}$", re.I)
_MOST_MODELS_IN_A_FILE = 30


@dataclass(frozen=True)
class Table:
    """A file, or one model's share of it."""

    name: str
    path: str
    """Relative to the manifest."""
    selection: Selection
    given_names: tuple[str, ...] = ()
    """Made up for a file with no header."""
    columns: dict[str, str] = field(default_factory=dict)


def open_tables(files: Sequence[Path], folder: Path) -> tuple[Table | None, list[Table]]:
    """The truth, if one of the files is that, and the models."""
    files = list(dict.fromkeys(files))
    if not files:
        raise InputError("Name at least one prediction file.")
    tables = [
        _open(file, name, folder, may_be_truth=len(files) > 1)
        for file, name in zip(files, _model_names(files), strict=True)
    ]
    truth = _find_truth(tables)
    return truth, [one for table in tables if table is not truth for one in _by_model(table)]


def is_key_name(column: str) -> bool:
    return bool(_KEY_NAME.search(column)) or is_unnamed(column)


def looks_like_output(column: str) -> bool:
    return bool(_OUTPUT_NAME.search(column)) or _is_known_output(column)


def _is_known_output(column: str) -> bool:
    return any(
        found
        for task in TASK_ROLES
        for role in OUTPUT_ROLES
        for found in names.candidates(task, role, [column])
    )


def _open(file: Path, name: str, folder: Path, *, may_be_truth: bool) -> Table:
    def select(given: tuple[str, ...]) -> Selection:
        source = Source(path=str(file), read=ReadOptions(names=given or None))
        return Selection(Dataset(source, Path(), names.header_words(TASK_ROLES)), {})

    given: tuple[str, ...] = ()
    is_truth = may_be_truth and _TRUTH_NAME.search(file.name) and not _OUTPUT_FILE.search(file.name)
    lone = ("label",) if is_truth else ("prediction",)
    try:
        selection = select(())
        if len(selection.names) == 1 and selection.names[0] in selection.classes(*selection.names):
            given = lone
    except NoHeaderError as error:
        given = {1: lone, 2: ("label", "prediction"), 3: ("id", "label", "prediction")}.get(
            error.width, ()
        )
        if not given:
            raise
    if given:
        selection = select(given)
    return Table(name, Path(os.path.relpath(file, folder)).as_posix(), selection, given)


def _find_truth(tables: Sequence[Table]) -> Table | None:
    if len(tables) == 1:
        return None
    possible = [one for one in tables if not _OUTPUT_FILE.search(Path(one.path).name)]
    tested = [one for one in possible if _TEST_NAME.match(Path(one.path).name)]
    silent = [one for one in possible if _has_no_output(one, is_test_set=one in tested)]
    if len(silent) == 1 and any(one.selection.names != silent[0].selection.names for one in tables):
        return silent[0]
    found = [one for one in silent or possible if _TRUTH_NAME.search(Path(one.path).name)]
    if not found:
        found = [
            one
            for one in tested or possible
            if one in silent
            and not any(_has_own_labels(other) for other in tables if other is not one)
        ]
    return found[0] if len(found) == 1 else None


def _has_no_output(table: Table, *, is_test_set: bool) -> bool:
    """A test set's features may have names such as `credit_score`."""
    is_output = _is_known_output if is_test_set else looks_like_output
    return not any(map(is_output, table.selection.names))


def _has_own_labels(table: Table) -> bool:
    """A submission's one column holds predictions, whatever it is called."""
    columns = [name for name in table.selection.names if not is_key_name(name)]
    return len(columns) > 1 and any(names.candidates("regression", "label", columns))


def _by_model(table: Table) -> list[Table]:
    """A long table holds several models, told apart by a column."""
    selection = table.selection
    for column in (name for name in selection.names if fold(name) in _MODEL_COLUMNS):
        values = selection.classes(column, every_row=True)
        if 1 < len(values) <= _MOST_MODELS_IN_A_FILE:
            return [
                replace(
                    table,
                    name=value,
                    selection=Selection(selection.dataset, {column: value}),
                    columns={},
                )
                for value in values
            ]
    return [table]


def _model_names(files: Sequence[Path]) -> list[str]:
    """The shortest part of their paths that tells the files apart."""
    paths = [file.absolute() for file in files]
    stems = [_SUFFIXES.sub("", path.name) for path in paths]
    choices = (
        [_FILLER.sub("", stem).strip("-_. ") for stem in stems],
        stems,
        [path.parent.name for path in paths],
        [path.name for path in paths],
    )
    distinct = (one for one in choices if all(one) and len(set(one)) == len(one))
    return next(distinct, [str(file) for file in files])
