"""Column widths for paper, where fitting a table to its content is too slow."""

import re
from collections.abc import Iterable, Sequence

_CHARACTER, _PADDING = 0.98, 1.6
"""As percentages of the text's width."""
_MOST_FOR_A_WORD = 24
_LINE_BREAKS = re.compile(r"[ \n]|(?<=[-–])(?=\D)")


def least_percentage(texts: Iterable[str]) -> float:
    """What a column needs so that its longest word is not broken."""
    longest = max(len(word) for text in texts for word in _LINE_BREAKS.split(text))
    return min(_PADDING + _CHARACTER * longest, _MOST_FOR_A_WORD)


def one_line_percentage(texts: Iterable[str]) -> float:
    """What a column needs so that nothing in it wraps."""
    return 2 * _PADDING + _CHARACTER * max(map(len, texts))


def shared_out(wishes: Sequence[float], needs: Sequence[float]) -> tuple[float, ...]:
    """Percentages in proportion to the wishes, moved as far towards the needs as there is room."""
    shares = [100 * wish / sum(wishes) for wish in wishes]
    lacks = [max(need - share, 0) for need, share in zip(needs, shares, strict=True)]
    spares = [max(share - need, 0) for need, share in zip(needs, shares, strict=True)]
    if moved := min(sum(lacks), sum(spares)):
        shares = [
            share + moved * (lack / sum(lacks) - spare / sum(spares))
            for share, lack, spare in zip(shares, lacks, spares, strict=True)
        ]
    return tuple(round(share, 1) for share in shares)
