"""Builds the manifest given, through the Python API, with DataFrames in place of its files."""

import sys
from pathlib import Path

import pandas as pd
import yaml

import reportgen

path = Path(sys.argv[1])
manifest = yaml.safe_load(path.read_text())
for model in manifest["models"]:
    model["predictions"] = pd.read_csv(path.with_name(model["predictions"]))
reportgen.build(manifest, out="report").to_frame()
