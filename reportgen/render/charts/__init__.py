"""Draws an evaluation's charts and words their captions."""

from reportgen.render.charts.canvas import WIDE, Canvas
from reportgen.render.charts.context import Context
from reportgen.render.charts.differences import draw_differences
from reportgen.render.charts.slices import draw_slices
from reportgen.render.charts.tiling import draw_tiled
from reportgen.render.charts.trend import draw_trend
from reportgen.render.charts.wins import draw_wins
from reportgen.render.figures import Figures
from reportgen.render.language import Language
from reportgen.render.style import in_order_of_looks
from reportgen.results.report import EvaluationResult


def draw_charts(evaluation: EvaluationResult, language: Language, confidence: float) -> Figures:
    context = Context(in_order_of_looks(evaluation), language)
    wins = draw_wins(Canvas(WIDE), evaluation, context)
    return Figures(
        differences=draw_differences(Canvas(WIDE), evaluation, context, confidence),
        task=(*draw_tiled(evaluation.charts, context), *([wins] if wins else [])),
        slices=draw_slices(Canvas(WIDE), evaluation, context, confidence),
        trend=draw_trend(Canvas(WIDE), evaluation, context, confidence),
    )
