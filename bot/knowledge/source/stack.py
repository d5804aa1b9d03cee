"""Which of a report's frames led to its crash."""

import re
from dataclasses import replace

from bot.core.diagnose.evidence import trace_of
from bot.core.read.report import Report
from bot.core.read.traces import Trace

_HANDED_OVER = ("<signal handler called>", "panic", "runtime.gopanic")
_LOGGER = re.compile(r"/(?:k?log(?:ger|ging|rus)?|zap|zerolog)[/@]")


def stack_of(index: int, report: Report) -> Trace | None:
    """The root exception of a finding on line `index`, with its callers' frames after its own."""
    root = trace_of(index, report)
    return _with_callers(root, report) if root else None


def lone_stack(report: Report) -> Trace | None:
    """The report's one trace, for a finding that has none."""
    roots = [outermost.root for outermost in report.traces if outermost.root.frames]
    return _with_callers(roots[0], report) if len(roots) == 1 else None


def _with_callers(root: Trace, report: Report) -> Trace:
    """A dependency that wraps an error, or runs a worker, leaves the project out of the root's."""
    traces = [
        trace
        for outermost in report.traces
        if root in outermost.chain() or _follows(outermost, root, report)
        for trace in reversed(list(outermost.chain()))
    ]
    outer = traces[traces.index(root) + 1 :]
    callers = (frame for trace in outer if trace.runtime == root.runtime for frame in trace.frames)
    return replace(root, frames=(*root.frames[_crashed_at(root) :], *callers))


def _follows(trace: Trace, root: Trace, report: Report) -> bool:
    """A Python process prints its traceback after that of the child which failed."""
    start, later = root.span.start, trace.span.start
    together = report.lines[start].block == report.lines[later].block
    return root.runtime == "python" and later > start and together


def _crashed_at(trace: Trace) -> int:
    """The frames inside this one only reported the crash: a signal's handler, or Go's logger."""
    frames = trace.frames
    start = max((n for n, one in enumerate(frames) if one.function in _HANDED_OVER), default=0)
    if trace.runtime != "go" or "runtime error" in trace.message:
        return start
    rest = enumerate(frames[start:], start)
    past = (n for n, one in rest if one.owner != "runtime" and not _LOGGER.search(one.path or ""))
    return next(past, start)
