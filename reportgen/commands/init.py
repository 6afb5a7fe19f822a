"""`reportgen init`."""

import shlex
from collections.abc import Sequence
from pathlib import Path

from reportgen.errors import InputError
from reportgen.render.names import printable
from reportgen.roles import TaskName
from reportgen.starter import draft_manifest


def write_manifest(files: Sequence[Path], task: TaskName | None, out: Path) -> None:
    draft = draft_manifest(files, task, out.parent)
    out.parent.mkdir(parents=True, exist_ok=True)
    try:
        with out.open("x", encoding="utf-8") as manifest:
            manifest.write(draft.text)
    except FileExistsError as error:
        raise InputError(f"{out}: exists already; name another file with --out.") from error
    print(f"Wrote {out}.")
    if draft.questions:
        print("The files cannot tell this, so answer it where the manifest marks it:")
    for question in draft.questions:
        print(f"  {printable(question)}")
    print(f"Next: reportgen build {shlex.quote(str(out))}")
