"""The numbers behind one finding, as a sentence."""

from reportgen.render import digits
from reportgen.render.estimates import MetricFormat
from reportgen.render.language import Language
from reportgen.render.names import shortened
from reportgen.render.wording.slices import slice_name
from reportgen.results.judgements import Evidence, Finding
from reportgen.results.metrics import MetricValue
from reportgen.results.report import EvaluationResult

_NAME_LENGTH = 40
_IN_THE_METRICS_SCALE = ("value", "naive", "train", "overall", "other_value", "flipped", "mae")


def evidence_sentence(
    finding: Finding, evaluation: EvaluationResult, short: dict[str, str], language: Language
) -> str:
    evidence = finding.evidence
    values = {name: _written(name, value, language) for name, value in evidence.items()}
    values["model"] = short.get(finding.model or "")
    if isinstance(other := evidence.get("other"), str):
        values["other"] = short[other]
    if isinstance(count := evidence.get("count"), int):
        values["cases"] = language.text(f"report.count.{evaluation.data.counted_in}", count=count)
    if isinstance(metric := evidence.get("metric"), str):
        values |= _on_metric(metric, evidence, evaluation, language)
    values["slice"] = slice_of(finding, evaluation, language)
    if is_of_absent_class(finding):
        return language.text("rules.small_test_set.absent.sentence", **values)
    wording = "report.findings.own" if finding.message else f"rules.{finding.rule}.evidence"
    return language.text(f"{wording}.{finding.variant or 'plain'}", **values)


def is_of_absent_class(finding: Finding) -> bool:
    evidence = finding.evidence
    return finding.variant == "classes" and (evidence["count"], evidence["rows"]) == (1, 0)


def slice_of(finding: Finding, evaluation: EvaluationResult, language: Language) -> str:
    """The name of the slice that the finding is about, if it is about one."""
    place = finding.evidence.get("column"), finding.evidence.get("slice")
    slices = evaluation.model(finding.model).slices if finding.model and place[0] else ()
    names = (slice_name(one, language) for one in slices if (one.column, one.value) == place)
    return shortened(next(names, ""), 2 * _NAME_LENGTH)


def _written(name: str, value: object, language: Language) -> object:
    if isinstance(value, str):
        return shortened(value, _NAME_LENGTH)
    if isinstance(value, tuple):
        return tuple(shortened(item, _NAME_LENGTH) for item in value)
    if not isinstance(value, float):
        return value
    if name.endswith("share"):
        return language.percent(value)
    if name == "ratio":
        return language.number(value, digits.decimals_for(value, 2))
    return language.exact(value)


def _on_metric(
    metric: str, evidence: Evidence, evaluation: EvaluationResult, language: Language
) -> dict[str, str]:
    numbers = MetricFormat.of(evaluation, metric, language)
    found = {name: value for name, value in evidence.items() if isinstance(value, int | float)}
    values = {name: numbers.value(found[name]) for name in _IN_THE_METRICS_SCALE if name in found}
    values["metric"] = language.metric_name(metric, inline=True)
    if "bound" in found:
        values["value"] = numbers.apart_from(found["value"], found["bound"])
    if "value" in found:
        interval = numbers.interval(MetricValue(None, found.get("low"), found.get("high")))
        values["estimate"] = f"{values['value']} ({interval})" if interval else values["value"]
    return values
