"""Find every rule that matches each line, and reject the matches that show no crash."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.core.diagnose.conditions import Conditions, Facts
from bot.core.diagnose.decide import why_not_evidence
from bot.core.diagnose.match import Code, Match, Reason, locate
from bot.core.diagnose.purpose import Purpose
from bot.core.diagnose.structure import is_warning
from bot.core.read.marks import FAILURES, FRAMES, SHAPES, Mark
from bot.core.read.report import Kind, Line, Report
from bot.rules import generic
from bot.rules.config import Config
from bot.rules.config.roles import generic_rule
from bot.rules.schema import Rule
from bot.text import versions
from bot.text.patterns import compiled

# A log that repeats one failure thousands of times says nothing new after these.
_MAX_MATCHES_PER_RULE = 40
# Where dozens of rules match, they share a budget, so that a broad config cannot make a job long.
_SHARED_MATCHES, _LEAST_PER_RULE = 1000, 5
_SHORTEST_WRAPPED_LINE = 50
_STARTS_A_RECORD = FAILURES | FRAMES | {Mark.WARNING, Mark.INFO, Mark.OUTPUT, Mark.VOICE, Mark.CODE}
# In the order in which they claim a line.
_GENERIC = {
    Mark.TEST_FAILURE: generic.TEST_FAILURE,
    Mark.COMPILER_ERROR: generic.COMPILER_ERROR,
    Mark.EXCEPTION: generic.EXCEPTION,
    Mark.PANIC: generic.PANIC,
    Mark.ERROR: generic.ERROR,
    Mark.EXCEPTION_NAME: generic.NAME_ONLY,
}
_GENERIC_MARKS = frozenset(_GENERIC)

_Alike = tuple[str, Kind, frozenset[Mark], bool]
_Named = dict[int, list[tuple[Rule, str]]]
"""The rules that match each line, by its position, with the pattern that does."""


class Matcher:
    def __init__(
        self, report: Report, config: Config, facts: Facts, conditions: Conditions, purpose: Purpose
    ) -> None:
        self._report, self._config, self._purpose = report, config, purpose
        self._facts, self._conditions = facts, conditions
        # Rejected matches are counted apart, so that they cannot hide one that stands.
        self._counts: Counter[_Alike] = Counter()
        self._named = _rules_on(report.lines, config)
        rules = {rule.id for found in self._named.values() for rule, _ in found}
        share = max(_SHARED_MATCHES // max(len(rules), 1), _LEAST_PER_RULE)
        self._room = min(share, _MAX_MATCHES_PER_RULE)

    def matches(self) -> list[Match]:
        matches: list[Match] = []
        lines, named = self._report.lines, self._named
        for index, line in enumerate(lines):
            telling = index in named or not line.marks.isdisjoint(_GENERIC_MARKS)
            if telling and (on_line := self._on_line(index)):
                self._screen(on_line)
                matches += filter(self._has_room, on_line)
        standing = [match for match in matches if not match.rejection]
        warnings = [match for match in standing if match.rule.role == "warning"]
        failed = any(m.rule.role != "warning" and not is_warning(m.line) for m in standing)
        if warnings and not failed and not self._purpose.may_have_failed:
            for match in (m for m in warnings if m.rule.id not in self._config.own_rule_ids):
                match.rejection = Reason(Code.NO_CRASH, "it is a warning, and nothing failed")
        return matches

    def _on_line(self, index: int) -> list[Match]:
        lines, config, named = self._report.lines, self._config, self._named
        line = lines[index]
        found = [(rule, pattern, line) for rule, pattern in named.get(index, ())]
        if line.marks:
            found += _across_a_wrap(lines, index, named, config)
            marks = (mark for mark in _GENERIC if mark in line.marks)
            forms = ((generic_rule(_GENERIC[mark], config), SHAPES[mark]) for mark in marks)
            found += [(rule, pattern, line) for rule, pattern in forms if rule][:1]
        # A harmless rule must still shield its line from the others.
        if all(self._is_spent(rule, line) for rule, _, _ in found if rule.role != "harmless"):
            found = [one for one in found if one[0].role == "harmless"]
        best: dict[str, Match] = {}
        for rule, pattern, matched in found:
            if match := locate(rule, pattern, index, matched):
                match = _completed(match, pattern, lines)
                best[rule.id] = max(best.get(rule.id, match), match, key=_detail)
        return list(best.values())

    def _is_spent(self, rule: Rule, line: Line) -> bool:
        count = self._counts[rule.id, line.kind, line.marks, False]
        return count >= self._room and Mark.INNER not in line.marks

    def _has_room(self, match: Match) -> bool:
        alike = match.rule.id, match.line.kind, match.line.marks, bool(match.rejection)
        self._counts[alike] += 1
        return self._counts[alike] <= self._room or Mark.INNER in match.line.marks

    def _screen(self, on_line: Sequence[Match]) -> None:
        for match in on_line:
            if objection := self._objection(match):
                match.rejection = Reason(Code.NO_CRASH, objection)
        standing = [match for match in on_line if not match.rejection]
        named = [match.rule for match in standing if not match.generic]
        harmless = next((rule.id for rule in named if rule.role == "harmless"), None)
        known = next((rule.id for rule in named if rule.role != "words"), None)
        for match in standing:
            own, role, line = (
                match.rule.id in self._config.own_rule_ids,
                match.rule.role,
                match.line,
            )
            if harmless and (role == "harmless" or not own):
                match.rejection = Reason(Code.HARMLESS, f"{harmless} knows the line to be harmless")
            elif match.generic and known:
                match.rejection = Reason(Code.OUTRANKED, f"{known} knows the line")
            elif line.kind is Kind.LOG and is_warning(line) and not (own or role == "warning"):
                match.rejection = Reason(Code.NO_CRASH, "the line is only a warning")
            else:
                match.rejection = why_not_evidence(match, self._report, self._purpose)
        self._yield_to_exact_rules([match for match in standing if not match.rejection])

    def _yield_to_exact_rules(self, on_line: Sequence[Match]) -> None:
        """A rule for any RuntimeError says less than one for its message, even a symptom's."""
        named = (match.rule for match in on_line if not match.generic)
        exact = next((r.id for r in named if r.role in ("cause", "symptom", "wrapper")), None)
        for match in on_line if exact else ():
            if match.rule.role == "broad" and match.rule.id not in self._config.own_rule_ids:
                match.rejection = Reason(Code.OUTRANKED, f"{exact} knows the line")

    def _objection(self, match: Match) -> str | None:
        rule, facts = match.rule, {**self._facts, **match.captures}
        if rule.ignore:
            text = match.line.folded.encode()
            if pattern := next((p for p in rule.ignore if compiled(p).search(text)), None):
                return f"the line matches its exclusion {pattern}"
        fixed = rule.fixed_in
        if fixed and versions.within(facts.get(fixed.fact, ""), f">={fixed.version}"):
            return f"the reporter's version has the fix from {fixed.version}"
        return self._conditions.objection(rule.when, rule.unless, facts)


