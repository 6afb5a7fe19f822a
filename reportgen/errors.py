"""The failures that callers tell apart."""

from collections.abc import Iterable


class ReportgenError(Exception):
    """A run could not finish, for a reason that its message explains (exit status 3)."""


class InputError(ReportgenError):
    """The manifest, an input or the call is wrong (exit status 2).

    Each problem names the file, the place, what was found and the setting that mends it.
    """

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(self.problems)


def raise_all(problems: Iterable[str]) -> None:
    """Raise one error for all the problems, if there are any."""
    if distinct := tuple(dict.fromkeys(problems)):
        raise InputError(*distinct)
