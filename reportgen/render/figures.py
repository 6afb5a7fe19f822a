"""Charts as the report's pages receive them."""

from dataclasses import dataclass

from reportgen.render.language import Language
from reportgen.results.report import Results


@dataclass(frozen=True)
class Figure:
    id: str
    svg: str
    """An `<svg>` element at its printed size, to be placed inline: it has no ids and no styles,
    and takes the page's font."""
    title: str
    caption: str
    alt: str
    wide: bool
    """The full text width, or half of it."""


@dataclass(frozen=True)
class Figures:
    differences: Figure | None = None
    """For page 1."""
    task: tuple[Figure, ...] = ()
    """In reading order, with half-width figures in pairs."""
    slices: Figure | None = None
    trend: Figure | None = None


def figures_of(results: Results, language_code: str, locale: str | None) -> list[Figures]:
    """By evaluation. Only the process that runs this loads matplotlib."""
    from reportgen.render.charts import draw_charts

    language, confidence = Language(language_code, locale), results.provenance.confidence
    return [draw_charts(evaluation, language, confidence) for evaluation in results.evaluations]
