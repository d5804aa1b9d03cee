"""Python: plain tracebacks, exception groups, IPython, rich, pytest and faulthandler."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from bot.core.read.traces.log import LINE, Fields, Log, Stack, thrown, together
from bot.core.read.traces.model import Link, Trace
from bot.text.patterns import lazy_regex

SHAPE = (
    r"\bFile \"[^\"]*\", line \d+|^File (?:[a-z]:\\.*|\S+):\d+(?:,? in |$)"
    r"|^(?:Cell|Input) In ?\[\d+\]|^(?:[a-z]:\\.*|\S+)\.p(?:y|yx|xi)(?::\d+:?)? in(?: \S|$)"
    r"|^<ipython-input-\S+ in |Traceback \(most recent call|^-+> \d+ "
    r"|^\S+\.py:\d+:(?: (?-i:[A-Z])\w+)?$"
)
RECORD = r'File "[^"]{1,300}+", line [0-9]'
HEADER = r"Traceback \(most recent call last\)"
FRAME = r'^File "[^"]+", line \d'

_FUNCTION = r"(?P<function><[\w :]{1,40}+>|[^\s(]++)"
_PLAIN = lazy_regex(
    rf'File ?"(?P<path>[^"]{{0,500}}+)" ?[,.] ?line ?{LINE}'
    rf"(?:(?P<comma>,)? ?in ?{_FUNCTION}(?: \*++$| (?P<source>.+))?)?"
)
_LISTED = (
    lazy_regex(rf"^File ?(?P<path>.{{1,500}}?):{LINE}(?:,? ?in ?{_FUNCTION}|$)"),
    lazy_regex(rf"^(?:Cell|Input) ?In ?\[[0-9]++\](?:, ?line ?{LINE})?(?:, ?in {_FUNCTION})?"),
    lazy_regex(
        rf"^(?P<path><ipython-input-\S+>|.{{1,500}}?\.p(?:y|yx|xi))(?::{LINE}(?P<pytest>:)?)?"
        rf" ?in(?: {_FUNCTION}|$)"
    ),
)
_PYTEST_PLACE = lazy_regex(rf"^(?P<path>\S+\.py):{LINE}:(?: (?P<exception>[A-Z]\w++))?$")
_PYTEST_CODE = lazy_regex(r"^(?:(?:async )?def (?P<function>\w++)\(|> (?P<source>.+))")
_PYTEST_ERROR = lazy_regex(r"^E (?P<message>.+)")
_LISTING = lazy_regex(rf"^(?P<arrow>-*+> ?)?{LINE}(?: (?P<source>.+)|$)")
# Any class may be raised. Its line is known by its place, straight after the last frame's, and its
# name from a plain word by a module or a second capital.
_RAISED = lazy_regex(
    r"^(?:\| )?(?P<exception>(?:[\w<>]++\.)++_?[A-Z]\w*+|_?[A-Z][a-z]++[A-Z0-9]\w*+)"
    r"(?:: ?(?P<message>.*)|$)"
)
_DJANGO = lazy_regex(r"^Exception (?:Type: (?P<exception>\w++)|Value: (?P<message>.*))")
_UNDERLINE = lazy_regex(r"[|^~ ]++$")
_GROUP_MEMBER = lazy_regex(r"\+-\+-+ 1 -")
_opens = re.compile(HEADER.replace(" ", " ?")).search
_THREAD = lazy_regex(r"\(most recent call first\)")
_FATAL = lazy_regex(r"(?:Fatal Python error|Windows fatal exception): (?P<message>.*)")
# pytest prints the whole of a function above the line that failed.
_MAX_GAP = 150


def parse(log: Log) -> Iterator[Trace]:
    printed = [(i, log.read(i, _PLAIN, _PYTEST_PLACE, *_LISTED)) for i in log.marked]
    # faulthandler leaves out the comma before "in", and prints the innermost frame first.
    dumped = {i: found for i, found in printed if found.get("comma") == "" and found["function"]}
    yield from _dumps(log, [log.frame(index, fields) for index, fields in dumped.items()])
    yield from _tracebacks(
        log, [(i, found) for i, found in printed if i not in dumped and (found or _opens(log[i]))]
    )


def has_source_below(frame: str) -> bool:
    return frame.startswith("File ")


def _tracebacks(log: Log, printed: list[tuple[int, Fields]]) -> Iterator[Trace]:
    """`printed` has each frame's fields, and none for a traceback's first line."""
    stack: Stack = []
    start = None
    floor = log.span.start
    for (index, fields), (end, following) in pairwise([*printed, (log.span.stop, {})]):
        above, below, floor = range(floor, index), range(index + 1, end), index + 1
        if not fields:
            # IPython names the exception before the traceback too.
            start = index - (index - 1 in log.failures and " " not in log[index - 1])
            continue
        head: int | None = None
        if "exception" in fields:
            head = _read_pytest(log, above[-_MAX_GAP:], fields)
        else:
            _read_source(log, below[:_MAX_GAP], fields)
            # An error above a place in pytest's long form belongs to that place.
            if not following.get("exception"):
                near = list(log.near(index, below[:_MAX_GAP]))
                head = _head(log, near, fields, last=not following)
        stack.append(log.frame(index, fields))
        goes_on = following and len(below) <= _MAX_GAP and together(log.lines, index, end)
        if head is not None or not goes_on:
            trace = log.trace(head, stack[::-1], _raised(log, head, fields))
            if start is not None and together(log.lines, start, trace.span.start):
                trace.span = range(start, trace.span.stop)
            if any(_GROUP_MEMBER.search(log[trace.span.start - up]) for up in (1, 2)):
                trace.link = Link.CAUSE
            yield trace
            stack, start = [], None


def _read_pytest(log: Log, above: range, fields: Fields) -> int | None:
    """pytest's long form prints a frame's code, and the last one's error, above its place."""
    for index in above:
        fields |= {name: text for name, text in log.read(index, _PYTEST_CODE).items() if text}
    errors = (index for index in above if log[index].startswith("E "))
    return next(errors, above.stop) if fields["exception"] else None


