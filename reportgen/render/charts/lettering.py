"""How wide text is in the report's font, and how to make labels fit."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from matplotlib.ft2font import FT2Font, LoadFlags

from reportgen.render.names import printable, short_names, shortened
from reportgen.render.style import FONT_FILES

SIZE = 7.5
REGULAR, BOLD = 400, 600
_FALLBACK_EMS, _WIDE_FALLBACK_EMS = 0.75, 1.0
_NARROWEST_EMS = 0.25
_LEAST_CHARACTERS = 3
_NOT_XML = {0xFFFE: "\\ufffe", 0xFFFF: "\\uffff"}


@cache
def _font(weight: int) -> FT2Font:
    return FT2Font(str(FONT_FILES[weight]))


@cache
def _ems(character: str, weight: int) -> float:
    font = _font(weight)
    if font.get_char_index(ord(character)):
        return font.load_char(ord(character), LoadFlags.NO_SCALE).horiAdvance / font.units_per_EM
    # Some system font will draw it, so allow for a broad one.
    wide = unicodedata.east_asian_width(character) in "WF"
    return _WIDE_FALLBACK_EMS if wide else _FALLBACK_EMS


def width_of(text: str, size: float = SIZE, weight: int = REGULAR) -> float:
    return size * sum(_ems(character, weight) for character in text)


def widest(texts: Sequence[str], size: float = SIZE, weight: int = REGULAR) -> float:
    return max((width_of(text, size, weight) for text in texts), default=0)


def one_line(text: str) -> str:
    """Printable, and without the two code points that XML forbids besides control characters."""
    return re.sub("[ \t\n]+", " ", printable(text).translate(_NOT_XML)).strip()


def told_apart(labels: Sequence[str], room: float, weight: int = REGULAR) -> list[str]:
    """The labels, shortened as little as it takes to fit, in a way that keeps them distinct."""
    labels = [one_line(label) for label in labels]
    most = int(room / (SIZE * _NARROWEST_EMS))
    while True:
        forms = short_names(labels, max(most, _LEAST_CHARACTERS))
        most = min(most, max(map(len, forms.values()), default=0))
        short = [shortened(forms[label], max(most, _LEAST_CHARACTERS)) for label in labels]
        if widest(short, SIZE, weight) <= room or most <= _LEAST_CHARACTERS:
            return short
        most -= 1 + most // 20
