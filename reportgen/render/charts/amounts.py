"""Measured amounts in captions and labels, with millions as short as the tables write them."""

from collections.abc import Collection

from reportgen.render import digits
from reportgen.render.language import Language


def amount(value: float, beside: Collection[float], language: Language) -> str:
    """In three digits, or as many more as tell it from the amounts `beside` it; past six, whole."""
    if abs(value) >= digits.MILLION:
        for significant in range(digits.SIGNIFICANT, 2 * digits.SIGNIFICANT + 1):
            short = _short(value, significant, language)
            if all(_short(one, significant, language) != short for one in beside if one != value):
                return short
    return language.number(value)


def _short(value: float, significant: int, language: Language) -> str:
    write = language.scientific if abs(value) >= digits.BILLION else language.millions
    return write(value, significant)
