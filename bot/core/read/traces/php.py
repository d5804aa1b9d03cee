"""PHP, which prints each function beside the place that called it."""

from collections.abc import Iterator

from bot.core.read.traces.log import LINE, Fields, Log, Stack
from bot.core.read.traces.model import Link, Trace
from bot.text.patterns import lazy_regex

SHAPE = (
    r"(?:^|[:\]] )#\d+ (?:.+\.(?:php|phtml|inc)\(\d+\): |\[internal function\]: |\{main\})"
    r"| in (?:/|[a-z]:\\)\S+\.php(?::| on line )\d+"
)
RECORD = r"#[0-9]{1,3} (?:\S{1,300}\.php\([0-9]|\[internal function|\{main\})"
THROWN = (
    r"\bCall to (?:undefined (?:function|method)|a member function) \S+\(\)"
    r"|\b(?-i:Parse error): .* on line \d|\b(?-i:Class|Interface|Trait) [\"']\S+[\"'] not found in "
    r"|\bAllowed memory size of \d+ bytes exhausted"
    r"|\bMaximum execution time of \d+ seconds? exceeded"
)

_CALL = lazy_regex(
    rf"#[0-9]++ (?:\{{main\}}|(?P<path>\[internal function\]|[^#]{{1,500}}?(?=\([0-9]))"
    rf"(?:\({LINE}\))?: (?P<function>[^\s(]*+))"
)
_THROWN = lazy_regex(
    r"(?:Uncaught (?:exception ')?|Next |^)(?P<exception>[A-Z][\w\\]*+)(?:: |' with message ')"
    r"(?P<message>.*?)'?(?: in (?:/|[A-Z]:\\|phar:).*)?$"
)
_PLACE = lazy_regex(
    rf" (?:in|at) (?P<path>(?:[A-Z]:|phar:)?[^\s:]++)(?::| on line ){LINE}(?:\)| Stack trace:|,|$)"
)
_FATAL = lazy_regex(r"(?:error: |^(?!.*error: ))(?P<message>.{0,400}?) in (?:/|[A-Z]:\\)")
_FIRST = lazy_regex(r"(?:^| )#0 ")


def parse(log: Log) -> Iterator[Trace]:
    stacks = {}
    for above, calls in log.stacks(log.frames(_CALL), _FIRST.search):
        if (head := log.thrown_above(above)) is None:
            yield log.trace(None, _frames(log, {}, calls) or calls)
        else:
            stacks[head] = calls
    # An error that is not an exception has a place and no stack.
    for head in sorted({*stacks, *(index for index in log.marked if index in log.failures)}):
        if frames := _frames(log, log.read(head, _PLACE), stacks.get(head, []), head):
            trace = log.trace(head, frames, log.read(head, _THROWN, _FATAL))
            trace.link = Link.RAISED_FROM if log[head].startswith("Next ") else None
            yield trace


def _frames(log: Log, place: Fields, calls: Stack, head: int = 0) -> Stack:
    """A call's place is inside the function that the next line names."""
    places = [(head, place), *((call.index, log.read(call.index, _CALL)) for call in calls)]
    functions = [*(call.function or "" for call in calls), ""]
    return [
        log.frame(index, fields | {"function": function})
        for (index, fields), function in zip(places, functions, strict=True)
        if fields.get("path")
    ]
