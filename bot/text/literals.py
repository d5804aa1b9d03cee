"""The literals that every match of a pattern must hold, so that most patterns need not be run."""

import re
import string
from collections.abc import Sequence

from ahocorasick_rs import BytesAhoCorasick

CLASS = r"\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\]"
OPENING = r"\(\?(?:P?<[^>]*>|[-a-zA-Z]*:)"
FLAGS = r"\(\?[-a-zA-Z]*\)"
QUOTED = r"\\Q.*?(?:\\E|\Z)"
ESCAPE = r"\\[xpP]\{[^}]*\}|\\x..|\\[pP].|\\[0-7]{1,3}|\\."

# A literal holds only ASCII, Chinese, kana and hangul: RE2 alone knows the cases of other scripts.
_TOKEN = re.compile(
    r"((?:[^\\()\[|*+?{.^$\x80-\u2fff\ua000-\uabff\ud7a4-\U0010ffff]+|\\[ -/:-@\[\]-`{-~])+)"
    rf"|([*+?]|\{{[0-9,]+\}}|{CLASS}|{OPENING}|{FLAGS}|{QUOTED}|{ESCAPE}|.)",
    re.DOTALL,
)
# Shorter literals are on most lines. Longer ones are no rarer, and let more end at one place.
_SHORTEST, _LONGEST = 3, 24
_ALIKE = bytes.maketrans(
    f"{string.ascii_uppercase}i1|0".encode(),
    f"{string.ascii_lowercase.replace('i', 'l')}lllo".encode(),
)
_KELVIN_SIGN, _LONG_S = "\u212a".encode(), "\u017f".encode()

_Choice = tuple[int, list[bytes]]
"""Literals of which a match holds at least one, after the length of the shortest."""


def _skeleton(text: bytes) -> bytes:
    """What is left when neither case nor a screenshot's lost spaces and mistaken letters count."""
    if not text.isascii():
        text = text.replace(_KELVIN_SIGN, b"k").replace(_LONG_S, b"s")
    return text.translate(_ALIKE, b" ")


def required_literals(pattern: str) -> list[bytes]:
    """Every match of this valid RE2 pattern holds one of these. Empty if none is worth seeking."""
    if "-[:" in pattern:
        return []  # The end of a range or the start of a named class, by what came before.
    outer: list[tuple[list[_Choice], list[_Choice]]] = []
    branches: list[_Choice] = []
    parts: list[_Choice] = []
    run = ""
    for plain, token in _TOKEN.findall(pattern):
        if plain:
            run += plain.replace("\\", "")
            continue
        if token[0] in "*+?" or (token[0] == "{" and len(token) > 1):
            if run.endswith(" "):
                continue
            if run:
                run = run[:-1]
            elif parts:
                parts.pop()
        elif token.startswith("\\Q") and (quoted := token[2:].removesuffix("\\E")).isascii():
            run += quoted
            continue
        elif token[0] == "(" and token[-1] == ")":
            continue  # A repeat after flags applies to what came before them.
        if run:
            parts.append(_literal(run))
            run = ""
        if token == "|":
            branches.append(max(parts, default=_NOTHING))
            parts = []
        elif token[0] == "(":
            outer.append((branches, parts))
            branches, parts = [], []
        elif token == ")" and outer:
            group = _either([*branches, max(parts, default=_NOTHING)])
            branches, parts = outer.pop()
            parts.append(group)
        else:
            parts.append(_NOTHING)
    length, literals = _either([*branches, max([*parts, _literal(run)])])
    return literals if length >= _SHORTEST else []


_NOTHING: _Choice = 0, []


def _literal(run: str) -> _Choice:
    literal = run.encode().translate(_ALIKE, b" ")
    return len(literal), [literal[-_LONGEST:]]


def _either(branches: list[_Choice]) -> _Choice:
    return min(branches)[0], [literal for _, literals in branches for literal in literals]


class Prefilter:
    def __init__(self, patterns: Sequence[str]) -> None:
        holders: dict[bytes, list[int]] = {}
        self.unfiltered: list[int] = []
        """The patterns that have no literal."""
        for index, pattern in enumerate(patterns):
            literals = required_literals(pattern)
            if not literals:
                self.unfiltered.append(index)
            for literal in literals:
                holders.setdefault(literal, []).append(index)
        self._holders = list(holders.values())
        self._find = BytesAhoCorasick(holders).find_matches_as_indexes

    def candidates(self, text: bytes) -> set[int]:
        """The patterns with a literal in `text`."""
        found = self._find(_skeleton(text), overlapping=True)
        if not found:
            return set()
        return set().union(*[self._holders[literal] for literal in {each[0] for each in found}])
