"""However files are cut into parts, the row rules give what they give in one process."""

import numpy as np
import pyarrow as pa
import pytest

from reportgen.errors import InputError
from tests.engines.comparing import differences, on_both, run
from tests.engines.synthetic import predictions, save, save_parts, shuffled, with_column

ROWS = 1200


def agreeing(address, task, *files, size="40kB", **settings):
    local, spread, steps = on_both(address, task, *files, size=size, **settings)
    assert steps["Measuring"] > 1
    assert differences(local, spread) == {}
    return spread, steps


def refusals(address, task, *files, **settings):
    messages = []
    for place in (None, address):
        with pytest.raises(InputError) as raised:
            run(task, *files, address=place, size="40kB", **settings)
        messages.append(str(raised.value))
    return messages


def changed(table, name, row, value):
    cells = table[name].to_pylist()
    cells[row] = value
    return with_column(table, name, cells)


def test_parts_that_line_up_are_paired_as_they_lie(address, tmp_path):
    """Sorted by class, so that a partition has one class; the last has no label at all."""
    first, second = (table.sort_by("label") for table in predictions("binary", ROWS))
    label = pa.array(first["label"].to_numpy(), mask=np.arange(ROWS) >= 1100)
    first, second = (with_column(table, "label", label) for table in (first, second))
    cuts = [550, 1100]
    files = save(tmp_path / "a", first, cuts), save(tmp_path / "b", second, cuts)

    result, steps = agreeing(address, "binary", *files, slices=["age"], size="50kB")

    assert steps["Checking keys"] == steps["Pairing"] == 3
    assert "Shuffling" not in steps
    assert result.data.unlabelled_rows == 100


def test_a_row_in_another_part_is_found_though_the_rest_line_up(address, tmp_path):
    first, second = predictions("regression", ROWS)
    files = save(tmp_path / "a", first, [400, 800]), save(tmp_path / "b", second, [401, 800])

    result, steps = agreeing(address, "regression", *files)

    assert {"Checking keys", "Shuffling"} <= steps.keys()
    assert result.rows == ROWS


def test_an_id_repeated_in_two_parts_that_line_up_is_refused(address, tmp_path):
    first, second = (
        changed(table, "id", 1000, "case 5") for table in predictions("regression", ROWS)
    )
    files = save(tmp_path / "a", first, 3), save(tmp_path / "b", second, 3)

    local, spread = refusals(address, "regression", *files)

    assert "part-2.parquet, row 201: id 'case 5' is repeated" in spread
    assert "part-0.parquet, row 6" in spread
    assert spread.startswith(local)


def test_positions_pair_across_different_cuts_and_users_are_regrouped(address, tmp_path):
    tables = [shuffled(t).drop_columns("item") for t in predictions("recommendation", ROWS)]
    files = save(tmp_path / "a", tables[0], [1, 700]), save(tmp_path / "b", tables[1], 4)

    result, steps = agreeing(address, "recommendation", *files)

    assert result.data.paired_by == ()
    assert steps["Grouping"] > 1


def test_files_of_unequal_length_do_not_pair_by_position(address, tmp_path):
    first, second = (table.drop_columns("id") for table in predictions("regression", ROWS))
    files = save(tmp_path / "a", first, 2), save(tmp_path / "b", second[1:], 3)

    local, spread = refusals(address, "regression", *files)

    assert "has 1,199" in spread
    assert spread == local


def test_own_lists_with_more_partitions_than_queries(address, tmp_path):
    """So that some partitions get no row, and some get none of a model's."""
    query = np.arange(39) // 13
    first, second = (with_column(t, "query", query) for t in predictions("ranking", 39))
    truth = save(tmp_path / "truth", first.select(["query", "item", "label", "age"])[3:], 2)
    lists = (table.select(["query", "item", "score"]) for table in (first[:30], second[13:]))
    files = [save(tmp_path / name, table, 2) for name, table in zip("ab", lists, strict=True)]

    local, spread, steps = on_both(
        address, "ranking", *files, truth=truth, slices=["age"], size="600B"
    )

    assert steps["Pairing"] > spread.rows == 3
    assert [model.unpredicted for model in spread.models] == [0, 1]
    assert differences(local, spread) == {}


def test_a_slice_column_has_one_type_whatever_each_part_holds(address, tmp_path):
    table = predictions("multiclass", ROWS)[0]
    kinds = [np.arange(400) % 3, pa.nulls(400), np.array(["1", "x"] * 200)]
    parts = [with_column(table.slice(400 * n, 400), "lot", kind) for n, kind in enumerate(kinds)]

    result, _ = agreeing(
        address,
        "multiclass",
        save_parts(tmp_path / "a", parts),
        columns={"probabilities": "p_{class}"},
        slices=["lot"],
    )

    assert {part.value for part in result.models[0].slices} == {"0", "1", "2", "x", ""}


def test_tables_in_memory_and_training_sets(address):
    first, second = predictions("regression", ROWS)

    result, _ = agreeing(address, "regression", first, second, each=[{"train_predictions": second}])

    assert result.models[0].train_metrics["rmse"].value > 0


def test_bad_cells_of_all_parts_are_told_at_once(address, tmp_path):
    table = predictions("binary", 6000)[0]
    table = changed(changed(table, "probability", 2500, 1.5), "probability", 5000, -1.0)

    local, spread = refusals(address, "binary", save(tmp_path / "a", table, 3))

    assert "part-1.parquet, row 501" in spread
    assert "part-2.parquet, row 1001" in spread
    assert spread == local


def test_disagreeing_labels_are_shown_with_their_rows(address, tmp_path):
    first, second = predictions("regression", ROWS)
    second = changed(second, "label", 900, 0.0)
    files = save(tmp_path / "a", first, 2), save(tmp_path / "b", second, 3)

    local, spread = refusals(address, "regression", *files)

    assert "b/part-2.parquet, row 101" in spread
    assert spread.startswith(local)
    assert "counts are of that one alone" in spread
