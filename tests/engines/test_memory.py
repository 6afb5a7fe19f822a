"""The in-process engine refuses what cannot fit, in a container too."""

import pyarrow as pa
import pytest

from reportgen.engines import local, memory
from tests.engines.synthetic import predictions, save, with_column
from tests.evaluating import evaluate, refusal


@pytest.mark.parametrize(
    ("groups", "files"),
    [
        ("0::/pod/job", {"pod/job/memory.max": "max", "pod/memory.max": "5000"}),
        ("0::/", {"memory.max": "5000"}),
        ("5:cpu:/\n4:memory:/not/mounted", {"memory/memory.limit_in_bytes": "5000"}),
    ],
)
def test_the_tightest_control_group_sets_the_limit(groups, files, tmp_path, monkeypatch):
    contents = {f"sys/fs/cgroup/{name}": limit for name, limit in files.items()}
    for name, content in (contents | {"proc/self/cgroup": groups}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content + "\n")
    monkeypatch.setattr(memory, "_SYSTEM_ROOT", tmp_path)

    assert memory.memory_limit() == 5000


def test_too_many_rows_are_refused_before_any_is_read(tmp_path, monkeypatch):
    folder = save(tmp_path / "a", predictions("regression", 5000)[0], 2)
    monkeypatch.setattr(local, "memory_limit", lambda: 100_000)
    monkeypatch.setattr(local, "read_part", lambda *_: pytest.fail("A part was read."))

    message = refusal("regression", folder)

    assert "about 5,000 rows" in message
    assert "`engine: dask`" in message


def test_rows_wider_than_estimated_are_refused_as_they_are_read(tmp_path, monkeypatch):
    table = predictions("regression", 1000)[0]
    wide = with_column(table, "id", [f"{row:0500}" for row in range(1000)])
    monkeypatch.setattr(local, "memory_limit", lambda: 200_000)

    assert evaluate("regression", save(tmp_path / "narrow", table, 2)).rows == 1000
    assert "`engine: dask`" in refusal("regression", save(tmp_path / "wide", wide, 2))


def test_rows_that_where_drops_do_not_count(tmp_path, monkeypatch):
    table = predictions("regression", 10_000)[0]
    table = with_column(table, "run", pa.array([str(row // 500) for row in range(10_000)]))
    monkeypatch.setattr(local, "memory_limit", lambda: 100_000)

    result = evaluate("regression", save(tmp_path / "a", table, 20), each=[{"where": {"run": "3"}}])

    assert result.rows == 500
