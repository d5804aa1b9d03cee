"""The facts that a repository's config defines, and what each of their patterns saw."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from bot.core.read.facts.statements import Statement, fields_as_written, statements
from bot.core.read.report import Line, Report
from bot.model import Evidence, FactReading
from bot.text.folding import fold
from bot.text.patterns import compiled
from bot.text.redact import redact

_MAX_VALUE_CHARS = 60
_MAX_SEEN_CHARS = 200
_MAX_TRIES = 5
_WORDS = r"\(\?P?<\w+>|\\[a-z]|\[[^\]]*\]|([a-z]{3,}|[^\x00-\x7f])"


def read(
    lines: Sequence[Line], said: Sequence[Statement], own: Mapping[str, Sequence[str]]
) -> dict[str, str]:
    if not own:
        return {}
    texts = _Texts([*said, *fields_as_written(lines)])
    firsts = {
        fact: next(filter(None, map(texts.first, patterns)), None) for fact, patterns in own.items()
    }
    return {fact: first[0] for fact, first in firsts.items() if first}


def explain_own_facts(report: Report, own: Mapping[str, Sequence[str]]) -> list[FactReading]:
    texts = _Texts([*statements(report.lines), *fields_as_written(report.lines)])
    return [
        _reading(fact, pattern, texts) for fact, patterns in own.items() for pattern in patterns
    ]


def _reading(fact: str, pattern: str, texts: "_Texts") -> FactReading:
    value, said = texts.first(pattern) or (None, texts.nearest(pattern))
    seen = None
    if said:
        text = redact(said.text, 0, _MAX_SEEN_CHARS)
        seen = Evidence(source=redact(said.line.source), line=said.line.number, text=text)
    return FactReading(fact=fact, pattern=pattern, value=value, seen=seen)


class _Texts:
    def __init__(self, said: Sequence[Statement]) -> None:
        self._said = said
        self._joined = "\n".join(statement.text for statement in said).encode()

    def first(self, pattern: str) -> tuple[str, Statement] | None:
        """The first value that is not blank, as it is where a field's heading alone matches."""
        for start, end in self._spans(pattern):
            said = self._said[self._joined.count(b"\n", 0, start)]
            first = self._joined.rfind(b"\n", 0, start) + 1
            span = (len(self._joined[first:at].decode(errors="ignore")) for at in (start, end))
            if value := redact(said.text, *span).strip()[:_MAX_VALUE_CHARS]:
                return value, said
        return None

    def _spans(self, pattern: str) -> Iterator[tuple[int, int]]:
        expression = compiled(pattern)
        for found in islice(expression.finditer(self._joined), _MAX_TRIES):
            start, end = found.span(min(expression.groups, 1))
            if start < end:
                yield start, end

    def nearest(self, pattern: str) -> Statement | None:
        """The text with most of the pattern's words; of a field's forms, the one as written."""
        words = set(re.findall(_WORDS, fold(pattern).lower())) - {""}

        def shared(said: Statement) -> int:
            return sum(map(len, filter(said.text.lower().__contains__, words)))

        best = max(reversed(self._said), key=shared, default=None)
        return best if best and shared(best) else None
