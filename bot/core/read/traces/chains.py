"""Join the exceptions that are printed as one chain."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from bot.core.read.traces.log import Text, thrown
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
RECORD = "|".join(["Caused by: ", "---> [A-Z]", LINKS[Link.RAISED_FROM], LINKS[Link.RAISED_DURING]])


_MAX_SUPPRESSED = 20


def chained(
    traces: Iterable[Trace],
    lines: Sequence[Text],
    failures: Iterable[int],
    links: Mapping[int, Link],
    asides: Collection[int],
) -> list[Trace]:
    """The outermost exception of each chain. One without frames counts only as part of a chain."""
    by_place = {trace.span[-1] if trace.head is None else trace.head: trace for trace in traces}
    covered = {index for trace in by_place.values() for index in _own_lines(trace)}
    for index in failures:
        if index not in by_place and index not in covered:
            by_place[index] = _frameless(lines, index)
    outermost: list[Trace] = []
    roots: list[Trace] = []
    link, aside = None, False
    for index in sorted({*by_place, *links, *asides}):
        link, aside = links.get(index, link), aside or index in asides
        if not (trace := by_place.get(index)):
            continue
        trace.link = (trace.link or link) if outermost else None
        if trace.link is Link.CAUSE:
            # The JVM prints suppressed exceptions between an exception and its cause.
            last = len(roots) - 1
            while last and outermost[last].aside and len(roots) - last < _MAX_SUPPRESSED:
                last -= 1
            roots[last].cause = roots[last] = trace
        elif trace.link is Link.RAISED_FROM:
            trace.cause, trace.aside, outermost[-1] = outermost[-1], outermost[-1].aside, trace
        elif trace.link is Link.RAISED_DURING:
            trace.context, trace.aside = outermost[-1], outermost[-1].aside
            outermost[-1] = roots[-1] = trace
        else:
            trace.aside = aside
            outermost.append(trace)
            roots.append(trace)
        link, aside = None, False
    return [t for t in outermost if t.frames or t.cause or t.context or t.aside]


def _own_lines(trace: Trace) -> range:
    """A traceback's source lines, and the name that IPython puts first, are no exceptions."""
    return trace.span if trace.runtime == "python" else range(0)


def _frameless(lines: Sequence[Text], index: int) -> Trace:
    fields = thrown(lines[index])
    return Trace("", fields.get("exception"), fields["message"], index, (), range(index, index + 1))
