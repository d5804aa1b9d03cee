"""The literals that every match of a pattern must hold, so that most patterns need not be run."""

import re
import string
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import accumulate
from operator import itemgetter

from ahocorasick_rs import BytesAhoCorasick

CLASS = r"\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\]"
OPENING = r"\(\?(?:P?<[^>]*>|[-a-zA-Z]*:)"
FLAGS = r"\(\?[-a-zA-Z]*\)"
QUOTED = r"\\Q.*?(?:\\E|\Z)"
ESCAPE = r"\\[xpP]\{[^}]*\}|\\x..|\\[pP].|\\[0-7]{1,3}|\\."

# A literal holds only ASCII, Chinese and kana: RE2 alone knows the cases of other scripts.
_TOKEN = (
    r"(?s)((?:[^\\()\[|*+?{.^$\x80-\u2fff\ua000-\U0010ffff]++|\\[ -/:-@\[\]-`{-~])*+)"
    rf"(?:([*+?]|\{{[0-9,]+\}})|([|)]|{CLASS}|{OPENING}|{FLAGS}|{QUOTED}|{ESCAPE}|.|\Z))"
)
# Longer literals are no rarer, and would let more of them end at one place in a text.
_LONGEST = 16
# A literal this frequent is on too many lines for picking them out to pay.
_EVERYWHERE = 100
# In a log these say no more than two letters do.
_COMMON = re.compile(
    "error|exception|warning|failed|file|exit|return|code|open|line|core|system|process|package"
    "|cannot|notfound|undefined|missing|https?://|server|client|expected|library|argument|support"
    "|create|command|version"
)
_ALIKE = bytes.maketrans(
    f"{string.ascii_uppercase}i1|0".encode(),
    f"{string.ascii_lowercase.replace('i', 'l')}lllo".encode(),
)
_KELVIN_SIGN, _LONG_S = "\u212a".encode(), "\u017f".encode()

LiteralIndex = dict[bytes, list[int]]
"""For each literal, the positions of the patterns that need it. The empty one stands for none."""
_Choice = tuple[int, list[str]]
"""Literals of which a match holds at least one, after the rarity of the commonest."""
_NOTHING: _Choice = 0, []


def _skeleton(text: bytes) -> bytes:
    """What is left when neither case nor a screenshot's lost spaces and mistaken letters count."""
    if not text.isascii():
        text = text.replace(_KELVIN_SIGN, b"k").replace(_LONG_S, b"s")
    return text.translate(_ALIKE, b" ")


def required_literals(pattern: str) -> list[bytes]:
    """Every match of this valid RE2 pattern holds one of these. Empty if it needs none."""
    if "-[:" in pattern:
        return []  # The end of a range or the start of a named class, by what came before.
    outer: list[tuple[list[_Choice], list[_Choice]]] = []
    branches: list[_Choice] = []
    parts, run = [_NOTHING], ""
    for plain, repeat, token in re.findall(_TOKEN, pattern):
        run += plain
        if repeat:
            if run.endswith(" "):
                continue
            if not run:
                parts[-1] = _NOTHING
            run = run[:-1]
        elif token[:2] == "\\Q" and (quoted := token[2:].removesuffix("\\E")).isascii():
            if "\\" not in quoted:
                run += quoted
                continue
        elif token[:1] == "(" and token[-1] == ")":
            continue  # A repeat after flags applies to what came before them.
        if run:
            literal = run.replace("\\", "").replace(" ", "")
            parts.append((len(_COMMON.sub("..", literal.lower()).encode()), [literal]))
            run = ""
        if token == "|":
            branches.append(max(parts))
            parts = [_NOTHING]
        elif token[:1] == "(":
            outer.append((branches, parts))
            branches, parts = [], [_NOTHING]
        elif token == ")" and outer:
            group = _either([*branches, max(parts)])
            branches, parts = outer.pop()
            parts.append(group)
        else:
            parts.append(_NOTHING)
    length, literals = _either([*branches, max(parts)])
    return [each.encode().translate(_ALIKE)[-_LONGEST:] for each in literals] if length else []


def _either(branches: list[_Choice]) -> _Choice:
    if len(branches) == 1:
        return branches[0]
    return min(branches)[0], [literal for _, literals in branches for literal in literals]


def index_literals(patterns: Sequence[str]) -> LiteralIndex:
    holders: LiteralIndex = {}
    for index, pattern in enumerate(patterns):
        for literal in required_literals(pattern) or [b""]:
            holders.setdefault(literal, []).append(index)
    return holders


class Prefilter:
    def __init__(self, index: LiteralIndex) -> None:
        holders = dict(index)
        self.unfiltered = holders.pop(b"", [])
        """The patterns that have no literal."""
        self._holders = list(holders.values())
        self._find = BytesAhoCorasick(holders).find_matches_as_indexes

    def candidates(self, text: bytes) -> dict[int, Collection[int]]:
        """For each pattern with a literal in `text`, the lines that hold one; empty if many do."""
        skeleton = _skeleton(text)
        found = self._find(skeleton, overlapping=True)
        many: set[int] = set()
        if len(found) >= _EVERYWHERE:
            counts = Counter(map(itemgetter(0), found))
            many = {literal for literal, count in counts.items() if count >= _EVERYWHERE}
            found = [each for each in found if each[0] not in many] if counts.keys() - many else []
        rows: defaultdict[int, set[int]] = defaultdict(set)
        if found:
            ends = list(accumulate([len(line) + 1 for line in skeleton.split(b"\n")]))
            for literal, start, _ in found:
                row = bisect(ends, start)
                for index in self._holders[literal]:
                    rows[index].add(row)
        return {**rows, **{index: () for literal in many for index in self._holders[literal]}}
