"""Write docs/metrics.md and docs/rules.md: `python scripts/write_reference.py`."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from reportgen.reference.topics import Topic, metric_topics, metrics_by_task, rule_topics
from reportgen.render.language import Language

DOCS = Path(__file__).parent.parent / "docs"
GENERATED = (
    "<!-- Written by scripts/write_reference.py from the declarations and templates/text. -->"
)

METRICS = """\
# Metrics

Every metric that the columns allow is computed, with weights where they are given. One that cannot
be computed has no value and a reason. `reportgen explain NAME` prints any entry of this page.

The first metric of a task that every model has is the primary one, unless `primary_metric` names
another. A `k` stands for each of the manifest's `k` (or, in `detection_rate@k`, `false_positives`),
as in `ndcg@10`. `cost` needs `costs`.

`convention: mlnet` gives the definitions that ML.NET's evaluators use, with one exception: no value
here depends on the order of the rows, as ML.NET's can with tied scores or with a query whose rows
are not together.
"""

RULES = """\
# Rules

A rule turns numbers into a finding, with its evidence, likely causes and the next thing to check.
`reportgen explain NAME` prints any entry of this page.

A model with a critical finding is not recommended. `perfect_score` and `suspiciously_high_r2` are
the exceptions: the model stays in the running, and the verdict says to check for leakage first.
*Clearly* means a two-sided p-value under 1 − `confidence`, after Holm's correction over the models
or slices tested. When a recommender's primary metric is a ranking metric, the rules on rating error
are only notes.

The manifest's `rules` switches a rule off, sets its parameters, or adds one of your own. The
report's appendix lists every such change.

```yaml
rules:
  perfect_score: off
  suspiciously_high_r2: {threshold: 0.999}
  misses_too_many:
    metric: recall
    min: 0.9
    severity: critical
    message: The clinic cannot accept more than one missed case in ten.
```
"""


def entries(topics: Iterable[Topic]) -> Iterator[str]:
    for topic in topics:
        yield from ("", f"## `{topic.id}`", "", f"**{topic.title}.** {topic.summary}", "")
        yield from (f"- {label}: {text}" for label, text in topic.details)


def link(name: str) -> str:
    return f"[`{name}`](#{name.replace('@', '')})"


def pages() -> dict[Path, str]:
    english = Language("en")
    rules = rule_topics(english).values()
    tasks = (
        f"| `{task}` | {', '.join(map(link, ids))} |" for task, ids in metrics_by_task().items()
    )
    index = (f"| {link(r.id)} | {r.title} | {dict(r.details)['Severity']} |" for r in rules)
    metrics = metric_topics(english).values()
    lines = {
        "metrics.md": (METRICS, "| Task | Metrics |", "|---|---|", *tasks, *entries(metrics)),
        "rules.md": (
            RULES,
            "| Rule | Finding | Severity |",
            "|---|---|---|",
            *index,
            *entries(rules),
        ),
    }
    return {DOCS / name: "\n".join((GENERATED, "", *page, "")) for name, page in lines.items()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
