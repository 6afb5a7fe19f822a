"""Jinja, sandboxed, with a team's own templates laid over ours."""

import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from jinja2 import (
    BaseLoader,
    Environment,
    StrictUndefined,
    Template,
    TemplateNotFound,
    TemplateSyntaxError,
)
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from reportgen.errors import InputError
from reportgen.manifest.settings import Manifest
from reportgen.render.names import printable
from reportgen.resources import TEMPLATES

PAGE = "report.html.j2"
STYLE = "style.css"
_OURS = "reportgen/"
_HEADING = re.compile(r'<h([23])\b[^>]*?\bid="([^"]+)"[^>]*>(.*?)</h\1>', re.DOTALL)


@dataclass(frozen=True)
class Heading:
    id: Markup
    title: str
    children: list["Heading"] = field(default_factory=list)


class _Loader(BaseLoader):
    """Names under `reportgen/` are ours; all others lie in the manifest's `templates` folder."""

    def __init__(self, theirs: Path | None) -> None:
        self._theirs = theirs

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        folder = TEMPLATES / "html" if template.startswith(_OURS) else self._theirs
        if folder is not None:
            path = (folder / template.removeprefix(_OURS)).resolve()
            if path.is_relative_to(folder.resolve()) and path.is_file():
                return path.read_text(encoding="utf-8-sig"), template, None
        raise TemplateNotFound(template, f"there is no file {template} in this folder")


def _environment(theirs: Path | None) -> Environment:
    environment = ImmutableSandboxedEnvironment(
        loader=_Loader(theirs),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.filters["headings"] = _headings
    return environment


@cache
def our_environment() -> Environment:
    """With every template compiled. A team's is made anew each time, as its files may change."""
    environment = _environment(None)
    for pattern in ("*.j2", "*.css"):
        for path in (TEMPLATES / "html").glob(pattern):
            environment.get_template(_OURS + path.name)
    return environment


def page_template(manifest: Manifest) -> Template:
    folder = _their_folder(manifest)
    environment = our_environment() if folder is None else _environment(folder)
    with blaming_templates(manifest):
        ours = environment.get_template(_OURS + PAGE)
        template = environment.select_template([PAGE, ours])
    # Jinja would pass over a misspelt block in silence.
    if unknown := sorted(template.blocks.keys() - ours.blocks.keys()):
        raise InputError(
            f"{manifest.templates}/{PAGE}: there is no block `{unknown[0]}`; "
            f"the blocks are {', '.join(sorted(ours.blocks))}."
        )
    return template


def their_style(environment: Environment) -> Markup:
    """Read as it is: to Jinja, the CSS `{#id` would open a comment."""
    assert environment.loader is not None
    try:
        return Markup(environment.loader.get_source(environment, STYLE)[0])
    except TemplateNotFound:
        return Markup()


def _their_folder(manifest: Manifest) -> Path | None:
    if manifest.templates is None:
        return None
    folder = manifest.folder / manifest.templates
    if not any((folder / name).is_file() for name in (PAGE, STYLE)):
        raise InputError(
            f"`templates`: {manifest.templates} is not a folder that holds {PAGE} or {STYLE}."
        )
    return folder


def _headings(markup: str) -> list[Heading]:
    """Taken from the rendered page, so that the contents follow a team's overrides."""
    outline: list[Heading] = []
    for level, anchor, title in _HEADING.findall(markup):
        heading = Heading(Markup(anchor), Markup(title).striptags())
        (outline[-1].children if level == "3" and outline else outline).append(heading)
    return outline


@contextmanager
def blaming_templates(manifest: Manifest) -> Iterator[None]:
    """Whatever a team's template does wrong is an input error, with its file and line."""
    try:
        yield
    except Exception as error:
        if manifest.templates is None or isinstance(error, InputError):
            raise
        raise InputError(f"{Path(manifest.templates, _place(error))}: {error}") from error


def _place(error: Exception) -> str:
    if isinstance(error, TemplateSyntaxError):
        return f"{error.filename}, line {error.lineno}"
    theirs = [
        f"{frame.filename}, line {frame.lineno}"
        for frame in traceback.extract_tb(error.__traceback__)
        if not Path(frame.filename).is_absolute() and not frame.filename.startswith((_OURS, "<"))
    ]
    return theirs[-1] if theirs else ""
