"""Lua and LuaJIT."""

from collections.abc import Iterator

from bot.core.read.traces.log import LINE, Log
from bot.core.read.traces.model import Trace
from bot.text.patterns import lazy_regex

SHAPE = (
    r"^(?:\[C\]|\[string \".*\"\]:\d+|\S+\.lua\S*): "
    r"in (?:function|main chunk|method|field|upvalue|local|global|metamethod|\?)"
)
THROWN = (
    r"^lua[\w.]*: \S+:\d+: |\bbad argument #\d+ to '|\battempt to compare \w+ with \w+$"
    r"|\battempt to (?:index|call|concatenate|perform \w+ (?:\w+ )?on|get length of) "
    r"(?:.*\()?a \w+ value"
)

_FRAME = lazy_regex(
    rf"^(?P<path>.+?)(?::{LINE})?: in (?:\w++ '(?P<function>[^']++)'|function|main chunk|\w*+ ?\?)"
)
_HEADER = lazy_regex(r"stack traceback:")
_RAISED = lazy_regex(r"^(?:.*\.lua\S{0,2}|.*\"\]):[0-9]++: (?!in )(?P<message>.+)")


def parse(log: Log) -> Iterator[Trace]:
    for above, stack in log.stacks(log.frames(_FRAME), _HEADER.search):
        head = log.head(above[:5], _RAISED.search)
        if head is None and len(above) > 1 and _HEADER.match(log[above[0]]):
            head = above[1]
        yield log.trace(head, stack, None if head is None else log.read(head, _RAISED))
