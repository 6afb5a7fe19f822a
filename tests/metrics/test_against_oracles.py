"""Every metric of every task, on all rows and in slices, against an independent answer."""

import pytest

from reportgen.tasks import TASKS
from tests.evaluating import close_to, take, values, without
from tests.metrics.drawing import draw
from tests.metrics.oracles import COUNTING_ROWS, expected

NEEDING_ALL_ROWS = ("davies_bouldin", "average_distance", "calinski_harabasz", "silhouette")

pytestmark = [
    pytest.mark.parametrize("task", TASKS),
    pytest.mark.parametrize("weighted", [False, True], ids=["plain", "weighted"]),
]


@pytest.mark.parametrize("convention", ["standard", "mlnet"])
@pytest.mark.parametrize(("rows", "ties"), [(90, False), (90, True), (700, False), (700, True)])
def test_values(task, weighted, convention, rows, ties):
    case = draw(task, rows, seed=rows, ties=ties, weighted=weighted, convention=convention)
    unknown = COUNTING_ROWS if weighted else ()
    found = without(values(case.evaluate()), *unknown)
    assert found == close_to(without(expected(case), *unknown))


@pytest.mark.parametrize("rows", [240, 600])
def test_a_slice_has_the_values_of_its_rows_alone(task, weighted, rows):
    case = draw(task, rows, ties=True, weighted=weighted)
    unknown = (*NEEDING_ALL_ROWS, *(COUNTING_ROWS if weighted else ()))
    slices = case.evaluate(slices=["region"]).models[0].slices
    assert {part.value for part in slices} == {"north", "south", "west"}
    for part in slices:
        own = case.with_table(take(case.table, case.table["region"] == part.value))
        assert without(values(part), *unknown) == close_to(without(expected(own), *unknown))
        assert part.rows == len(set(own.table.get("query", range(len(own.table["label"])))))
