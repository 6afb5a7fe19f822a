"""Rules about the test set and the files."""

from collections.abc import Iterator

from reportgen.judging.facts import Facts
from reportgen.judging.naive import IMBALANCED_FROM, imbalance
from reportgen.judging.rules.rule import Hit, rule
from reportgen.results.judgements import Evidence

_NAMES_SHOWN = 5


@rule("warning", variants=("queries", "classes"))
def small_test_set(
    facts: Facts, *, rows: float = 100, queries: float = 30, class_rows: float = 10
) -> Iterator[Hit]:
    by_query = facts.data.counted_in == "queries"
    least = queries if by_query else rows
    # A binary task's absent class counts; a class that is only ever predicted does not.
    small = sorted(
        (size, name)
        for name, size in facts.data.class_rows.items()
        if size < class_rows and (size or facts.data.positive is not None)
    )
    if facts.rows < least:
        yield Hit(
            None,
            {"count": facts.rows, "least": int(least)},
            variant="queries" if by_query else None,
        )
    elif small:
        names = tuple(name for _, name in small[:_NAMES_SHOWN])
        evidence: Evidence = {
            "count": len(small),
            "classes": names,
            "rows": small[0][0],
            "least": int(class_rows),
        }
        yield Hit(None, evidence, variant="classes")


@rule("note")
def class_imbalance(facts: Facts, *, threshold: float = IMBALANCED_FROM) -> Iterator[Hit]:
    sizes = {name: rows for name, rows in facts.data.class_rows.items() if rows}
    if len(sizes) > 1 and imbalance(facts) >= threshold:
        largest, smallest = max(sizes, key=sizes.__getitem__), min(sizes, key=sizes.__getitem__)
        yield Hit(
            None,
            {
                "largest": largest,
                "largest_share": sizes[largest] / facts.rows,
                "smallest": smallest,
                "smallest_share": sizes[smallest] / facts.rows,
                "ratio": imbalance(facts),
            },
        )


def _left_out(facts: Facts, out_of: int) -> Iterator[Hit]:
    for name, result in facts.results.items():
        if result.unpredicted:
            yield Hit(name, {"count": result.unpredicted, "share": result.unpredicted / out_of})


@rule("warning")
def missing_predictions(facts: Facts) -> Iterator[Hit]:
    if not facts.task.layout.own_lists:
        yield from _left_out(facts, facts.data.labelled_rows)


@rule("warning")
def missing_queries(facts: Facts) -> Iterator[Hit]:
    if facts.task.layout.own_lists:
        yield from _left_out(facts, facts.rows)


@rule("note")
def unlabelled_rows(facts: Facts) -> Iterator[Hit]:
    if facts.data.unlabelled_rows:
        yield Hit(None, {"count": facts.data.unlabelled_rows})


@rule("note")
def few_normal_rows(facts: Facts) -> Iterator[Hit]:
    normal = next(iter(facts.data.class_rows.values()), 0)
    for metric in facts.metrics.values():
        if metric.info.family == "detection_rate" and normal <= (metric.info.cutoff or 0):
            yield Hit(None, {"metric": metric.info.id, "count": normal})
            return


@rule("note")
def identical_models(facts: Facts) -> Iterator[Hit]:
    differ = facts.measured.pairs.outputs_differ
    for later, model in enumerate(facts.models):
        twins = [
            facts.models[earlier].name for earlier in range(later) if not differ[earlier, later]
        ]
        if twins:
            yield Hit(model.name, {"other": twins[0]})
