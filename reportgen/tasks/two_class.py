"""Binary classification and anomaly detection."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa

from reportgen.errors import InputError
from reportgen.manifest.settings import Evaluation
from reportgen.results.data import Decision
from reportgen.results.metrics import LargeError
from reportgen.rows.columns import map_classes
from reportgen.rows.layout import Layout
from reportgen.rows.positive import find_two_classes
from reportgen.rows.rows import Rows
from reportgen.rows.survey import Survey
from reportgen.stats.arrays import Array, distinct
from reportgen.stats.bins import bin_of, quantile_edges, tail_levels
from reportgen.stats.curves import Curve
from reportgen.stats.grid import Grid, cells_for, steps_for
from reportgen.stats.tally import Sample, Tally, View
from reportgen.tasks import confusion, probabilities
from reportgen.tasks import two_class_metrics as metrics
from reportgen.tasks.metric import UNIT, Metric
from reportgen.tasks.task import Plan, Preview, Task, largest
from reportgen.tasks.thresholds import operating_points

_EDGES_PER_CLASS = 64
_TOP_SCORES = 1024


def binned_curve(rows: Rows, score: Array, positive: Array, edges: Array) -> Array:
    """The sums of a `Curve` for each bucket, on coarse bins."""
    bins = len(edges) + 1
    cell = bin_of(score, edges) + positive * bins
    channels = [rows.sum_in(cell, 2 * bins)]
    if rows.weight is not None:
        channels.append(rows.count_in(cell, 2 * bins))
    return np.concatenate(channels, axis=1).reshape(rows.buckets, -1, bins)


class TwoClassTask(Task):
    """Rows have `label`, and any of `decision`, `probability` and `score` (high is positive).

    A probability serves as the score, unless the model has its `own_score`.
    """

    naive_kind = "class_frequencies"
    outputs = ("score", "probability", "decision")
    case_measure = "correct"

    def __init__(self, layout: Layout, survey: Survey, *, seed: int, partitioned: bool) -> None:
        super().__init__(layout, survey, seed=seed, partitioned=partitioned)
        self.classes = find_two_classes(layout, survey)
        self.class_names, self.class_rows = self.classes.names, self.classes.rows(survey.labels)
        self.positive = self.class_names[metrics.POSITIVE]
        self.decisions = [self._decision(model) for model in range(len(layout.inputs.models))]

    @property
    def settings(self) -> dict[str, Any]:
        costs = self.evaluation.costs
        priced = {"costs": (costs.false_positive, costs.false_negative)} if costs else {}
        return super().settings | priced

    def _roles(self, model: int) -> set[str]:
        roles = set(self.layout.inputs.models[model].columns)
        return roles | {"probability"} if roles >= {"confidence", "prediction"} else roles

    def _decision(self, model: int) -> Decision | None:
        settings, roles = self.evaluation.models[model], self._roles(model)
        lower, name = self.score_sign(model) < 0, self.layout.inputs.models[model].name
        if lower and "score" not in roles and "probability" in roles:
            raise InputError(
                f"{name}: `score_direction: lower` applies to a `score`, and model "
                f"{settings.name!r} has only a probability, which must be the positive class's. "
                "Name that column as `score` in `columns`, check `positive`, or remove "
                "`score_direction`."
            )
        if settings.threshold is not None:
            if "probability" in roles:
                return Decision("probability", ">=", settings.threshold)
            if "score" in roles:
                return Decision("score", "<=" if lower else ">=", settings.threshold)
            raise InputError(
                f"{name}: `threshold` needs a probability or a score, and model {settings.name!r} "
                "has neither. Name one in `columns`, or remove `threshold`."
            )
        if "score" in roles and (self.evaluation.convention, self.evaluation.task) == (
            "mlnet",
            "binary",
        ):
            return Decision("score", "<" if lower else ">", 0.0)
        if "prediction" in roles:
            return Decision("prediction")
        return Decision("probability", ">=", 0.5) if "probability" in roles else None

    def encode_labels(self, column: pa.ChunkedArray) -> dict[str, Array]:
        return {"label": map_classes(column, self.classes.code) == metrics.POSITIVE}

    def encode_outputs(self, model: int, table: pa.Table, cases: Rows) -> dict[str, Array]:
        given = {
            role: self.encode_labels(column)["label"] if role == "prediction" else column.to_numpy()
            for role, column in zip(table.column_names, table.columns, strict=True)
        }
        if "probability" in self._roles(model) and "probability" not in given:
            sure = given["confidence"]
            given["probability"] = np.where(given["prediction"], sure, 1 - sure)
        columns = {}
        if "probability" in given:
            columns["probability"] = columns["score"] = given["probability"]
        if "score" in given:
            columns["own_score"] = columns["score"] = self.score_sign(model) * given["score"]
        if decision := self.decisions[model]:
            columns["decision"] = decision.flags(given[decision.column])
        return columns

    def preview(self, rows: Rows) -> Preview:
        label = rows["label"]
        preview: Preview = {"classes": self._classes(rows).sum(axis=0)}
        if "score" in rows:
            ordered = {role: rows[role] for role in ("score", "probability") if role in rows}
            preview["negatives"] = rows.sample(self.sample_size, ~label, **ordered)
            preview["positives"] = rows.sample(self.sample_size, label, **ordered)
        return preview

    def plan(self, preview: Preview) -> Plan:
        plan = dict(preview)
        if "positives" in preview:
            sides = preview["negatives"], preview["positives"]
            levels = tail_levels(_EDGES_PER_CLASS)
            plan["edges"] = distinct(
                np.concatenate([quantile_edges(s["score"], levels) for s in sides])
            )
        return plan

    def sketch(self, rows: Rows, size: int) -> Preview:
        if "score" not in rows:
            return {}
        both = "own_score" in rows and "probability" in rows
        ordered = {role: rows[role] for role in ("score", "probability")[: 1 + both]}
        sides = ~rows["label"], rows["label"]
        return {
            "sides": [rows.sample(size, side, **ordered) for side in sides],
            "highest": self._highest(rows),
        }

    def _highest(self, rows: Rows) -> list[Sample]:
        """Scores that each get a point, negated. Precision turns on every row near the top."""
        return [Sample.of(-rows["score"], _TOP_SCORES)]

    def grids(self, sketch: Preview, rows: int) -> Plan:
        """All the positives' scores make an exact grid by themselves."""
        if not sketch:
            return {}
        negatives, positives = sketch["sides"]
        if positives.is_whole:
            return {f"{role}_grid": Grid.through(positives[role]) for role in positives.columns}
        highest = [-sample.rank for sample in sketch["highest"]]
        steps = steps_for(positives, cells_for(rows))
        return {
            f"{role}_grid": Grid.through(negatives[role], positives[role], *highest, steps=steps)
            for role in positives.columns
        }

    @staticmethod
    def _classes(rows: Rows) -> Array:
        return rows.shared.of("classes", lambda: rows.sum_in(rows["label"], 2))

    def tally(self, rows: Rows, plan: Plan) -> Tally:
        label = rows["label"]
        tally = Tally({**rows.sizes, "classes": self._classes(rows)})
        if "decision" in rows:
            matrix = rows.sum_in(2 * label.view(np.int8) + rows["decision"], 4).reshape(-1, 2, 2)
            errors = int(np.count_nonzero(rows["decision"] != label))
            tally |= Tally({"classed": confusion.classed(matrix)}, {"errors": errors})
        if "score" in rows:
            edges = plan.get("edges", np.empty(0))
            coarse = Curve(
                binned_curve(rows, rows["score"], label, edges), np.append(-np.inf, edges)
            )
            exact = Curve.of_scores(rows["score"], label, rows.weight, plan.get("score_grid"))
            tally |= Tally({"curve": coarse}, {"curve": exact})
        if "probability" in rows:
            tally |= self._tally_probability(rows, plan)
        return tally

    def _tally_probability(self, rows: Rows, plan: Plan) -> Tally:
        label, stated = rows["label"], rows["probability"]
        tally = probabilities.tally_probabilities(
            rows,
            of_label=np.abs(~label - stated),
            squared_error=np.square(label - stated),
            stated=stated,
            came_true=label,
            floor=probabilities.EPSILON,
        )
        if "own_score" not in rows:
            return tally
        curve = Curve.of_scores(stated, label, rows.weight, plan.get("probability_grid"))
        return tally | Tally(whole={"probability_curve": curve})

    def for_slices(self, rows: Rows, plan: Plan) -> Rows:
        return rows.without("own_score")

    def finish(self, tally: Tally, plan: Plan) -> Tally:
        return probabilities.with_calibration_test(tally)

    def naive_rows(self, model: int, models: Sequence[Rows], plan: Plan) -> Rows:
        negatives, positives = plan["classes"]
        rate, flags = positives / (negatives + positives), positives >= negatives
        if (costs := self.evaluation.costs) and self.evaluation.primary_metric == "cost":
            flags = positives * costs.false_negative >= negatives * costs.false_positive
        constants = {"score": rate, "probability": rate, "decision": flags}
        rows = models[model].without("own_score")
        return rows.with_columns(
            **{
                role: np.full(len(rows), value)
                for role, value in constants.items()
                if any(role in other for other in models)
            }
        )

    def losses(self, rows: Rows) -> Array | None:
        return rows["decision"] != rows["label"] if "decision" in rows else None

    def worst_cases(self, rows: Rows, plan: Plan) -> Sample | None:
        label = rows["label"]
        if "probability" in rows:
            return largest(
                np.abs(label - rows["probability"]), rows["hash"], label, rows["probability"]
            )
        if "score" not in rows or not min(plan["classes"]):
            return None
        middle = np.mean([np.median(plan[side]["score"]) for side in ("negatives", "positives")])
        past_middle = (rows["score"] - middle) * (1 - 2 * label)
        return largest(past_middle, rows["hash"], label, rows["score"])

    def large_error(
        self, model: int, case: str, label: float, output: float, size: float
    ) -> LargeError:
        return LargeError(
            case, self.class_names[int(label)], self._threshold_sign(model) * output, size
        )

    def _threshold_sign(self, model: int) -> int:
        return 1 if "probability" in self._roles(model) else self.score_sign(model)

    def details(self, model: int, total: View) -> dict[str, Any]:
        details: dict[str, Any] = {"decision": self.decisions[model], "errors": total.get("errors")}
        if "classed" in total:
            details["classes"] = confusion.class_results(total, self.class_rows)
        if "curve" in total:
            decision = self.decisions[model]
            # A threshold on the score has no place in a table of thresholds on the probability.
            comparable = decision and (decision.column == "probability") == ("log_loss" in total)
            details["thresholds"] = operating_points(
                total,
                self.metrics(self.evaluation),
                decision if comparable else None,
                self._threshold_sign(model),
            )
        return details


