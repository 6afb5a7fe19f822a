"""Synthetic inputs that strain the layout. Each case is a manifest with its tables in memory."""

import numpy as np
import pyarrow as pa

LONG = "gradient_boosted_trees_with_monotone_constraints_and_target_encoding_2026_03_run_"


def _binary(rows, skills, *, names=None, classes=("0", "1"), regions=4):
    random = np.random.default_rng(0)
    label = random.random(rows) < 0.3
    region = random.integers(regions, size=rows)
    cases = {
        "id": [f"case-{row}" for row in range(rows)],
        "label": np.where(label, classes[1], classes[0]),
        "region": [f"{classes[0]} {number}" for number in region],
    }

    def table(skill):
        signal = skill * (label - 0.5) * (region > 0) + random.normal(size=rows)
        return pa.table(cases | {"probability": 1 / (1 + np.exp(0.85 - skill * signal))})

    names = names or [f"model {number}" for number in range(1, len(skills) + 1)]
    return {
        "task": "binary",
        "positive": classes[1],
        "slices": ["region"],
        "models": [
            {"name": name, "predictions": table(skill)}
            for name, skill in zip(names, skills, strict=True)
        ],
    }


def one_model():
    return _binary(800, [2]) | {"slices": []}


def thirty_models():
    gates = [{"metric": "auc", "min": 0.75}, {"metric": "f1", "max_drop": 0.01}]
    manifest = _binary(1500, np.linspace(0.05, 2.5, 30), regions=6)
    return manifest | {"baseline": "model 15", "gates": gates}


def long_names():
    names = [f"{LONG[:40]}{number}{LONG[41:80]}" for number in range(7)]
    classes = ("customers who stayed " * 4)[:80].strip(), "W" * 80
    bounds = {"auc": 0.7, "f1": 0.6, "recall": 0.5, "precision": 0.5, "accuracy": 0.7}
    manifest = _binary(2000, np.linspace(0.1, 3, 7), names=names, classes=classes)
    return manifest | {
        "title": "A title that goes on and on " * 8,
        "description": "A description that says rather more than anyone needs. " * 20,
        "author": "The committee for the oversight of committees",
        "name": LONG,
        "baseline": names[2],
        "costs": {"false_positive": 100, "false_negative": 25_000},
        "gates": [
            {"metric": "auc", "min": 0.7, "slice": "region", "confident": True},
            *({"metric": metric, "min": bound} for metric, bound in bounds.items()),
        ],
    }


def twenty_rows():
    return _binary(20, [1, 2, 3])


def mostly_undefined():
    manifest = _binary(200, [1, 2])
    for model in manifest["models"]:
        table = model["predictions"]
        guesses = np.where(table["probability"].to_numpy() > 0.6, "1", "0")
        model["predictions"] = pa.table({"label": ["0"] * len(table), "prediction": guesses})
    return manifest | {"slices": []}


def thousand_classes():
    random = np.random.default_rng(0)
    label = random.integers(1000, size=8000)

    def table(skill):
        said = np.where(random.random(len(label)) < skill, label, (label + 1) % 1000)
        columns = {"label": label, "prediction": said}
        return pa.table({role: [f"species {n}" for n in codes] for role, codes in columns.items()})

    models = [{"name": f"net {n}", "predictions": table(0.6 + n / 10)} for n in range(3)]
    return {"task": "multiclass", "models": models}


def huge_labels():
    random = np.random.default_rng(0)
    label = random.lognormal(17, 1, size=500)
    models = [
        {
            "name": f"model {number}",
            "predictions": pa.table(
                {"label": label, "prediction": label * random.lognormal(0, number / 8, size=500)}
            ),
        }
        for number in range(1, 7)
    ]
    return {"task": "regression", "models": models, "paper": "Letter", "baseline": "model 3"}


def eight_evaluations():
    evaluations = [
        _binary(300, [1, 1 + number / 4]) | {"name": f"Market {number}", "slices": []}
        for number in range(1, 9)
    ]
    return {"evaluations": evaluations, "paper": "Letter"}


HARD_CASES = {
    case.__name__: case
    for case in (
        one_model,
        thirty_models,
        long_names,
        twenty_rows,
        mostly_undefined,
        thousand_classes,
        huge_labels,
        eight_evaluations,
    )
}
