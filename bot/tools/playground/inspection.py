"""Lay one rule's patterns over the cleaned lines that they see."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from bot.core.diagnose.match import Match
from bot.core.pipeline import Analysis
from bot.core.read.report import Line
from bot.model import Finding
from bot.text.patterns import PatternError, compiled, matches

MAX_LINES = 2000
_MAX_STARTS_TRIED = 200
# A shorter match is chance.
_SHORTEST_NEAR_MISS = 4
# One character, escape or class, with its repeat.
_ATOM = re.compile(r"(?:\[(?:\\.|[^\]\\])*\]|\\.|.)(?:[?*+]|\{[0-9,]+\})*", re.DOTALL)

Span = tuple[int, int]


class Inspector:
    def __init__(self, analysis: Analysis, rule_id: str) -> None:
        self._pasted = f"{analysis.issue.title}\n{analysis.issue.body}"
        self._rule_id, rule = rule_id, analysis.config.rules.get(rule_id)
        self._patterns = rule.match if rule else ()
        lines = analysis.report.lines
        hits = (hit for hit in analysis.diagnosis.hits if hit.rule.id == rule_id)
        joined = {hit.index: hit.line for hit in hits if _is_joined(hit, lines)}
        self._joined = set(joined.values())
        self._lines = [
            joined.get(index, line)
            for index, line in enumerate(lines)
            if index in joined or index - 1 not in joined
        ]
        self._text = "\n".join(line.folded for line in self._lines)

    def inspect(self) -> dict[str, Any]:
        notes = [self._note(pattern) for pattern in self._patterns]
        whole = [note["fits"] for note in notes if not note["rest"]]
        marked = whole or [note["fits"] for note in notes if note["fits"]]
        spans = [(line, _span(marked, line)) for line in self._lines]
        first = next((index for index, (_, span) in enumerate(spans) if span), 0)
        start = max(0, min(first - MAX_LINES // 2, len(spans) - MAX_LINES))
        lines = [
            _shown(line, span) | {"joined": line in self._joined}
            for line, span in spans[start : start + MAX_LINES]
        ]
        return {
            "rule": self._rule_id,
            "patterns": notes,
            "partial": not whole,
            "lines": lines,
            "more_lines": len(self._lines) - len(lines),
        }

    def _note(self, pattern: str) -> dict[str, str]:
        """The pattern, split where it stops matching."""
        expression = compiled(pattern)
        if line := next((one for one in self._lines if expression.search(one.folded)), None):
            wrapped = " a wrapped line, joined to the next" * (line in self._joined)
            return {"fits": pattern, "rest": "", "note": f"Matches{wrapped}."}
        fits = next(self._starts_that_match(pattern), "")
        note = "Matches only as far as the marked part." if fits else "Matches no line."
        if matches(pattern, self._text.replace("\n", " ")):
            note = "Matches only across lines, and a pattern sees one line at a time."
        elif matches(pattern, self._pasted):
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


def evidence_marks(analysis: Analysis, findings: Sequence[Finding]) -> list[dict[str, Any]]:
    """Each line of evidence, with the part of it that a rule's pattern matched."""
    lines = analysis.report.lines
    matched = {(one.source, one.line): "" for finding in findings for one in finding.evidence}
    for hit in (found.hit for found in analysis.diagnosis.findings if not found.hit.generic):
        line, (start, end) = lines[hit.index], hit.span
        matched[line.source, line.number] = line.text[start:end]
        if _is_joined(hit, lines):
            below = lines[hit.index + 1]
            matched[below.source, below.number] = hit.line.text[len(line.text) : end].strip()
    return [{"source": at[0], "line": at[1], "match": text} for at, text in matched.items()]


def _is_joined(hit: Match, lines: Sequence[Line]) -> bool:
    return len(hit.line.text) > len(lines[hit.index].text)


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
