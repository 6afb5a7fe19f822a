"""The metrics, rules and language that a manifest names must exist, with bounds within reach."""

import math
from collections.abc import Iterator, Mapping, Sequence, Set

from reportgen.judging.rules import RULES
from reportgen.manifest.consistency import Fault, crossed_bounds, under
from reportgen.manifest.problems import listed, quoted, suggest
from reportgen.manifest.settings import Evaluation, Gate, OwnRule, ReportSettings
from reportgen.render.catalogue import available_languages
from reportgen.results.metrics import MetricInfo
from reportgen.tasks import declared_metrics, metrics_for

KEYS_THAT_ADD_METRICS = frozenset({"k", "false_positives", "costs"})


def metric_faults(evaluation: Evaluation) -> Iterator[Fault]:
    known, tasks = _metrics_of([evaluation]), {evaluation.task}
    if evaluation.primary_metric not in (None, *known):
        yield ("primary_metric",), _no_such_metric(str(evaluation.primary_metric), known, tasks)
    for index, gate in enumerate(evaluation.gates):
        yield from under(("gates", index), _bound_faults(gate, known, tasks))


def report_faults(report: ReportSettings, evaluations: Sequence[Evaluation]) -> Iterator[Fault]:
    """With no evaluations, as when some were not understood, rules' metrics are not checked."""
    if report.language not in (languages := available_languages()):
        start = f"there is no wording for the `language` {quoted(report.language)}."
        yield ("language",), f"{start} {suggest(report.language, languages)}"
    known = _metrics_of(evaluations) if report.rules else {}
    tasks = {evaluation.task for evaluation in evaluations}
    for name, setting in report.rules.items():
        if not isinstance(setting, OwnRule):
            yield from under(("rules", name), _tuning_faults(name, setting))
            continue
        yield from under(("rules", name), _own_rule_faults(name, setting))
        if evaluations:
            yield from under(("rules", name), _bound_faults(setting, known, tasks))


def _metrics_of(evaluations: Sequence[Evaluation]) -> dict[str, MetricInfo]:
    return {
        name: metric.info
        for evaluation in evaluations
        for name, metric in metrics_for(evaluation).items()
    }


def _tuning_faults(name: str, setting: str | Mapping[str, float]) -> Iterator[Fault]:
    if name not in RULES:
        own = "A rule of your own needs a `metric` and a `message`."
        yield (), f"{quoted(name)} is not a built-in rule. {suggest(name, RULES)} {own}"
    elif not isinstance(setting, str):
        valid = RULES[name].parameters
        for key, value in setting.items():
            if key not in valid:
                remedy = suggest(key, valid) if valid else "It has none, but can be set to `off`."
                yield (key,), f"{quoted(key)} is not a parameter of `{name}`. {remedy}"
            elif value < 0:
                yield (key,), f"`{key}` of `{name}` is {value:g}; it should be 0 or more."


def _own_rule_faults(name: str, rule: OwnRule) -> Iterator[Fault]:
    if name in RULES:
        yield (), f"`{name}` is a built-in rule. Give your own another name."
    if rule.min is None and rule.max is None:
        yield (), f"the rule {quoted(name)} could never fire. Give it a `min` or a `max`."
    yield from crossed_bounds(rule)


def _bound_faults(
    bounded: Gate | OwnRule, known: Mapping[str, MetricInfo], tasks: Set[str]
) -> Iterator[Fault]:
    if bounded.metric is None:
        return
    if bounded.metric not in known:
        yield ("metric",), _no_such_metric(bounded.metric, known, tasks)
        return
    info = known[bounded.metric]
    least = -math.inf if info.least is None else info.least
    most = math.inf if info.most is None else info.most
    remedy = f"`{info.id}` runs from {least:g} to {most:g}. Give it on that scale, not in percent."
    for key, bound in (("min", bounded.min), ("max", bounded.max)):
        if bound is not None and not least <= bound <= most:
            yield (key,), f"`{key}` is {bound:g}, but {remedy}"
    if isinstance(bounded, Gate) and (bounded.max_drop or 0) >= most - least:
        yield ("max_drop",), f"a `max_drop` of {bounded.max_drop:g} allows anything: {remedy}"


def _no_such_metric(name: str, known: Mapping[str, MetricInfo], tasks: Set[str]) -> str:
    family, _, cutoff = name.partition("@")
    if siblings := [other for other in known if other.startswith(f"{family}@")]:
        key = "false_positives" if family == "detection_rate" else "k"
        add = f"Add {cutoff} to `{key}`, or choose" if cutoff.isdecimal() else "Choose"
        return f"{quoted(name)} is not measured. {add} from: {listed(siblings)}."
    homes = {
        task
        for task, metrics in declared_metrics().items()
        if any(metric.info.id == name for metric in metrics)
    }
    if name == "cost" and homes & tasks:
        return "the metric 'cost' needs `costs: {false_positive: ..., false_negative: ...}`."
    start = f"{quoted(name)} is not a metric of the {' or '.join(sorted(tasks))} task"
    if homes:
        return f"{start}, but of {listed(sorted(homes))}. Choose from: {listed(known)}."
    return f"{start}. {suggest(name, known)}"
