"""A metric's range and definition, and why it may have no value."""

from reportgen.render.language import Language
from reportgen.results.metrics import MetricInfo


def range_text(info: MetricInfo, language: Language) -> str:
    low = "−∞" if info.least is None else language.exact(info.least)
    high = "∞" if info.most is None else language.exact(info.most)
    return language.text("report.range", low=low, high=high)


def definition_text(info: MetricInfo, language: Language) -> str:
    """The variant in force, for a metric on which tools differ."""
    return language.metric_text(info.id, f"definitions.{info.definition}")


def reason_text(reason: str, language: Language) -> str:
    return language.text(f"reasons.undefined.{reason}")
