"""Synthetic scores of three fraud models, as folders of Parquet parts."""

from pathlib import Path

import numpy as np
import pyarrow as pa
from pyarrow import parquet

MODELS = {"production": 1.2, "candidate": 1.0, "small": 1.5}
"""How noisy each is."""
PART_ROWS = 1_000_000


def write_predictions(folder: Path, rows: int, slices: int, *, lined_up: bool) -> None:
    """Unless lined up, each model has the rows in its own order, across all its parts."""
    parts = -(-rows // PART_ROWS)
    regions = pa.array([f"region {number}" for number in range(slices)])
    for place, (name, noise) in enumerate(MODELS.items()):
        (folder / name).mkdir(parents=True)
        for part in range(parts):
            rng = np.random.default_rng([place, part])
            if lined_up or not place:
                ids = np.arange(part * PART_ROWS, min((part + 1) * PART_ROWS, rows))
            else:
                ids = rng.permutation(np.arange((part + place) % parts, rows, parts))
            scored = _scored(ids, noise, rng).append_column("region", regions.take(ids % slices))
            parquet.write_table(scored, folder / name / f"part-{part}.parquet")


def _scored(ids: np.ndarray, noise: float, rng: np.random.Generator) -> pa.Table:
    label = ids % 19 == 0
    signal = 2 * label + noise * rng.normal(size=len(ids))
    log_odds = 2 * (signal - 1) / noise**2 - np.log(18)
    return pa.table({"id": ids, "label": label, "probability": 1 / (1 + np.exp(-log_odds))})
