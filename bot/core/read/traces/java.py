"""The JVM and Android."""

from collections.abc import Iterator

from bot.core.read.traces.log import LINE, Log
from bot.core.read.traces.model import Trace
from bot.text.patterns import lazy_regex

SHAPE = (
    r"\bat [\w$./<>@-]+ ?\((?:[\w$-]+\.(?:java|kt|scala|groovy|clj)|Native Method"
    r"|Unknown Source|SourceFile|:\d)|^\.\.\. \d+ (?:more|common frames)"
    r"|^[\w$.<>]+\([\w$]+\.(?:java|kt):\d+\)$"
)
RECORD = r"at [\w$/]++\.[\w$.<>/]++ ?\("

_FRAME = lazy_regex(
    r"(?:\bat ?|^)(?:[\w$.@-]{0,100}+/){0,2}(?P<function>[\w$.<>-]{1,500}+(?:/\w++\.\w++)?) ?\("
    rf"(?:(?P<path>[\w$-]++\.\w++)|Native ?[Mm]ethod|Unknown ?Source|SourceFile|(?=:))(?::{LINE})?"
)


def parse(log: Log) -> Iterator[Trace]:
    for above, stack in log.stacks(log.frames(_FRAME)):
        yield log.trace(log.thrown_above(above), stack)
