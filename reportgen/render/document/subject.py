"""One evaluation, with what every section needs in order to write about it."""

from collections.abc import Iterable, Iterator, Sequence

from reportgen.render.document.parts import Cell, Column
from reportgen.render.estimates import NO_VALUE, MetricFormat
from reportgen.render.language import Language
from reportgen.render.names import model_names
from reportgen.results import standing
from reportgen.results.judgements import Comparison
from reportgen.results.metrics import MetricValue, ModelResult
from reportgen.results.report import EvaluationResult

_CAVEAT_MARKS = {"heavy_tails": "*", "few_cases": "†", "sampled": "§"}
_MOST_ROWS_FOR_WHOLE_PERCENTAGES = 100


class Subject:
    def __init__(self, evaluation: EvaluationResult, language: Language, confidence: float) -> None:
        self.evaluation = evaluation
        self.language = language
        self.confidence = confidence
        self.level = language.percent(confidence)
        self.text = language.text
        self.primary = evaluation.primary_metric
        self.primary_name = language.metric_name(self.primary, inline=True)
        self.short = model_names(evaluation)
        self.formats = {
            metric: MetricFormat.of(evaluation, metric, language) for metric in evaluation.metrics
        }
        self.ranking = standing.ranked(evaluation)
        # The model that is examined where there is room for only one.
        self.focus = evaluation.model(evaluation.verdict.best or self.ranking[0].name)
        self._passed_over = _passed_over(evaluation)
        few = evaluation.rows <= _MOST_ROWS_FOR_WHOLE_PERCENTAGES
        self.percent_decimals = 0 if few else None

    def leading(self, most: int) -> tuple[ModelResult, ...]:
        return standing.leading(self.evaluation, most)

    def best_at(self, metric: str) -> set[str]:
        """The models to mark: none where the values do not compare or are all equal."""
        merits = standing.merits(self.evaluation, metric)
        if not self.evaluation.metrics[metric].ranked or len(set(merits.values())) < 2:
            return set()
        merits = {name: merit for name, merit in merits.items() if name not in self._passed_over}
        top = max(merits.values(), default=None)
        return {name for name, merit in merits.items() if merit == top}

    def bold_key(self, metrics: Iterable[str], usual: str | None = None) -> Iterator[str]:
        """What bold means. `usual` is said where it is simply the best of all the models."""
        marked = [bool(self.best_at(metric)) for metric in metrics]
        if any(marked) and self._passed_over:
            yield self.text("report.leaderboard.best_eligible")
        elif any(marked) and usual:
            yield self.text(usual if all(marked) else "report.leaderboard.best_where_ranked")

    def prices(self, metrics: Iterable[str]) -> Iterator[str]:
        """A note for a table that shows the cost."""
        costs = self.evaluation.settings.get("costs")
        if "cost" in metrics and isinstance(costs, tuple):
            positive, negative = map(self.language.exact, costs)
            yield self.text("report.metrics.prices", positive=positive, negative=negative)

    def is_clear(self, comparison: Comparison) -> bool:
        return comparison.is_clear(self.confidence)

    def estimate_cell(self, metric: str, estimate: MetricValue | None, style: str = "") -> Cell:
        if estimate is None or estimate.value is None:
            return Cell(NO_VALUE, style="quiet")
        numbers = self.formats[metric]
        text, detail = numbers.value(estimate.value), numbers.interval(estimate)
        mark = _CAVEAT_MARKS.get(estimate.caveat or "", "")
        return Cell(
            text, f"{mark}\N{NO-BREAK SPACE}{detail}".strip(), sort=estimate.value, style=style
        )

    def model_cell(self, model: ModelResult, metric: str) -> Cell:
        style = "best" if model.name in self.best_at(metric) else ""
        return self.estimate_cell(metric, model.metrics[metric], style)

    def reference_cell(self, metric: str, estimate: MetricValue | None) -> Cell:
        """The naive reference is a yardstick, so it goes without its interval."""
        value = estimate.value if estimate else None
        return Cell(self.formats[metric].roughly(value), style="quiet")

    def count_cell(self, count: int) -> Cell:
        return Cell(self.language.number(count), sort=count)

    def share_cell(self, share: float | None) -> Cell:
        if share is None:
            return Cell(NO_VALUE, style="quiet")
        return Cell(self.language.number(share, 3, short_of=(0, 1)), sort=share)

    def column(self, key: str, width: float = 1, *, numeric: bool = True) -> Column:
        return Column(self.text(f"report.columns.{key}"), width, numeric)

    def model_column(self, model: ModelResult) -> Column:
        is_baseline = model.name == self.evaluation.baseline
        detail = self.text("report.tags.baseline") if is_baseline else ""
        return Column(self.short[model.name], detail=detail, least=10.5)

    def caveats(self, estimates: Iterable[MetricValue | None]) -> Iterator[str]:
        """A note for each mark that these estimates carry."""
        used = {one.caveat for one in estimates if one is not None and one.value is not None}
        for caveat, mark in _CAVEAT_MARKS.items():
            if caveat in used:
                yield f"{mark}\N{NO-BREAK SPACE}{self.text(f'reasons.caveats.{caveat}')}"

    def left_out(self, what: str, shown: Sequence[object], total: int) -> Iterator[str]:
        """Says what a capped table leaves to results.json, if anything."""
        if len(shown) < total:
            yield self.text(f"report.left.{what}", count=total - len(shown))


def _passed_over(evaluation: EvaluationResult) -> set[str]:
    """The ruled-out and the suspect models, as far as that leaves any to choose from."""
    names = {model.name for model in evaluation.models}
    ruled_out = {exclusion.model for exclusion in evaluation.verdict.excluded}
    # A critical finding that does not rule a model out puts it under suspicion.
    suspect = names & {one.model for one in evaluation.findings if one.severity == "critical"}
    return next((group for group in (ruled_out | suspect, ruled_out) if names - group), set())
