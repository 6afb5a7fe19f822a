"""Each peer's own virtual environment."""

import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from benchmarks.speed.processes import PROGRAMS, Command
from reportgen.roles import TaskName


@dataclass(frozen=True)
class Peer:
    name: str
    package: str
    """The one whose version is reported."""
    requirements: tuple[str, ...]
    program: str

    def python(self, folder: Path) -> Path:
        """Installed, with its bytecode compiled, when first asked for."""
        home = folder / "peers" / self.name.lower()
        python, receipt = home / "bin" / "python", home / "requirements.txt"
        wanted = "\n".join(self.requirements)
        if not receipt.exists() or receipt.read_text() != wanted:
            create = ["venv", "--allow-existing", "--python", sys.executable, str(home)]
            install = ["pip", "install", "--compile-bytecode", "--python", str(python)]
            for arguments in (create, [*install, *self.requirements]):
                subprocess.run(["uv", "--no-config", "--quiet", *arguments], check=True)
            receipt.write_text(wanted)
        return python

    def command(self, folder: Path, task: TaskName, manifest: Path) -> Command:
        files = sorted(manifest.parent.glob("model-*.csv"))
        return [self.python(folder), PROGRAMS / self.program, task, *files]

    def version(self, folder: Path) -> str:
        ask = f"from importlib.metadata import version; print(version({self.package!r}))"
        found = subprocess.check_output([self.python(folder), "-c", ask], text=True)
        return f"{self.package} {found.strip()}"


SKORE = Peer("skore", "skore", ("skore==0.28.*",), "with_skore.py")
EVIDENTLY = Peer("Evidently", "evidently", ("evidently==0.7.23", "pandas<3.1"), "with_evidently.py")
RANX = Peer("ranx", "ranx", ("ranx==0.3.*",), "with_ranx.py")
SCRIPT = Peer(
    "script", "scikit-learn", ("pandas", "scikit-learn", "scipy", "matplotlib"), "with_sklearn.py"
)
