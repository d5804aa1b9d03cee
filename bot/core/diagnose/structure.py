"""Group a log's lines into crashes, and find the root of each."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.core.read.marks import FRAMES, Mark
from bot.core.read.report import Line, is_warning, states_a_failure
from bot.core.read.traces import Link, Trace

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

    def joined(self, later: "Crash", link: Link) -> "Crash":
        self.last = later.last
        self.links.add(link)
        self.traced |= later.traced
        if link is Link.CAUSE:
            self.root = later.root
        return self


class Place(NamedTuple):
    crash: Crash
    head: int
    """The exception or error line that this line is, or continues."""


def find_crashes(lines: Sequence[Line], traces: Sequence[Trace]) -> dict[int, Place]:
    places: dict[int, Place] = {}
    for outermost in traces:
        places |= _chain(outermost)
    crash, in_message = None, False
    for index, line in enumerate(lines):
        if index and line.block != lines[index - 1].block:
            crash, in_message = None, False
        if index in places or states_a_failure(line):
            own = places[index].crash if index in places else Crash(index, index, index)
            alone = own.first == own.last
            link = _implied_link(lines[crash.last], line, in_message) if crash and alone else None
            crash = crash.joined(own, link) if crash and link else own
            places[index], head, in_message = Place(crash, index), index, True
        elif not line.marks.isdisjoint(_ENDS_A_MESSAGE):
            in_message = False
        elif crash and in_message and index - head <= _MESSAGE_LINES:
            places[index] = Place(crash, head)
    return places


def _chain(outermost: Trace) -> dict[int, Place]:
    chain = list(outermost.chain())
    heads = [trace.head for trace in chain if trace.head is not None]
    if not heads:
        return {}
    root = heads[-1] if outermost.root.head is None else outermost.root.head
    links = {trace.link for trace in chain if trace.link}
    traced = any(trace.frames for trace in chain)
    crash = Crash(min(heads), max(heads), root, links, traced, outermost.aside)
    return {head: Place(crash, head) for head in heads}


def _implied_link(head: Line, line: Line, adjacent: bool) -> Link | None:
    if Mark.COMPILER_ERROR in head.marks and Mark.COMPILER_ERROR in line.marks:
        return Link.LATER_ERROR
    if adjacent and (head.folded.endswith(":") or "what():" in line.folded):
        return Link.CAUSE
    return None
