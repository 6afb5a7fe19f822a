"""Results written out by hand, for tests of what comes after measuring."""

from reportgen.results.data import DataSummary
from reportgen.results.judgements import Comparison, Verdict
from reportgen.results.metrics import (
    MetricInfo,
    MetricValue,
    ModelResult,
    NaiveReference,
    SliceResult,
)
from reportgen.results.report import EvaluationResult, Provenance, Results

METRICS = {
    "auc": MetricInfo("auc", "auc", None, "higher", 0, 1),
    "rmse": MetricInfo("rmse", "rmse", None, "lower", 0, None),
    "bias": MetricInfo("bias", "bias", None, "zero", None, None),
}


def _values(metrics):
    """Each is a number, None, or a value with its interval's ends."""
    return {
        name: MetricValue(*given) if isinstance(given, tuple) else MetricValue(given)
        for name, given in metrics.items()
    }


def model(name, *slices, **metrics):
    return ModelResult(name, _values(metrics), slices=slices)


def part(value, rows=100, bounds=None, **metrics):
    kind = "band" if bounds else "value"
    return SliceResult("region", value, rows, _values(metrics), kind, bounds)


def paired(metric, difference, low, high):
    return Comparison(metric, "new", "old", difference, low, high, None, None, None)


def evaluation(*models, fingerprint="same", **fields):
    defaults = {
        "name": "nightly",
        "task": "binary",
        "rows": 1000,
        "primary_metric": "auc",
        "baseline": "old" if any(m.name == "old" for m in models) else None,
        "verdict": Verdict("single", models[-1].name),
        "models": models,
        "naive": NaiveReference("class_frequencies", _values({"auc": 0.5}), ()),
        "comparisons": (),
        "case_changes": (),
        "findings": (),
        "gates": (),
        "metrics": METRICS,
        "headline_metrics": ("auc",),
        "data": DataSummary(fingerprint, ("id",), "row", 1000),
        "settings": {},
    }
    return EvaluationResult(**defaults | fields)


def provenance(date="2026-03-01"):
    return Provenance(f"{date}T02:00:00Z", date, {"reportgen": "0.1.0"}, None, 0.95, 0, "local")


def results(*evaluations, title=None):
    passed = all(gate.passed for each in evaluations for gate in each.gates)
    return Results(title=title, passed=passed, evaluations=evaluations, provenance=provenance())
