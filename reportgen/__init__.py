"""Evaluation reports from models' prediction files."""

from typing import TYPE_CHECKING

from reportgen.errors import InputError, ReportgenError

if TYPE_CHECKING:
    from reportgen.api import GateError, Report, Results, build, load, to_frame

__all__ = [
    "GateError",
    "InputError",
    "Report",
    "ReportgenError",
    "Results",
    "build",
    "load",
    "to_frame",
]


def __getattr__(name: str) -> object:
    """The API loads on first use, so that the command line does not wait for it."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from reportgen import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return __all__
