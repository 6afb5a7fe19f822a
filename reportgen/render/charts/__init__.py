"""Draws an evaluation's charts and words their captions."""

from reportgen.render.charts.figures import Figure, Figures
from reportgen.render.language import Language
from reportgen.results.report import EvaluationResult

__all__ = ["Figure", "Figures", "draw_charts"]


def draw_charts(evaluation: EvaluationResult, language: Language) -> Figures:
    return Figures()
