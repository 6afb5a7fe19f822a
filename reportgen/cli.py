"""Options and exit status. Each command imports what it needs, so that `--help` is instant."""

import sys
import traceback
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from reportgen.errors import InputError, ReportgenError
from reportgen.output.formats import DEFAULT_FORMATS, FILE_NAMES
from reportgen.roles import TaskName

GATE_FAILED, WRONG_INPUT, OTHER_FAILURE = 1, 2, 3

app = typer.Typer(
    help="Evaluation reports, in HTML and PDF, from models' prediction files.",
    epilog="Exit status: 0 done; 1 a gate failed; 2 the manifest, an input or the call is wrong; "
    "3 anything else.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

ManifestPath = Annotated[Path, typer.Argument(metavar="MANIFEST", help="The manifest's file.")]
Formats = Annotated[
    str, typer.Option("--format", metavar="LIST", help=f"Any of {','.join(FILE_NAMES)}.")
]
LanguageCode = Annotated[str | None, typer.Option(metavar="CODE", help="en or es.")]
Date = Annotated[
    str | None,
    typer.Option(metavar="YYYY-MM-DD", help="The day for {date} and history; today unless given."),
]
Quiet = Annotated[bool, typer.Option("--quiet", "-q", help="Print only errors and failed gates.")]


def main() -> None:
    from reportgen.commands.process import tuned_process

    with tuned_process():
        app(prog_name="reportgen")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"reportgen {version('ml-reportgen')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


@app.command()
def build(
    manifest: ManifestPath,
    out: Annotated[
        str, typer.Option(metavar="DIR", help="Where to write; may hold {date} and ${NAME}.")
    ] = "report",
    formats: Formats = DEFAULT_FORMATS,
    language: LanguageCode = None,
    date: Date = None,
    quiet: Quiet = False,
) -> None:
    """Build the report, and print the leaderboard and verdict."""
    with _exit_status(quiet=quiet):
        from reportgen.commands.build import build_report

        passed = build_report(manifest, out, formats, language, date, quiet=quiet)
    raise typer.Exit(0 if passed else GATE_FAILED)


@app.command()
def check(manifest: ManifestPath, date: Date = None) -> None:
    """Show how the inputs are read, and every problem; write nothing."""
    with _exit_status():
        from reportgen.commands.check import check_manifest

        check_manifest(manifest, date)


@app.command()
def init(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Prediction files.")],
    task: Annotated[TaskName | None, typer.Option(help="Worked out unless given.")] = None,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The manifest to write.")] = Path(
        "manifest.yaml"
    ),
) -> None:
    """Write a commented manifest for these prediction files."""
    with _exit_status():
        from reportgen.commands.init import write_manifest

        write_manifest(files, task, out)


@app.command()
def demo(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]")] = Path("reportgen-demo"),
    formats: Formats = DEFAULT_FORMATS,
    language: LanguageCode = None,
) -> None:
    """Copy the sample data and manifests to a folder, and build them."""
    with _exit_status():
        from reportgen.commands.build import build_samples

        build_samples(folder, formats, language)


@app.command()
def explain(
    name: Annotated[str | None, typer.Argument(metavar="[NAME]", help="A metric or rule.")] = None,
    language: LanguageCode = None,
) -> None:
    """List the metrics and rules, or explain one."""
    with _exit_status():
        from reportgen.reference.explain import explain
        from reportgen.render.language import Language

        text = explain(name, Language(language or "en"))
    print(text)


@app.command()
def schema() -> None:
    """Print the manifest's JSON Schema, for editors."""
    with _exit_status():
        import json

        from reportgen.manifest.schema import json_schema

        text = json.dumps(json_schema(), indent=2)
    print(text)


@contextmanager
def _exit_status(*, quiet: bool = False) -> Iterator[None]:
    """Python's own status for a crash is 1, which here must mean a failed gate and nothing else."""
    with warnings.catch_warnings(record=True) as caught:
        try:
            yield
            sys.stdout.flush()
        except Exception as error:
            _complain(error)
            status = WRONG_INPUT if isinstance(error, InputError) else OTHER_FAILURE
            raise typer.Exit(status) from error
        finally:
            for message in dict.fromkeys(() if quiet else (str(w.message) for w in caught)):
                _say("Warning", message)


def _complain(error: Exception) -> None:
    if isinstance(error, InputError):
        for problem in error.problems:
            _say("Error", problem)
    elif isinstance(error, MemoryError):
        _say("Error", "Out of memory. `engine: dask` works through large inputs in parts.")
    elif isinstance(error, ReportgenError | OSError):
        _say("Error", str(error))
    else:
        traceback.print_exception(error)
        _say("Error", "This is a fault in reportgen. Please report it, with the lines above.")


def _say(kind: str, message: str) -> None:
    from reportgen.render.names import printable

    print(f"{kind}:", "\n".join(map(printable, message.split("\n"))), file=sys.stderr)
