"""`{date}` and `${NAME}` in paths."""

import datetime
import os
import re
from pathlib import PureWindowsPath

from reportgen.errors import InputError
from reportgen.manifest.problems import quoted

_PLACEHOLDER = re.compile(r"\$\{(\w+)\}|\{date(?::([^{}]+))?\}")
# Pasted passwords hold unescaped slashes and at signs; so may a path, after the host.
_URL = re.compile(r"([\w+]+://)(?:[^/@:]*:[^@]*@)?(?:[^/?]*@)?([^?]*)")


def fill(text: str, date: datetime.date) -> str:
    """The path to open. A variable's value is taken as it is, never searched for placeholders."""
    return _PLACEHOLDER.sub(
        lambda found: _variable(found[1], text) if found[1] else _day(found[2], date), text
    )


def fill_date(text: str, date: datetime.date) -> str:
    """The path with its variables still named, since their values may be secrets."""
    return _PLACEHOLDER.sub(lambda found: found[0] if found[1] else _day(found[2], date), text)


def fit_to_publish(path: str) -> str:
    """A URL without its credentials and query; of an absolute path, the last part alone."""
    if url := _URL.match(path.rpartition("::")[2]):
        return PureWindowsPath(url[2]).name if url[1] == "file://" else url[1] + url[2]
    either_style = PureWindowsPath(path)  # Windows paths take both kinds of slash.
    return either_style.name if either_style.root else path


def _day(layout: str | None, date: datetime.date) -> str:
    return date.strftime(layout) if layout else date.isoformat()


def _variable(name: str, text: str) -> str:
    # An empty value would quietly turn "${DATA}/a.csv" into "/a.csv".
    if value := os.environ.get(name):
        return value
    raise InputError(
        f"{quoted(text)} needs the environment variable {name}, which is not set or is empty. "
        "Set it, or write the path out."
    )
