"""Group a log's lines into crashes, and find the root of each."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from bot.core.read.marks import FAILURES, FRAMES, NON_PYTHON_FRAMES, Mark
from bot.core.read.report import Kind, Line

# How far an exception's message may run on below its first line.
_MESSAGE_LINES = 12
_ENDS_A_MESSAGE = FRAMES | {Mark.INFO, Mark.WARNING, Mark.OUTPUT}


class Link(Enum):
    """How an exception relates to the one printed before it."""

    RAISED_FROM = auto()
    RAISED_DURING = auto()
    CAUSE = auto()
    LATER_ERROR = auto()


_LINKS = {
    Mark.RAISED_FROM: Link.RAISED_FROM,
    Mark.RAISED_DURING: Link.RAISED_DURING,
    Mark.INNER: Link.CAUSE,
}


@dataclass(slots=True, eq=False)
class Crash:
    """One exception chain, panic or failed compilation."""

    first: int
    last: int
    root: int
    """The positions of the first and last exception printed, and of the one they follow from."""
    links: set[Link] = field(default_factory=set)
    traced: bool = False
    aside: bool = False
    """Printed and ignored by the runtime."""

    def extend(self, index: int, link: Link) -> None:
        self.last = index
        self.links.add(link)
        if link in (Link.CAUSE, Link.RAISED_DURING):
            self.root = index


@dataclass(frozen=True, slots=True)
class Place:
    crash: Crash
    head: int
    """The exception or error line that this line is, or continues."""


def find_crashes(lines: Sequence[Line]) -> dict[int, Place]:
    places: dict[int, Place] = {}
    crash: Crash | None = None
    link: Link | None = None
    frames = aside = in_message = False
    for index, line in enumerate(lines):
        marks = line.marks
        if index and line.block != lines[index - 1].block:
            crash, link, frames, aside, in_message = None, None, False, False, False
        if not (marks or in_message):
            continue
        link = next((_LINKS[mark] for mark in _LINKS if mark in marks), link)
        aside = aside or Mark.ASIDE in marks
        if _is_head(line):
            if crash and not link:
                link = _implied_link(lines[crash.last], line, in_message)
            if crash and link:
                crash.extend(index, link)
            else:
                crash = Crash(index, index, index, aside=aside)
            crash.traced = crash.traced or frames
            places[index] = Place(crash, index)
            link, frames, aside, in_message = None, False, False, True
        elif not marks.isdisjoint(_ENDS_A_MESSAGE):
            in_message = False
            frames = frames or Mark.PYTHON_FRAME in marks
            if crash and marks & NON_PYTHON_FRAMES:
                crash.traced = True
        elif crash and in_message and index - crash.last <= _MESSAGE_LINES:
            places[index] = Place(crash, crash.last)
    return places


def _is_head(line: Line) -> bool:
    marks = line.marks
    if line.kind in (Kind.CODE, Kind.TEMPLATE) or marks.isdisjoint(FAILURES):
        return False
    return not is_warning(line) and (Mark.PYTHON_FRAME not in marks or Mark.EXCEPTION in marks)


def is_warning(line: Line) -> bool:
    """Whether the line is logged as a warning, whatever error its text goes on to name."""
    if Mark.WARNING not in line.marks:
        return False
    key = line.folded.lower()
    warned = max(key.find("warn"), 0) if "warn" in key else max(key.find("警告"), 0)
    return not any(0 <= key.find(word) < warned for word in ("error", "exception", "fatal"))


def _implied_link(head: Line, line: Line, adjacent: bool) -> Link | None:
    if Mark.COMPILER_ERROR in head.marks and Mark.COMPILER_ERROR in line.marks:
        return Link.LATER_ERROR
    if adjacent and (head.folded.endswith(":") or "what():" in line.folded):
        return Link.CAUSE
    return None
