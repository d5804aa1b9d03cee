"""An RE2 pattern for what several error lines have in common."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import reduce

# Enough words to tell one error from another. Each further one is a chance to miss a report
# that was cut short or wrapped.
_ENOUGH_WORDS, _MAX_WORDS = 5, 14

_ANYTHING = ".*"
_NUMBER = r"-?\d+(?:[.:x]\d+)*"
# A path up to its file's name. One slash between two words, as in "and/or", is no path.
_FOLDERS = (
    r"(?:[A-Z]:|(?<![\w)])[~.]{0,2}|[\w.-]+(?=[\\/]+[\w.-]*(?:[\\/]|\.\w)))"
    r"[\\/]+(?:[^\s'\":\\/]+[\\/]+)*(?=[^\s'\"])"
)
_SHAPES = re.compile(
    rf"(?P<anything>\w+://[^\s'\")]+|\[redacted\]|<user>|{_FOLDERS})"
    r"|(?P<hex>\b(?:0x[0-9a-f]+|(?=[a-f]*\d)[0-9a-f]{8}[0-9a-f-]*)\b)"
    rf"|(?P<size>(?<![\w.]){_NUMBER} ?(?:[KMGT]i?B|bytes)\b)"
    rf"|(?P<numbers>(?<![\w.]){_NUMBER}(?:, ?{_NUMBER})+)"
    r"|(?P<integer>(?<![\w.])\d+(?![.:x]?\d))"
    rf"|(?P<number>(?<![\w.]){_NUMBER})"
    r"|(?P<word>[\u3400-\u9fff]|\w+)|(?P<sign>.)",
    re.ASCII | re.IGNORECASE,
)
_GENERAL = {
    "anything": _ANYTHING,
    "hex": r"[\da-fx-]+",
    "size": r"[\d.]+ ?\w+",
    "numbers": r"[-\d.:x, ]+",
    "integer": r"\d+",
    "number": r"-?[\d.:x]+",
    "boundary": r"\b",
}
# Error 403 and error 500 have different causes.
_BEFORE_A_CODE = re.compile(r"(?:code|status|errno|error|signal|http|exit)[ :=(\[]*$", re.I)
_QUALIFIER = re.compile(r"^(?:Uncaught )?(?:[\w$]+\.)*(?=[\w$]*(?:Error|Exception)\b)")
_LEAD_IN = re.compile(r"^(?:\S*(?:error|exception|fatal|panic|what\(\)) ?: )+", re.IGNORECASE)
# A message's place in the source moves between releases.
_SOURCE_PLACE = re.compile(r"^.*?\w\.\w+(?:(?::\d+)+[:\]]|\(\d+(?:,\d+)?\) ?:) ")
_OPENING, _CLOSING = frozenset("'\"(["), frozenset("'\")]")
_SPECIAL = re.compile(r"[\\.^$*+?()\[\]{}|]")


@dataclass(frozen=True, slots=True)
class _Token:
    kind: str
    text: str
    exact: bool

    @property
    def key(self) -> str:
        """Equal for tokens that may stand in the same place."""
        return self.text.lower() if self.kind in ("word", "sign") else _GENERAL[self.kind]

    @property
    def pattern(self) -> str:
        return _SPECIAL.sub(r"\\\g<0>", self.text) if self.exact else _GENERAL[self.kind]


_GAP = _Token("anything", "", exact=False)


def generalise(lines: Sequence[str]) -> str:
    """Words stay, and paths, addresses, numbers and whatever differs become wildcards.

    Empty if the lines share no word.
    """
    tokens = reduce(_merge, (list(_tokens(_phrase(line))) for line in dict.fromkeys(lines)))
    parts = [token.pattern for token in _shorten(tokens)]
    repeats = [
        part == before == _ANYTHING for before, part in zip(["", *parts], parts, strict=False)
    ]
    return "".join(part for part, repeat in zip(parts, repeats, strict=True) if not repeat)


def words_of(pattern: str) -> str:
    """The text that a pattern from `generalise` asks for, with a number for each wildcard."""
    for wildcard in sorted(_GENERAL.values(), key=len, reverse=True):
        pattern = pattern.replace(wildcard, " 0 ")
    return pattern.replace("\\", "")


def _phrase(line: str) -> str:
    """Reporters drop a line's start, so what leads up to the message is kept only if needed."""
    line = _QUALIFIER.sub("", line)
    for lead in (_SOURCE_PLACE, _LEAD_IN):
        rest = lead.sub("", line)
        if sum(token.kind == "word" for token in _tokens(rest)) >= _ENOUGH_WORDS:
            line = rest
    return line


def _tokens(line: str) -> Iterator[_Token]:
    for found in _SHAPES.finditer(line):
        kind = found.lastgroup or "sign"
        is_code = kind in ("integer", "number", "hex") and _BEFORE_A_CODE.search(
            line, 0, found.start()
        )
        yield _Token(kind, found[0], exact=kind in ("word", "sign") or bool(is_code))


def _merge(left: list[_Token], right: list[_Token]) -> list[_Token]:
    matcher = SequenceMatcher(None, [t.key for t in left], [t.key for t in right], autojunk=False)
    merged: list[_Token] = []
    for change, start, end, other_start, other_end in matcher.get_opcodes():
        ours, theirs = left[start:end], right[other_start:other_end]
        if change == "equal":
            merged += [
                replace(a, exact=a.exact and a.text.lower() == b.text.lower())
                for a, b in zip(ours, theirs, strict=True)
            ]
        elif ours and theirs and all(t.kind in ("integer", "number") for t in ours + theirs):
            merged.append(_Token("number", "", exact=False))
        else:
            merged.append(_GAP)
    return merged


def _shorten(tokens: list[_Token]) -> list[_Token]:
    """From the first word to the end of the first sentence that says enough."""
    words = [index for index, token in enumerate(tokens) if token.kind == "word"]
    if not words:
        return []
    # Quotes stay: `'foo'` should not match `'foobar'`.
    start = words[0] - (words[0] > 0 and tokens[words[0] - 1].text in _OPENING)
    end = words[_MAX_WORDS - 1] + 1 if len(words) > _MAX_WORDS else len(tokens)
    if len(words) > _ENOUGH_WORDS:
        stops = (i for i in range(words[_ENOUGH_WORDS - 1], end) if _ends_a_sentence(tokens, i))
        end = next(stops, end)
    while tokens[end - 1].kind in ("anything", "sign") and tokens[end - 1].text not in _CLOSING:
        end -= 1
    is_code = tokens[end - 1].exact and tokens[end - 1].kind not in ("word", "sign")
    return tokens[start:end] + [_Token("boundary", "", exact=False)] * is_code


def _ends_a_sentence(tokens: list[_Token], index: int) -> bool:
    before, sign, after = [*(token.text for token in tokens[index - 1 : index + 2]), ""][:3]
    return sign == "。" or (sign in (".", ";", "!") and after == " " and before not in ("vs", "g"))
