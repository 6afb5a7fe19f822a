"""What must hold for every declared metric of every task."""

import numpy as np
import pytest

from reportgen.tasks import TASKS, declared_metrics
from tests.evaluating import close_to, take, values, without
from tests.metrics.drawing import CLASSES, OUTPUTS, draw
from tests.metrics.oracles import COUNTING_ROWS
from tests.metrics.soundness import assert_sound

pytestmark = pytest.mark.parametrize("task", TASKS)


def intervals(result):
    own = [metric for model in result.models for metric in model.metrics.values()]
    ends = [end for found in (*own, *result.comparisons) for end in (found.low, found.high)]
    return ends + [pair.p_value for pair in result.comparisons]


def shuffled(table, seed=0):
    return take(table, np.random.default_rng(seed).permutation(len(table["label"])))


def counts_rows(name):
    return name in COUNTING_ROWS or name.startswith("detection_rate")


def test_every_declared_metric_is_measured(task):
    result = draw(task, 200).evaluate()
    declared = {metric.info.family for metric in declared_metrics()[task]}
    defined = {name for name, value in values(result).items() if value is not None}
    assert {result.metrics[name].family for name in defined} == declared


@pytest.mark.parametrize("convention", ["standard", "mlnet"])
def test_no_value_depends_on_the_order_of_rows(task, convention):
    case = draw(task, 600, ties=True, weighted=True, convention=convention)
    table = without(case.table, "id", "item")
    before, after = (case.with_table(t).evaluate() for t in (table, shuffled(table)))
    assert values(after) == close_to(values(before))


@pytest.mark.parametrize("rows", [100, 3600])
def test_reordering_rows_with_ids_changes_no_interval_or_test(task, rows):
    rows = min(rows, 900) if task == "clustering" else rows
    case, rival = draw(task, rows, ties=True), draw(task, rows, ties=True, model=1).table
    before = case.evaluate(rival, baseline="a")
    after = case.with_table(shuffled(case.table)).evaluate(shuffled(rival, 1), baseline="a")
    assert intervals(after) == close_to(intervals(before), rel=1e-5)
    assert after.data.fingerprint == before.data.fingerprint
    assert after.verdict.kind == before.verdict.kind


def test_the_seed_fixes_the_result_and_changes_no_value(task):
    case = draw(task, 600)
    first, again, other = (case.evaluate(seed=seed) for seed in (1, 1, 2))
    assert first == again
    assert values(other) == close_to(values(first))
    assert intervals(other) != intervals(first)


def test_renaming_classes_clusters_and_keys_changes_no_value(task):
    case = draw(task, 150)
    names = dict(zip(CLASSES, reversed(CLASSES), strict=True))
    settings = {}
    if task in ("binary", "anomaly"):
        names, settings = {1: "alarm", 0: "calm"}, {"positive": "alarm"}
    elif task == "clustering":
        names, settings = names | {-1: "none", 0: "z", 1: "y", 2: "x", 3: "w"}, {"noise": "none"}
    table = {}
    for column, cells in case.table.items():
        if column in ("id", "query", "user", "item"):
            cells = [cell[::-1] for cell in cells.tolist()]
        elif column in ("label", "prediction") and cells[0] in names:
            cells = [names[cell] for cell in cells.tolist()]
        table[f"p_{names[column[2:]]}" if column.startswith("p_") else column] = cells
    renamed = case.with_table(table).evaluate(**settings)
    assert values(renamed) == close_to(values(case.evaluate()))


@pytest.mark.parametrize("least", [1, 0], ids=["positive", "some_zero"])
def test_whole_weights_are_repeated_rows(task, least):
    case = draw(task, 150, ties=True)
    table = without(case.table, "id")
    owner = next((name for name in ("query", "user") if name in table), None)
    group = np.unique(table[owner], return_inverse=True)[1] if owner else np.arange(150)
    weight = np.random.default_rng(0).integers(least, 4, 150)[group]
    copies = [take(table, weight > copy) for copy in range(3)]
    for number, copy in enumerate(copies if owner else []):
        copy[owner] = np.char.add(copy[owner], f" again {number}")
    repeated = {name: np.concatenate([copy[name] for copy in copies]) for name in table}
    by_weight = values(case.with_table(table | {"weight": weight}).evaluate())
    by_repeat = values(case.with_table(repeated).evaluate())
    apart = list(filter(counts_rows, by_weight))
    assert without(by_weight, *apart) == close_to(without(by_repeat, *apart))


