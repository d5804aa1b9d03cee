"""A crash's decisive line, less whatever differs between two people who hit it."""

import re

from bot.core.diagnose.match import Match
from bot.core.read.marks import Mark
from bot.core.read.report import Kind, Line
from bot.rules.generic import UNREAD
from bot.text.patterns import lazy_regex
from bot.text.redact import redact

_MAX_CHARS = 200
_THROWN = lazy_regex(r"[\w.$]{0,120}(?:Error|Exception)\b")
_NOISE = [
    (lazy_regex(r"\w++://[^\s'\")]++"), "<url>"),
    (lazy_regex(r"(?:[A-Za-z]:|(?<![\w.~-])[\w.~-]*+)[\\/](?:[^\s'\":\\/]*+[\\/])*+"), ""),
    (lazy_regex(r"\b(?:0x[0-9a-f]++|[0-9a-f]{8}[0-9a-f-]*+)\b", re.IGNORECASE), "<n>"),
    (lazy_regex(r"(?<![\w.])-?[0-9]++(?:[.:x][0-9]++)*+(?: ?[KMGT]i?B\b| bytes)?"), "<n>"),
    (lazy_regex(r"<n>(?:, ?<n>)++"), "<n>"),
]
_WORD = lazy_regex(r"(?<!<)\b[^\W\d]\w*|[\u3400-\u9fff]")
# What a runtime says for every failure of a type is no more specific than the type.
_STOCK_MESSAGE = lazy_regex(
    r"object reference not set|nil pointer dereference|index out of (?:range|bounds)"
    r"|division by zero|on a 'None' value|未将对象引用|: null$",
    re.IGNORECASE,
)


def message_start(hit: Match) -> int:
    """A rule may match the middle of a message, which starts at its exception's name."""
    thrown = _THROWN.search(hit.line.folded, 0, hit.span[1])
    return min(hit.span[0], thrown.start()) if thrown else hit.span[0]


def signature(hit: Match, message: Line | None = None) -> str:
    line, start, end = hit.line, message_start(hit), hit.span[1]
    if line.kind is Kind.LOG or Mark.VOICE not in line.marks:
        end = len(line.folded)
    text = redact(line.folded, start, min(end, start + 2 * _MAX_CHARS))
    if message:
        text += " " + redact(message.folded, 0, _MAX_CHARS)
    for noise, placeholder in _NOISE:
        text = noise.sub(placeholder, text)
    return text.strip(" :|]'\".")[:_MAX_CHARS]


def is_specific(hit: Match, text: str) -> bool:
    """Whether two issues with this signature are likely to be the same crash."""
    if hit.rule.role not in ("cause", "broad") or hit.is_of(UNREAD):
        return False
    message = _THROWN.sub("", text)
    enough_words = len(_WORD.findall(message)) >= (1 if "'" in message else 3)
    return enough_words and not _STOCK_MESSAGE.search(text)
