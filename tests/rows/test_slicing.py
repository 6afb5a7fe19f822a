"""How a column divides the rows."""

import datetime

import numpy as np
import pytest

from tests.evaluating import close_to, evaluate, values


def sliced(cells):
    """Each row's error is its place, so that a slice's mean error tells which rows it holds."""
    rows = np.arange(len(cells), dtype=float)
    table = {"label": rows + 1, "prediction": 2 * rows + 1, "by": cells}
    result = evaluate("regression", table, slices=["by"])
    parts = result.models[0].slices
    assert sum(part.rows for part in parts) == len(cells)
    assert len({(part.kind, part.value) for part in parts}) == len(parts)
    return parts, result.data.slice_columns[0]


def test_values_come_worst_first_and_small_ones_are_marked():
    parts, _ = sliced(["b"] * 30 + ["c"] * 29 + ["a"] * 40)
    assert [(p.value, p.rows, p.small, values(p)["mae"]) for p in parts] == [
        ("a", 40, False, 78.5),
        ("c", 29, True, 44),
        ("b", 30, False, 14.5),
    ]


def test_rows_with_no_value_are_a_slice_of_their_own():
    parts, _ = sliced(["*", "other", "missing", None, None])
    assert {(p.kind, p.rows) for p in parts} == {("value", 1), ("missing", 2)}
    assert [part.kind for part in sliced([None] * 3)[0]] == ["missing"]


@pytest.mark.parametrize(
    ("cells", "names"), [([1, 2, 2, 10], {"1", "2", "10"}), (["007", "7"], {"007", "7"})]
)
def test_a_few_numbers_are_values(cells, names):
    assert {part.value for part in sliced(cells)[0]} == names


@pytest.mark.parametrize(
    "numbers",
    [
        np.random.default_rng(0).lognormal(size=500),
        np.append(np.zeros(450), np.arange(1, 51)),
        np.append(np.arange(50), np.full(450, 99.0)),
        1.7e12 + np.arange(500.0),
    ],
    ids=["skewed", "mostly_least", "mostly_greatest", "far_from_zero"],
)
def test_many_numbers_are_bands_that_hold_what_their_bounds_say(numbers):
    parts, column = sliced(numbers)
    assert column.kind == "bands"
    assert len(parts) > 1
    for part in parts:
        inside = np.flatnonzero((part.bounds[0] <= numbers) & (numbers <= part.bounds[1]))
        assert [part.rows, values(part)["mae"]] == close_to([len(inside), inside.mean()])


def test_bands_are_quantiles():
    parts, _ = sliced([*np.random.default_rng(0).lognormal(size=600), None])
    assert np.ptp([part.rows for part in parts if part.kind == "band"]) <= 1
    assert [part.rows for part in parts if part.kind == "missing"] == [1]


@pytest.mark.parametrize(
    ("days", "period"),
    [
        (10, lambda day: f"{day}"),
        (90, lambda day: f"{day:%G-W%V}"),
        (400, lambda day: f"{day:%Y-%m}"),
        (1500, lambda day: f"{day.year}-Q{(day.month - 1) // 3 + 1}"),
        (4000, lambda day: f"{day.year}"),
    ],
)
def test_dates_are_periods(days, period):
    dates = [datetime.date(2020, 12, 25) + datetime.timedelta(day) for day in range(days)]
    parts, column = sliced([f"{day}" for day in dates])
    names = np.array([period(day) for day in dates])
    assert column.kind == "periods"
    assert {part.value: values(part)["mae"] for part in parts} == close_to(
        {name: np.flatnonzero(names == name).mean() for name in set(names)}
    )


def test_a_column_of_very_many_values_keeps_the_common_ones_and_pools_the_rest():
    parts, column = sliced(["common"] * 50 + [f"rare {row}" for row in range(1000)])
    assert [(part.kind, part.rows) for part in parts] == [("other", 1000), ("value", 50)]
    assert column.pooled_values == 1000


def test_a_query_keeps_its_unjudged_items_in_its_slice():
    truth = {"query": ["p", "q"], "item": ["x", "x"], "label": [1, 1], "by": ["head", "tail"]}
    run = {"query": list("ppq"), "item": list("zxx"), "score": [2, 1, 1]}
    parts = evaluate("ranking", run, truth=truth, slices=["by"]).models[0].slices
    assert [(p.value, p.rows, values(p)["mrr"]) for p in parts] == [
        ("head", 1, 0.5),
        ("tail", 1, 1),
    ]
