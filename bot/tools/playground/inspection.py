"""Lay one rule's patterns over the cleaned lines that they see."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from bot.core.read.report import Line
from bot.model import Evidence, Issue
from bot.rules.config import Config
from bot.text.patterns import PatternError, compiled

MAX_LINES = 2000
_MAX_STARTS_TRIED = 200
# A shorter match is chance.
_SHORTEST_NEAR_MISS = 4
# One character, escape or class, with its repeat.
_ATOM = re.compile(r"(?:\[(?:\\.|[^\]\\])*\]|\\.|.)(?:[?*+]|\{[0-9,]+\})*", re.DOTALL)

Span = tuple[int, int]


class Inspector:
    def __init__(self, issue: Issue, lines: Sequence[Line], config: Config) -> None:
        self._pasted = f"{issue.title}\n{issue.body}"
        self._lines, self._config = lines, config
        self._text = "\n".join(line.folded for line in lines)

    def matched_text(self, rule_id: str, evidence: Evidence) -> str:
        """The part of the evidence's line that the rule matched, if its pattern did."""
        for line in self._lines:
            here = (line.source, line.number) == (evidence.source, evidence.line)
            if here and (span := _span(self._patterns(rule_id), line)):
                return line.text[span[0] : span[1]]
        return ""

    def inspect(self, rule_id: str) -> dict[str, Any]:
        notes = [self._note(pattern) for pattern in self._patterns(rule_id)]
        whole = [note["fits"] for note in notes if not note["rest"]]
        marked = whole or [note["fits"] for note in notes if note["fits"]]
        spans = [(line, _span(marked, line)) for line in self._lines]
        first = next((index for index, (_, span) in enumerate(spans) if span), 0)
        start = max(0, min(first - MAX_LINES // 2, len(spans) - MAX_LINES))
        lines = [_shown(*pair) for pair in spans[start : start + MAX_LINES]]
        return {
            "rule": rule_id,
            "patterns": notes,
            "partial": not whole,
            "lines": lines,
            "more_lines": len(self._lines) - len(lines),
        }

    def _patterns(self, rule_id: str) -> Sequence[str]:
        rule = self._config.rules.get(rule_id)
        return rule.match if rule else ()

    def _note(self, pattern: str) -> dict[str, str]:
        """The pattern, split where it stops matching."""
        if compiled(pattern).search(self._text):
            return {"fits": pattern, "rest": "", "note": "Matches."}
        fits = next(self._starts_that_match(pattern), "")
        note = "Matches only as far as the marked part." if fits else "Matches no line."
        if compiled(pattern).search(self._pasted):
            note = "Matches the text as pasted, but not once it is cleaned."
        return {"fits": fits, "rest": pattern[len(fits) :], "note": note}

    def _starts_that_match(self, pattern: str) -> Iterator[str]:
        """Longest first."""
        ends = [atom.end() for atom in _ATOM.finditer(pattern)][:_MAX_STARTS_TRIED]
        text = self._text.encode()
        for end in reversed(ends):
            with suppress(PatternError):
                found = compiled(pattern[:end]).search(text)
                if found and len(found[0]) >= _SHORTEST_NEAR_MISS:
                    yield pattern[:end]


def _span(patterns: Sequence[str], line: Line) -> Span | None:
    matches = (compiled(pattern).search(line.folded) for pattern in patterns)
    return next((found.span() for found in matches if found), None)


def _shown(line: Line, span: Span | None) -> dict[str, Any]:
    # Split here, since JavaScript counts an emoji as two characters.
    start, end = span or (0, 0)
    return {
        "source": line.source,
        "line": line.number,
        "kind": line.kind.name.lower(),
        "parts": [line.folded[:start], line.folded[start:end], line.folded[end:]],
    }
