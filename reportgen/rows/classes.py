"""Which classes there are, and which of them each spelling names."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from reportgen.errors import InputError
from reportgen.labels import class_key
from reportgen.rows.layout import Layout
from reportgen.rows.slicing import natural_order
from reportgen.rows.survey import Survey

MOST_CLASSES = 25_000
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?")
_ENOUGH_TO_TELL = 20


@dataclass(frozen=True)
class Classes:
    names: tuple[str, ...]
    codes: dict[str, int]
    """The place in `names` of every spelling in the data."""

    def code(self, spelling: str) -> int:
        """0 for a spelling that only rows left out have."""
        return self.codes.get(spelling, 0)

    def rows(self, counts: Counter[str]) -> dict[str, int]:
        rows = dict.fromkeys(self.names, 0)
        for spelling, count in counts.items():
            rows[self.names[self.codes[spelling]]] += count
        return rows


def listed(names: Iterable[str], most: int = 6) -> str:
    shown = [repr(name[:60]) for name in names]
    return ", ".join(shown[:most]) + (
        f" and {len(shown) - most:,} more" if len(shown) > most else ""
    )


def label_file(layout: Layout) -> str:
    source = next(source for source in layout.sources if "label" in source.columns)
    return f"{source.name}, column {source.columns['label'][0]!r}"


def by_frequency(counts: Counter[str]) -> list[str]:
    return sorted(counts, key=lambda spelling: (-counts[spelling], spelling))


def _name(spelling: str) -> str:
    return class_key(spelling) if _NUMBER.fullmatch(spelling) else spelling


def gather(*vocabularies: Sequence[str]) -> Classes:
    """Number the classes in order of appearance.

    Within one vocabulary `a` and `A` are two classes. A later vocabulary's `A` is an earlier `a`,
    unless it has an `a` of its own.
    """
    names: list[str] = []
    by_key: dict[str, int] = {}
    codes: dict[str, int] = {}
    for vocabulary in vocabularies:
        keys = {spelling: class_key(spelling) for spelling in vocabulary}
        unclaimed = by_key.keys() - keys.values()
        near = {key.casefold(): code for key, code in by_key.items() if key in unclaimed}
        for spelling, key in keys.items():
            if key not in by_key:
                by_key[key] = near.get(key.casefold(), len(names))
            if by_key[key] == len(names):
                names.append(_name(spelling))
            codes[spelling] = by_key[key]
    return Classes(tuple(names), codes)


def in_natural_order(classes: Classes) -> Classes:
    order = sorted(range(len(classes.names)), key=lambda code: natural_order(classes.names[code]))
    place = {code: index for index, code in enumerate(order)}
    names = tuple(classes.names[code] for code in order)
    return Classes(names, {spelling: place[code] for spelling, code in classes.codes.items()})


def _fractions(counts: Counter[str]) -> int:
    return sum(1 for s in counts if _NUMBER.fullmatch(s) and not float(s).is_integer())


def check_are_classes(layout: Layout, survey: Survey) -> None:
    """Tell measurements and ids from classes, before anything is sized by their number."""
    found = len(survey.labels)
    if layout.evaluation.classes or found <= _ENOUGH_TO_TELL:
        return
    sample = listed(list(survey.labels)[:4])
    seen = f"{label_file(layout)}: the {survey.rows:,} labels take {found:,} values ({sample}...)"
    confirm = "If they are classes, list them in `classes`."
    if found > survey.rows / 10 and _fractions(survey.labels) > found / 2:
        raise InputError(f"{seen}, which look like measurements: use `task: regression`. {confirm}")
    if found > 0.9 * survey.rows or found > MOST_CLASSES:
        raise InputError(
            f"{seen}, which look like ids or measurements (the limit is {MOST_CLASSES:,} classes). "
            "Name the true class with `columns: {label: NAME}`, or use `task: regression`. "
            + confirm
        )


def find_classes(layout: Layout, survey: Survey) -> Classes:
    """The classes of a multiclass task: those listed, else all that the files name."""
    check_are_classes(layout, survey)
    given = layout.evaluation.classes or ()
    vocabularies = [given, by_frequency(survey.labels)]
    for model, predicted in enumerate(survey.predicted):
        _check_predictions(layout, model, survey, gather(*vocabularies[:2]))
        vocabularies += [survey.slots(model, "probabilities"), by_frequency(predicted)]
    classes = gather(*vocabularies)
    if not given:
        return in_natural_order(classes)
    if unlisted := classes.names[len(gather(given).names) :]:
        raise InputError(
            f"{label_file(layout)}, or the predictions: `classes` does not list "
            f"{listed(unlisted)}. Add every class to `classes`, or remove the setting."
        )
    return classes


def _check_predictions(layout: Layout, model: int, survey: Survey, known: Classes) -> None:
    predicted, source = survey.predicted[model], layout.inputs.models[model]
    keys = {class_key(name).casefold() for name in known.names}
    strangers = [s for s in predicted if class_key(s).casefold() not in keys]
    one_off = len(known.names) == 1 or survey.rows < _ENOUGH_TO_TELL
    too_many = len(strangers) > MOST_CLASSES or _fractions(Counter(strangers)) > _ENOUGH_TO_TELL
    if too_many or (strangers and len(strangers) == len(predicted) and not one_off):
        raise InputError(
            f"{source.name}, column {source.columns['prediction'][0]!r}: the predictions "
            f"({listed(strangers[:4])}) are not among the labels ({listed(known.names)}). Name the "
            "predicted class with `columns: {prediction: NAME}`, or spell both alike. If they are "
            "measurements, use `task: regression`."
        )
