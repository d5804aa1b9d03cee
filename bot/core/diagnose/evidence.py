"""The lines that support a finding, besides the one that its rule matched."""

import re
from collections.abc import Mapping, Sequence

from bot.core.diagnose.matching import Match
from bot.core.diagnose.rank import explains
from bot.core.diagnose.structure import Place
from bot.core.read.marks import FAILURES, Mark
from bot.core.read.report import TITLE, Kind, Line

# First lines whose message is on the next one, such as Rust's panics and C++'s terminate.
_ANNOUNCES = re.compile(r":$|after throwing an instance of \S+$")
_LOOK_BACK = 5
_PACKAGE = re.compile(r"^.*(?:-packages|node_modules)[\\/]+((?:@[\w-]{1,40}/)?\w[\w-]{0,40})")
_RUNTIME_FRAME = re.compile(r"[\\/](?:lib[\\/]python[\d.]+|Lib)[\\/]|<frozen |node:|\(internal/")
_LINES_IN_A_TRACE = 60


def message_below(hit: Match, lines: Sequence[Line]) -> Line | None:
    below = lines[hit.index + 1] if hit.index + 1 < len(lines) else None
    if not below or below.block != hit.line.block or below.kind is Kind.CODE:
        return None
    is_frame = any(mark.endswith("-frame") for mark in below.marks)
    return below if _ANNOUNCES.search(hit.line.folded[-200:]) and not is_frame else None


def related(finding: Match, hits: Sequence[Match], places: Mapping[int, Place]) -> Match | None:
    """The other end of the finding's chain, or else the failure that it led to."""
    place = places.get(finding.index)
    others = [
        h
        for h in hits
        if h.rejection and h.line.folded != finding.line.folded and h.index != finding.index
    ]
    if place:
        crash = place.crash
        for end in (crash.root, crash.last, crash.first):
            if same_chain := next((hit for hit in others if hit.index == end), None):
                return same_chain
    followed = (
        hit
        for hit in others
        if hit.rule.id != finding.rule.id or hit.generic
        if hit.line.source != TITLE and hit.rule.role != "words"
        if explains(finding, hit) or hit.line.block == finding.line.block
    )
    return max(followed, key=lambda hit: hit.score, default=None)


def last_output(finding: Match, hits: Sequence[Match], lines: Sequence[Line]) -> Line | None:
    """What the program printed just before a crash that has no trace."""
    failures = {hit.index for hit in hits}
    for hit in (hit for hit in hits if hit.rule is finding.rule):
        for index in range(hit.index - 1, max(hit.index - _LOOK_BACK, 0) - 1, -1):
            line = lines[index]
            if line.kind is not Kind.LOG or line.block != hit.line.block:
                break
            if index not in failures and line.marks <= {Mark.INFO} and len(line.folded) > 8:
                return line
    return None


def raised_in(hit: Match, lines: Sequence[Line]) -> str | None:
    """The installed package whose code raised the exception, if it was not the project's own."""
    above = lines[max(0, hit.index - _LINES_IN_A_TRACE) : hit.index][::-1]
    below = lines[hit.index + 1 : hit.index + _LINES_IN_A_TRACE]
    for mark, innermost_first in ((Mark.PYTHON_FRAME, above), (Mark.NODE_FRAME, below)):
        for line in innermost_first:
            if line.block != hit.line.block or (line.kind is Kind.LOG and line.marks & FAILURES):
                break
            if mark in line.marks and (
                "/" in line.folded or "\\" in line.folded or "File" in line.folded
            ):
                if package := _PACKAGE.search(line.folded):
                    return package[1]
                if not _RUNTIME_FRAME.search(line.folded):
                    return None
    return None
