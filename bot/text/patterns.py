"""RE2 matching: many patterns in one pass, or one pattern with its groups."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache, partial
from typing import Any, cast

import re2

from bot.text.folding import fold_pattern
from bot.text.literals import (
    CLASS,
    ESCAPE,
    FLAGS,
    OPENING,
    QUOTED,
    LiteralIndex,
    Prefilter,
    index_literals,
)

MAX_PATTERN_MEMORY = 512 * 1024
_FEW = 8
_BATCH = 50
"""Lines searched at once. It bounds the list of literals found, in a text full of them."""

# A word's edge, such as ( |$), is one token, so that its space is not made optional.
_TOKEN = re.compile(
    r"\((?:\?:)?(?: \|\$|\$\| |\^\| )\)|\{[0-9,]+\}"
    rf"|{CLASS}|{OPENING}|{FLAGS}|{QUOTED}|{ESCAPE}|.",
    re.DOTALL,
)
_SPANS = re.compile(r"\\[ACz]|\(\?[a-zA-Z]*-[a-zA-Z]*m")
_LOOSENED = {" ": "(?: ?)", r"\s": r"(?:\s?)", r"\b": "(?:)"}
_LOOSENED |= dict.fromkeys("lI", "[lI1|]") | dict.fromkeys("O0", "[O0]")


class _Lazy:
    def __init__(self, pattern: str, flags: int = 0) -> None:
        self._compile = partial(re.compile, pattern, flags)

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, value := getattr(self._compile(), name))
        return value


lazy_regex = cast("Callable[..., re.Pattern[str]]", _Lazy)
"""`re.compile`, put off until first use: one issue needs few of the reader's expressions."""


class PatternError(ValueError):
    pass


@cache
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
def compiled(pattern: str, loose: bool = False, memory: int = MAX_PATTERN_MEMORY) -> Any:
    try:
        return re2.compile(_source(pattern, loose), _options(memory * (1 + loose)))
    except re2.error as error:
        cause = error.args[0].decode(errors="replace").replace("(?m)", "")
        if "perl operator" in cause or re.search(r"\\[1-9]|\(\?<[=!]", cause):
            cause += "; RE2 has no look-around or back-references, so use 'ignore' or 'when'"
        elif "too large" in cause or "repetition size" in cause:
            cause += "; use .* in place of a counted repeat"
        elif "missing" in cause or "unexpected )" in cause:
            cause += "; write \\( or \\[ for a literal bracket"
        raise PatternError(f"bad pattern: {cause}") from None


@lru_cache(maxsize=2048)
def detector(pattern: str, loose: bool = False) -> Callable[[bytes], object]:
    """Tells only whether the pattern occurs. A set of one spares RE2 the finding of where."""
    try:
        return PatternSet([pattern], memory=MAX_PATTERN_MEMORY).matcher(loose=loose)
    except PatternError:  # a set has no slower way for a pattern whose automaton is too large
        return compiled(pattern, loose).search  # type: ignore[no-any-return]


@lru_cache(maxsize=2048)
def _spans(pattern: str) -> bool:
    """Whether it can tell a line from the text around it."""
    return bool(_SPANS.search(pattern))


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

    def matcher(self, *, loose: bool = False) -> Callable[[bytes], list[int] | None]:
        """RE2's own call, for a hot loop. It gives positions in `patterns`, in no order."""
        return (self._loose if loose else self._exact).Match  # type: ignore[no-any-return]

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
        return sorted(self.narrow([text], loose=loose)[0], key=self._indexes.__getitem__)

    def narrow(
        self, texts: Sequence[bytes], *, loose: bool = False
    ) -> list[dict[str, Collection[int]]]:
        """For each text, its patterns, with the lines that each may be on; empty if on any."""
        results = []
        trials = defaultdict(list)
        for text in texts:
            together, candidates = self._divide(text)
            present = PatternSet.find(together, text, loose=loose) if together.patterns else ()
            found: dict[str, Collection[int]] = dict.fromkeys(present, ())
            results.append(found)
            lines = text.split(b"\n") if any(candidates.values()) else []
            for index, rows in candidates.items():
                trials[index].append((text, lines, rows, found))
        # A pattern is tried on all the texts in turn, while it is in the processor's cache.
        for index, holding in trials.items():
            occurs, spans = detector(self.patterns[index], loose), _spans(self.patterns[index])
            for text, lines, rows, found in holding:
                if occurs(text if spans or not rows else b"\n".join([lines[row] for row in rows])):
                    found[self.patterns[index]] = rows
        return results

    def find_each(self, lines: Sequence[bytes], *, loose: bool = False) -> dict[bytes, list[str]]:
        """What `find` gives for each of `lines` that has a match, in far fewer calls."""
        found: defaultdict[bytes, list[str]] = defaultdict(list)
        distinct = list(dict.fromkeys(lines))
        for start in range(0, len(distinct), _BATCH):
            for line, pattern in self._in_batch(distinct[start : start + _BATCH], loose):
                found[line].append(pattern)
        return {line: sorted(each, key=self._indexes.__getitem__) for line, each in found.items()}

    def _in_batch(self, lines: list[bytes], loose: bool) -> Iterator[tuple[bytes, str]]:
        together, candidates = self._divide(b"\n".join(lines))
        for line in lines if together.patterns else ():
            for pattern in PatternSet.find(together, line, loose=loose):
                yield line, pattern
        for index, rows in candidates.items():
            pattern = self.patterns[index]
            search = detector(pattern, loose)
            holding = [lines[row] for row in rows] if rows else lines
            if len(holding) == 1 or _spans(pattern) or search(b"\n".join(holding)):
                for line in filter(search, holding):
                    yield line, pattern

    def _divide(self, text: bytes) -> tuple[PatternSet, Mapping[int, Collection[int]]]:
        """The patterns to run as one automaton, and those to run singly, with their lines."""
        candidates = self._prefilter.candidates(text)
        if self._size_checked:
            lines = text.count(b"\n") + 1
            if sum(len(rows) or lines for rows in candidates.values()) > _FEW * lines:
                return self, {}
        return self._unfiltered, candidates

    @cached_property
    def _prefilter(self) -> Prefilter:
        return Prefilter(self._literals([fold_pattern(pattern) for pattern in self.patterns]))

    def _literals(self, folded: Sequence[str]) -> LiteralIndex:
        return index_literals(folded)

    @cached_property
    def _indexes(self) -> dict[str, int]:
        return {pattern: index for index, pattern in enumerate(self.patterns)}

    @cached_property
    def _unfiltered(self) -> PatternSet:
        patterns = [self.patterns[index] for index in self._prefilter.unfiltered]
        return PatternSet(patterns, memory=self._memory)
