"""PHP, which prints each function beside the place that called it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from bot.core.read.traces.log import LINE, Log
from bot.core.read.traces.model import Link, Trace

SHAPE = r"(?:^|[:\]] )#\d+ (?:.+\.(?:php|phtml|inc)\(\d+\): |\[internal function\]: |\{main\})"

_CALL = re.compile(
    rf"#[0-9]++ (?:\{{main\}}|(?P<path>\[internal function\]|[^#]{{1,500}}?(?=\([0-9]))"
    rf"(?:\({LINE}\))?: (?P<function>[^\s(]*+))"
)
_THROWN = re.compile(
    r"(?:Uncaught (?:exception ')?|Next |^)(?P<exception>[A-Z][\w\\]*+)(?:: |' with message ')"
    r"(?P<message>.*?)'?(?: in (?:/|[A-Z]:\\|phar:).*)?$"
)
_PLACE = re.compile(rf" (?:in|at) (?P<path>(?:[A-Z]:|phar:)?[^\s:]++):{LINE}\)?(?: Stack trace:)?$")
_FIRST = re.compile(r"(?:^| )#0 ")


def parse(log: Log) -> Iterator[Trace]:
    for above, calls in log.stacks(log.frames(_CALL), _FIRST.search):
        head = log.thrown_above(above)
        place = {} if head is None else log.read(head, _PLACE)
        frames = [log.frame(calls[0].index, place | {"function": calls[0].function or ""})]
        for call, caller in pairwise([*calls, None]):
            if call and call.path:
                function = caller and caller.function
                fields = log.read(call.index, _CALL) | {"function": function or ""}
                frames.append(log.frame(call.index, fields))
        uncaught = head is not None and log.read(head, _THROWN)
        trace = log.trace(
            head, [f for f in frames if f.path or f.function] or calls, uncaught or None
        )
        if head is not None and log[head].startswith("Next "):
            trace.link = Link.RAISED_FROM
        yield trace
