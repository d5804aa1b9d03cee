"""Rust's panics and backtraces, and the task failures of versions before 1.0."""

from collections.abc import Iterator

from bot.core.read.traces.log import LINE, Fields, Log, Stack
from bot.core.read.traces.model import Trace
from bot.text.patterns import lazy_regex

PANIC = r"\bpanicked at\b|\btask (?:\S+ )?failed at '"
SHAPE = (
    r"\.rs:\d+:\d+|^stack backtrace:|RUST_BACKTRACE|^\d+: (?:0x[0-9a-f]+ - \S|<?\w+::\S+$)"
    r"|\b(?:thread|task) (?:\S+ )?(?:panicked|failed) at '|^at \S+\.rs:\d+$|', \S+\.rs:\d+$"
)
RECORD = r"[0-9]{1,3}: 0x[0-9a-f]++ - |stack backtrace:"

_PANIC = lazy_regex(r"(?:panicked|\btask (?:\S++ )?failed) at (?P<message>.*)")
_QUOTED = lazy_regex(r"^'(?P<message>.*?)(?:'(?:,(?: [^']*+)?)?)?$")
_PLACE = lazy_regex(rf"(?:', |(?:panicked |^)at )(?P<path>[^']{{1,500}}?):{LINE}(?::[0-9]++)?:?$")
_WRAPPED_PLACE = lazy_regex(rf"^(?P<path>\S+\.rs):{LINE}(?::[0-9]++)?$")
_FRAME = lazy_regex(r"^(?P<number>[0-9]{1,4}): ?(?:0x[0-9a-f]++ ?- ?)?(?P<function>[\w<].*)")
_HASH = lazy_regex(r"::h[0-9a-f]{16}.*|\[[0-9a-f]{12,16}\]|^<unknown>$|^0x\w++$")
_MESSAGE_LINES = 12
_LINES_TO_BACKTRACE = 60


def parse(log: Log) -> Iterator[Trace]:
    head: int | None = None
    stack: Stack = []
    number = -1
    marked = set(log.marked)
    for index in log.span:
        text = log[index]
        if " at " in text and _PANIC.search(text):
            yield from _trace(log, head, stack)
            head, stack = index, []
        elif text[:1].isdigit() and (fields := log.read(index, _FRAME)):
            follows = stack and int(fields["number"]) == number + 1
            if not (follows or index in marked or log[index - 1].endswith("backtrace:")):
                continue
            far = not stack and head is not None and index - head > _LINES_TO_BACKTRACE
            if far or (stack and int(fields["number"]) <= number):
                yield from _trace(log, head, stack)
                head, stack = None, []
            number = int(fields["number"])
            fields["function"] = _HASH.sub("", fields["function"])
            place = log.read(index + 1, _PLACE) if log[index + 1].startswith("at ") else {}
            stack.append(log.frame(index, fields | place))
    yield from _trace(log, head, stack)


def _trace(log: Log, head: int | None, stack: Stack) -> Iterator[Trace]:
    if head is None:
        if stack:
            yield log.trace(None, stack)
        return
    # A quoted message may run over several lines, and the place follows it.
    lines = range(head, stack[0].index if stack else log.span.stop)[:_MESSAGE_LINES]
    place = next(filter(None, (log.read(index, _PLACE, _WRAPPED_PLACE) for index in lines)), None)
    if place and not any(frame.path and frame.owner != "runtime" for frame in stack):
        # Without debug information, this is the only place that the panic names.
        stack = [log.frame(head, place), *stack]
    yield log.trace(head, stack, _message(log, head))


def _message(log: Log, head: int) -> Fields:
    if quoted := _QUOTED.match(log.read(head, _PANIC)["message"]):
        return quoted.groupdict()
    return {"message": log.lines[head + 1].text if log[head + 1] else ""}
