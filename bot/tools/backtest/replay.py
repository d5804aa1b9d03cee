"""What crashbot would have done with each past issue."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

from bot.core.pipeline import analyse, compose
from bot.model import EarlierIssue, Finding, InputError, Result
from bot.rules.config import Config
from bot.rules.generic import TOLD, UNREAD
from bot.tools.backtest.history.past import PastIssue


class Treatment(Enum):
    DIAGNOSED = "Diagnosed"
    ASKED = "Answered, no cause known"
    UNANSWERED = "Crash, no comment"
    SILENT = "No crash, or skipped"


@dataclass(frozen=True, slots=True, eq=False)
class Replayed:
    issue: PastIssue
    result: Result
    unknown: bool = False
    """It shows an error line for which the rules have no cause, or only general advice."""

    @property
    def finding(self) -> Finding | None:
        return self.result.findings[0] if self.result.findings else None

    @property
    def outcome(self) -> Treatment:
        if self.finding is None:
            return Treatment.SILENT
        if not self.result.reply:
            return Treatment.UNANSWERED
        return Treatment.ASKED if self.finding.generic else Treatment.DIAGNOSED


def replay(issues: Iterable[PastIssue], config: Config) -> list[Replayed]:
    """Give the issues oldest first: a reply links only to those before it."""
    seen: dict[str, list[EarlierIssue]] = defaultdict(list)
    replayed = []
    for past in issues:
        result = _triage(past, config, seen)
        if result.signature and past.number.isdecimal():
            this = EarlierIssue(number=int(past.number), resolved=past.resolved)
            seen[result.signature].append(this)
        replayed.append(Replayed(past, result, _is_unknown(result, config)))
    return replayed


def _triage(past: PastIssue, config: Config, seen: dict[str, list[EarlierIssue]]) -> Result:
    try:
        if not (reason := past.skip_reason(config)):
            analysis = analyse(past.issue(), config)
            return compose(analysis, earlier=seen.get(analysis.signature or "", ()))
    except InputError as error:
        reason = str(error)
    return Result(
        reply=False,
        reason=reason,
        language="en",
        findings=(),
        environment={},
        questions=(),
        labels=(),
        comment=None,
        signature=None,
    )


def shows_a_line(rule_id: str, config: Config) -> bool:
    """A crash told in words or shown in a picture has no line to write a rule for."""
    rule = config.rules.get(rule_id)
    return rule.role != "words" if rule else rule_id not in (UNREAD.id, TOLD.id)


def _is_unknown(result: Result, config: Config) -> bool:
    if not result.findings or result.findings[0].rule in config.own_rule_ids:
        return False
    finding = result.findings[0]
    # A project's own errors are often a ValueError or the like, which a broad rule takes.
    general = finding.generic or config.rules[finding.rule].role == "broad"
    return general and shows_a_line(finding.rule, config)
