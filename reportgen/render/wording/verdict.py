"""The verdict, for a reader who did not train the models."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from reportgen.render.estimates import MetricFormat, p_value
from reportgen.render.language import Language
from reportgen.render.names import NAME_LENGTH, model_names, shortened
from reportgen.render.wording.echoes import echoes
from reportgen.render.wording.findings import rule_title
from reportgen.render.wording.gates import failure_text
from reportgen.render.wording.shortage import absent_class, is_small
from reportgen.results.judgements import Comparison, Exclusion, GateResult
from reportgen.results.report import EvaluationResult
from reportgen.results.standing import merits, ranked

_LONGEST_IN_A_HEADLINE = 100
_NAMES_LISTED = 3
_EXCLUSIONS_TOLD = 2


@dataclass(frozen=True)
class VerdictText:
    headline: str
    sentences: tuple[str, ...]


def verdict_text(
    evaluation: EvaluationResult, language: Language, confidence: float
) -> VerdictText:
    writer = _Writer(evaluation, language, confidence)
    best = evaluation.verdict.best
    if best is None:
        headline, *sentences = writer.none()
    else:
        tell = {
            "winner": writer.winner,
            "tie": writer.tie,
            "single": writer.single,
            "suspect": writer.suspect,
        }[evaluation.verdict.kind]
        headline, *sentences = (*tell(best), *writer.reservations(best))
    return VerdictText(headline, (*sentences, *writer.exclusions()))


class _Writer:
    """Each kind of verdict yields its headline, then its sentences."""

    def __init__(self, evaluation: EvaluationResult, language: Language, confidence: float) -> None:
        self._evaluation = evaluation
        self._verdict = evaluation.verdict
        self._language = language
        self._confidence = confidence
        self._info = evaluation.metrics[evaluation.primary_metric]
        self._format = MetricFormat.of(evaluation, evaluation.primary_metric, language)
        self._short = model_names(evaluation)
        self._order = [model.name for model in ranked(evaluation)]
        self._excluded = sorted(
            self._verdict.excluded, key=lambda one: self._order.index(one.model)
        )
        out = {one.model for one in self._excluded}
        self._eligible = [name for name in self._order if name not in out]
        self._decisive_gate = self._find_decisive_gate()

    def _find_decisive_gate(self) -> GateResult | None:
        """The failure that is the news: it leaves no model, or only the baseline."""
        evaluation, kind = self._evaluation, self._verdict.kind
        if not self._excluded or self._excluded[0].undefined or absent_class(evaluation):
            return None
        first = self._excluded[0]
        bars_the_best = kind == "none" and first.model == self._order[0]
        keeps_the_baseline = kind == "single" and self._verdict.best == evaluation.baseline
        if first.rules or not (bars_the_best or keeps_the_baseline):
            return None
        gates = (*evaluation.gates, *evaluation.baseline_gates)
        return next((one for one in gates if one.model == first.model and not one.passed), None)

    def _failure(self, gate: GateResult) -> str:
        subject = self._short[gate.model]
        others = merits(self._evaluation, self._info.id)
        own = others.pop(gate.model, None)
        if own is not None and others and own > max(others.values()):
            subject = self._say("best_but", model=subject)
        return failure_text(gate, self._evaluation, self._language, subject)

    def none(self) -> Iterator[str]:
        yield self._say("none.headline")
        if absent := absent_class(self._evaluation):
            label = shortened(self._evaluation.data.positive or "", NAME_LENGTH)
            yield self._say(f"none.no_{absent}", label=label)
            return
        if self._decisive_gate:
            yield self._failure(self._decisive_gate)
        if self._verdict.reason == "not_above_naive":
            yield self._say(
                "none.too_few" if is_small(self._evaluation) else "none.not_above_naive",
                count=len(self._eligible),
                model=self._short[self._eligible[0]],
                cases=self._cases(self._evaluation.rows),
            )

    def suspect(self, best: str) -> Iterator[str]:
        yield self._say("suspect.headline", model=self._short[best])
        yield self._say("suspect.why", estimate=self._estimate(best))
        if other := self._verdict.best_unsuspected:
            yield self._say(
                "suspect.next", model=self._short[other], estimate=self._estimate(other)
            )

    def single(self, best: str) -> Iterator[str]:
        alone = len(self._evaluation.models) == 1
        if alone:
            key = "single.rare_classes" if self._wins_on_rare_classes(best) else "single.headline"
            yield self._say(key, model=self._short[best])
        else:
            yield self._recommendation(best)
        estimate = self._estimate(best)
        if self._decisive_gate:
            yield self._failure(self._decisive_gate)
            yield self._say("single.kept", model=self._short[best], estimate=estimate)
            return
        if (naive := self._beaten_naive_value(best)) is None:
            yield self._say("single.value", estimate=estimate)
        else:
            yield self._say("single.naive", estimate=estimate, naive=self._format.value(naive))
        if (errors := self._evaluation.model(best).errors) is not None:
            yield self._say("single.errors", count=errors, cases=self._cases(self._evaluation.rows))
        if alone:
            yield self._say("single.alone")

    def reservations(self, best: str) -> Iterator[str]:
        if self._wins_on_rare_classes(best):
            yield self._say("rare_classes", model=self._short[best])

    def _wins_on_rare_classes(self, model: str) -> bool:
        findings = self._evaluation.findings
        return any((one.model, one.variant) == (model, "rare_classes") for one in findings)

    def _beaten_naive_value(self, model: str) -> float | None:
        """None where guessing is no yardstick, as on recall."""
        naive = self._evaluation.naive.metrics.get(self._info.id)
        own = self._evaluation.model(model).metrics[self._info.id].value
        if naive is None or naive.value is None or own is None:
            return None
        return naive.value if self._info.merit(own) > self._info.merit(naive.value) else None

    def winner(self, best: str) -> Iterator[str]:
        yield self._recommendation(best)
        second = self._verdict.runner_up
        if second is None:
            return
        if lead := self._evaluation.comparison(best, second):
            yield self._say("winner.lead", lead=self._lead(lead))
        yield from self._in_cases(best, second)
        baseline = self._evaluation.baseline
        others = [name for name in self._eligible if name not in (best, second)]
        if baseline not in (best, second) and (
            lead := self._evaluation.comparison(best, baseline or best)
        ):
            key = "baseline" if self._beats_the_baseline(best) else "beside_baseline"
            yield self._say(f"winner.{key}", lead=self._lead(lead))
        elif others:
            yield self._say("winner.others", count=len(others), model=self._short[others[0]])

    def tie(self, best: str) -> Iterator[str]:
        verdict = self._verdict
        models = self._names((best, *verdict.tied))
        if verdict.reason in ("not_comparable", "untestable"):
            yield self._say("tie.undecided", models=models)
            yield self._say(f"tie.{verdict.reason}", model=self._short[best])
            return
        yield self._say("tie.headline", models=models)
        yield self._advice((best, *verdict.tied))
        if lead := self._evaluation.comparison(best, verdict.tied[0]):
            yield self._unproven(lead)
            if self._evaluation.model(best).errors is not None:
                yield from self._in_cases(best, lead.against)
        if verdict.hidden_difference:
            yield self._say("tie.hidden", gap=self._gap(verdict.hidden_difference))
        if verdict.rows_to_settle:
            yield self._say("tie.settle", cases=self._cases(_roughly(verdict.rows_to_settle)))

    def _advice(self, tied: tuple[str, ...]) -> str:
        """A tie among candidates still answers whether the baseline should go."""
        baseline = self._evaluation.baseline
        ahead = [model for model in tied if self._beats_the_baseline(model)]
        if baseline in tied and not ahead:
            key = "keep"
        elif 0 < len(ahead) < len(tied):
            key = "safer"
        else:
            key = "gather" if is_small(self._evaluation) else "choose"
            key += "_ahead" if ahead else ""
        return self._say(
            f"tie.{key}",
            count=len(ahead),
            models=self._names(ahead),
            baseline=self._short.get(baseline or ""),
        )

    def _beats_the_baseline(self, model: str) -> bool:
        baseline = self._evaluation.baseline or model
        pair = self._evaluation.comparison(model, baseline)
        if pair is None or not pair.is_clear(self._confidence):
            return False
        merit = merits(self._evaluation, self._info.id)
        return merit[model] > merit[baseline]

    def exclusions(self) -> Iterator[str]:
        excluded = self._excluded[1:] if self._decisive_gate else self._excluded
        if self._decisive_gate and len(excluded) > _EXCLUSIONS_TOLD:
            yield self._say("out.more", count=len(excluded))
            return
        by_cause: dict[str, list[str]] = defaultdict(list)
        for exclusion in excluded:
            by_cause[self._cause(exclusion)].append(exclusion.model)
        groups = list(by_cause.items())
        told = groups if len(groups) <= _EXCLUSIONS_TOLD + 1 else groups[:_EXCLUSIONS_TOLD]
        for cause, models in told:
            yield self._say(
                "out.models", count=len(models), models=self._names(models), cause=cause
            )
        if untold := sum(len(models) for _, models in groups[len(told) :]):
            yield self._say("out.more", count=untold)

    def _cause(self, exclusion: Exclusion) -> str:
        if exclusion.rules:
            roots = [rule for rule in exclusion.rules if not echoes(rule, exclusion.rules)]
            titles = tuple(
                self._say("quoted", text=rule_title(rule, self._language)) for rule in roots[:2]
            )
            return self._say("out.finding", count=len(titles), titles=titles)
        return self._say("out.gate" if exclusion.failed_gate else "out.undefined")

    def _recommendation(self, best: str) -> str:
        key = "keep" if best == self._evaluation.baseline else "recommend"
        return self._say(key, model=shortened(best, _LONGEST_IN_A_HEADLINE))

    def _unproven(self, lead: Comparison) -> str:
        model = self._short[lead.model]
        if lead.difference == 0:
            return self._say("tie.level", model=model, other=self._short[lead.against])
        # An exact test or Holm's correction can withhold what the interval alone would grant.
        if lead.low is not None and lead.high is not None and lead.low * lead.high > 0:
            p = p_value(lead.p_adjusted, self._confidence, self._language)
            return self._say("tie.strict", model=model, lead=self._lead(lead), p=p)
        return self._say("tie.lead", model=model, lead=self._lead(lead))

    def _in_cases(self, best: str, other: str) -> Iterator[str]:
        mine, theirs = self._evaluation.model(best).errors, self._evaluation.model(other).errors
        told = {
            "model": self._short[best],
            "other": self._short[other],
            "cases": self._cases(self._evaluation.rows),
        }
        if mine is not None and theirs is not None:
            kind = "same" if mine == theirs else "fewer" if mine < theirs else "more"
            yield self._say(f"cases.{kind}_errors", count=mine, theirs=theirs, **told)
        elif (changes := self._evaluation.changes(best, other)) and changes.better + changes.worse:
            key = f"cases.{changes.measure}"
            yield self._say(key, better=changes.better, worse=changes.worse, **told)

    def _lead(self, lead: Comparison) -> str:
        """The gap and its interval, both turned so that the gap is positive."""
        turned = lead if lead.difference >= 0 else lead.reversed()
        interval = ""
        if turned.low is not None and turned.high is not None:
            ends = {"low": self._amount(turned.low), "high": self._amount(turned.high)}
            interval = self._language.text("report.range", **ends)
        key = "higher" if lead.difference >= 0 else "lower"
        text = self._say(key, gap=self._gap(turned.difference), other=self._short[lead.against])
        return self._with_interval(text, interval)

    def _amount(self, difference: float) -> str:
        if self._info.share:
            return self._language.number(100 * difference, 1, short_of=(0,))
        return self._format.difference(difference, signed=False)

    def _gap(self, difference: float) -> str:
        amount = self._amount(difference)
        return self._say("points", amount=amount) if self._info.share else amount

    def _estimate(self, model: str) -> str:
        estimate = self._evaluation.model(model).metrics[self._info.id]
        value = self._format.value(estimate.value)
        return self._with_interval(value, self._format.interval(estimate))

    def _with_interval(self, text: str, interval: str) -> str:
        level = self._language.percent(self._confidence)
        return (
            self._say("interval", text=text, level=level, interval=interval) if interval else text
        )

    def _cases(self, count: int) -> str:
        return self._language.text(f"report.count.{self._evaluation.data.counted_in}", count=count)

    def _names(self, models: Iterable[str]) -> str:
        return self._language.join((self._short[model] for model in models), _NAMES_LISTED)

    def _say(self, key: str, **values: object) -> str:
        metric = self._language.metric_name(self._info.id, inline=True)
        return self._language.text(f"verdict.{key}", metric=metric, **values)


def _roughly(count: int) -> int:
    return int(float(f"{count:.2g}"))
