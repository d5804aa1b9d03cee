"""RE2 matching: many patterns in one pass, or one pattern with its groups."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any

import re2

from bot.text.folding import fold_pattern
from bot.text.literals import CLASS, ESCAPE, FLAGS, OPENING, QUOTED, Prefilter

MAX_PATTERN_MEMORY = 512 * 1024
_FEW = 8
_LONG_TEXT = 2000

# A word's edge, such as ( |$), is one token, so that its space is not made optional.
_TOKEN = re.compile(
    r"\((?:\?:)?(?: \|\$|\$\| |\^\| )\)|\{[0-9,]+\}"
    rf"|{CLASS}|{OPENING}|{FLAGS}|{QUOTED}|{ESCAPE}|.",
    re.DOTALL,
)
_SPANS = re.compile(r"\\[ACz]|\(\?[a-zA-Z]*-[a-zA-Z]*m")
_LOOSENED = {" ": "(?: ?)", r"\s": r"(?:\s?)", r"\b": "(?:)"}
_LOOSENED |= dict.fromkeys("lI", "[lI1|]") | dict.fromkeys("O0", "[O0]")


class PatternError(ValueError):
    pass


def _options(memory: int) -> Any:
    options = re2.Options()
    options.max_mem = memory
    options.case_sensitive = False
    options.never_nl = True
    options.log_errors = False
    return options


def _source(pattern: str, loose: bool) -> str:
    """`loose` is for text read from an image, which loses spaces and confuses l with I."""
    folded = fold_pattern(pattern)
    if loose:
        folded = "".join(_LOOSENED.get(token, token) for token in _TOKEN.findall(folded))
    return f"(?m){folded}"


@lru_cache(maxsize=1024)
def compiled(pattern: str, loose: bool = False) -> Any:
    try:
        return re2.compile(_source(pattern, loose), _options(MAX_PATTERN_MEMORY * (1 + loose)))
    except re2.error as error:
        cause = error.args[0].decode(errors="replace").replace("(?m)", "")
        if "perl operator" in cause or re.search(r"\\[1-9]|\(\?<[=!]", cause):
            cause += "; RE2 has no look-around or back-references, so use 'ignore' or 'when'"
        elif "too large" in cause or "repetition size" in cause:
            cause += "; use .* in place of a counted repeat"
        elif "missing" in cause or "unexpected )" in cause:
            cause += "; write \\( or \\[ for a literal bracket"
        raise PatternError(f"bad pattern: {cause}") from None


def matches(pattern: str, text: str) -> bool:
    """Bytes are faster than text, as RE2 then has no offsets to convert."""
    return bool(compiled(pattern).search(text.encode()))


class PatternSet:
    """Tells which of many patterns occur in a text, in time that depends on the text alone."""

    def __init__(self, patterns: Iterable[str], *, memory: int) -> None:
        self.patterns = list(dict.fromkeys(patterns))
        self._memory = memory

    def find(self, text: bytes, *, loose: bool = False) -> Sequence[str]:
        found = (self._loose if loose else self._exact).Match(text)
        return [self.patterns[index] for index in sorted(found)] if found else ()

    @cached_property
    def _exact(self) -> Any:
        return self._compile(loose=False)

    @cached_property
    def _loose(self) -> Any:
        return self._compile(loose=True)

    def _compile(self, *, loose: bool) -> Any:
        automaton = re2.Set.SearchSet(_options(self._memory * (1 + loose)))
        for pattern in self.patterns:
            automaton.Add(_source(pattern, loose))
        try:
            automaton.Compile()
        except re2.error:
            raise PatternError(
                f"the patterns together need more than {self._memory >> 20} MB; "
                "use .* in place of counted repeats"
            ) from None
        return automaton


class PrefilteredSet(PatternSet):
    """For hundreds of patterns, whose joint automaton would keep rebuilding its states.

    Only a pattern whose literal is in the text is compiled and run.
    """

    _size_checked = False

    def check_size(self) -> None:
        """Raises `PatternError` if the joint automaton is too large.

        It is then kept for texts with many candidates, as when the patterns share one literal.
        """
        self._size_checked = bool(self._exact)

    def find(self, text: bytes, *, loose: bool = False) -> Sequence[str]:
        if len(text) > _LONG_TEXT:
            candidates = self._prefilter.excerpts(text)
        else:
            candidates = dict.fromkeys(self._prefilter.candidates(text), text)
        if len(candidates) > _FEW and self._size_checked:
            return super().find(text, loose=loose)
        found = [
            index
            for index, lines in candidates.items()
            if compiled(self.patterns[index], loose).search(
                text if index in self._spanning else lines
            )
        ]
        if self._unfiltered.patterns:
            found += map(self._indexes.__getitem__, self._unfiltered.find(text, loose=loose))
        return [self.patterns[index] for index in sorted(found)] if found else ()

    @cached_property
    def _prefilter(self) -> Prefilter:
        return Prefilter([fold_pattern(pattern) for pattern in self.patterns])

    @cached_property
    def _spanning(self) -> set[int]:
        """The patterns that can tell a line from the text around it."""
        return {index for index, pattern in enumerate(self.patterns) if _SPANS.search(pattern)}

    @cached_property
    def _indexes(self) -> dict[str, int]:
        return {self.patterns[index]: index for index in self._prefilter.unfiltered}

    @cached_property
    def _unfiltered(self) -> PatternSet:
        return PatternSet(self._indexes, memory=self._memory)
