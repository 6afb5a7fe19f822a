"""What the appendix says once for the whole report: definitions, method and provenance."""

from collections.abc import Iterator, Sequence

from reportgen.render.document.parts import Fact, Section
from reportgen.render.document.subject import Subject
from reportgen.render.language import Language
from reportgen.render.wording.metrics import definition_text
from reportgen.results.judgements import RuleChange
from reportgen.results.report import Results

_TESTS = ("paired_t", "mcnemar", "permutation")


def definitions_section(subjects: Sequence[Subject], language: Language) -> Section:
    in_force: dict[tuple[str, str | None], Fact] = {}
    for subject in subjects:
        for info in subject.evaluation.metrics.values():
            values = (model.metrics[info.id].value for model in subject.ranking)
            if info.definition and any(value is not None for value in values):
                name = language.metric_name(f"{info.family}@k" if info.cutoff else info.id)
                in_force[name, info.definition] = Fact(name, definition_text(info, language))
    return Section(lead=language.text("appendix.definitions"), facts=tuple(in_force.values()))


def method_section(results: Results, language: Language) -> Section:
    confidence = results.provenance.confidence
    values = {"level": language.percent(confidence), "alpha": language.exact(1 - confidence)}
    paragraphs = [language.text("appendix.method.intervals", **values)]
    comparisons = [one for evaluation in results.evaluations for one in evaluation.comparisons]
    if comparisons:
        used = {one.test for one in comparisons}
        tests = (language.text(f"appendix.method.tests.{test}") for test in _TESTS if test in used)
        opening = language.text("appendix.method.differences")
        paragraphs.append(" ".join((opening, *tests)))
    paragraphs.append(language.text("appendix.method.clearly", **values))
    return Section(paragraphs=tuple(paragraphs))


def provenance_section(results: Results, language: Language) -> Section:
    provenance = results.provenance
    texts = {
        # The language may have come from the command line and not from the manifest.
        "command": provenance.command and f"{provenance.command} --language {language.code}",
        "created": f"{language.date(provenance.created)}, {provenance.created[11:16]} UTC",
        "settings": f"confidence: {provenance.confidence}; seed: {provenance.seed}; "
        f"engine: {provenance.engine}",
        "rules": "; ".join(_rule_change(change, language) for change in results.rule_changes),
        "skipped": language.join(_skipped(results, language), 5),
        "versions": ", ".join(f"{name} {version}" for name, version in provenance.versions.items()),
    }
    return Section(
        facts=tuple(
            Fact(language.text(f"appendix.run.{key}"), text) for key, text in texts.items() if text
        )
    )


def _rule_change(change: RuleChange, language: Language) -> str:
    text = language.text(f"appendix.rule_changes.{change.change}", rule=change.rule)
    parameters = ", ".join(f"{name}: {value:.12g}" for name, value in change.parameters.items())
    return f"{text} ({parameters})" if parameters else text


def _skipped(results: Results, language: Language) -> Iterator[str]:
    for record in results.skipped_records:
        yield language.text(f"appendix.skipped.{record.reason}", file=record.file)
