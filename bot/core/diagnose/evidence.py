"""The lines that support a finding, besides the one that its rule matched."""

import re
from collections.abc import Iterator, Mapping, Sequence

from bot.core.diagnose.match import Match
from bot.core.diagnose.rank import explains
from bot.core.diagnose.structure import Place
from bot.core.read.marks import FRAMES, Mark
from bot.core.read.report import TITLE, Kind, Line, Report
from bot.core.read.traces import Trace
from bot.core.read.traces.log import thrown
from bot.text.patterns import lazy_regex

# First lines whose message is on the next one, such as Rust's panics and C++'s terminate.
_ANNOUNCES = lazy_regex(r":$|after throwing an instance of \S+$")
_LOOK_BACK = 5
_NAMES_AN_EXCEPTION = frozenset({Mark.EXCEPTION, Mark.EXCEPTION_NAME})
_WORD = lazy_regex(r"\w+", re.ASCII)
# How far a message may stand from the trace that it belongs to.
_NEAR = 12
# Shorter messages, such as a missing key's, are found in other lines by chance.
_TELLING_CHARS = 12


def message_below(hit: Match, lines: Sequence[Line]) -> Line | None:
    below = lines[hit.index + 1] if hit.index + 1 < len(lines) else None
    if not below or below.block != hit.line.block or below.kind is Kind.CODE:
        return None
    is_frame = not below.marks.isdisjoint(FRAMES)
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


def trace_of(index: int, report: Report) -> Trace | None:
    """The root exception's trace for a finding on line `index`."""
    traces = (trace for outermost in report.traces for trace in outermost.chain())
    own = next((trace for trace in traces if trace.head == index), None)
    if not own or not _has_frames(own):
        own = next(_candidates(index, report), own)
    return own.root if own else None


def _has_frames(outermost: Trace) -> bool:
    return any(trace.frames for trace in outermost.chain())


def _candidates(index: int, report: Report) -> Iterator[Trace]:
    """The traces that a line may belong to without being their head, likeliest first."""
    lines, line = report.lines, report.lines[index]
    chains = list(filter(_has_frames, report.traces))
    traces = [trace for outermost in chains for trace in outermost.chain()]
    yield from (trace for trace in traces if index in trace.span)
    named = thrown(line).get("exception") if line.marks & _NAMES_AN_EXCEPTION else None
    yield from (trace for trace in traces if _repeats(line, trace))
    if line.kind is Kind.PROSE:
        yield from (trace for trace in traces if _class_of(trace) in _WORD.findall(line.folded))
    if Mark.COMPILER_ERROR in line.marks:
        return
    traces = sorted(traces, key=lambda t: max(t.span.start - index, index - t.span[-1]))
    for trace in traces[:2]:
        if _adjoins(index, lines, trace) and not (named and trace.exception):
            yield trace
    if not named:
        yield from (trace for trace in traces if _is_dump(trace, lines))
    # The reporter gave the message in one place and its frames in another.
    yield from (t for t in traces if t.head is None and t.runtime != "native")
    if line.kind is Kind.PROSE and not named and len(chains) == 1:
        yield chains[0]


def _class_of(trace: Trace) -> str:
    return (trace.exception or "").rpartition(".")[2]


def _repeats(line: Line, trace: Trace) -> bool:
    message = trace.message[:60]
    if trace.exception and f"{_class_of(trace)}: {message}" in line.text:
        return True
    if len(message) >= _TELLING_CHARS and message in line.text:
        return True
    return len(line.text) >= _TELLING_CHARS and line.text in trace.message


def _adjoins(index: int, lines: Sequence[Line], trace: Trace) -> bool:
    """Whether the line leads into the trace or ends it, with no other exception between."""
    edge = min(max(index, trace.span.start), trace.span[-1])
    between = range(min(index, edge) + 1, max(index, edge))
    if len(between) > _NEAR or lines[edge].block != lines[index].block:
        return False
    return all(Mark.EXCEPTION not in lines[other].marks for other in between)


def _is_dump(trace: Trace, lines: Sequence[Line]) -> bool:
    """Whether it shows where a process died, as a debugger or a fault handler prints it."""
    head = lines[trace.head].marks if trace.head is not None else frozenset()
    if trace.runtime == "python":
        return trace.head is not None and not trace.exception and Mark.EXCEPTION not in head
    return trace.runtime == "native" and not (trace.exception and Mark.EXCEPTION in head)
