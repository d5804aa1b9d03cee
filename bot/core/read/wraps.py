"""Rejoin lines that a console broke at its right edge."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

from bot.core.read.clean import MAX_LINE_CHARS, strip_prefixes
from bot.core.read.markdown import RawLine
from bot.core.read.traces import starts_a_record
from bot.text.patterns import lazy_regex

_USUAL_WIDTHS = frozenset({79, 80, 119, 120})
_NARROWEST, _WIDEST = 40, 240
_NEW_RECORD = lazy_regex(
    r"\s{2}|\t|\s*(?:[\w.]{0,80}(?:Error|Exception|Warning)\b"
    r"|\[?(?:INFO|WARN|ERROR|DEBUG)|(?i:error|warning|note):)"
)


def unwrap(lines: list[RawLine]) -> list[RawLine]:
    width = _console_width(lines)
    if not width:
        return lines
    joined: list[RawLine] = []
    above = None
    for line in lines:
        wrapped = above and len(above.text) == width and _continues(above, line)
        if wrapped and len(joined[-1].text) < MAX_LINE_CHARS:
            joined[-1] = replace(joined[-1], text=joined[-1].text + line.text)
        else:
            joined.append(line)
        above = line
    return joined


def _console_width(lines: list[RawLine]) -> int | None:
    """The length at which lines stop in mid-word, and which next to no line exceeds."""
    breaks = Counter(
        len(above.text)
        for above, below in pairwise(lines)
        if _NARROWEST <= len(above.text) <= _WIDEST
        and above.text[-1].isalnum()
        and below.text[:1].islower()
        and _continues(above, below)
    )
    for width, count in breaks.most_common(3):
        longer = sum(len(line.text) > width for line in lines)
        if count + (width in _USUAL_WIDTHS) >= 2 + longer:
            return width
    return None


def _continues(above: RawLine, below: RawLine) -> bool:
    return (
        (below.number, below.fence) == (above.number + 1, above.fence)
        and below.text[:8] != above.text[:8]
        and not _NEW_RECORD.match(below.text)
        and not starts_a_record(below.text)
        and strip_prefixes(below.text) == below.text
    )