@pytest.mark.parametrize("factor", [1e-12, 1e12])
def test_the_scale_of_weights_changes_nothing(task, factor):
    case = draw(task, 150, weighted=True)
    before = case.evaluate()
    after = case.with_table(case.table | {"weight": case.table["weight"] * factor}).evaluate()
    assert values(after) == close_to(values(before))
    assert intervals(after) == close_to(intervals(before), rel=1e-4)
    assert [f.rule for f in after.findings] == [f.rule for f in before.findings]


def test_equal_weights_are_no_weights(task):
    case = draw(task, 150, ties=True)
    weighted = case.with_table(case.table | {"weight": np.full(150, 0.3)})
    assert values(weighted.evaluate()) == close_to(values(case.evaluate()))


def test_a_model_has_the_same_values_beside_another(task):
    case, rival = draw(task, 150), draw(task, 150, model=1)
    together = case.evaluate(rival.table, baseline="a")
    assert values(together.model("b")) == close_to(values(rival.evaluate()))
    for pair in together.comparisons:
        own, other = (values(together.model(name))[pair.metric] for name in "ba")
        assert (pair.model, pair.difference) == ("b", close_to(own - other))
    defined = {name for name, value in values(together).items() if value is not None}
    assert {pair.metric for pair in together.comparisons} == defined


def constant(table, names):
    return table | {n: np.repeat(table[n][:1], len(table[n])) for n in names if n in table}


def perfect(table):
    label = table["label"]
    answers = {"prediction": label, "score": label, "probability": label}
    answers |= {f"p_{name}": (label == name) * 1.0 for name in CLASSES if f"p_{name}" in table}
    return table | {name: cells for name, cells in answers.items() if name in table}


def weighing(table, kept):
    return table | {"weight": np.where(kept, 0.7, 0.0)}


ODDITIES = {
    "one_row": lambda t: take(t, [0]),
    "two_rows": lambda t: take(t, [0, 1]),
    "one_class": lambda t: take(t, t["label"] == np.sort(t["label"])[-1]),
    "only_the_least_label": lambda t: t | {"label": np.full(60, np.sort(t["label"])[0])},
    "constant_outputs": lambda t: constant(t, OUTPUTS),
    "constant_everything": lambda t: constant(t, without(t, "id", "item")),
    "one_query": lambda t: constant(t, ["query", "user"]),
    "perfect": perfect,
    "perfect_and_weighted": lambda t: perfect(t) | {"weight": np.linspace(0.1, 2.3, 60)},
    "one_row_has_weight": lambda t: weighing(t, np.arange(60) == 3),
    "a_class_has_no_weight": lambda t: weighing(t, t["label"] != t["label"][0]),
    "a_slice_has_no_weight": lambda t: weighing(t, t["region"] != "north"),
    "one_weight_dwarfs_the_rest": lambda t: t | {"weight": np.append(1e18, np.ones(59))},
}


@pytest.mark.parametrize("oddity", ODDITIES)
def test_odd_but_legal_rows_give_sound_numbers(task, oddity):
    case, rival = draw(task, 60), draw(task, 60, model=1)
    odd = ODDITIES[oddity]
    result = case.with_table(odd(case.table)).evaluate(
        odd(rival.table), baseline="a", slices=["region"]
    )
    assert_sound(result)


@pytest.mark.parametrize("seed", range(6))
def test_a_few_random_rows_give_sound_numbers(task, seed):
    options = {"seed": seed, "ties": seed > 2, "weighted": seed % 2}
    options["convention"] = "mlnet" if seed % 3 else "standard"
    case, rival = (draw(task, 3 + 3 * seed, model=model, **options) for model in (0, 1))
    assert_sound(case.evaluate(rival.table, baseline="b", slices=["region"]))


def test_any_metric_can_be_the_primary_one(task):
    case, rival = draw(task, 120), draw(task, 120, model=1).table
    families = {info.family: name for name, info in case.evaluate().metrics.items()}
    for name in families.values():
        result = case.evaluate(rival, primary_metric=name)
        assert_sound(result)
        assert result.primary_metric == result.headline_metrics[0] == name
        if result.verdict.best and not result.verdict.excluded:
            merits = {m.name: result.metrics[name].merit(values(m)[name]) for m in result.models}
            assert merits[result.verdict.best] == max(merits.values())
