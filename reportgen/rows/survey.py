"""A first pass over the paired rows: what there is, and whether it is enough to go on."""

from collections import Counter
from dataclasses import dataclass, fields

import numpy as np
import pyarrow as pa

from reportgen.errors import InputError, raise_all
from reportgen.labels import class_key
from reportgen.reading.frame import SLICE, slots
from reportgen.rows.columns import count_values, map_classes
from reportgen.rows.hashing import hash_column, hash_numbers, mix
from reportgen.rows.layout import Layout, output_name
from reportgen.rows.pairing import ROW_HASH, Paired, RowCounts
from reportgen.rows.slicing import SliceSurvey, survey_slice
from reportgen.stats.arrays import Array, distinct
from reportgen.stats.tally import Extent, add

DEFAULT_MAX_MISSING = 0.05
_SKETCHED_UNITS = 65_536


@dataclass(frozen=True)
class Units:
    """How many distinct units there are, from the lowest of their hashes."""

    lowest: Array
    count: int
    disjoint: bool
    """Whether partitions never share a unit. If they may, a large count is an estimate."""

    def __add__(self, other: "Units") -> "Units":
        lowest = distinct(np.concatenate([self.lowest, other.lowest]))[:_SKETCHED_UNITS]
        count = self.count + other.count
        if len(lowest) < _SKETCHED_UNITS:
            count = len(lowest)
        elif not self.disjoint:
            count = round((len(lowest) - 1) * 2.0**64 / float(lowest[-1]))
        return Units(lowest, count, self.disjoint)


@dataclass(frozen=True)
class Survey:
    counts: RowCounts
    rows: int
    weight: float
    groups: int
    units: Units
    fingerprint: int
    labels: Counter[str]
    """Rows by spelling, where labels are classes."""
    label_extent: Extent
    """Where they are numbers."""
    fractional_labels: int
    other_than_0_and_1: int
    predicted: list[Counter[str]]
    """By model, where predictions are classes."""
    columns: frozenset[tuple[str, ...]]
    slices: dict[str, SliceSurvey]

    def __add__(self, other: "Survey") -> "Survey":
        return Survey(*(add(getattr(self, f.name), getattr(other, f.name)) for f in fields(self)))

    def slots(self, model: int, role: str) -> list[str]:
        """The names of a model's columns in a role that has several."""
        prefix = output_name(model, f"{role}:")
        return [name.removeprefix(prefix) for name in min(self.columns) if name.startswith(prefix)]


def unit_hashes(layout: Layout, table: pa.Table) -> Array:
    return hash_column(table[layout.unit]) if layout.unit else table[ROW_HASH].to_numpy()


def _classes(table: pa.Table, name: str) -> Counter[str]:
    is_class = name in table.column_names and pa.types.is_dictionary(table[name].type)
    return count_values(table[name]) if is_class else Counter()


def _fingerprint(table: pa.Table, labels: Counter[str]) -> int:
    """A sum over the labelled rows, so that neither their order nor partitions change it."""
    if "label" in table.column_names and table["label"].null_count:
        table = table.filter(table["label"].is_valid())
    hashes = table[ROW_HASH].to_numpy()
    if labels:
        places = {spelling: place for place, spelling in enumerate(labels)}
        keys = hash_column(pa.chunked_array([[class_key(s).casefold() for s in labels]]))
        hashes = hashes ^ keys[map_classes(table["label"], lambda s: places.get(s, 0))]
    for name in ("label", "weight"):
        if name in table.column_names and pa.types.is_floating(table[name].type):
            hashes = mix(hashes) ^ hash_numbers(table[name].to_numpy())
    return int(mix(hashes).sum())


def survey_rows(layout: Layout, paired: Paired) -> Survey:
    table = paired.table
    labels = _classes(table, "label")
    numeric = "label" in table.column_names and pa.types.is_floating(table["label"].type)
    numbers = table["label"].drop_null().to_numpy() if numeric else np.empty(0)
    units = distinct(unit_hashes(layout, table))
    by_group = layout.unit == layout.group
    groups = units if by_group or not layout.group else distinct(hash_column(table[layout.group]))
    return Survey(
        counts=paired.counts,
        rows=len(table),
        weight=float(table["weight"].to_numpy().sum()) if layout.given("weight") else len(table),
        groups=len(groups),
        units=Units(units[:_SKETCHED_UNITS].copy(), len(units), disjoint=by_group),
        fingerprint=_fingerprint(table, labels),
        labels=labels,
        label_extent=Extent.of(numbers),
        fractional_labels=int(np.count_nonzero(numbers != np.floor(numbers))),
        other_than_0_and_1=int(np.count_nonzero((numbers != 0) & (numbers != 1))),
        predicted=[
            _classes(table, output_name(model, "prediction"))
            for model in range(len(layout.inputs.models))
        ],
        columns=frozenset([tuple(table.column_names)]),
        slices={
            name: survey_slice(column, table[ROW_HASH].to_numpy())
            for name, column in slots(table, SLICE).items()
        },
    )


def check_counts(layout: Layout, survey: Survey) -> None:
    """Stop a run whose files are not all there."""
    evaluation, counts = layout.evaluation, survey.counts
    if (expected := evaluation.expected_rows) is not None:
        raise_all(
            f"{source.name} has {rows:,} rows, and `expected_rows` is {expected:,}. Check that the "
            "file is whole, or change `expected_rows`."
            for source, rows in zip(layout.sources, counts.in_files, strict=True)
            if rows != expected and not (layout.own_lists and source is layout.inputs.truth)
        )
    _check_missing(layout, survey)
    names = ", ".join(dict.fromkeys(source.name for source in layout.sources))
    if not survey.rows or (layout.own_lists and counts.unpredicted.min() == survey.groups):
        raise InputError(
            f"{names}: no row has both a label and every model's prediction. Check `columns` and "
            "`where`, and that the files spell their ids alike."
        )
    if survey.weight <= 0:
        raise InputError(
            f"{names}: every weight is 0. Name another `weight` in `columns`, or none."
        )


def _check_missing(layout: Layout, survey: Survey) -> None:
    evaluation, counts = layout.evaluation, survey.counts
    allowed, why = evaluation.max_missing, ""
    if allowed is None:
        allowed = 0 if evaluation.gates else DEFAULT_MAX_MISSING
        why = " (the default with gates)" if evaluation.gates else " (the default)"
    labelled = survey.rows + counts.left_out
    if not counts.left_out or counts.left_out / labelled <= allowed:
        return
    lacking = "; ".join(
        f"model {model.name!r} ({source.name}) has no prediction for {rows:,}"
        for model, source, rows in zip(
            evaluation.models, layout.inputs.models, counts.unpredicted, strict=True
        )
        if rows
    )
    raise InputError(
        f"Of {labelled:,} labelled rows, {lacking}. That leaves out "
        f"{counts.left_out / labelled:.2%}, and `max_missing` is {allowed:g}{why}. Check that each "
        "file is whole and spells its ids as the others do, or raise `max_missing`."
    )
