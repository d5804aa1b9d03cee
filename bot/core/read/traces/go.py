"""Go, which prints a function and then its place, and the panicking goroutine first."""

from collections.abc import Iterator

from bot.core.read.traces.log import LINE, Log
from bot.core.read.traces.model import Trace, TraceFrame
from bot.text.patterns import lazy_regex

SHAPE = r"^goroutine \d+ .*\[|^(?:[a-z]:/.*|\S+)\.(?:go|s):\d+(?: \+0x\w+(?: fp=.*)?)?$"
RECORD = r"goroutine [0-9]++ \[|/[^\s:]{1,300}+(?<=\.go):[0-9]++ \+0x"

_PLACE = lazy_regex(rf"^(?P<path>.+\.(?:go|s)):{LINE}(?: ?\+0x|$)")
_CALL = lazy_regex(r"(?<!\S)(?:(?P<function>\S{1,300}?)\([^()]*+\)$|(?P<creator>created by ))")
_GOROUTINE = lazy_regex(r"goroutine [0-9]")
_PANIC = lazy_regex(
    r"(?:\b(?:panic(?: serving \S++)?|fatal error)|^(?P<exception>SIG[A-Z]++)): "
    r"(?P<message>.*?)(?: \[recovered[^\]]{0,20}+\])?$"
)


def parse(log: Log) -> Iterator[Trace]:
    for head, goroutines in log.dumps(log.stacks(_frames(log), _GOROUTINE.match), _PANIC.search):
        # A fault in the runtime shows the scheduler's own stack before the program's.
        own = (stack for stack in goroutines[:2] if any(f.owner != "runtime" for f in stack))
        fields = None if head is None else log.read(head, _PANIC)
        yield log.trace(head, next(own, goroutines[0]), fields)


def _frames(log: Log) -> Iterator[TraceFrame]:
    for index in log.marked:
        if place := log.read(index, _PLACE):
            call = log.read(index - 1, _CALL)
            if not call.get("creator"):
                yield log.frame(index, call | place)
