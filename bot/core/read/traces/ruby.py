"""Ruby, which prints the exception on its innermost frame's line."""

from collections.abc import Iterator

from bot.core.read.traces.log import LINE, Log
from bot.core.read.traces.model import Link, Trace
from bot.text.patterns import lazy_regex

SHAPE = r"^(?:(?:\d+: )?from |# )?(?:[a-z]:/.*|\S+):\d+:in '[^']+'"
THROWN = r"^\S+\.rb:\d+:in .*\((?-i:[A-Z][\w:]*)\)$"
RECORD = r"(?<![0-9]: )from [^\s:]{1,300}+:[0-9]++:in "

_FRAME = lazy_regex(rf"^(?:(?:[0-9]++: )?from |# )?(?P<path>.+?):{LINE}:in '(?P<function>[^']++)'")
_RAISED = lazy_regex(r":in '[^']{1,200}+': (?P<message>.*?)(?: \((?P<exception>[A-Z][\w:]*+)\))?$")
_COUNTED = lazy_regex(r"[0-9]++: from ")


def parse(log: Log) -> Iterator[Trace]:
    frames = list(log.frames(_FRAME))
    # On a terminal, Ruby 2.5 to 2.7 count down to the exception.
    counted = {frame.index for frame in frames if _COUNTED.match(log[frame.index])}
    callers = []
    last = None
    for above, stack in log.stacks(frames, _RAISED.search):
        if stack[-1].index in counted:
            callers = [frame for frame in reversed(stack) if frame.index in counted]
            stack = stack[: len(stack) - len(callers)]
            if not stack:
                continue
        raised = log.read(stack[0].index, _RAISED)
        head = stack[0].index if raised else log.thrown_above(above)
        if stack[0].index - 1 in counted:
            stack += callers
        trace = log.trace(head, stack, raised)
        if raised and last and last.span.stop == head:
            trace.link = Link.CAUSE
        yield (last := trace)
