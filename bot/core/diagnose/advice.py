"""Choose the causes that would be news to this reporter."""

import math
from collections.abc import Iterator
from functools import cached_property

from bot.core.diagnose.compatibility import CHECKS, Misfit
from bot.core.diagnose.conditions import Conditions, Facts
from bot.core.diagnose.cues import cue_table, heard
from bot.core.diagnose.homework import signs_of_homework
from bot.core.diagnose.match import Code, Match, Reason
from bot.core.diagnose.purpose import Purpose
from bot.core.project import Project
from bot.core.read.marks import Mark
from bot.core.read.report import Report
from bot.rules.config import Config
from bot.rules.config.roles import is_catch_all, is_maintainers
from bot.rules.schema import Rule, RuleCause
from bot.text.patterns import lazy_regex

MAX_CAUSES = 3

Advice = tuple[RuleCause, Misfit | None]

_NEEDS_NO_ADVICE = {
    "deliberate": (Code.DELIBERATE, "the reporter set out to show a bug in the project"),
    "regression": (Code.REGRESSION, "the reporter shows a regression in the project"),
    "cause-given": (Code.CAUSE_GIVEN, "the reporter has given the cause"),
}
# A setting, a flag or an install command. Other code in a fix is often what to look at or remove.
_STEP = lazy_regex(r"`([^`{]*(?:\w=|--\w|install )[^`{]*)`")
_LINES_OF_A_HINT = 12
_STACK, _TOOLS, _WITHOUT, _REMEDY = "stack-", "tools-", "without-", "remedy-"


class Adviser:
    def __init__(
        self,
        report: Report,
        config: Config,
        project: Project,
        conditions: Conditions,
        purpose: Purpose,
        *,
        by_team: bool,
    ) -> None:
        self._report, self._config, self._project = report, config, project
        self._conditions, self._purpose, self._by_team = conditions, purpose, by_team
        self.says_everything = config.settings.comment_on == "every-crash"
        self._homework: dict[Match, list[str]] = {}

    @cached_property
    def why_no_advice(self) -> Reason | None:
        """Advice on a set-up is no use where the bug is the project's, or is understood."""
        if self.says_everything:
            return None
        if self._config.settings.comment_on == "own-rules":
            return Reason(Code.OWN_RULES_ONLY, "the config allows only its own rules and links")
        if self._by_team:
            return Reason(Code.TEAM, "a team member wrote the report")
        for cue, (code, text) in _NEEDS_NO_ADVICE.items():
            if words := self._purpose.stated(cue):
                return Reason(code, text, words)
        return None

    def homework(self, match: Match) -> list[str]:
        if self.says_everything or is_maintainers(match.rule, self._config):
            return []
        if match not in self._homework:
            self._homework[match] = signs_of_homework(match, self._report, self._purpose)
        return self._homework[match]

    def causes(self, match: Match, facts: Facts, checked: Facts) -> list[Advice]:
        """`checked` are the facts for the compatibility checks."""
        rule = match.rule
        built_in = not is_maintainers(rule, self._config)
        if built_in and self.why_no_advice:
            return []
        advice = list(self._applying(rule, facts, checked))
        if is_catch_all(rule, self._config) and not self.says_everything:
            advice = [(cause, misfit) for cause, misfit in advice if misfit or cause.when]
        if built_in:
            advice = [one for one in advice if one[1] or self._is_new(one[0])]
        advice.sort(key=_footing, reverse=True)
        if advice and built_in and self._is_printed(advice[0], match):
            return []
        signs = len(self.homework(match)) if advice else 0
        if signs and rule.confidence != "high":
            signs += 1  # such causes helped one in four of those who had looked into the crash
        # A line that was logged as routine may be no failure, so a guess about it is doubly one.
        signs += built_in and Mark.INFO in match.line.marks and not self.says_everything
        return [one for one in advice if _footing(one) >= signs][:MAX_CAUSES]

    def is_foreign(self, text: str) -> bool:
        """It names only frameworks, or is a language, that the reporter is known not to use."""
        named = _named(_STACK, text)
        known = bool(self._stacks or self._project.stack)
        unused = bool(named) and known and named.isdisjoint(self._stacks | self._project.stack)
        return unused or self._project.runs_without(text)

    def _applying(self, rule: Rule, facts: Facts, checked: Facts) -> Iterator[Advice]:
        for cause in rule.causes:
            if not self._conditions.objection(cause.when, cause.unless, facts):
                verdict = CHECKS[cause.check](checked) if cause.check else None
                if verdict is not True:
                    yield cause, verdict or None

    def _is_printed(self, advice: Advice, match: Match) -> bool:
        """The program has itself printed the first step, beside its error."""
        steps = _STEP.findall((advice[0].fix or {}).get("en", ""))
        if not steps or advice[1] or self.says_everything:
            return False
        below = self._report.lines[match.index : match.index + _LINES_OF_A_HINT]
        return any(steps[0] in line.folded for line in below if line.block == match.line.block)

    def _is_new(self, cause: RuleCause) -> bool:
        fix = (cause.fix or {}).get("en", "")
        words = f"{cause.text.get('en', '')} {fix}"
        if self._tried:
            steps = (step.lower() for step in _STEP.findall(fix))
            if any(step in self._tried for step in steps):
                return False
            if _named(_REMEDY, words) & _named(_REMEDY, self._tried):
                return False
        absent = (heard(_WITHOUT + name, self._text) for name in _named(_TOOLS, words))
        return not (self.is_foreign(words) or any(absent))

    @cached_property
    def _tried(self) -> str:
        return "\n".join(self._purpose.attempts).lower()

    @cached_property
    def _stacks(self) -> frozenset[str]:
        return _named(_STACK, self._text)

    @cached_property
    def _text(self) -> str:
        return self._report.text.decode()


def _footing(advice: Advice) -> float:
    """How many signs of homework it outlasts: a proven cause, a supported one or a usual one."""
    cause, misfit = advice
    return math.inf if misfit else bool(cause.when)


def _named(family: str, text: str) -> frozenset[str]:
    cues = (cue for cue in cue_table() if cue.startswith(family))
    return frozenset(cue.removeprefix(family) for cue in cues if heard(cue, text))
