"""The row rules: which rows every model is scored on, and what was left out."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from reportgen.errors import InputError
from reportgen.reading.frame import PART, ROW, SLICE, role_of
from reportgen.roles import OUTPUT_ROLES
from reportgen.rows.agreement import agreed_column
from reportgen.rows.columns import any_null
from reportgen.rows.layout import POSITION, Layout, output_name
from reportgen.rows.matching import key_codes, match_rows
from reportgen.stats.arrays import Array

ROW_HASH = "_hash"
_MAY_BE_EMPTY = ("label", SLICE, "id", "item")


@dataclass(frozen=True)
class RowCounts:
    in_files: Array
    """By source."""
    unpredicted: Array
    """By model: labelled rows, or unanswered queries where models retrieve their own lists."""
    unlabelled: int
    left_out: int

    def __add__(self, other: "RowCounts") -> "RowCounts":
        return RowCounts(
            *(a + b for a, b in zip(vars(self).values(), vars(other).values(), strict=True))
        )


@dataclass(frozen=True)
class Paired:
    table: pa.Table
    """The cases' columns by role, each model's under `output_name`, and `ROW_HASH`."""
    counts: RowCounts


def with_positions(layout: Layout, table: pa.Table, start: int = 0) -> pa.Table:
    if layout.keys != (POSITION,):
        return table
    return table.append_column(POSITION, pa.array(np.arange(start, start + len(table))))


def pair(layout: Layout, tables: Sequence[pa.Table]) -> Paired:
    """Pair the rows of one table from each source. No key's rows may be in other tables."""
    lengths = [len(table) for table in tables]
    layout.check_lengths(lengths)
    keyed = [_with_keys(layout, source, table) for source, table in enumerate(tables)]
    matched, hashes = match_rows(layout, keyed)
    names = dict.fromkeys(name for table in matched for name in _case_columns(table))
    cases = pa.table({name: agreed_column(layout, name, matched) for name in names})
    models = matched[layout.first_model :]
    absent = [any_null(table, _columns(table, OUTPUT_ROLES)) for table in models]

    if layout.own_lists:
        cases, kept, unlabelled, unpredicted = _look_up_lists(cases, hashes, absent)
        left_out = 0
    else:
        labelled = ~any_null(cases, _columns(cases, ("label",)))
        kept = labelled & ~np.logical_or.reduce(absent)
        unlabelled = int(np.count_nonzero(~labelled))
        unpredicted = [int(np.count_nonzero(labelled & rows)) for rows in absent]
        left_out = int(np.count_nonzero(labelled & ~kept))
        _refuse_gaps(layout, cases, matched, kept)

    columns = dict(zip(cases.column_names, cases.columns, strict=True)) | {ROW_HASH: hashes}
    for model, table in enumerate(models):
        holder = next((t for t in (table, *matched) if _columns(t, ("features",))), table)
        own = [(table, name) for name in _columns(table, OUTPUT_ROLES)]
        own += [(holder, name) for name in _columns(holder, ("features",))]
        columns |= {output_name(model, name): origin[name] for origin, name in own}
    unlabelled += sum(lengths) - sum(map(len, keyed))
    counts = RowCounts(np.array(lengths), np.array(unpredicted), unlabelled, left_out)
    return Paired(pa.table(columns) if kept.all() else pa.table(columns).filter(kept), counts)


def _columns(table: pa.Table, roles: Sequence[str]) -> list[str]:
    return [name for name in table.column_names if role_of(name) in roles]


def _case_columns(table: pa.Table) -> list[str]:
    apart = (*OUTPUT_ROLES, "features", PART, ROW)
    return [name for name in table.column_names if role_of(name) not in apart]


def _empty_cell(layout: Layout, source: int, table: pa.Table, name: str, rows: Array) -> InputError:
    role = role_of(name)
    column = name.partition(":")[2] or layout.sources[source].columns[role][0]
    return InputError(
        f"{layout.locate(source, table, rows[0])}: column {column!r} ({role}) is empty "
        f"({len(rows):,} rows in all). Fill it in, remove those rows, or name another column in "
        "`columns`."
    )


def _with_keys(layout: Layout, source: int, table: pa.Table) -> pa.Table:
    """Without the rows that have neither a key nor a label. Any other row needs its key."""
    keyless = any_null(table, layout.keys)
    if not keyless.any():
        return table
    matters = keyless & ~any_null(table, _columns(table, ("label",)))
    for key in layout.keys:
        if len(rows := np.flatnonzero(matters & any_null(table, [key]))):
            raise _empty_cell(layout, source, table, key, rows)
    return table.filter(~keyless)


def _refuse_gaps(layout: Layout, cases: pa.Table, matched: Sequence[pa.Table], kept: Array) -> None:
    """A scored row needs its weight, its unit, its query or user, and its features."""
    for source, table in enumerate(matched):
        needed = [name for name in _case_columns(table) if role_of(name) not in _MAY_BE_EMPTY]
        for name in [*needed, *_columns(table, ("features",))]:
            holder = cases if name in needed else table
            if holder[name].null_count and (gaps := kept & any_null(holder, [name])).any():
                raise _empty_cell(layout, source, table, name, np.flatnonzero(gaps))


def _look_up_lists(
    cases: pa.Table, hashes: Array, absent: Sequence[Array]
) -> tuple[pa.Table, Array, int, list[int]]:
    """Keep the judged queries. An item that only a model lists takes its query's other columns."""
    query = key_codes([cases], ("query",))
    queries = int(query.max(initial=-1)) + 1
    judged = np.bincount(query, ~any_null(cases, ["label"]), queries) > 0
    unanswered = [
        int(np.count_nonzero(judged & (np.bincount(query, ~rows, queries) == 0))) for rows in absent
    ]
    kept = judged[query]
    for name in _columns(cases, ("weight", "unit", SLICE)):
        if (empty := any_null(cases, [name])).any():
            donor = np.full(queries, -1)
            givers = np.flatnonzero(~empty)
            givers = givers[np.argsort(hashes[givers])]  # So that the order of rows picks none.
            donor[query[givers]] = givers
            place = np.where(empty, donor[query], np.arange(len(query)))
            filled = cases[name].take(pa.array(place, mask=place < 0))
            cases = cases.set_column(cases.column_names.index(name), name, filled)
            if role_of(name) != SLICE and len(gaps := np.flatnonzero(kept & (place < 0))):
                raise InputError(
                    f"Query {cases['query'][gaps[0]].as_py()!r} has no {name} in any file. "
                    f"Fill it in, or remove `{name}` from `columns`."
                )
    return cases, kept, int(np.count_nonzero(~kept)), unanswered
