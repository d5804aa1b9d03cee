"""Stack traces: one parser for each runtime, and the only place that knows their syntax.

A parser's `SHAPE` is an RE2 pattern that marks the lines it should look at. Its `RECORD`, if it has
one, finds where a frame starts in a line that has lost its line breaks.
"""

from bot.core.read.traces import chains, dotnet, go, java, native, node, php, python, ruby, rust
from bot.core.read.traces.model import Link, Trace, TraceFrame
from bot.text.patterns import lazy_regex

__all__ = [
    "ESCAPED_BREAK",
    "HEADINGS",
    "MISREAD_OPENING",
    "Link",
    "Trace",
    "TraceFrame",
    "continues_a_trace",
    "split_records",
    "starts_a_record",
]

_RECORD = "|".join(
    part.RECORD for part in (python, java, dotnet, node, go, rust, native, ruby, php, chains)
)
_BEFORE_RECORD = lazy_regex(rf" (?={_RECORD})")
# A progress bar leaves no space before a traceback.
_BEFORE_HEADER = lazy_regex(rf"(?<=\S) ?(?={python.HEADER})")
_AFTER_FRAME = lazy_regex(r" (?=[\w.]{0,80}(?:Error|Exception|Interrupt)(?:: |$))")
_OPENING = lazy_regex(r'\s*(?:File "|at |Traceback|Caused by|#[0-9]+ )')
_IN_A_TRACE = lazy_regex(rf"^\s+\S|^│|#[0-9]+ +(?:0x|pc )|{python.HEADER}|{_RECORD}")

ESCAPED_BREAK = lazy_regex(r'\\n(?:\\t| +File \\?"| +at |#[0-9]+ )')
"""A line break before a frame, in a trace that was printed as a string literal."""
MISREAD_OPENING = r'Traceback|File ?"|Caused by|at [\w.$]+ ?\(|#\d'
"""How a trace's line opens in a screenshot, which loses spaces and wraps prose too."""
HEADINGS = (r"Traceback \(most recent", "Caused by")
"""What to search a whole log for."""


def split_records(text: str) -> list[str]:
    """A trace that lost its line breaks gets them back."""
    records = _BEFORE_RECORD.split(text)
    if "Traceback (" in text:
        records = [part for record in records for part in _BEFORE_HEADER.split(record)]
    if 'File "' in text:
        records = [part for record in records for part in _split_off_exception(record)]
    return records


def _split_off_exception(record: str) -> list[str]:
    return _AFTER_FRAME.split(record, maxsplit=1) if record.startswith('File "') else [record]


def starts_a_record(text: str) -> bool:
    """Whether a line opens as a trace's lines do, even if it is cut short."""
    return bool(_OPENING.match(text))


def continues_a_trace(text: str) -> bool:
    """Whether a log's raw line may be part of a trace. It is cheap rather than exact."""
    return bool(_IN_A_TRACE.search(text, 0, 300))
