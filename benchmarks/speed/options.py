"""What the command line sets."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Options:
    words: Sequence[str]
    folder: Path
    scale: float
    repeats: int
    limit: float
    only_reportgen: bool

    def wants(self, name: str) -> bool:
        return not self.words or any(word.lower() in name.lower() for word in self.words)
