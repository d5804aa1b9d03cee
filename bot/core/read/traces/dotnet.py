""".NET, Mono and Unity, in English and Chinese."""

from collections.abc import Iterator

from bot.core.read.traces.log import LINE, Log
from bot.core.read.traces.model import Trace
from bot.text.patterns import lazy_regex

SHAPE = (
    r"^(?:at|在|于) (?-i:[A-Z])[\w.'<>+\[\],|$]+ ?\((?:\)|System\.|[\w.'\[\]&<>*]+ \w+[,)])"
    r"|\.cs:line \d+|^--- End of |\(at \S.*\.cs:\d+\)$"
)
RECORD = r"(?:at|在|於) [A-Z]\w*+\.[\w.`<>+\[\],|]++ ?\(|--- (?:End of|内部异常)"

_FRAME = lazy_regex(
    r"^(?:(?:at|在|于) ?)?(?P<function>[\w.:'<>+\[\],|$]++) ?\([^()]*+\)(?: \[0x\w++\])?"
    rf"(?: ?(?:in|位置|于|\(at) (?:<\w++>|(?P<path>.+?)): ?(?:line|行号?)? ?{LINE})?"
)
_END_OF_INNER = lazy_regex(r"End of inner exception|内部(?:异常|例外状况)堆[栈叠]")


def parse(log: Log) -> Iterator[Trace]:
    """Exceptions are named outermost first, and then their stacks follow, innermost first."""
    outer: Iterator[int] = iter(())
    for above, stack in log.stacks(log.frames(_FRAME), _END_OF_INNER.search):
        head = log.thrown_above(above)
        if head is not None:
            outer = _wrappers(log, head, above.stop)
        elif any(_END_OF_INNER.search(log[index]) for index in above):
            head = next(outer, None)
        yield log.trace(head, stack)


def _wrappers(log: Log, head: int | None, floor: int) -> Iterator[int]:
    while head is not None and log[head].startswith("--->"):
        if (head := log.thrown_above(range(head - 1, floor, -1))) is not None:
            yield head
