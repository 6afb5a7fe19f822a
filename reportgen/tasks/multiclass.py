"""Multiclass classification."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
import pyarrow as pa

from reportgen.manifest.settings import Evaluation
from reportgen.reading.frame import slots
from reportgen.results.data import Decision
from reportgen.results.metrics import Confusion, LargeError
from reportgen.rows.classes import find_classes
from reportgen.rows.columns import map_classes
from reportgen.rows.layout import Layout
from reportgen.rows.rows import Rows
from reportgen.rows.survey import Survey
from reportgen.stats import curves
from reportgen.stats.arrays import Array, distinct, mean_of_defined, ratio
from reportgen.stats.bins import quantile_edges, tail_levels
from reportgen.stats.contingency import Contingency
from reportgen.stats.curves import Curve
from reportgen.stats.grid import SAMPLED_ROWS, Grid, cells_for, steps_for
from reportgen.stats.moments import pair_code, pair_of
from reportgen.stats.tally import Sample, Tally, View
from reportgen.tasks import confusion, probabilities
from reportgen.tasks.metric import SIGNED_UNIT, UNIT, Metric, Need, Spread, info
from reportgen.tasks.task import Plan, Preview, Task, largest
from reportgen.tasks.two_class import binned_curve

CONFUSIONS_KEPT = 20
_CLASSES_WITH_SLICED_CURVES = 20
_EDGES_PER_SIDE = 16
_CLASSES_SHARING_POINTS = 128
_FEWEST_POINTS, _CELLS_OF_A_SIDE = 256, 8192


def _top_accuracy(k: int) -> Metric:
    return Metric(
        info("top_accuracy", "higher", UNIT, cutoff=k, share=True),
        lambda t: ratio(t[f"top@{k}"], t["weight"] * (k < t["classes"].shape[-1])),
        Spread.PROPORTION,
        Need("probabilities", "calibration"),
        undefined="too_few_classes",
    )


_bounded = partial(Metric, spread=Spread.BOUNDED)
_MACRO_AUC = _bounded(
    info("macro_auc", "higher", UNIT),
    lambda t: mean_of_defined(np.array([curves.auc(curve) for curve in t["curves"]])),
    needs=Need("probabilities", "curves"),
    undefined="one_class",
    over=confusion.balanced_weight,
    smooth=lambda t: mean_of_defined(curves.auc(t["binned_curves"])),
)


def _read_probabilities(by_class: Array, label: Array, classes_given: int) -> dict[str, Array]:
    """What the metrics need of each row's probabilities. The first of equal classes is the top."""
    own = by_class[label, np.arange(len(label))]
    top, top_class = np.full(len(label), -1.0), np.zeros(len(label), dtype=np.int16)
    above, level = np.zeros_like(top_class), np.zeros_like(top_class)
    for code, column in enumerate(by_class):
        np.maximum(top_class, (column > top) * np.int16(code), out=top_class)
        np.maximum(top, column, out=top)
        above += column > own
        level += column == own
    squared_error = np.einsum("ij,ij->j", by_class, by_class) - own * own + np.square(1 - own)
    return {
        "probabilities": own,
        "confidence": top,
        "top_class": top_class,
        "above": above,
        "level": level,
        # Two classes are scored as a binary task is, from 0 to 1.
        "squared_error": squared_error / 2 if classes_given == 2 else squared_error,
    }


