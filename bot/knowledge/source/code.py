"""The innermost frame in the project's own files, checked against the file's text."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.concurrency import in_thread
from bot.core.read.traces import Trace, TraceFrame
from bot.knowledge.source import functions
from bot.knowledge.source.files import CachedFiles, Tree
from bot.knowledge.source.frames import Fit, FrameMap

MAX_FILES_READ = 2
# A shorter line, such as "main()", is in too many files to tell them apart.
_TELLING_CHARS = 15


@dataclass(frozen=True, slots=True)
class OwnFrame:
    position: int
    """Among the trace's frames."""
    path: str = ""
    """Empty if the file is ambiguous, or not in the tree."""
    line: int | None = None
    function: str | None = None
    body: str | None = None
    """The function's code, if the frame's line is in it."""
    statement: str = ""
    """That line, spelt as in `body`."""
    folder: str = ""
    """Without a path, the folder of its package, if that is known."""


async def innermost_own(
    trace: Trace, frames: FrameMap, files: CachedFiles, tree: Tree, *, at_version: bool
) -> OwnFrame | None:
    read: set[str] = set()
    for position, frame in enumerate(trace.frames):
        if not (placed := frames.place(frame, trace.runtime)):
            continue
        read.add(placed.path)
        if placed.fit is Fit.UNKNOWN:
            return OwnFrame(position, folder=placed.path)
        if len(read) > MAX_FILES_READ:
            return None
        lines = _lines(await files.text(tree, placed.path))
        if placed.fit is Fit.COMPILED:
            name = functions.short_name(frame.function)
            defined = await in_thread(any, functions.spans(lines, name)) if name else False
            return OwnFrame(position, placed.path if defined else "", None, name)
        own = await in_thread(_checked, frame, position, placed.path, placed.fit, lines, at_version)
        if own:
            return own
    return None


async def later_bodies(own: OwnFrame, files: CachedFiles, tree: Tree, later: Tree) -> list[str]:
    """The code of each function of that name. None is found if the file is the same, or moved."""
    if not own.function or later.blobs.get(own.path) in (None, tree.blobs[own.path]):
        return []
    lines = _lines(await files.text(later, own.path))
    spans = await in_thread(list, functions.spans(lines, own.function))
    return [functions.code_of(lines, span) for span in spans]


def _lines(text: str) -> list[str]:
    """Not `splitlines`: a form feed ends no line for a compiler."""
    return text.removesuffix("\n").split("\n") if text else []


def _checked(
    frame: TraceFrame, position: int, path: str, fit: Fit, lines: Sequence[str], at_version: bool
) -> OwnFrame | None:
    number = frame.line if frame.line and frame.line <= len(lines) else None
    name = functions.short_name(frame.function)
    spans = list(functions.spans(lines, name)) if name else []
    around = next((span for span in reversed(spans) if number in span), None)
    if frame.source:
        printed = _squeezed(frame.source)
        places = [n for n, line in enumerate(lines, 1) if _is_printed(line, printed)]
        trusted = number in places
        borne_out = trusted or (bool(places) and len(printed) >= _TELLING_CHARS)
        denied = not places and not spans
    else:
        trusted = bool(around) or (at_version and not spans)
        borne_out = bool(spans) and (bool(around) or "::" in (frame.function or ""))
        denied = bool(name) and not any(name in line for line in lines if name)
    if (fit is Fit.POSSIBLE and not borne_out) or (fit is Fit.LIKELY and denied):
        return None
    if not (trusted and number):
        return OwnFrame(position, path, None, name)
    body = functions.code_of(lines, around) if around else None
    statement = functions.code_of(lines, range(number, number + 1))
    return OwnFrame(position, path, number, name, body, statement)


def _squeezed(text: str) -> str:
    return "".join(text.split()).replace("`", "'")


def _is_printed(line: str, printed: str) -> bool:
    """A terminal may have cut a long line."""
    line = _squeezed(line)
    return line == printed or (len(printed) >= 2 * _TELLING_CHARS and line.startswith(printed))
