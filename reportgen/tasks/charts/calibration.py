"""What happened against the probability that was given."""

import numpy as np

from reportgen.results.charts import Panel, Plot, Remark
from reportgen.tasks.charts.cast import Cast, about, only_if
from reportgen.tasks.charts.points import diagonal, series, share_axis

_LEAST_CASES = 5
_CHANCE_FROM = 0.05


def calibration(cast: Cast, stated_quantity: str, observed_quantity: str) -> Plot | None:
    cast = cast.having(lambda model: "calibration" in model.total)
    lines, gaps, sparse = [], [], False
    for model in cast.shown:
        weight, stated, came_true = model.total["calibration"]
        cases = weight * model.total["rows"] / model.total["weight"]
        kept = cases >= min(_LEAST_CASES, cases.max())
        sparse |= bool(cases[~kept].any())
        said, seen = stated[kept] / weight[kept], came_true[kept] / weight[kept]
        lines.append(series(model.name, said, seen, form="dotted_line"))
        # A wide gap in a handful of cases tells less than a modest one in many.
        telling = np.abs(seen - said) * np.sqrt(cases[kept])
        place = telling.argmax()
        gaps.append(
            (telling[place], model, {"stated": float(said[place]), "observed": float(seen[place])})
        )
    if not lines:
        return None
    _, model, shares = max(gaps, key=lambda gap: gap[0])
    remarks = (
        Remark("gap", about(model), shares),
        Remark("chance" if model.total["calibration_p"] >= _CHANCE_FROM else "key"),
        *only_if(sparse, Remark("sparse", numbers={"least": _LEAST_CASES})),
        *cast.notes,
    )
    axes = share_axis(stated_quantity), share_axis(observed_quantity)
    return Plot("calibration", *axes, (Panel(tuple(lines)),), remarks, diagonal("calibrated"))