def _completed(hit: Match, pattern: str, lines: Sequence[Line]) -> Match:
    """A value that the pattern could also capture may be on the next line."""
    at_the_end = hit.span[1] == len(hit.line.folded)
    if not at_the_end or len(hit.groups) == len(compiled(pattern).groupindex):
        return hit
    below = _next_in_block(lines, hit.index)
    longer = below and locate(hit.rule, pattern, hit.index, _joined(hit.line, " ", below))
    return longer if longer and len(longer.groups) > len(hit.groups) else hit


def _next_in_block(lines: Sequence[Line], index: int) -> Line | None:
    if index + 1 == len(lines):
        return None
    line, below = lines[index], lines[index + 1]
    adjacent = (below.block, below.number) == (line.block, line.number + 1)
    return below if adjacent and below.marks.isdisjoint(_STARTS_A_RECORD) else None


def _joined(line: Line, gap: str, below: Line) -> Line:
    return replace(line, text=line.text + gap + below.text, folded=line.folded + gap + below.folded)


def _detail(hit: Match) -> tuple[int, int]:
    return len(hit.groups), hit.span[1] - hit.span[0]


def _rules_on(lines: Sequence[Line], config: Config) -> _Named:
    named: _Named = {}
    for image in {line.image for line in lines}:
        texts = {i: line.folded.encode() for i, line in enumerate(lines) if line.image == image}
        for ruleset in config.rulesets:
            found = ruleset.patterns.find_each(list(texts.values()), loose=image)
            for index, text in texts.items() if found else ():
                for pattern in found.get(text, ()):
                    for rule in map(config.rules.get, ruleset.owners[pattern]):
                        if rule and pattern in rule.match:
                            named.setdefault(index, []).append((rule, pattern))
    return named


def _across_a_wrap(
    lines: Sequence[Line], index: int, named: _Named, config: Config
) -> list[tuple[Rule, str, Line]]:
    """A message broken in two matches as a whole what neither half does."""
    line = lines[index]
    failure = not line.marks.isdisjoint({Mark.EXCEPTION, Mark.ERROR, Mark.PANIC})
    below = _next_in_block(lines, index) if failure else None
    if not below or len(line.folded) < _SHORTEST_WRAPPED_LINE:
        return []
    halves = {rule.id for half in (index, index + 1) for rule, _ in named.get(half, ())}
    wholes = [_joined(line, gap, below) for gap in (" ", "")]
    for place, found in sorted(_rules_on(wholes, config).items()):
        if new := [(r, p, wholes[place]) for r, p in found if r.id not in halves]:
            return new
    return []
