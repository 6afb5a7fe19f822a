"""What every chart of an evaluation shares: its words and its models' looks."""

from collections.abc import Hashable, Iterable, Mapping, Sequence

from reportgen.render.charts.amounts import amount
from reportgen.render.charts.canvas import Canvas
from reportgen.render.charts.lettering import one_line, told_apart
from reportgen.render.figures import Figure
from reportgen.render.language import Language
from reportgen.render.names import NAME_LENGTH, short_names
from reportgen.render.style import model_style
from reportgen.results.charts import Remark

_MOST_NAMES = 3


class Context:
    def __init__(self, models: Sequence[str], language: Language) -> None:
        self.language = language
        self.styles = {name: model_style(position) for position, name in enumerate(models)}
        self._short_models = short_names(models, NAME_LENGTH)

    def word(self, key: str, /, **values: object) -> str:
        return self.language.text(f"charts.{key}", **values)

    def quantity(self, name: str) -> str:
        """An axis's or a line's name: one of the charts' own, else a metric's."""
        if self.language.has(f"charts.quantities.{name}"):
            return self.word(f"quantities.{name}")
        return self.language.metric_name(name)

    def names(self, names: Iterable[str]) -> str:
        """A list for a sentence. A model's short name is the same in every caption."""
        listed = list(names)
        short = short_names(listed, NAME_LENGTH) | self._short_models
        return self.language.join((short[name] for name in listed), _MOST_NAMES)

    def fitted(self, model: str, room: float) -> str:
        """A model's name in so many points, still unlike that of any other."""
        return told_apart([model, *self.styles], room)[0]

    def left_out(self, shown: int) -> list[str]:
        """A sentence on the models that a chart does not show, if there are any."""
        total = len(self.styles)
        return [self.word("any.models_left_out", shown=shown, total=total)] if shown < total else []

    def coinciding(self, lines: Mapping[str, Hashable]) -> list[str]:
        """A sentence on each set of models whose lines are the same, so that only one shows."""
        alike: dict[Hashable, list[str]] = {}
        for model, line in lines.items():
            alike.setdefault(line, []).append(model)
        shared = (models for models in alike.values() if len(models) > 1)
        return [self.word("any.coincide", models=self.names(models)) for models in shared]

    def sentence(self, chart_id: str, remark: Remark) -> str:
        """The remark in the chart's own words, or else in those that any chart may use."""
        own = self.language.has(f"charts.{chart_id}.{remark.id}")
        # Counts are integers, and stay whole.
        amounts = {key: n for key, n in remark.numbers.items() if isinstance(n, float)}
        written = {key: amount(n, amounts.values(), self.language) for key, n in amounts.items()}
        return self.word(
            f"{chart_id if own else 'any'}.{remark.id}",
            **{key: self.names(names) for key, names in remark.names.items()},
            **{key: self.language.percent(share) for key, share in remark.shares.items()},
            **(remark.numbers | written),
        )

    def figure(
        self, chart_id: str, canvas: Canvas, sentences: Sequence[str], **values: object
    ) -> Figure:
        """The first sentence is the finding, so it ends the alt text too."""
        alt = one_line(f"{self.word(f'{chart_id}.alt', **values)} {sentences[0]}")
        title = one_line(self.word(f"{chart_id}.title", **values))
        return Figure(
            chart_id, canvas.svg(alt), title, one_line(" ".join(sentences)), alt, canvas.is_wide
        )
