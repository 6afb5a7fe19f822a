"""A folder with two models' predictions and a manifest, and the real command run in it."""

import json
import os
import subprocess
import sys

import numpy as np

MANIFEST = """\
task: binary
baseline: production
models:
  - {name: production, predictions: production.csv}
  - {name: candidate, predictions: candidate.csv}
"""


def write_predictions(path, skill, seed=0, rows=600):
    """Calibrated probabilities, whose classes lie `skill` standard deviations apart."""
    labels = np.arange(rows) % 2
    scores = np.random.default_rng(seed).normal(skill * (labels - 0.5))
    probabilities = 1 / (1 + np.exp(-skill * scores))
    lines = (
        f"case-{row},{labels[row]},{probabilities[row]:.5f},{'nsw'[row % 3]}\n"
        for row in range(rows)
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("id,label,probability,region\n" + "".join(lines))


class Project:
    def __init__(self, folder):
        self.folder = folder
        write_predictions(folder / "production.csv", 1.5, seed=1)
        write_predictions(folder / "candidate.csv", 2.2, seed=2)
        self.configure("")

    def configure(self, settings):
        (self.folder / "manifest.yaml").write_text(MANIFEST + settings, encoding="utf-8")

    def run(self, *command, **environment):
        return subprocess.run(
            command,
            cwd=self.folder,
            env=os.environ | environment,
            capture_output=True,
            text=True,
            timeout=300,
        )

    def python(self, *arguments, **environment):
        return self.run(sys.executable, *arguments, **environment)

    def reportgen(self, *arguments, **environment):
        return self.python("-m", "reportgen", *arguments, **environment)

    def build(self, *options, formats="json", **environment):
        return self.reportgen(
            "build", "manifest.yaml", "--format", formats, *options, **environment
        )

    def results(self, out="report"):
        return json.loads((self.folder / out / "results.json").read_bytes())

    def files(self, within="."):
        root = self.folder / within
        return {
            str(p.relative_to(root)): p.read_bytes() for p in root.rglob("[!.]*") if p.is_file()
        }
