"""A readable corner of a table that may have a million cells."""

import numpy as np

from reportgen.stats.arrays import Array, sum_by

MOST_COLUMNS = 12
FEW_COLUMNS = 6


def cut_table(
    row: Array, column: Array, amount: Array, rows: Array, columns: Array, gather_rest: bool
) -> tuple[tuple[float, ...], ...]:
    """The chosen rows and columns of a sparse table, and if asked a last column of the rest."""

    def places(codes: Array, chosen: Array) -> Array:
        place = np.full(max(codes.max(initial=0), chosen.max()) + 1, len(chosen))
        place[chosen] = np.arange(len(chosen))
        return place[codes]

    height, width = len(rows) + 1, len(columns) + 1
    table = sum_by(places(row, rows) * width + places(column, columns), amount, height * width)
    shown = table.reshape(height, width)[:-1, : len(columns) + gather_rest]
    return tuple(map(tuple, shown.tolist()))
