"""One rule on one line, and the reasons that it can come to nothing."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.core.read.report import Line
from bot.rules.generic import GenericRule
from bot.rules.schema import Rule
from bot.text.patterns import compiled
from bot.text.redact import redact

_MAX_WORDS_CHARS = 80


class Code(StrEnum):
    """Why a match is no finding, or why there is no comment. The values are public."""

    NO_CRASH = "no-crash"
    HARMLESS = "harmless"
    REQUEST = "request"
    OWN_CI = "own-ci"
    ONLY_WORDS = "only-words"
    OUTRANKED = "outranked"
    LOW_CONFIDENCE = "low-confidence"
    MODE = "mode"
    RULE_IS_QUIET = "rule-is-quiet"
    OWN_RULES_ONLY = "own-rules-only"
    TEAM = "team"
    DELIBERATE = "deliberate"
    REGRESSION = "regression"
    CAUSE_GIVEN = "cause-given"
    LOOKED_INTO = "looked-into"
    NO_NEWS = "no-news"


class Reason(NamedTuple):
    code: Code
    text: str
    words: str | None = None
    """The reporter's words that decided."""

    def __str__(self) -> str:
        words = redact(self.words or "", 0, _MAX_WORDS_CHARS).strip()
        return f'{self.text} ("{words}")' if words else self.text


@dataclass(slots=True, eq=False)
class Match:
    rule: Rule
    index: int
    """The line's position in the report."""
    line: Line
    span: tuple[int, int]
    groups: dict[str, tuple[int, int]] = field(default_factory=dict)
    score: float = 0
    rejection: Reason | None = None

    @property
    def generic(self) -> bool:
        return type(self.rule) is GenericRule

    @property
    def captures(self) -> dict[str, str]:
        return {name: self.line.folded[start:end] for name, (start, end) in self.groups.items()}

    def is_of(self, *rules: Rule) -> bool:
        """By id, since a config may have overridden the rule."""
        return self.rule.id in [rule.id for rule in rules]


def locate(rule: Rule, pattern: str, index: int, line: Line) -> Match | None:
    expression = compiled(pattern, line.image)
    # Bytes spare RE2 the converting of offsets.
    found = expression.search(line.folded.encode() if line.folded.isascii() else line.folded)
    if not found:
        return None
    spans = ((name, found.span(number)) for name, number in expression.groupindex.items())
    return Match(rule, index, line, found.span(), {n: s for n, s in spans if s[1] > s[0]})
