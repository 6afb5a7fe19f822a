"""The aggregates behind each chart."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Chart:
    id: str
