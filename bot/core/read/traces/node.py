"""Node and browsers."""

from collections.abc import Iterator

from bot.core.read.traces.log import LINE, Log
from bot.core.read.traces.model import Trace
from bot.text.patterns import lazy_regex

SHAPE = (
    r"^at .*(?:\.[cm]?[jt]sx?|\.vue|node:\S+|<anonymous>)(?:\?\S*)?:\d+:\d+|^\S*@\S+:\d+:\d+$"
    r"|^at (?:.* \()?\S+\.[cm]?[jt]sx?:\d+\)?$|^at .* \((?:\S+:\d+:\d+|<anonymous>|native)\)$"
)
RECORD = (
    r"(?<!eval )at (?:async |new )?[^\s(]{1,200}+ (?:\[as \w++\] )?"
    r"\([^\s():]{0,200}+:?[^\s():]{0,300}+(?::[0-9]++){2}\)"
)

_FUNCTION = r"(?P<function>[^()]{1,300}?(?:\(anonymous function\))?)"
_CALL = rf"(?:async )?(?:{_FUNCTION}(?: \[as [^\]]{{1,80}}+\])? ?\()?"
_FRAMES = (
    # The place that counts in code run by eval is the last one.
    lazy_regex(rf"^at ?{_CALL}eval at .*, (?P<path>[^\s,:]++):{LINE}"),
    lazy_regex(rf"^at ?{_CALL}(?P<path>.{{1,500}}?):{LINE}(?::[0-9]++)?(?:\)|$| \{{)"),
    lazy_regex(rf"^at ?{_CALL}(?P<path><anonymous>|native)\)"),
    lazy_regex(rf"^(?P<function>[^\s@]*+)@(?P<path>\S+):{LINE}:[0-9]++$"),
)


def parse(log: Log) -> Iterator[Trace]:
    for above, stack in log.stacks(log.frames(*_FRAMES)):
        yield log.trace(log.thrown_above(above), stack)
