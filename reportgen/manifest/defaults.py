"""Handing settings down: from the top to evaluations, and from there to models and files."""

from reportgen.manifest.settings import Evaluation, Gate, Model, ReadOptions, Source
from reportgen.manifest.tree import Entries

BOUNDS = ("min", "max", "max_drop")


def inherit(own: Entries, top: Entries) -> Entries:
    merged = own.over(top)
    for key in ("columns", "read"):
        if isinstance(own.get(key), Entries) and isinstance(top.get(key), Entries):
            merged[key] = own[key].over(top[key])
    return merged


def hand_down(evaluation: Evaluation, typed_models: list[Entries]) -> Evaluation:
    models = zip(evaluation.models, typed_models, strict=True)
    gated_columns = [gate.slice for gate in evaluation.gates if gate.slice is not None]
    return evaluation.model_copy(
        update={
            "models": tuple(_model(model, typed, evaluation) for model, typed in models),
            "truth": _source(evaluation.truth, evaluation.read),
            "slices": tuple(dict.fromkeys([*evaluation.slices, *gated_columns])),
            "gates": tuple(single for gate in evaluation.gates for single in _one_per_bound(gate)),
        }
    )


def _model(model: Model, typed: Entries, evaluation: Evaluation) -> Model:
    """What the model typed wins even when it was left empty, which is how it drops a default."""
    own_roles = typed.get("columns") or ()
    columns = {role: name for role, name in evaluation.columns.items() if role not in own_roles}
    read = _read(model.read, evaluation.read)
    plain = [key for key in ("threshold", "score_direction") if key not in typed]
    return model.model_copy(
        update={
            **{key: getattr(evaluation, key) for key in plain},
            "columns": columns | model.columns,
            "read": read,
            "predictions": _source(model.predictions, read),
            "train_predictions": _source(model.train_predictions, read),
        }
    )


def _source(source: Source | None, default: ReadOptions) -> Source | None:
    return source and source.model_copy(update={"read": _read(source.read, default)})


def _read(own: ReadOptions, default: ReadOptions) -> ReadOptions:
    return default.model_copy(update={key: value for key, value in own if value is not None})


def _one_per_bound(gate: Gate) -> list[Gate]:
    bounds = [bound for bound in BOUNDS if getattr(gate, bound) is not None]
    singles = []
    for kept in bounds:
        others: dict[str, str | None] = {bound: None for bound in bounds if bound != kept}
        if kept != "max_drop":
            others["against"] = "baseline"
        singles.append(gate.model_copy(update=others))
    return singles or [gate]
