"""Settings that are each valid, but make no sense together."""

from collections.abc import Iterable, Iterator

from reportgen.labels import class_key
from reportgen.manifest.defaults import BOUNDS
from reportgen.manifest.problems import listed, quoted, suggest
from reportgen.manifest.settings import Evaluation, Gate, OwnRule

Fault = tuple[tuple[str | int, ...], str]
"""The path to a typed key, and what is wrong there."""


def evaluation_faults(
    evaluation: Evaluation, faulty: set[str], *, has_history: bool
) -> Iterator[Fault]:
    """`faulty` keys were typed but not understood, so nothing is concluded from their absence."""
    names = [model.name for model in evaluation.models]
    if not names and "models" not in faulty:
        yield ("models",), "`models` is empty. List one as {name: ..., predictions: ...}."
    for index, text in repeated_names(names, "model"):
        yield ("models", index, "name"), text
    if names and evaluation.baseline not in (None, *names):
        yield ("baseline",), _no_such_model("baseline", str(evaluation.baseline), names)
    yield from _class_faults(evaluation)
    for index, gate in enumerate(evaluation.gates):
        yield from under(("gates", index), _shape_faults(gate, has_history=has_history))
        if names and "baseline" not in faulty:
            yield from under(("gates", index), _model_faults(gate, names, evaluation.baseline))


def under(parent: tuple[str | int, ...], faults: Iterable[Fault]) -> Iterator[Fault]:
    return (((*parent, *path), text) for path, text in faults)


def repeated_names(names: Iterable[str], thing: str) -> Iterator[tuple[int, str]]:
    seen = set()
    for index, name in enumerate(names):
        if name.strip() in seen:
            yield index, f"another {thing} has the `name` {quoted(name)}. Give each its own."
        seen.add(name.strip())


def crossed_bounds(bounded: Gate | OwnRule) -> Iterator[Fault]:
    if bounded.min is not None and bounded.max is not None and bounded.min > bounded.max:
        yield ("min",), f"`min` ({bounded.min:g}) is above `max` ({bounded.max:g}). Swap them."


def _no_such_model(key: str, name: str, names: list[str]) -> str:
    return f"`{key}` names {quoted(name)}, which is not one of the models. {suggest(name, names)}"


def _class_faults(evaluation: Evaluation) -> Iterator[Fault]:
    positive, classes = evaluation.positive, evaluation.classes
    if positive and classes and class_key(positive) not in map(class_key, classes):
        text = f"`positive` is {quoted(positive)}, which is not in `classes`: {listed(classes)}."
        yield ("positive",), text
    costs = evaluation.costs
    if costs and costs.false_positive == costs.false_negative == 0:
        yield ("costs",), "both `costs` are 0, so no model could cost more than another. Raise one."


def _shape_faults(gate: Gate, *, has_history: bool) -> Iterator[Fault]:
    typed = gate.model_fields_set
    if gate.findings:
        for key in sorted(typed - {"findings", "models"}):
            yield (key,), f"`{key}` does not go with `findings`. Write two gates."
        return
    if gate.metric is None or typed.isdisjoint(BOUNDS):
        yield (), "a gate needs a `metric` with `min`, `max` or `max_drop`, or else `findings`."
    yield from crossed_bounds(gate)
    for key, needed in (("against", "max_drop"), ("min_rows", "slice")):
        if key in typed and needed not in typed:
            yield (key,), f"`{key}` has no effect without `{needed}`. Add that, or remove `{key}`."
    if gate.confident and gate.beyond_noise:
        yield (), "`confident` and `beyond_noise` judge opposite ends of the interval. Keep one."
    if gate.against == "previous" and not has_history:
        yield ("against",), "`against: previous` needs earlier runs. Add `history: FOLDER`."


def _model_faults(gate: Gate, names: list[str], baseline: str | None) -> Iterator[Fault]:
    for index, name in enumerate(gate.models or ()):
        if name not in names:
            yield ("models", index), _no_such_model("models", name, names)
    against_baseline = gate.max_drop is not None and gate.against == "baseline"
    if against_baseline and baseline is None:
        remedy = "Set `baseline`, or `against: previous` with `history`."
        yield ("max_drop",), f"`max_drop` has nothing to compare with. {remedy}"
    # The baseline never sets the exit status, so such a gate could never fail a run.
    if set(gate.models or names) == {baseline}:
        remedy = "Give it another model to judge, or remove `baseline`."
        yield (), f"this gate judges no model, as {quoted(str(baseline))} is the baseline. {remedy}"
