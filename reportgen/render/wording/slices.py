"""What a slice is called."""

from reportgen.render import digits
from reportgen.render.language import Language
from reportgen.results.metrics import SliceResult


def slice_name(one: SliceResult, language: Language) -> str:
    return language.text("report.slice.name", column=one.column, value=slice_value(one, language))


def slice_value(one: SliceResult, language: Language) -> str:
    if one.kind in ("missing", "other"):
        return language.text(f"report.slice.{one.kind}")
    return one.value if one.bounds is None else band_name(one.bounds, language)


def band_name(bounds: tuple[float, float], language: Language) -> str:
    least, greatest = bounds
    if least == greatest:
        return language.exact(least)
    decimals = min(max(map(digits.decimals_typed, bounds)), digits.decimals_for(greatest - least))
    low, high = (language.number(bound, decimals, short_of=()) for bound in bounds)
    return language.text("report.range", low=low, high=high)
