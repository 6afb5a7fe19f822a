"""Which labels are the positive class of a binary or anomaly task."""

from reportgen.errors import InputError
from reportgen.labels import class_key
from reportgen.rows.classes import Classes, by_frequency, check_are_classes, label_file, listed
from reportgen.rows.layout import Layout
from reportgen.rows.survey import Survey


def _key(spelling: str) -> str:
    return class_key(spelling).casefold()


def _above_zero(survey: Survey) -> Classes | None:
    """ML.NET's reading, if every label is a number."""
    spellings = survey.labels.keys() | {s for counts in survey.predicted for s in counts}
    try:
        return Classes(("≤ 0", "> 0"), {s: int(float(class_key(s)) > 0) for s in spellings})
    except ValueError:
        return None


def _positive_key(layout: Layout, spellings: dict[str, str]) -> str:
    evaluation, found = layout.evaluation, listed(spellings.values())
    if len(spellings) > 2:
        raise InputError(
            f"{label_file(layout)}: the task has two classes, but the labels are {found}. Mend the "
            "odd ones, use `task: multiclass`, or name another `label` in `columns`."
        )
    if evaluation.positive is not None:
        if len(spellings) == 2 and _key(evaluation.positive) not in spellings:
            raise InputError(
                f"{label_file(layout)}: `positive` is {evaluation.positive!r}, but the labels are "
                f"{found}. Set `positive` to one of them."
            )
        return _key(evaluation.positive)
    if spellings.keys() <= {"0", "1"} or (
        evaluation.task == "binary" and spellings.keys() <= {"-1", "1"}
    ):
        return "1"
    raise InputError(
        f"{label_file(layout)}: the labels are {found}, and which is the positive class cannot be "
        f"told. Set it in the manifest, as in `positive: {list(spellings.values())[-1][:60]}`."
    )


def find_two_classes(layout: Layout, survey: Survey) -> Classes:
    """The negative class is 0, and the positive 1."""
    evaluation = layout.evaluation
    spellings: dict[str, str] = {}
    for spelling in by_frequency(survey.labels):
        spellings.setdefault(
            _key(spelling), class_key(spelling) if spelling[-1:] == "0" else spelling
        )
    by_sign = evaluation.convention == "mlnet" and evaluation.positive is None
    if by_sign and not spellings.keys() <= {"0", "1"} and (classes := _above_zero(survey)):
        return classes
    check_are_classes(layout, survey)
    positive = _positive_key(layout, spellings)
    spellings.setdefault(positive, evaluation.positive or positive)
    codes = {spelling: int(_key(spelling) == positive) for spelling in survey.labels}
    for source, predicted in zip(layout.inputs.models, survey.predicted, strict=True):
        for spelling in predicted:
            if len(spellings) == 2 and _key(spelling) not in spellings:
                raise InputError(
                    f"{source.name}, column {source.columns['prediction'][0]!r}: the prediction "
                    f"{spelling[:60]!r} is not one of the labels ({listed(spellings.values())}). "
                    "If the column is a probability or a score, say so in `columns`, as in "
                    "`columns: {probability: NAME}`; otherwise spell the classes alike."
                )
            spellings.setdefault(_key(spelling), spelling)
            codes[spelling] = int(_key(spelling) == positive)
    name = spellings.pop(positive)
    return Classes(
        (next(iter(spellings.values()), "0" if positive == "1" else f"¬ {name}"), name), codes
    )
