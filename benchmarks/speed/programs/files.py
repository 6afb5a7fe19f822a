"""What the peers' programs share. Each is run as `PROGRAM TASK FILE...`."""

import io
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pandas as pd

TASK = sys.argv[1]


def read_models() -> dict[str, pd.DataFrame]:
    """The files list the same rows in the same order, which a peer may take on trust."""
    return {Path(path).stem: pd.read_csv(path) for path in sys.argv[2:]}


def probability_columns(frame: pd.DataFrame) -> list[str]:
    return [name for name in frame.columns if name.startswith("p_")]


def write_page(metrics: pd.DataFrame, figures: Iterable[Any]) -> None:
    page = io.StringIO()
    page.write(f"<!doctype html><meta charset=utf-8>{metrics.to_html()}")
    for figure in figures:
        figure.savefig(page, format="svg")
    Path("report.html").write_text(page.getvalue(), encoding="utf-8")