class Binary(TwoClassTask):
    @classmethod
    def metrics(cls, evaluation: Evaluation) -> tuple[Metric, ...]:
        in_bits = evaluation.convention == "mlnet"
        return (
            metrics.AUC,
            metrics.ACCURACY,
            metrics.aucpr(evaluation),
            *metrics.OF_DECISION,
            *probabilities.probability_metrics("probability", in_bits=in_bits, brier_range=UNIT),
            metrics.KS,
            *metrics.cost(evaluation.costs),
        )

    def headline(self) -> tuple[str, ...]:
        return "auc", "cost", "accuracy", "aucpr", "f1", "log_loss", "precision", "recall", "ks"


class Anomaly(TwoClassTask):
    @classmethod
    def metrics(cls, evaluation: Evaluation) -> tuple[Metric, ...]:
        return (
            metrics.AUC,
            *map(metrics.detection_rate, evaluation.false_positives),
            metrics.aucpr(evaluation),
            metrics.ACCURACY,
            *metrics.OF_DECISION,
            *metrics.cost(evaluation.costs),
        )

    def headline(self) -> tuple[str, ...]:
        rates = (f"detection_rate@{allowed}" for allowed in self.evaluation.false_positives[-2:])
        return "auc", "cost", *rates, "aucpr", "precision", "recall"

    def _top_normals(self, rows: Rows) -> Sample:
        limit = 2 * max(self.evaluation.false_positives) + 20
        return Sample.of(-rows["score"][~rows["label"]], limit)

    def preview(self, rows: Rows) -> Preview:
        return super().preview(rows) | {"top_normals": self._top_normals(rows)}

    def _highest(self, rows: Rows) -> list[Sample]:
        """A point at each of the highest normal rows keeps the detection rates exact."""
        return [*super()._highest(rows), self._top_normals(rows)]

    def plan(self, preview: Preview) -> Plan:
        """Cut the bins at the highest normal rows, around which the detection rates turn."""
        plan, top = dict(super().plan(preview)), -preview["top_normals"].rank
        places = [
            (allowed + np.linspace(-2, 2, 17) * np.sqrt(allowed + 1)).round()
            for allowed in self.evaluation.false_positives
        ]
        near = distinct(np.concatenate(places)).astype(np.intp)
        cuts = top[near[(near >= 0) & (near < len(top))]]
        plan["edges"] = distinct(np.concatenate([plan["edges"], cuts, np.nextafter(cuts, np.inf)]))
        return plan
