"""Join the exceptions that are printed as one chain."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from bot.core.read.traces.log import Text, thrown, together
from bot.core.read.traces.model import Link, Trace

# What a logger may have put before the part that matters.
START = r"(?:^|[:\]|!] ?|^E )"
LINKS = {
    Link.RAISED_FROM: r"The above exception was the direct cause",
    Link.RAISED_DURING: r"During handling of the above exception",
    Link.CAUSE: (
        rf"{START}(?:Caused by\b|---> [a-z]|\[cause\]:|Inner ?Exception\b|Original Traceback)"
    ),
}
ASIDE = rf"{START}(?:Exception ignored (?:in|on)\b|Suppressed: |Error in atexit)"
RECORD = "|".join(
    [
        "Caused by: ",
        "Suppressed: ",
        "---> [A-Z]",
        LINKS[Link.RAISED_FROM],
        LINKS[Link.RAISED_DURING],
    ]
)


# How many exceptions may be printed between two that are linked.
_MAX_BETWEEN = 20


def chained(
    traces: Iterable[Trace],
    lines: Sequence[Text],
    failures: Iterable[int],
    links: Mapping[int, Link],
    asides: Collection[int],
) -> list[Trace]:
    """The outermost exception of each chain. One without frames counts only as part of a chain."""
    by_place = _by_place(traces, lines, failures)
    chains: list[_Chain] = []
    first = reach = 0
    link, aside = None, False
    for index in sorted({*by_place, *links, *asides}):
        trace = by_place.get(index)
        span = trace.span if trace else range(index, index + 1)
        if not together(lines, reach, span.start):
            first, link, aside = len(chains), None, False
        link, aside, reach = links.get(index, link), aside or index in asides, span[-1]
        if not trace:
            continue
        link = trace.link or link
        if link and (open_chains := chains[max(first, len(chains) - _MAX_BETWEEN) :]):
            _continued(open_chains, link).add(trace, link)
        else:
            trace.link, trace.aside = None, aside
            chains.append(_Chain(trace, trace))
        link, aside = None, False
    outermost = (chain.outermost for chain in chains)
    return [t for t in outermost if t.frames or t.cause or t.context or t.aside]


@dataclass(slots=True)
class _Chain:
    outermost: Trace
    root: Trace

    def add(self, trace: Trace, link: Link) -> None:
        trace.link, trace.aside = link, self.outermost.aside
        if link is Link.CAUSE:
            self.root.cause = self.root = trace
        elif link is Link.RAISED_FROM:
            trace.cause, self.outermost = self.outermost, trace
        else:
            trace.context, self.outermost, self.root = self.outermost, trace, trace


def _continued(chains: Sequence[_Chain], link: Link) -> _Chain:
    """Suppressed exceptions come before a cause, and a message's lines may name exceptions."""
    for chain in reversed(chains):
        trace = chain.outermost
        if not trace.aside if link is Link.CAUSE else trace.frames or trace.link:
            return chain
    return chains[-1]


def _by_place(
    traces: Iterable[Trace], lines: Sequence[Text], failures: Iterable[int]
) -> dict[int, Trace]:
    by_place: dict[int, Trace] = {}
    for trace in traces:
        known = by_place.setdefault(trace.span[-1] if trace.head is None else trace.head, trace)
        # Of two stacks under one message the first is kept, unless it is only the message's place.
        if known is not trace and all(frame.index == known.head for frame in known.frames):
            known.frames += trace.frames
            start = min(known.span.start, trace.span.start)
            known.span = range(start, max(known.span.stop, trace.span.stop))
    # A traceback's source lines, and the name that IPython puts first, are no exceptions.
    inside = {i for trace in by_place.values() if trace.runtime == "python" for i in trace.span}
    bare = (index for index in failures if index not in by_place and index not in inside)
    return {index: _frameless(lines, index) for index in bare} | by_place


def _frameless(lines: Sequence[Text], index: int) -> Trace:
    fields = thrown(lines[index])
    return Trace("", fields.get("exception"), fields["message"], index, (), range(index, index + 1))