def _read_source(log: Log, below: range, fields: Fields) -> None:
    if "comma" in fields or fields.get("pytest"):
        shown = below and log.lines[below[0]].block == log.lines[below[0] - 1].block
        if shown and not fields.get("source") and not _states_error(log, below[0]):
            # A logger's prefix is split off a frame's line, but not off its source line.
            text, prefix = log.lines[below[0]].text, log[below[0] - 2]
            prefixed = prefix and f"{text} ".startswith(f"{prefix} ")
            fields["source"] = text[len(prefix) + 1 :] if prefixed else text
        return
    for index in below:
        listed = log.read(index, _LISTING)
        if listed and (listed["arrow"] or listed["line"] == fields.get("line")):
            fields |= listed
            return


def _head(log: Log, below: list[int], fields: Fields, *, last: bool) -> int | None:
    code = (i for i in below if not (_UNDERLINE.match(log[i]) or _LISTING.match(log[i])))
    next_two = list(islice(code, 2))
    if next_two and fields.get("source") and log.lines[next_two[0]].text.endswith(fields["source"]):
        del next_two[0]
    if next_two and (found := _RAISED.match(log[next_two[0]])) and (last or found["message"]):
        return next_two[0]
    return next((index for index in below if _states_error(log, index)), None)


def _states_error(log: Log, index: int) -> bool:
    if log[index].startswith("E "):
        return not log[index].startswith("E =")
    if log[index].startswith("Exception Type: "):
        return True
    return index in log.failures and not _LISTING.match(log[index])


def _raised(log: Log, head: int | None, last_frame: Fields) -> Fields | None:
    if head is None:
        return None
    if log[head].startswith("E assert "):
        return {"exception": "AssertionError"} | log.read(head, _PYTEST_ERROR)
    if django := log.read(head, _DJANGO):
        return django | {"message": log.read(head + 1, _DJANGO).get("message", "")}
    fields = log.read(head, _RAISED) or thrown(log.lines[head])
    return {"exception": last_frame.get("exception", "")} | fields


def _dumps(log: Log, frames: Stack) -> Iterator[Trace]:
    for head, threads in log.dumps(log.stacks(frames, _THREAD.search), _FATAL.search):
        current = (stack for stack in threads if "Current thread" in log[stack[0].index - 1])
        fields = None if head is None else log.read(head, _FATAL)
        yield log.trace(head, next(current, threads[0]), fields)
