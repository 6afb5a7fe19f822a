"""From files to the settings of a first manifest."""

import datetime
import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from reportgen.errors import InputError
from reportgen.manifest.loader import load_manifest
from reportgen.manifest.problems import listed, quoted
from reportgen.manifest.settings import Evaluation, Source
from reportgen.reading.inputs import open_inputs
from reportgen.reading.mapping.assignment import Assignment
from reportgen.roles import OUTPUT_ROLES, TaskName
from reportgen.starter.columns import (
    ColumnGuesser,
    feature_columns,
    is_renumbered,
    shared_id,
    slice_columns,
)
from reportgen.starter.positive import guess_positive, needs_positive, usual_positive
from reportgen.starter.tables import Table, open_tables
from reportgen.starter.task import guess_task
from reportgen.starter.yaml_text import manifest_text


@dataclass(frozen=True)
class Draft:
    text: str
    questions: tuple[str, ...]
    """What the files could not tell. Each is marked in the text too."""


def draft_manifest(files: Sequence[Path], task: TaskName | None, folder: Path) -> Draft:
    """`folder` is where the manifest will be, which its paths start from."""
    truth, models = open_tables(files, folder)
    questions: dict[str, list[str]] = {}
    if task is None:
        task, rival = guess_task(models[0].selection, truth.selection if truth else None)
        if rival:
            questions["task"] = [f"Is the task {task}? It could be {rival}."]
    settings: dict[str, Any] = {"task": task}
    source = Source(path=truth.path) if truth else None
    guesser = ColumnGuesser(
        Evaluation.model_construct(name=task, task=task, models=(), truth=source),
        models[0].selection,
    )
    assigned = [guesser.assign(truth, is_truth=True)] if truth else []
    first = guesser.assign(models[0])
    if task in ("binary", "anomaly") and guesser.labels and needs_positive(first, guesser.labels):
        settings["positive"] = guess_positive(first, guesser.labels)
        classes = guesser.labels.classes(every_row=True)
        if settings["positive"] is None:
            settings["positive"] = usual_positive(classes)
            questions["positive"] = [_ask_for_positive(task, classes)]
        tried = {"positive": settings["positive"] or classes[0]}
        guesser.evaluation = guesser.evaluation.model_copy(update=tried)
    models = [found for table in models for found in guesser.find_outputs(table)]
    assigned += [guesser.assign(table) for table in models]
    common = _case_columns(assigned, task)
    if "id" in common and is_renumbered(assigned, common["id"]):
        guesser.questions.append(
            "Are the files' rows in the same order? If their index columns pair them instead, "
            f"add `id: {quoted(common.pop('id'))}` to `columns`."
        )
    settings |= _sources(truth, models, common)
    questions["columns"] = [*dict.fromkeys(guesser.questions), *_ask_for_names(truth, models)]
    if not any(questions.values()):
        questions["columns"] = _problems(settings, folder)
    is_mlnet = first.selection.dataset.first.format == "mlnet"
    text = manifest_text(settings, questions, slice_columns(assigned[0]), is_mlnet=is_mlnet)
    return Draft(text, tuple(question for asked in questions.values() for question in asked))


def _ask_for_positive(task: TaskName, classes: Sequence[str]) -> str:
    if task == "anomaly":
        return (
            f"Which of {listed(classes)} marks an anomaly? Write it after `positive:`. If low "
            "scores mean anomalous, as in scikit-learn, add `score_direction: lower`."
        )
    return (
        f"Which of {listed(classes)} is the positive class, the one that a probability or score "
        "stands for? It goes after `positive:`."
    )


def _ask_for_names(truth: Table | None, models: Sequence[Table]) -> list[str]:
    return [
        f"{table.path} has no header. Are its columns {listed(table.given_names)}? If not, "
        "change `names`."
        for table in (truth, *models)
        if table and len(table.given_names) > 1
    ]


def _case_columns(files: Sequence[Assignment], task: TaskName) -> dict[str, Any]:
    found = {
        "id": shared_id(files, task),
        "features": feature_columns(files[0]) if task == "clustering" else None,
    }
    if isinstance(found["features"], list) and found["id"] in found["features"]:
        found["features"].remove(found["id"])
    return {role: name for role, name in found.items() if name}


def _sources(
    truth: Table | None, models: Sequence[Table], common: dict[str, Any]
) -> dict[str, Any]:
    """`truth`, `columns` and `models`, with what all the models share said once."""
    if truth:
        common = common | truth.columns
    for role, name in models[0].columns.items():
        is_shared = all(table.columns.get(role) == name for table in models)
        if is_shared and (role in OUTPUT_ROLES or role not in common):
            common[role] = name
    uses = Counter(table.name for table in models)
    entries = [
        {
            "name": table.name if uses[table.name] == 1 else f"{table.name} ({table.path})",
            "predictions": _source(table),
            "where": table.selection.where,
            "columns": {
                role: one for role, one in table.columns.items() if common.get(role) != one
            },
        }
        for table in models
    ]
    listing = [{key: value for key, value in entry.items() if value} for entry in entries]
    settings = {"truth": _source(truth) if truth else None, "columns": common, "models": listing}
    return {key: value for key, value in settings.items() if value}


def _source(table: Table) -> str | dict[str, Any]:
    if table.given_names:
        return {"path": table.path, "read": {"names": list(table.given_names)}}
    return table.path


def _problems(settings: dict[str, Any], folder: Path) -> list[str]:
    """What `build` would still say on opening the files."""
    try:
        # The folder may not exist yet, and `..` leads nowhere from such a one.
        moved = _from_folder(settings, folder)
        manifest = load_manifest(moved, date=datetime.date.today(), folder=Path())
        open_inputs(manifest.evaluations[0], manifest.folder)
    except InputError as error:
        return list(error.problems[:1])
    return []


def _from_folder(value: Any, folder: Path, key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _from_folder(inner, folder, name) for name, inner in value.items()}
    if isinstance(value, list):
        return [_from_folder(inner, folder) for inner in value]
    return os.path.normpath(folder / value) if key in ("truth", "predictions", "path") else value
