"""The texts that can state a fact, and a quick search of them."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from bot.core.read.marks import Mark
from bot.core.read.report import Kind, Line
from bot.text.patterns import PatternSet

_MAX_FIELD_CHARS = 80
_BATCH = 12
"""Lines tried together, as most state no fact."""
_WANTS_AN_ANSWER = re.compile(r"(?::|\?|version|版本)'?$", re.IGNORECASE)
_ASIDE = re.compile(r" ?\([^)]{0,80}+\)| / [^\x00-\x7f].*")


class Statement(NamedTuple):
    text: str
    line: Line


def statements(lines: Sequence[Line]) -> list[Statement]:
    """Each distinct line. A form's answer is joined to its question: "Python version: 3.10"."""
    found: dict[str, Line] = {}
    for above, line in zip([None, *lines], lines, strict=False):
        if line.marks and line.kind is Kind.TEMPLATE and Mark.BOILERPLATE in line.marks:
            continue
        text = line.folded
        if above and above.source == line.source and len(text) <= _MAX_FIELD_CHARS:
            if line.label and above.folded == line.label != text:
                text = f"{_ASIDE.sub('', line.label).rstrip(':?')}: {text}"
            elif text[0] in "v0123456789" and _asks(above.folded):
                text = f"{above.folded.rstrip(':?')}: {text}"
        found.setdefault(text, line)
    return [Statement(text, line) for text, line in found.items()]


def _asks(text: str) -> bool:
    return len(text) <= _MAX_FIELD_CHARS and bool(_WANTS_AN_ANSWER.search(text))


def fields_as_written(lines: Sequence[Line]) -> Iterator[Statement]:
    """Each form field's whole heading, joined to its answer by a space and by a colon."""
    for above, line in pairwise(lines):
        answers = above.folded == line.label != line.folded and above.source == line.source
        if answers and line.kind is not Kind.TEMPLATE:
            yield Statement(f"{line.label} {line.folded}", line)
            yield Statement(f"{line.label.rstrip(':?')}: {line.folded}", line)


class Search:
    """RE2 picks the few patterns that a line holds; `re`, quicker per call, reads their groups."""

    def __init__(self, patterns: Iterable[str]) -> None:
        self._set = PatternSet(patterns, memory=16 << 20)

    def __call__(
        self, said: Sequence[Statement], settled: Container[str] = ()
    ) -> Iterator[tuple[str, re.Match[str], Line]]:
        """The caller may add to `settled` the patterns that it needs no more of."""
        match = self._set.matcher()
        for start in range(0, len(said), _BATCH):
            batch = said[start : start + _BATCH]
            if not match("\n".join([text for text, _ in batch]).encode()):
                continue
            for text, line in batch:
                for index in sorted(match(text.encode()) or ()):
                    pattern = self._set.patterns[index]
                    if pattern not in settled:
                        for found in _compiled(pattern).finditer(text):
                            yield pattern, found, line


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.ASCII)
