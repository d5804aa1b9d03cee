"""Group a log's lines into crashes, and find the root of each."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.core.read.marks import FRAMES, LINKS, NON_PYTHON_FRAMES, Mark
from bot.core.read.report import Line, is_warning, states_a_failure
from bot.core.read.traces import Link

__all__ = ["Crash", "Link", "Place", "find_crashes", "is_warning"]

# How far an exception's message may run on below its first line.
_MESSAGE_LINES = 12
_ENDS_A_MESSAGE = FRAMES | {Mark.INFO, Mark.WARNING, Mark.OUTPUT}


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
        link = next((LINKS[mark] for mark in LINKS if mark in marks), link)
        aside = aside or Mark.ASIDE in marks
        if states_a_failure(line):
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


def _implied_link(head: Line, line: Line, adjacent: bool) -> Link | None:
    if Mark.COMPILER_ERROR in head.marks and Mark.COMPILER_ERROR in line.marks:
        return Link.LATER_ERROR
    if adjacent and (head.folded.endswith(":") or "what():" in line.folded):
        return Link.CAUSE
    return None
