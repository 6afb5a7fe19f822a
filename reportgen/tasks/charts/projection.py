"""A sample of each model's clusters, seen along the two directions in which it varies most."""

from collections.abc import Mapping, Sequence

import numpy as np

from reportgen.results.charts import Axis, Panel, Plot, Remark
from reportgen.stats.arrays import Array
from reportgen.tasks.charts.cast import Cast, Measured, only_if
from reportgen.tasks.charts.points import Lattice, axis_over, cloud, count_cells

_MOST_CASES = 1000
_COLOURED = 8
_SIDE = 64
_DIRECTIONS_TRIED, _ROUNDS = 12, 8


def principal_plane(centred: Array) -> Array:
    """By subspace iteration, as a full decomposition of thousands of features takes seconds."""
    features = centred.shape[1]
    if features == 2:
        return np.eye(2)
    basis = np.random.default_rng(0).normal(size=(features, min(features, _DIRECTIONS_TRIED)))
    for _ in range(_ROUNDS):
        basis = np.linalg.qr(centred.T @ (centred @ basis))[0]
    seen = centred @ basis
    plane: Array = basis @ np.linalg.eigh(seen.T @ seen)[1][:, :-3:-1]
    # A direction's sign is arbitrary; fixed so, models with the same features get the same view.
    return plane * np.sign(plane[np.abs(plane).argmax(axis=0), [0, 1]])


def can_project(model: Measured) -> bool:
    sample = model.total.get("sample")
    return sample is not None and min(sample["features"].shape) >= 2


def _panel(model: Measured, names: Sequence[str], centroids: Array) -> tuple[Panel, float]:
    """Also the share of the variance that the plane keeps."""
    sample, sizes = model.total["sample"], model.total["cluster_rows"]
    features, cluster = sample["features"][:_MOST_CASES], sample["cluster"][:_MOST_CASES]
    middle = features.mean(axis=0)
    unit = np.abs(features - middle).max() or 1.0
    centred = (features - middle) / unit
    plane = principal_plane(centred)
    flat, centres = centred @ plane, (centroids - middle) / unit @ plane
    grids = [Lattice(axis_over("", [side]), _SIDE) for side in flat.T]
    across, up = (grid.cells(side) for grid, side in zip(grids, flat.T, strict=True))
    lows, highs = np.array([(grid.axis.low, grid.axis.high) for grid in grids]).T
    centres = ((centres - lows) / (highs - lows)).round(4)
    largest = [code for code in np.argsort(-sizes, kind="stable")[:_COLOURED] if sizes[code]]
    clouds = [
        cloud(
            count_cells(across[cluster == code], up[cluster == code], _SIDE),
            group=names[code],
            centre=tuple(centres[code].tolist())
            if np.abs(centres[code] - 0.5).max() <= 0.5
            else None,
        )
        for code in largest
    ]
    if (rest := ~np.isin(cluster, largest)).any():
        clouds.append(cloud(count_cells(across[rest], up[rest], _SIDE)))
    variance = np.square(centred).sum()
    kept = float(np.square(flat).sum() / variance) if variance else 1.0
    return Panel(model=model.name, clouds=tuple(clouds)), min(kept, 1.0)


def projection(
    cast: Cast, names: Mapping[str, Sequence[str]], centroids: Mapping[str, Array]
) -> Plot:
    drawn = [_panel(model, names[model.name], centroids[model.name]) for model in cast.shown]
    panels = tuple(panel for panel, _ in drawn)
    features = max(centroids[model.name].shape[1] for model in cast.shown)
    kind = "feature" if features == 2 else "component"
    sampled = any(model.total["cluster_rows"].sum() > _MOST_CASES for model in cast.shown)
    remarks = (
        Remark(
            "whole" if features == 2 else "kept", shares={"share": min(kept for _, kept in drawn)}
        ),
        Remark("key"),
        *only_if(len(panels) > 1, Remark("own_colours")),
        *only_if(any(panel.clouds[-1].group is None for panel in panels), Remark("grey")),
        *only_if(any(model.total["noise_rows"] for model in cast.shown), Remark("noise")),
        *only_if(sampled, Remark("sampled", numbers={"cases": _MOST_CASES})),
        *cast.notes,
    )
    x, y = (Axis(f"{place}_{kind}", 0.0, 1.0, ticks=()) for place in ("first", "second"))
    return Plot("projection", x, y, panels, remarks)
