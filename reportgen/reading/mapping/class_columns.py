"""Probabilities that come one to a class: in columns named after the classes, or in a vector."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from reportgen.errors import InputError, raise_all
from reportgen.manifest.problems import listed, quoted
from reportgen.manifest.settings import Evaluation
from reportgen.reading.frame import slot_name
from reportgen.reading.mapping.assignment import Assignment
from reportgen.reading.mapping.picks import Labels, Pick, loose_key
from reportgen.reading.mapping.traps import holds_fractions
from reportgen.reading.selection import Floats
from reportgen.reading.spelling import fold

CLASS = "{class}"
SUM_TOLERANCE = 0.02

_PROBABILITY_WORDS = "p prob proba probs probability probabilities yprob yproba predproba predprob"
_OUTPUT_WORDS = "pred prediction predictionscore score class"
_SURE = {word + end for word in _PROBABILITY_WORDS.split() for end in ("", "class")}
_POSSIBLE = {"", *_SURE, *_OUTPUT_WORDS.split()}
_CLASSES_TRIED = 5


def default_positive(evaluation: Evaluation, labels: Labels | None) -> str | None:
    if evaluation.positive is not None:
        return evaluation.positive
    return "1" if labels and labels.keys() <= {"0", "1", "-1"} else None


def patterns_for(name: str, columns: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Patterns such as `p_{class}` that take this class to one of the columns."""
    key = loose_key(name)
    spellings = {name.casefold(), key, {"1": "true", "0": "false"}.get(key, key), f"{key}.0"}
    for column in columns:
        for spelling in sorted(spellings):
            for at in sorted({column.casefold().find(spelling), column.casefold().rfind(spelling)}):
                before, after = column[:at], column[at + len(spelling) :]
                if at >= 0 and fold(before + after) in _POSSIBLE and before[-1:] != "-":
                    yield before + CLASS + after, column


def _is_sure(pattern: str) -> bool:
    return fold(pattern.replace(CLASS, "")) in _SURE


def _stacked(file: Assignment, columns: Sequence[str]) -> Floats | None:
    numbers = [file.selection.numbers(column) for column in columns]
    stack = [values for values in numbers if values is not None]
    return np.array(stack) if stack and len(stack) == len(columns) else None


def _in_range(values: Floats | None) -> bool:
    return values is not None and not np.any((values < 0) | (values > 1.000001))


def adds_to_one(values: Floats | None) -> bool:
    if values is None or not _in_range(values):
        return False
    misses = np.abs(values.sum(axis=0) - 1)
    return bool(np.sum(misses <= SUM_TOLERANCE) > np.sum(misses > SUM_TOLERANCE))


