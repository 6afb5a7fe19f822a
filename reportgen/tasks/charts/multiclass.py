"""The charts of multiclass classification."""

import math
from collections.abc import Iterator
from itertools import zip_longest

import numpy as np

from reportgen.results.charts import (
    Axis,
    Chart,
    Mark,
    Matrix,
    MatrixChart,
    Remark,
    Row,
    RowChart,
    RowPanel,
)
from reportgen.results.metrics import MetricInfo
from reportgen.stats.arrays import Array, sum_by
from reportgen.stats.moments import pair_code, pair_of
from reportgen.tasks.charts.calibration import calibration
from reportgen.tasks.charts.cast import Cast, Measured, about, leaders, only_if
from reportgen.tasks.charts.charter import Charter
from reportgen.tasks.charts.points import from_zero
from reportgen.tasks.charts.tables import FEW_COLUMNS, MOST_COLUMNS, cut_table
from reportgen.tasks.multiclass import Multiclass

_MOST_ROWS = 10


def _commonest_mistakes(cast: Cast) -> list[tuple[str, str]]:
    """Each model's in turn: one model's alone would make it look the worst."""
    turns = zip_longest(*(model.result.confusions for model in cast.shown))
    return list(dict.fromkeys((c.label, c.predicted) for turn in turns for c in turn if c))


class MulticlassCharter(Charter[Multiclass]):
    def charts(self, cast: Cast, primary: MetricInfo) -> Iterator[Chart | None]:
        yield self._confusion(
            cast.few() if len(self.task.class_names) <= FEW_COLUMNS else cast.few(4)
        )
        yield self._recalls(cast.few())
        yield self._confused_pairs(cast.few())
        yield calibration(cast, "stated_confidence", "observed_right")

    def _cells(self, model: Measured) -> tuple[Array, Array, Array]:
        """The label, prediction and rows of each cell that may hold any."""
        confused, rows = model.total["confused"], np.array(list(self.task.class_rows.values()))
        label, said = pair_of(confused.values)
        hits, every = rows - sum_by(label, confused.sums, len(rows)), np.arange(len(rows))
        return np.append(label, every), np.append(said, every), np.append(confused.sums, hits)

    def _confusion(self, cast: Cast) -> MatrixChart:
        names = self.task.class_names
        shown = np.arange(len(names))
        if len(names) > MOST_COLUMNS:
            shown = np.sort(self._most_confused(cast))
        heads = tuple(names[code] for code in shown)
        others = (None,) * (len(shown) < len(names))
        panels = tuple(
            Matrix(
                model.name,
                heads,
                heads + others,
                cut_table(*self._cells(model), shown, shown, bool(others)),
            )
            for model in cast.shown
        )
        right = {m.name: 1 - m.total["errors"] / m.total["rows"] for m in cast.shown}
        remarks = (
            leaders(Remark("right"), right),
            Remark("key"),
            *only_if(others, Remark("some", numbers={"shown": len(shown), "total": len(names)})),
            *self.unweighted,
            *cast.notes,
        )
        return MatrixChart("confusion", "actual_class", "predicted_class", panels, remarks)

    def _most_confused(self, cast: Cast) -> Array:
        """Both classes of the commonest mistakes, so that those show; then the largest classes."""
        sizes = self.task.class_rows
        mistaken = [name for pair in _commonest_mistakes(cast) for name in pair]
        in_turn = dict.fromkeys([*mistaken, *sorted(sizes, key=lambda name: -sizes[name])])
        return np.array(list(map(self.task.class_names.index, list(in_turn)[: MOST_COLUMNS - 2])))

    def _recalls(self, cast: Cast) -> RowChart:
        rows = [
            Row(
                (by_model[0].label,),
                tuple(
                    Mark(m.name, c.recall or 0.0) for m, c in zip(cast.shown, by_model, strict=True)
                ),
                by_model[0].rows,
            )
            for by_model in zip(*(model.result.classes for model in cast.shown), strict=True)
            if by_model[0].recall is not None
        ]
        rows.sort(key=lambda row: (row.marks[0].value, -(row.count or 0)))
        own = [row.marks[0].value for row in rows]
        low, high = own[0], own[-1]
        names = about(cast.lead, worst=str(rows[0].label[0]), best=str(rows[-1].label[0]))
        shares = {"low": low, "high": high}
        remarks = (
            Remark("weakest" if low < high else "even", names, shares, {"count": own.count(low)}),
            *only_if(low < high and own.count(high) == 1, Remark("strongest", names, shares)),
            *only_if(
                len(rows) > _MOST_ROWS,
                Remark("some", names, numbers={"shown": _MOST_ROWS, "total": len(rows)}),
            ),
            *cast.notes,
        )
        panel = RowPanel(tuple(rows[:_MOST_ROWS]))
        recalls = [mark.value for row in panel.rows for mark in row.marks]
        axis = Axis("class_recall", math.floor(min(min(recalls), 0.9) * 20) / 20, 1.0, "share")
        return RowChart("class_recall", axis, (panel,), remarks)

    def _confused_pairs(self, cast: Cast) -> RowChart | None:
        lead = next((model for model in cast.shown if model.result.confusions), None)
        if lead is None:
            return None
        codes = {name: code for code, name in enumerate(self.task.class_names)}
        rows = []
        for pair in _commonest_mistakes(cast)[:_MOST_ROWS]:
            cell = pair_code(*(np.array(codes[name]) for name in pair))
            tables = ((model.name, model.total["confused"]) for model in cast.shown)
            marks = (
                Mark(name, float(table.sums[table.values == cell].sum())) for name, table in tables
            )
            rows.append(Row(pair, tuple(marks)))
        rows.sort(key=lambda row: -max(mark.value for mark in row.marks))
        top = lead.result.confusions[0]
        names = about(lead, actual=top.label, predicted=top.predicted)
        share = float(top.rows / lead.total["errors"])
        tied = sum(pair.rows == top.rows for pair in lead.result.confusions)
        finding = Remark("top", names, {"share": share}, {"count": tied})
        axis = from_zero("mistaken", [mark.value for row in rows for mark in row.marks], "count")
        shared = only_if(len(cast.shown) > 1, Remark("of_each"))
        remarks = (finding, *shared, *self.unweighted, *cast.notes)
        return RowChart("confused_pairs", axis, (RowPanel(tuple(rows)),), remarks)
