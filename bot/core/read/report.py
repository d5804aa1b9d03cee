"""What reading an issue yields."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import groupby
from operator import attrgetter

from bot.core.read.marks import FAILURES, FRAMES, LINKS, PARSERS, Mark
from bot.core.read.traces import Trace
from bot.core.read.traces.chains import chained
from bot.core.read.traces.log import Log
from bot.text.patterns import lazy_regex

TITLE, BODY = "title", "body"
_LEVEL = lazy_regex(r"\b(?:(?P<verbose>DEBUG|TRACE|level=debug)|INFO|ERROR|FATAL|[Ee]rror:)")

_OF_A_TRACE = FRAMES | LINKS.keys() | {Mark.ASIDE}


class Kind(Enum):
    PROSE = auto()
    """The reporter's words, which may quote an error."""
    LOG = auto()
    CODE = auto()
    TEMPLATE = auto()


@dataclass(slots=True, eq=False)
class Line:
    source: str
    number: int
    text: str
    """Cleaned, as it may be quoted."""
    folded: str
    """`text` as patterns see it, and of the same length."""
    kind: Kind
    marks: frozenset[Mark]
    block: int = 0
    """Lines pasted together, with no prose or fence between them, share a block."""
    label: str = ""
    """The heading or form field above the line."""
    image: bool = False


def is_warning(line: Line) -> bool:
    """Whether the line is logged as a warning, whatever error its text goes on to name."""
    if Mark.WARNING not in line.marks:
        return False
    text = line.folded.lower()
    warned = max(text.find("warn" if "warn" in text else "警告"), 0)
    return not any(0 <= text.find(word) < warned for word in ("error", "exception", "fatal"))


def is_verbose(line: Line) -> bool:
    """Whether the line is logged at a level that people turn on to see what goes right too."""
    level = Mark.INFO in line.marks and _LEVEL.search(line.folded)
    return bool(level and level["verbose"])


def states_a_failure(line: Line) -> bool:
    marks = line.marks
    if marks.isdisjoint(FAILURES) or line.kind in (Kind.CODE, Kind.TEMPLATE):
        return False
    return not is_warning(line) and (Mark.PYTHON_FRAME not in marks or Mark.EXCEPTION in marks)


@dataclass(frozen=True, eq=False)
class Report:
    lines: Sequence[Line]
    facts: Mapping[str, str]
    unread: bool
    """The issue shows an image or links a file whose text we do not have."""
    followed_up: bool

    @cached_property
    def title(self) -> str:
        return " ".join(line.folded for line in self.lines[:8] if line.source == TITLE)

    @cached_property
    def text(self) -> bytes:
        """Every line but the template's, for `seen` conditions."""
        lines = (line.folded for line in self.lines if line.kind is not Kind.TEMPLATE)
        return "\n".join(lines).encode()

    @cached_property
    def marks(self) -> frozenset[Mark]:
        return frozenset().union(*{line.marks for line in self.lines})

    @cached_property
    def prose(self) -> list[Line]:
        return [line for line in self.lines if line.kind is Kind.PROSE]

    @cached_property
    def traces(self) -> list[Trace]:
        """The outermost exception of each chain, in the order printed."""
        return read_traces(self.lines)


def read_traces(lines: Sequence[Line]) -> list[Trace]:
    traces: list[Trace] = []
    stop = 0
    for _, post in groupby(lines, attrgetter("source")):
        marks = [line.marks for line in post]
        start, stop = stop, stop + len(marks)
        if not all(map(_OF_A_TRACE.isdisjoint, set(marks))):
            traces += _traces_in(lines, range(start, stop))
    return traces


def _traces_in(lines: Sequence[Line], post: range) -> list[Trace]:
    marked: dict[Mark, list[int]] = defaultdict(list)
    for index in post:
        for mark in lines[index].marks:
            marked[mark].append(index)
    failures = {i for mark in FAILURES for i in marked[mark] if states_a_failure(lines[i])}
    traces: list[Trace] = []
    for mark, parser in PARSERS.items():
        if marked[mark]:
            runtime = mark.removesuffix("-frame")
            traces += parser.parse(Log(runtime, lines, post, marked[mark], failures))
    links = {index: link for mark, link in LINKS.items() for index in marked[mark]}
    return chained(traces, lines, failures, links, set(marked[Mark.ASIDE]))
