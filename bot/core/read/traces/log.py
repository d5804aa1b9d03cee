"""The lines that a parser reads, and the steps that all parsers share."""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Protocol

from bot.core.read.traces.model import Trace, TraceFrame
from bot.core.read.traces.owners import owner_of
from bot.text.patterns import lazy_regex

Fields = dict[str, str]
Stack = list[TraceFrame]

LINE = r"(?P<line>[0-9]{1,9})"

# Between two frames there may be a logger's prefix, a wrapped line or another thread's output.
_MAX_GAP = 6
_MESSAGE_LINES = 30
# People put a few words, or a fence, between the parts of one trace.
_INTERRUPTION_LINES = 4
# Registers, loaded libraries and the like stand between a signal and its threads.
_PREAMBLE_LINES = 80
_NAME = lazy_regex(
    r"(?<![\w$.\\/-])(?P<name>[A-Za-z_][\w$.\\]*+(?:::\w++){0,9}+)"
    r"(?: \[\w++\]| \([^()]{0,80}+\))?(?:: ?|$)"
)
_THROWN = lazy_regex(r"\w(?:Error|Exception|Interrupt|Fault|Exit|Group|Failure|Throwable)(?:\$|$)")
_CLASS = lazy_regex(r"(?:^(?:Error|Exception)|[.:\\](?:[A-Z][\w$]*+|\w?error|timeout))$")


class Text(Protocol):
    text: str
    folded: str
    block: int


@dataclass(frozen=True, slots=True)
class Log:
    """A post or a file, as one runtime's parser sees it."""

    runtime: str
    lines: Sequence[Text]
    span: range
    """Which of `lines` are this log's."""
    marked: Sequence[int]
    """The lines that have the runtime's `SHAPE`."""
    failures: Container[int]
    """The lines that state an exception, a panic or the like."""

    def __getitem__(self, index: int) -> str:
        return self.lines[index].folded if index in self.span else ""

    def near(self, index: int, others: range) -> Iterator[int]:
        """`others`, which lead away from line `index`, while they may be of its trace."""
        return takewhile(lambda other: together(self.lines, index, other), others)

    def read(self, index: int, *patterns: re.Pattern[str]) -> Fields:
        """The groups of the first pattern that matches, spelt as they were pasted."""
        folded = self[index]
        for pattern in patterns:
            if found := pattern.search(folded):
                text = self.lines[index].text
                spans = ((name, found.span(name)) for name in pattern.groupindex)
                return {name: text[start:end] for name, (start, end) in spans}
        return {}

    def frame(self, index: int, fields: Fields) -> TraceFrame:
        path, function = fields.get("path") or None, fields.get("function") or None
        line = int(fields.get("line") or 0) or None
        owner, package = owner_of(self.runtime, path, function)
        return TraceFrame(path, line, function, fields.get("source") or None, owner, package, index)

    def frames(self, *patterns: re.Pattern[str]) -> Iterator[TraceFrame]:
        """For runtimes that print a frame on one line."""
        for index in self.marked:
            if fields := self.read(index, *patterns):
                yield self.frame(index, fields)

    def stacks(
        self,
        frames: Iterable[TraceFrame],
        opens: Callable[[str], object] | None = None,
        max_gap: int = _MAX_GAP,
    ) -> Iterator[tuple[range, Stack]]:
        """Runs of frames, each with the lines since the run before it, nearest first.

        A failure starts a new run. So does a line that `opens`, or else one naming an exception.
        """
        stack: Stack = []
        floor = self.span.start - 1
        for frame in frames:
            if stack:
                gap = range(stack[-1].index + 1, frame.index)
                parted = len(gap) > max_gap or (opens and opens(self[frame.index]))
                if parted or any(i in self.failures or (opens or _exception)(self[i]) for i in gap):
                    yield range(stack[0].index - 1, floor, -1), stack
                    floor, stack = stack[-1].index, []
            stack.append(frame)
        if stack:
            yield range(stack[0].index - 1, floor, -1), stack

    def head(self, above: range, states: Callable[[str], object]) -> int | None:
        """The nearest line that says what went wrong."""
        near = self.near(above.start + 1, above)
        return next((i for i in near if i in self.failures or states(self[i])), None)

    def dumps(
        self, stacks: Iterable[tuple[range, Stack]], states: Callable[[str], object]
    ) -> list[tuple[int | None, list[Stack]]]:
        """Each failure's line, with the stacks of all the threads printed under it."""
        dumps: list[tuple[int | None, list[Stack]]] = []
        for above, stack in stacks:
            head = self.head(above[:_PREAMBLE_LINES], states)
            same = dumps and together(self.lines, dumps[-1][1][-1][-1].index, stack[0].index)
            if head is not None or not same:
                dumps.append((head, []))
            dumps[-1][1].append(stack)
        return dumps

    def thrown_above(self, above: range) -> int | None:
        return self.head(above[:_MESSAGE_LINES], _exception)

    def trace(
        self, head: int | None, stack: Sequence[TraceFrame], fields: Fields | None = None
    ) -> Trace:
        """`fields` has the exception and message, if they are not in the form `Name: message`."""
        if not fields:
            fields = {} if head is None else thrown(self.lines[head])
        printed = [frame.index for frame in stack] + ([] if head is None else [head])
        return Trace(
            self.runtime,
            fields.get("exception") or None,
            fields.get("message", ""),
            head,
            tuple(stack),
            range(min(printed), max(printed) + 1),
        )


def together(lines: Sequence[Text], one: int, other: int) -> bool:
    return lines[one].block == lines[other].block or abs(one - other) <= _INTERRUPTION_LINES


def thrown(line: Text) -> Fields:
    """The exception and message of `Name: message`, whatever a logger has put before it."""
    if found := _exception(line.folded):
        return {"exception": found["name"], "message": line.text[found.end() :]}
    return {"message": line.text}


def _exception(text: str) -> re.Match[str] | None:
    names = list(_NAME.finditer(text))
    for kind in (_THROWN, _CLASS):
        for found in names:
            if kind.search(found["name"]):
                return found
    return None
