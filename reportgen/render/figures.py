"""Charts as the report's pages receive them."""

from dataclasses import dataclass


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
