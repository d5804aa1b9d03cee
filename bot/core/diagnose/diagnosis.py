"""The diagnose step."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.core.diagnose import evidence
from bot.core.diagnose.compatibility import CHECKS, Misfit, with_derived
from bot.core.diagnose.conditions import Conditions, Facts
from bot.core.diagnose.decide import why_not_evidence
from bot.core.diagnose.fallbacks import pointed_at
from bot.core.diagnose.matching import Match, find_hits
from bot.core.diagnose.purpose import Intent
from bot.core.diagnose.questions import Text, choose_questions
from bot.core.diagnose.rank import rank
from bot.core.diagnose.signature import signature
from bot.core.diagnose.structure import find_crashes, is_warning
from bot.core.read.report import Kind, Line, Report
from bot.rules.config import Config
from bot.rules.schema import RuleCause
from bot.text import versions
from bot.text.patterns import compiled

MAX_CAUSES = 3
_LEVELS = ("low", "medium", "high")


@dataclass(frozen=True)
class Diagnosed:
    hit: Match
    facts: Facts
    """What holds for this crash alone."""
    causes: Sequence[tuple[RuleCause, Misfit | None]]
    message: Line | None
    """The line below the hit's, when that one only announces it."""
    related: Match | None
    last_output: Line | None

    @cached_property
    def signature(self) -> str:
        return signature(self.hit, self.message)


@dataclass(frozen=True, slots=True)
class Diagnosis:
    findings: Sequence[Diagnosed]
    facts: Facts
    questions: Mapping[str, Text]
    hits: Sequence[Match]
    silence: str | None
    """Why there are no findings."""


def diagnose(report: Report, config: Config) -> Diagnosis:
    facts, conditions, intent = with_derived(report.facts), Conditions(report), Intent(report)
    hits = find_hits(report, config)
    _screen(hits, facts, conditions, intent, config)
    hits += pointed_at(hits, report, intent, config)
    standing = [hit for hit in hits if not hit.rejection]
    places = find_crashes(report.lines) if standing else {}
    winners = rank(standing, report, places, config)
    silence = _silence(winners, hits, config)
    findings = []
    for hit in [] if silence else winners:
        package = evidence.raised_in(hit, report.lines)
        of_the_trace = {"raised_in": package} if package else {}
        findings.append(
            Diagnosed(
                hit,
                of_the_trace,
                _causes(hit, facts | of_the_trace | hit.captures, conditions),
                evidence.message_below(hit, report.lines),
                evidence.related(hit, standing, places),
                evidence.last_output(hit, standing, report.lines) if hit.rule.last_output else None,
            )
        )
    if "torch_cuda" in facts:
        # It is the CUDA in use, but added only now, as checks must not take it for the toolkit.
        facts.setdefault("cuda", facts["torch_cuda"])
    wanted = _wanted_topics(findings[0], config) if findings else ()
    questions = choose_questions(wanted, report, facts, conditions, config)
    return Diagnosis(findings, facts, questions, hits, silence)


def _screen(
    hits: Sequence[Match], facts: Facts, conditions: Conditions, intent: Intent, config: Config
) -> None:
    """Says why each hit that is no evidence of a crash lost."""
    for hit in hits:
        hit.rejection = _objection(hit, {**facts, **hit.captures}, conditions)
    standing = [hit for hit in hits if not hit.rejection]
    harmless = {hit.index: hit.rule.id for hit in standing if hit.rule.role == "harmless"}
    known = {hit.index: hit.rule.id for hit in standing if _knows_the_line(hit)}
    for hit in standing:
        own, role = hit.rule.id in config.own_rule_ids, hit.rule.role
        if hit.index in harmless and (role == "harmless" or not own):
            hit.rejection = f"{harmless[hit.index]} knows the line to be harmless"
        elif intent.is_no_report:
            hit.rejection = "the issue is no bug report"
        elif hit.generic and hit.index in known:
            hit.rejection = f"{known[hit.index]} knows the line"
        elif is_warning(hit.line) and hit.line.kind is Kind.LOG and not (own or role == "warning"):
            hit.rejection = "the line is only a warning"
        elif role == "warning" and not (own or intent.says_it_failed or _any_failure(standing)):
            hit.rejection = "the line is only a warning, and nothing failed"
        else:
            hit.rejection = why_not_evidence(hit, intent)
    _yield_to_exact_rules([hit for hit in standing if not hit.rejection], config)


def _yield_to_exact_rules(hits: Sequence[Match], config: Config) -> None:
    """A rule for any RuntimeError says less than one for its message, even a symptom's."""
    exact = {hit.index: hit.rule.id for hit in hits if _knows_the_message(hit)}
    for hit in hits:
        own = hit.rule.id in config.own_rule_ids
        if hit.rule.role == "broad" and hit.index in exact and not own:
            hit.rejection = f"{exact[hit.index]} knows the line"


def _knows_the_message(hit: Match) -> bool:
    return not hit.generic and hit.rule.role in ("cause", "symptom", "wrapper")


def _knows_the_line(hit: Match) -> bool:
    return not hit.generic and hit.rule.role != "words"


def _any_failure(hits: Sequence[Match]) -> bool:
    failures = (hit for hit in hits if hit.rule.role not in ("warning", "harmless"))
    return any(not is_warning(hit.line) for hit in failures)


def _objection(hit: Match, facts: Facts, conditions: Conditions) -> str | None:
    rule = hit.rule
    if rule.ignore:
        key = hit.line.folded.encode()
        if pattern := next((p for p in rule.ignore if compiled(p).search(key)), None):
            return f"the line matches its exclusion {pattern}"
    if rule.fixed_in:
        fixed = rule.fixed_in.version
        if versions.within(facts.get(rule.fixed_in.fact, ""), f">={fixed}"):
            return f"the reporter's version has the fix from {fixed}"
    return conditions.objection(rule.when, rule.unless, facts)


def _silence(winners: Sequence[Match], hits: Sequence[Match], config: Config) -> str | None:
    if not winners:
        named = (hit.rejection for hit in sorted(hits, key=lambda hit: hit.generic))
        return f"no crash found: {why}" if (why := next(named, None)) else "no crash found"
    confidence, least = winners[0].rule.confidence, config.settings.min_confidence
    if _LEVELS.index(confidence) < _LEVELS.index(least):
        return f"the confidence is {confidence}, and the config asks for {least}"
    return None


def _causes(
    hit: Match, facts: Facts, conditions: Conditions
) -> list[tuple[RuleCause, Misfit | None]]:
    causes: list[tuple[RuleCause, Misfit | None]] = []
    for cause in hit.rule.causes:
        if not conditions.objection(cause.when, cause.unless, facts):
            verdict = CHECKS[cause.check](facts) if cause.check else None
            if verdict is not True:
                causes.append((cause, verdict or None))
    causes.sort(key=lambda cause: (cause[1] is None, not cause[0].when))
    return causes[:MAX_CAUSES]


def _wanted_topics(first: Diagnosed, config: Config) -> Iterator[str]:
    yield from config.settings.ask
    # A proven mismatch leaves nothing to narrow down.
    if not any(mismatch for _, mismatch in first.causes):
        yield from first.hit.rule.ask
        yield from (topic for cause, _ in first.causes for topic in cause.ask)
    if first.hit.rule.fixed_in:
        yield first.hit.rule.fixed_in.fact
