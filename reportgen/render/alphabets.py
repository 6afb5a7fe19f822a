"""What some writing systems need of a layout."""

import unicodedata


def reads_leftward(text: str) -> bool:
    return any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)


def needs_shaping(text: str) -> bool:
    """Whether its letters join, stack or run from right to left."""
    return not text.isascii() and (
        reads_leftward(text) or any(unicodedata.category(letter)[0] == "M" for letter in text)
    )