class ClassColumns:
    def __init__(self, file: Assignment, evaluation: Evaluation, labels: Labels | None) -> None:
        self._file = file
        self._evaluation = evaluation
        self._labels = labels

    def positive_column(self) -> str | None:
        """Such as H2O's `p1`, or tidymodels' `.pred_yes`."""
        file, positive = self._file, default_positive(self._evaluation, self._labels)
        for name in self._seen() if positive is None else [positive]:
            found = [
                column
                for pattern, column in patterns_for(name, file.free)
                if self._is_probability(pattern, column)
            ]
            if found and positive is None:
                raise self._which_is_positive()
            if len(set(found)) > 1:
                problem = f"each of {listed(found)} could be the probability. Say which, such as"
                raise file.ask(problem, "probability", found[0])
            if found:
                return found[0]
        return None

    def positive_slot(self, role: str, column: str) -> Pick:
        slots = self.slot_names(column, 2)
        positive = default_positive(self._evaluation, self._labels)
        if positive is None or loose_key(positive) not in map(loose_key, slots):
            raise self._which_is_positive()
        outputs = tuple(role if loose_key(slot) == loose_key(positive) else None for slot in slots)
        return Pick(role, column, outputs, is_vector=True)

    def probabilities(self) -> list[Pick]:
        file = self._file
        named = file.named.get("probabilities")
        if column := file.columns.get("probabilities"):
            return [self._vector(column)]
        if isinstance(named, Mapping):
            found = {name: file.find("probabilities", column) for name, column in named.items()}
            raise_all(
                file.absent("probabilities", named[name]) for name in found if not found[name]
            )
            by_class = {name: column for name, column in found.items() if column}
        elif isinstance(named, str):
            by_class = self._by_named_pattern(named)
        else:
            by_class = self._by_usual_pattern()
        return [
            Pick("probabilities", column, (slot_name("probabilities", name),))
            for name, column in by_class.items()
        ]

    def slot_names(self, column: str, width: int) -> tuple[str, ...]:
        """The classes that a vector's slots stand for."""
        file, classes = self._file, self._evaluation.classes
        if declared := file.selection.declared.slot_names.get(column):
            return declared
        if classes and len(classes) == width:
            return classes
        positions = tuple(map(str, range(width)))
        if not classes and self._slots_are_positions(column, positions):
            return positions
        raise file.unclear(
            f"the column {quoted(column)} holds {width} values a row, and does not say which "
            f"class each is for. List all {width} in that order, with `classes: [...]`."
        )

    def _slots_are_positions(self, column: str, positions: tuple[str, ...]) -> bool:
        """Labels 0, 1, 2... are the slots' own numbers, except that ML.NET numbers them anew."""
        labels, selection = self._labels, self._file.selection
        if labels is None or selection.dataset.first.format == "mlnet":
            return bool(labels and labels.are_positions)
        seen = labels.keys() if "0" in labels.keys() else labels.keys(every_row=True)  # noqa: SIM118
        if not seen <= set(positions) or ("0" not in seen and len(positions) > 2):
            return False
        prediction = self._file.columns.get("prediction")
        predicted = selection.numbers(prediction) if prediction else None
        if predicted is None or len(positions) == 2:
            return True
        slots = np.nan_to_num(selection.vectors(column, len(positions)))
        return bool(np.sum(slots.argmax(axis=0) == predicted) >= 0.8 * np.isfinite(predicted).sum())

    def _vector(self, column: str) -> Pick:
        width = self._file.selection.width(column)
        if width is None:
            raise self._file.unclear(
                f"the column {quoted(column)} holds one value a row, and `probabilities` needs one "
                f'for each class: a vector, a pattern such as "p_{CLASS}", or a map.'
            )
        names = tuple(slot_name("probabilities", name) for name in self.slot_names(column, width))
        return Pick("probabilities", column, names, is_vector=True)

    def _by_named_pattern(self, pattern: str) -> dict[str, str]:
        file = self._file
        if CLASS not in pattern:
            raise InputError(file.absent("probabilities", pattern))
        by_class = self._by_pattern(pattern)
        lacking = [name for name in self._evaluation.classes or () if name not in by_class]
        if lacking or not by_class:
            whose = f" for {listed(lacking)}" if lacking else ""
            raise file.unclear(
                f"has no column that fits the `probabilities` pattern {quoted(pattern)}{whose}. "
                f"Its columns are {listed(file.selection.names)}."
            )
        return by_class

    def _by_usual_pattern(self) -> dict[str, str]:
        file, found = self._file, {}
        tried = self._seen()[:_CLASSES_TRIED]
        patterns = (pattern for name in tried for pattern, _ in patterns_for(name, file.free))
        for pattern in dict.fromkeys(patterns):
            by_class = self._by_pattern(pattern)
            if len(by_class) > 1 and (_is_sure(pattern) or self._look_probable(by_class)):
                found[frozenset(by_class.values())] = pattern, by_class
        if len(found) > 1:
            fitting = [pattern for pattern, _ in found.values()]
            problem = f"each of {listed(fitting)} could give the probabilities. Say which, such as"
            raise file.ask(problem, "probabilities", fitting[0])
        return next((by_class for _, by_class in found.values()), {})

    def _by_pattern(self, pattern: str) -> dict[str, str]:
        """Columns by class, with each class spelt as the labels spell it."""
        fitting = self._file.matching_pattern(pattern, CLASS)
        known, unknown = _by_class(fitting, self._seen())
        if self._evaluation.classes or not unknown:
            return known
        if pattern == CLASS:
            # Every column fits, so those of rare classes have to be told from features.
            unknown = {
                name: column
                for name, column in unknown.items()
                if _in_range(self._file.selection.numbers(column))
            }
        if unknown and (pattern == CLASS or any(name not in fitting.values() for name in known)):
            fitting = {
                c: name for c, name in fitting.items() if c in {*known.values(), *unknown.values()}
            }
            known, unknown = _by_class(fitting, self._seen(every_row=True))
        if pattern == CLASS and adds_to_one(_stacked(self._file, list(known.values()))):
            return known
        every = known | unknown
        if pattern == CLASS and not adds_to_one(_stacked(self._file, list(every.values()))):
            return known
        position = {column: at for at, column in enumerate(fitting)}
        return dict(sorted(every.items(), key=lambda pair: position[pair[1]]))

    def _seen(self, *, every_row: bool = False) -> list[str]:
        if self._evaluation.classes:
            return list(self._evaluation.classes)
        seen = self._labels.classes(every_row=every_row) if self._labels else []
        if prediction := self._file.columns.get("prediction"):
            seen = [*seen, *self._file.selection.classes(prediction, every_row=every_row)]
        return list(dict.fromkeys(seen))

    def _is_probability(self, pattern: str, column: str) -> bool:
        """A name like `pred_1` is weak evidence, so the other class's column must bear it out."""
        if _is_sure(pattern):
            return self._file.selection.numbers(column) is not None
        pair, _ = _by_class(self._file.matching_pattern(pattern, CLASS), [*self._seen(), "0", "1"])
        if pattern.startswith(".pred_") and len(pair) == 1:
            return _in_range(self._file.selection.numbers(column))
        return self._look_probable(pair)

    def _look_probable(self, by_class: Mapping[str, str]) -> bool:
        """One-hot features add up to 1 as well, but hold no fractions."""
        values = _stacked(self._file, list(by_class.values()))
        return values is not None and adds_to_one(values) and holds_fractions(values)

    def _which_is_positive(self) -> InputError:
        return self._file.unclear(
            f"has probabilities by class, and the classes are {listed(self._seen())}. Say which "
            "one is the positive class, with `positive:`."
        )


def _by_class(
    fitting: Mapping[str, str], classes: Sequence[str]
) -> tuple[dict[str, str], dict[str, str]]:
    """The columns of these classes, and the other columns, each by its class."""
    exact = set(classes)
    loose = {loose_key(name): name for name in reversed(classes)}
    known: dict[str, str] = {}
    unknown: dict[str, str] = {}
    for column, text in fitting.items():
        name = text if text in exact else loose.get(loose_key(text))
        if name is None or (name != text and name in fitting.values()):
            unknown[text] = column
        else:
            known[name] = column
    return known, unknown
