"""A YAML file, or a dict, to checked settings."""

import datetime
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from reportgen.manifest import limits
from reportgen.manifest.applicability import keep_applicable
from reportgen.manifest.consistency import Fault, evaluation_faults, repeated_names
from reportgen.manifest.defaults import hand_down, inherit
from reportgen.manifest.problems import Problems
from reportgen.manifest.settings import Evaluation, Manifest, Model, ReportSettings
from reportgen.manifest.tree import TOO_LARGE, Entries, Items, PythonReader, locate, size_of
from reportgen.manifest.validation import validate
from reportgen.manifest.values import Context, known_entries
from reportgen.manifest.vocabulary import KEYS_THAT_ADD_METRICS, metric_faults, report_faults
from reportgen.manifest.yaml_reader import read_yaml
from reportgen.roles import TASK_ROLES, TaskName


def load_manifest(
    source: Path | str | Mapping[str, Any], *, date: datetime.date, folder: Path | None = None
) -> Manifest:
    """Raises one InputError with every problem found.

    Relative paths start from `folder`, else from the file's folder or, for a dict, the current one.
    """
    if isinstance(source, Mapping):
        file_name, home, problems = None, Path(), Problems("manifest")
        tree = PythonReader(problems).read(source)
    else:
        file_name, home, problems = Path(source).name, Path(source).parent, Problems(str(source))
        tree = read_yaml(Path(source), problems)
    if not isinstance(tree, Entries):
        problems.stop(
            None,
            "not a manifest, which has keys such as `task` and `models`. "
            "`reportgen init FILE...` writes one for prediction files.",
        )
    report, evaluations = _settings(tree, Context(date, problems))
    problems.raise_any()
    return Manifest.model_construct(
        **dict(report),
        evaluations=evaluations,
        folder=(folder or home).absolute(),
        file_name=file_name,
    )


def _settings(tree: Entries, context: Context) -> tuple[ReportSettings, tuple[Evaluation, ...]]:
    problems = context.problems
    report_keys, evaluation_keys = ReportSettings.typed_keys(), Evaluation.typed_keys()
    top = known_entries(tree, [*report_keys, *evaluation_keys, "evaluations"], problems)
    report = _report(top.only(report_keys), context)
    typed = _typed_evaluations(top.only([*evaluation_keys, "evaluations"]), problems)
    has_history = top.get("history") is not None
    loaded = [_evaluation(entries, context, has_history=has_history) for entries in typed]
    evaluations = tuple(filter(None, loaded)) if all(loaded) else ()
    _tell(report_faults(report, evaluations), top, problems)
    return report, evaluations


def _tell(faults: Iterable[Fault], typed: Entries, problems: Problems) -> None:
    for path, text in faults:
        problems.add(locate(typed, *path), text)


def _report(typed: Entries, context: Context) -> ReportSettings:
    if typed.get("accent", "") is None and isinstance(typed.places["accent"], int):
        context.problems.add(
            typed.places["accent"], '`accent` is empty, as # starts a comment. Quote it: "#0b5394".'
        )
    return validate(ReportSettings, typed, context)[0] or ReportSettings()


def _typed_evaluations(top: Entries, problems: Problems) -> list[Entries]:
    """Each evaluation's keys, with the defaults that its task can use."""
    if top.get("evaluations") is None:
        lone = _with_defaults(top.without(["evaluations"]), Entries(), problems)
        lone.place = None
        return [_named_after_task(lone)]
    if "name" in top:
        problems.add(top.places["name"], "`name` goes on each of `evaluations`. Use `title` here.")
    defaults = top.without(["evaluations", "name"])
    listed = _listed_evaluations(top, problems)
    if size_of(defaults) * len(listed) > limits.SIZE:
        problems.stop(None, f"{TOO_LARGE} Share fewer defaults among `evaluations`.")
    typed = [
        _with_defaults(known_entries(own, Evaluation.typed_keys(), problems), defaults, problems)
        for own in listed
    ]
    if len(typed) == 1:
        return [_named_after_task(typed[0])]
    named = [entries for entries in typed if isinstance(entries.get("name"), str)]
    for index, text in repeated_names((entries["name"] for entries in named), "evaluation"):
        problems.add(named[index].places["name"], text)
    return typed


def _listed_evaluations(top: Entries, problems: Problems) -> list[Entries]:
    listed, place = _as_list(top["evaluations"]), top.places["evaluations"]
    if len(listed) > limits.EVALUATIONS:
        problems.stop(place, f"`evaluations` is past the limit of {limits.EVALUATIONS} entries.")
    if not listed or not all(isinstance(entry, Entries) for entry in listed):
        problems.stop(place, "`evaluations` should list {name: ..., task: ..., models: ...}.")
    return listed


def _as_list(typed: object) -> list[Any]:
    return typed if isinstance(typed, Items) else [typed]


def _named_after_task(typed: Entries) -> Entries:
    """History is kept by name, so the name must not follow a title that changes from run to run."""
    if typed.get("name") is None:
        typed.put("name", _task(typed) or "evaluation", typed.place)
    return typed


def _task(typed: Entries) -> TaskName | None:
    task = typed.get("task")
    return next((name for name in TASK_ROLES if isinstance(task, str) and name == task), None)


def _with_defaults(own: Entries, defaults: Entries, problems: Problems) -> Entries:
    task = _task(own.over(defaults))
    if task is None:
        return inherit(own, defaults)
    return inherit(
        _for_task(own, task, problems, own=True), _for_task(defaults, task, problems, own=False)
    )


def _for_task(typed: Entries, task: TaskName, problems: Problems, *, own: bool) -> Entries:
    kept = keep_applicable(typed, task, problems, own=own)
    if kept.get("models") is None:
        return kept
    models = Items()
    for index, model in enumerate(_as_list(typed["models"])):
        if isinstance(model, Entries) and index < limits.MODELS:
            known = known_entries(model, Model.typed_keys(), problems)
            model = keep_applicable(known, task, problems, own=own)
        models.put(model, locate(typed, "models", index))
    kept["models"] = models
    return kept


def _evaluation(typed: Entries, context: Context, *, has_history: bool) -> Evaluation | None:
    evaluation, faulty = validate(Evaluation, typed, context)
    if evaluation is None:
        return None
    _tell(evaluation_faults(evaluation, faulty, has_history=has_history), typed, context.problems)
    if faulty.isdisjoint(KEYS_THAT_ADD_METRICS):
        _tell(metric_faults(evaluation), typed, context.problems)
    return None if faulty else hand_down(evaluation, typed["models"])
