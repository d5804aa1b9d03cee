"""The diagnose step."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bot.core.diagnose import evidence
from bot.core.diagnose.advice import Advice, Adviser
from bot.core.diagnose.compatibility import with_derived
from bot.core.diagnose.conditions import Conditions, Facts
from bot.core.diagnose.fallbacks import pointed_at
from bot.core.diagnose.match import Code, Match, Reason
from bot.core.diagnose.matching import Matcher
from bot.core.diagnose.purpose import Purpose
from bot.core.diagnose.questions import Asked, Questioner
from bot.core.diagnose.rank import rank
from bot.core.diagnose.signature import signature
from bot.core.diagnose.structure import find_crashes
from bot.core.project import Project
from bot.core.read.report import Line, Report
from bot.core.read.traces import Trace
from bot.model import Issue
from bot.rules.config import Config


@dataclass(frozen=True)
class Diagnosed:
    hit: Match
    facts: Facts
    """What holds for this crash alone."""
    causes: Sequence[Advice]
    trace: Trace | None
    message: Line | None
    """The line below the match's, when that one only announces it."""
    related: Match | None
    last_output: Line | None

    @cached_property
    def signature(self) -> str:
        return signature(self.hit, self.message)


class Diagnosis(NamedTuple):
    findings: Sequence[Diagnosed]
    facts: Facts
    hits: Sequence[Match]
    questions: Sequence[Asked] = ()
    silence: Reason | None = None
    """Why there are no findings, or why the built-in rules give no advice."""
    homework: Sequence[str] = ()
    """The reporter's words that show that they have looked into the first finding."""


def diagnose(
    report: Report, config: Config, project: Project | None = None, issue: Issue | None = None
) -> Diagnosis:
    project, issue = project or Project(), issue or Issue()
    toolkit_facts = with_derived(report.facts)
    # With no toolkit named, PyTorch's is the CUDA in use. Only the checks must tell them apart.
    in_use = {"cuda": toolkit_facts["torch_cuda"]} if "torch_cuda" in toolkit_facts else {}
    facts = toolkit_facts | in_use | toolkit_facts
    conditions, purpose = Conditions(report), Purpose(report, project)
    hits = Matcher(report, config, facts, conditions, purpose).matches()
    hits += pointed_at(hits, report, purpose, config)
    standing = [hit for hit in hits if not hit.rejection]
    if not standing:
        return Diagnosis((), facts, hits, silence=_why_no_crash(hits))
    places = find_crashes(report.lines, report.traces)
    adviser = Adviser(report, config, project, conditions, purpose, by_team=issue.by_team)
    findings = []
    for hit in rank(standing, report, places, config):
        trace = evidence.trace_of(hit.index, report)
        own = {"raised_in": trace.package} if trace and trace.package else {}
        captured = own | hit.captures
        findings.append(
            Diagnosed(
                hit,
                own,
                adviser.causes(hit, facts | captured, toolkit_facts | captured),
                trace,
                evidence.message_below(hit, report.lines),
                evidence.related(hit, standing, places),
                evidence.last_output(hit, standing, report.lines) if hit.rule.last_output else None,
            )
        )
    questioner = Questioner(issue, report, config, facts, conditions, adviser)
    questions = questioner.questions(findings[0].hit, findings[0].causes)
    homework = adviser.homework(findings[0].hit)
    return Diagnosis(findings, facts, hits, questions, adviser.why_no_advice, homework)


def _why_no_crash(hits: Sequence[Match]) -> Reason:
    """The issue's purpose explains most, and a named rule's line more than a generic one's."""
    rejected = sorted(hits, key=lambda hit: hit.generic)
    reasons = [hit.rejection for hit in rejected if hit.rejection]
    reasons.sort(key=lambda reason: reason.code not in (Code.REQUEST, Code.OWN_CI))
    if not reasons:
        return Reason(Code.NO_CRASH, "no crash found")
    code = Code.NO_CRASH if reasons[0].code is Code.OUTRANKED else reasons[0].code
    return Reason(code, f"no crash found: {reasons[0].text}", reasons[0].words)