class Multiclass(Task):
    """Rows have `label` and `decision`; with probabilities, `by_class` and what is read from it."""

    naive_kind = "class_frequencies"
    naive_values = {"macro_auc": 0.5}  # noqa: RUF012
    outputs = ("decision", "by_class")
    case_measure = "correct"

    def __init__(self, layout: Layout, survey: Survey, *, seed: int, partitioned: bool) -> None:
        super().__init__(layout, survey, seed=seed, partitioned=partitioned)
        self.classes = find_classes(layout, survey)
        self.class_names, self.class_rows = self.classes.names, self.classes.rows(survey.labels)

    @classmethod
    def metrics(cls, evaluation: Evaluation) -> tuple[Metric, ...]:
        log_loss, reduction, *calibration = probabilities.probability_metrics(
            "probabilities", in_bits=False, brier_range=(0, 2)
        )
        return (
            Metric(
                info("micro_accuracy", "higher", UNIT, share=True),
                confusion.accuracy,
                Spread.PROPORTION,
                counts_correct=True,
            ),
            _bounded(
                info("macro_accuracy", "higher", UNIT, share=True),
                confusion.macro_recall,
                over=confusion.balanced_weight,
            ),
            log_loss,
            reduction,
            _bounded(info("macro_f1", "higher", UNIT), confusion.macro_f1),
            _bounded(info("weighted_f1", "higher", UNIT), confusion.weighted_f1),
            _bounded(info("mcc", "higher", SIGNED_UNIT), confusion.mcc, undefined="no_variation"),
            _bounded(info("kappa", "higher", SIGNED_UNIT), confusion.kappa, undefined="one_class"),
            _MACRO_AUC,
            *map(_top_accuracy, evaluation.k),
            *calibration,
        )

    def headline(self) -> tuple[str, ...]:
        return (
            "micro_accuracy",
            "macro_accuracy",
            "macro_f1",
            "log_loss",
            "log_loss_reduction",
            "mcc",
        )

    def _decides_by_prediction(self, model: int) -> bool:
        roles = self.layout.inputs.models[model].columns
        overruled = self.evaluation.convention == "mlnet" and "probabilities" in roles
        return "prediction" in roles and not overruled

    def encode_labels(self, column: pa.ChunkedArray) -> dict[str, Array]:
        return {"label": map_classes(column, self.classes.code)}

    def encode_outputs(self, model: int, table: pa.Table, cases: Rows) -> dict[str, Array]:
        columns = {}
        if given := slots(table, "probabilities"):
            by_class = np.zeros((len(self.class_names), len(table)))
            for name, column in given.items():
                by_class[self.classes.code(name)] += column.to_numpy()
            columns = _read_probabilities(by_class, cases["label"], len(given)) | {
                "by_class": by_class
            }
        if self._decides_by_prediction(model):
            return columns | {"decision": map_classes(table["prediction"], self.classes.code)}
        return columns | {"decision": columns["top_class"]}

    def _classes(self, rows: Rows) -> Array:
        return rows.shared.of("classes", lambda: rows.sum_in(rows["label"], len(self.class_names)))

    def _sample(self, rows: Rows, size: int) -> Sample:
        """Each row's probability of its `own` class, and of one `other` at random."""
        classes = len(self.class_names)
        sample = rows.sample(size, own=rows["probabilities"], row=np.arange(len(rows)))
        row = sample.columns.pop("row")
        step = 1 + (sample.rank % max(classes - 1, 1)).astype(int)
        sample.columns["other"] = rows["by_class"][(rows["label"][row] + step) % classes, row]
        return sample

    @property
    def _sharing_classes(self) -> int:
        return min(len(self.class_names), _CLASSES_SHARING_POINTS)

    def sketch(self, rows: Rows, size: int) -> Preview:
        """Every class has a curve on the grid, so that more classes get fewer points."""
        points = max(size // self._sharing_classes, _FEWEST_POINTS)
        return {"sample": self._sample(rows, points)} if "by_class" in rows else {}

    def grids(self, sketch: Preview, rows: int) -> Plan:
        """AUC alone is taken from these curves, and needs fewer cells than AUCPR or KS would."""
        if not sketch:
            return {}
        sample = sketch["sample"]
        usually = min(_CELLS_OF_A_SIDE, SAMPLED_ROWS // self._sharing_classes)
        steps = steps_for(sample, cells_for(rows * len(self.class_names) // 4, usually))
        return {"grid": Grid.through(*sample.columns.values(), steps=steps)}

    def preview(self, rows: Rows) -> Preview:
        preview: Preview = {"classes": self._classes(rows).sum(axis=0)}
        if "by_class" in rows:
            preview["sample"] = self._sample(rows, self.sample_size)
        return preview

    def plan(self, preview: Preview) -> Plan:
        plan = dict(preview)
        if "sample" in preview:
            sides, levels = preview["sample"].columns.values(), tail_levels(_EDGES_PER_SIDE)
            plan["edges"] = distinct(
                np.concatenate([quantile_edges(side, levels) for side in sides])
            )
        return plan

    def tally(self, rows: Rows, plan: Plan) -> Tally:
        label, decision, classes = rows["label"], rows["decision"], len(self.class_names)
        right, labelled = label == decision, self._classes(rows)
        classed = [rows.sum_in(label, classes, right), labelled, rows.sum_in(decision, classes)]
        tally = Tally(
            {**rows.sizes, "classes": labelled, "classed": np.stack(classed, axis=1)},
            {
                "errors": len(rows) - int(np.count_nonzero(right)),
                "confused": Contingency.of(pair_code(label[~right], decision[~right]), None),
            },
        )
        if "probabilities" in rows:
            tally |= self._tally_probabilities(rows)
        return tally | self._tally_curves(rows, plan) if "by_class" in rows else tally

    def _tally_probabilities(self, rows: Rows) -> Tally:
        # Among tied classes, the label's chance of making the cut.
        within = {
            f"top@{k}": rows.sum(np.clip((float(k) - rows["above"]) / rows["level"], 0, 1))
            for k in self.evaluation.k
        }
        return Tally(within) | probabilities.tally_probabilities(
            rows,
            of_label=rows["probabilities"],
            squared_error=rows["squared_error"],
            stated=rows["confidence"],
            came_true=rows["top_class"] == rows["label"],
            floor=1e-15 if self.evaluation.convention == "mlnet" else probabilities.EPSILON,
        )

    def _tally_curves(self, rows: Rows, plan: Plan) -> Tally:
        edges = plan["edges"]
        coarse = rows.affording(4 * len(self.class_names) * (len(edges) + 1))
        exact, binned = [], []
        for code, score in enumerate(rows["by_class"]):
            positive = rows["label"] == code
            exact.append(Curve.of_scores(score, positive, rows.weight, plan.get("grid")))
            binned.append(binned_curve(coarse, score, positive, edges))
        stacked = Curve(np.stack(binned, axis=1), np.append(-np.inf, edges))
        return Tally({"binned_curves": stacked}, {"curves": exact})

    def finish(self, tally: Tally, plan: Plan) -> Tally:
        return probabilities.with_calibration_test(tally)

    def for_slices(self, rows: Rows, plan: Plan) -> Rows:
        asked = {self.evaluation.primary_metric, *(gate.metric for gate in self.evaluation.gates)}
        affordable = len(self.class_names) <= _CLASSES_WITH_SLICED_CURVES
        return rows if affordable or "macro_auc" in asked else rows.without("by_class")

    def naive_rows(self, model: int, models: Sequence[Rows], plan: Plan) -> Rows:
        rows, shares = models[model].without("by_class"), plan["classes"] / plan["classes"].sum()
        columns = {"decision": np.full(len(rows), shares.argmax())}
        if any("probabilities" in other for other in models):
            one_of_each = np.broadcast_to(shares[:, None], (len(shares), len(shares)))
            by_label = _read_probabilities(
                one_of_each, np.arange(len(shares)), int(np.count_nonzero(shares))
            )
            columns |= {name: column[rows["label"]] for name, column in by_label.items()}
        return rows.with_columns(**columns)

    def losses(self, rows: Rows) -> Array:
        return rows["decision"] != rows["label"]

    def worst_cases(self, rows: Rows, plan: Plan) -> Sample | None:
        if "probabilities" not in rows:
            return None
        size = (1 - rows["probabilities"]) * self.losses(rows)
        return largest(size, rows["hash"], rows["label"], rows["decision"])

    def large_error(
        self, model: int, case: str, label: float, output: float, size: float
    ) -> LargeError:
        return LargeError(case, self.class_names[int(label)], self.class_names[int(output)], size)

    def details(self, model: int, total: View) -> dict[str, Any]:
        confused, names = total["confused"], self.class_names
        most = np.argsort(-confused.sums, kind="stable")[:CONFUSIONS_KEPT]
        confusions = zip(*pair_of(confused.values[most]), confused.sums[most].tolist(), strict=True)
        by_prediction = self._decides_by_prediction(model)
        return {
            "decision": Decision("prediction" if by_prediction else "probabilities"),
            "errors": total["errors"],
            "classes": confusion.class_results(total, self.class_rows),
            "confusions": tuple(
                Confusion(
                    names[label], names[said], int(rows), rows / self.class_rows[names[label]]
                )
                for label, said, rows in confusions
            ),
        }
