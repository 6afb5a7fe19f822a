"""Which models a chart shows, and what its caption says of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import isclose
from typing import Literal

from reportgen.results.charts import Remark
from reportgen.results.metrics import ModelResult
from reportgen.results.standing import first_few
from reportgen.stats.tally import View

_ALL_UP_TO = 6
_FEW = 4
_LEVEL = 5e-4


@dataclass(frozen=True)
class Measured:
    result: ModelResult
    total: View
    """The sum of the task's tallies."""

    @property
    def extra(self) -> View:
        """The sum of the charts' own."""
        return self.total["charts"]

    @property
    def name(self) -> str:
        return self.result.name


@dataclass(frozen=True)
class Cast:
    """An evaluation's models, the leading one first."""

    shown: Sequence[Measured]
    baseline: str | None
    notes: tuple[Remark, ...] = ()
    """Says who is not shown."""

    @property
    def lead(self) -> Measured:
        return self.shown[0]

    def having(self, able: Callable[[Measured], object], all_up_to: int = _ALL_UP_TO) -> "Cast":
        """Those that a chart can show: all while they are few, else the best and the baseline."""
        shown = [model for model in self.shown if able(model)]
        notes = []
        if len(shown) > all_up_to:
            few = first_few([model.name for model in shown], _FEW, self.baseline)
            shown = [model for model in shown if model.name in few]
            counts = {"shown": len(shown), "total": len(self.shown)}
            notes.append(Remark("some_models", numbers={**counts}))
        elif lacking := tuple(model.name for model in self.shown if not able(model)):
            notes.append(Remark("lacking", {"models": lacking}))
        return replace(self, shown=shown, notes=tuple(notes))

    def few(self, all_up_to: int = _ALL_UP_TO) -> "Cast":
        return self.having(lambda _: True, all_up_to)


def leaders(
    remark: Remark,
    values: Mapping[str, float],
    kind: Literal["shares", "numbers"] = "shares",
    better: Literal["higher", "lower"] = "higher",
) -> Remark:
    """The remark, naming the `best` model and the `next` that differs, at `high` and `low`."""
    best, *rest = sorted(values, key=values.__getitem__, reverse=better == "higher")
    behind = [name for name in rest if not isclose(values[name], values[best], rel_tol=_LEVEL)]
    form = "range" if behind else "level" if rest else "one"
    second = behind[0] if behind else best
    figures = {"shares": dict(remark.shares), "numbers": dict(remark.numbers)}
    figures[kind] |= {"high": float(values[best]), "low": float(values[second])}
    return Remark(f"{remark.id}_{form}", {"best": (best,), "next": (second,)}, **figures)


def about(model: Measured, **names: str) -> dict[str, tuple[str, ...]]:
    """The names in a remark on one model."""
    return {key: (name,) for key, name in {"model": model.name, **names}.items()}


def only_if(condition: object, remark: Remark) -> tuple[Remark, ...]:
    return (remark,) if condition else ()
