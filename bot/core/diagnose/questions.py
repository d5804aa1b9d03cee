"""Choose the missing facts that are worth asking for."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from bot.core.diagnose.advice import Advice, Adviser
from bot.core.diagnose.conditions import Conditions, Facts
from bot.core.diagnose.cues import heard
from bot.core.diagnose.decide import Grade, grade_of
from bot.core.diagnose.match import Match
from bot.core.diagnose.sentence import length_in_words
from bot.core.read.marks import FRAMES, Mark
from bot.core.read.report import TITLE, Kind, Report
from bot.model import Issue
from bot.rules.config import Config
from bot.rules.config.roles import is_catch_all, is_maintainers
from bot.rules.generic import CUT_OFF, NAME_ONLY, RUNTIME, TOLD, UNREAD
from bot.text.document import Document
from bot.text.patterns import lazy_regex

MAX_QUESTIONS = 3
_LINES_IN_A_FULL_LOG = 6
_LINES_IN_A_REPRODUCTION = 2
_WORDS_IN_A_MESSAGE, _WORDS_IN_AN_ACCOUNT = 3, 35
_RUNTIMES = ("python", "java", "node", "dotnet", "go", "rust")
_OUTPUT = ("log", "ending")
_NEEDED = (*_OUTPUT, "backtrace")
_LINKED_LOG = lazy_regex(r"/files/[0-9]+/|://(?:gist\.|[\w.]{0,20}paste)|/runs/[0-9]|/_?builds?/")


class Asked(NamedTuple):
    topic: str
    text: Mapping[str, str]
    needed: bool
    """Nobody could start without it. Only that is worth a comment, or `needs-info`."""


@cache
def topics() -> dict[str, Any]:
    path = Path(__file__).with_suffix(".yaml")
    catalogue: dict[str, Any] = Document(path.name, path.read_text("utf-8")).data
    return catalogue


class Questioner(NamedTuple):
    issue: Issue
    report: Report
    config: Config
    facts: Facts
    conditions: Conditions
    adviser: Adviser

    def questions(self, match: Match, advice: Sequence[Advice]) -> list[Asked]:
        asked: dict[str, Asked] = {}
        for wanted, needed in self._wanted(match, advice):
            topic = self._runtime() if wanted == RUNTIME else wanted
            if topic and not self._is_answered(topic) and (text := self._wording(topic)):
                asked.setdefault(topic, Asked(topic, text, needed))
        return list(asked.values())[:MAX_QUESTIONS]

    def _wanted(self, match: Match, advice: Sequence[Advice]) -> Iterator[tuple[str, bool]]:
        rule, adviser = match.rule, self.adviser
        yield from ((topic, True) for topic in self.config.settings.ask)
        # A proven misfit leaves nothing to narrow down.
        proven = any(misfit for _, misfit in advice)
        wanted = [] if proven else [*rule.ask, *(t for cause, _ in advice for t in cause.ask)]
        wanted += [rule.fixed_in.fact] if rule.fixed_in else []
        if is_maintainers(rule, self.config):
            own = rule.id in self.config.own_rule_ids
            yield from ((topic, own or topic in _NEEDED) for topic in wanted)
            return
        for topic in () if adviser.why_no_advice else wanted:
            worth_it = adviser.says_everything or self._is_worth_asking(topic, match, advice)
            if worth_it and not adviser.is_foreign(topic):
                yield topic, topic in _NEEDED

    def _is_worth_asking(self, topic: str, match: Match, advice: Sequence[Advice]) -> bool:
        if advice:
            return topic not in _OUTPUT or is_catch_all(match.rule, self.config)
        if match.is_of(CUT_OFF):
            return topic in _NEEDED
        if self.adviser.homework(match):
            return False
        if not self.issue.attachments and _LINKED_LOG.search(self.issue.body or ""):
            return False  # nobody has tried to read it, and a maintainer can
        missing = topic == "backtrace" or (topic in _OUTPUT and not self._gives_a_lead(match))
        return missing and not self._shows_how_to_reproduce()

    def _gives_a_lead(self, match: Match) -> bool:
        """There is pasted output, a long account, or a message to search the source for."""
        if match.is_of(TOLD, UNREAD) and any(line.kind is Kind.LOG for line in self.report.lines):
            return True
        if match.is_of(TOLD, UNREAD, NAME_ONLY):
            return any(length_in_words(x.folded) > _WORDS_IN_AN_ACCOUNT for x in self.report.prose)
        if grade_of(match) is Grade.WORDS:
            return False
        # Of the lines that programs print, only an exception has a trace to go with it.
        message = match.line.folded[match.span[0] :].partition(":")[2]
        explained = match.line.kind is Kind.PROSE and match.line.source != TITLE
        in_full = match.generic and length_in_words(message) >= _WORDS_IN_A_MESSAGE
        return (explained and in_full) or Mark.EXCEPTION not in match.line.marks

    def _shows_how_to_reproduce(self) -> bool:
        lines = [line for line in self.report.lines if line.kind is not Kind.TEMPLATE]
        fields = {label for label in {line.label for line in lines} if heard("steps-field", label)}
        steps = sum(line.kind is Kind.CODE or line.label in fields for line in lines)
        return steps >= _LINES_IN_A_REPRODUCTION

    def _runtime(self) -> str | None:
        return next((t.runtime for t in self.report.traces if t.runtime in _RUNTIMES), None)

    def _is_answered(self, topic: str) -> bool:
        report = self.report
        if topic in self.facts:
            return True
        if topic == "log":
            logged = sum(line.kind is Kind.LOG for line in report.lines)
            if logged >= _LINES_IN_A_FULL_LOG or not report.marks.isdisjoint(FRAMES):
                return True
        if topic == "backtrace" and Mark.NATIVE_FRAME in report.marks:
            return True
        if topic not in topics():
            # With no fact to read the answer into, any follow-up counts as one.
            return report.followed_up and topic not in self.config.settings.facts
        return any(map(self.conditions.seen, topics()[topic].get("answered_by", ())))

    def _wording(self, topic: str) -> Mapping[str, str] | None:
        if topic in self.config.settings.questions:
            return self.config.settings.questions[topic]
        entry = topics().get(topic, {})
        for variant in entry.get("variants", ()):
            if not self.conditions.objection(variant["when"], {}, self.facts):
                entry = variant
                break
        text: Mapping[str, str] | None = entry.get("text")
        return text
