"""Page 1, on which everything is capped so that it stays one page."""

from dataclasses import dataclass

from reportgen.render.document import gates, history
from reportgen.render.document.facts import headline_facts
from reportgen.render.document.leaderboard import leaderboard
from reportgen.render.document.parts import Fact, Table
from reportgen.render.document.subject import Subject
from reportgen.render.figures import Figure
from reportgen.render.names import clipped
from reportgen.render.wording import FindingEntry, VerdictText, verdict_text, without_echoes

_MOST_FINDINGS = 3
_LONGEST_MEANING = 240


@dataclass(frozen=True)
class BriefFinding:
    entry: FindingEntry
    scope: str
    """The models and slices concerned."""
    meaning: str


@dataclass(frozen=True)
class Summary:
    facts: tuple[Fact, ...]
    verdict: VerdictText
    verdict_kind: str
    leaderboard: Table
    differences: Figure | None
    gates: Table | None
    findings: tuple[BriefFinding, ...]
    more_findings: int
    change: str
    """Since the last run."""


def summary(subject: Subject, findings: list[FindingEntry], differences: Figure | None) -> Summary:
    main = list(without_echoes(findings))[:_MOST_FINDINGS]
    return Summary(
        facts=headline_facts(subject),
        verdict=verdict_text(subject.evaluation, subject.language, subject.confidence),
        verdict_kind=subject.evaluation.verdict.kind,
        leaderboard=leaderboard(subject),
        differences=differences,
        gates=gates.brief_table(subject),
        findings=tuple(_brief(subject, entry) for entry in main),
        more_findings=len(findings) - len(main),
        change=" ".join(history.since_last_run(subject)),
    )


def _brief(subject: Subject, entry: FindingEntry) -> BriefFinding:
    if len(entry.models) == len(subject.ranking):
        models = subject.text("report.findings.all_models") if len(entry.models) > 1 else ""
    else:
        models = subject.language.join((subject.short[name] for name in entry.models), 2)
    scope = "; ".join(filter(None, (models, subject.language.join(entry.slices, 1))))
    return BriefFinding(entry, scope, clipped(entry.meaning, _LONGEST_MEANING))
