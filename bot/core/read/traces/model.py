"""What parsing a stack trace yields."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

Owner = Literal["runtime", "library", "application"]


@dataclass(frozen=True, slots=True)
class TraceFrame:
    path: str | None
    """As printed: a source file or, where native code has no debug information, its binary."""
    line: int | None
    function: str | None
    source: str | None
    """The line of code, where the trace prints it, with its spaces collapsed."""
    owner: Owner
    package: str | None
    """The installed package that a library's frame is in."""
    index: int
    """The frame's position in the report's lines."""


class Link(Enum):
    """How a failure relates to the one printed before it."""

    RAISED_FROM = auto()
    RAISED_DURING = auto()
    CAUSE = auto()
    LATER_ERROR = auto()


@dataclass(slots=True, eq=False)
class Trace:
    runtime: str
    """python, java, dotnet, node, go, rust, native, ruby, php or lua; empty with no frames."""
    exception: str | None
    """A class, a signal or a sanitizer's kind of error."""
    message: str
    """Its first line."""
    head: int | None
    """The position of the line that holds the exception or message."""
    frames: tuple[TraceFrame, ...]
    """Innermost first. Of several threads, the one that crashed."""
    span: range = range(0)
    """The lines that it is printed on."""
    cause: "Trace | None" = None
    context: "Trace | None" = None
    """What was being handled when this was raised, which need not be its cause."""
    link: Link | None = None
    aside: bool = False
    """Printed and ignored by the runtime."""

    @property
    def root(self) -> "Trace":
        trace = self
        while trace.cause:
            trace = trace.cause
        return trace

    @property
    def package(self) -> str | None:
        """The installed package whose code raised it, if that was not the application's."""
        return next((frame.package for frame in self.frames if frame.owner != "runtime"), None)

    def chain(self) -> Iterator["Trace"]:
        """This exception, and all that were printed as its causes and contexts."""
        waiting = [self]
        while waiting:
            yield (trace := waiting.pop())
            waiting += filter(None, (trace.context, trace.cause))
