"""Native code: gdb, lldb, sanitizers, glibc's backtraces, and Android's and Apple's reports."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from bot.core.read.traces.log import LINE, Fields, Log, Stack
from bot.core.read.traces.model import Trace, TraceFrame
from bot.text.patterns import lazy_regex

SHAPE = (
    r"(?:^|: |frame )#\d+:? +(?:0x[0-9a-f]+|pc [0-9a-f]+|[^\s/\\]+ ?\(|\w+::|<signal )"
    r"|^#\d+ \w.* \S+:\d+ \(\S+\+0x|^\d+ \S+ 0x[0-9a-f]{8,} |\(most recent call first\)"
    r"|^@ 0x[0-9a-f]+ |(?:\+0x[0-9a-f]+\)? ?|\(\) ?|^/\S+)\[0x[0-9a-f]+\]|^frame #\d+: "
)
RECORD = r"#[0-9]{1,3} 0x[0-9a-f]{6}"

_ADDRESS = r"0x[0-9a-fA-F]++"
_FRAMES = (
    # Android
    lazy_regex(
        r"#[0-9]++ pc \w++ (?P<path>\S++)(?: \(offset \w++\))?(?: \((?!BuildId)(?P<call>.+))?"
    ),
    # lldb
    lazy_regex(rf"frame #[0-9]++: {_ADDRESS} (?P<path>[^']{{1,100}}+)'(?P<call>.+)"),
    # gdb, sanitizers, PyTorch and systemd
    lazy_regex(rf"(?:^|: |frame )#[0-9]++:? ?(?:{_ADDRESS} ?(?:in )?)?(?P<call>.*)"),
    # Apple
    lazy_regex(rf"^[0-9]++ (?P<path>\S++) {_ADDRESS} (?P<call>.+)"),
    # glog
    lazy_regex(rf"^@ {_ADDRESS} (?:[0-9]++ )?(?P<call>.+)"),
    # glibc
    lazy_regex(rf"(?<!\S)(?P<path>[^\s(:]++)(?:\((?P<call>[^\s()]*+)\) ?)?\[{_ADDRESS}\]"),
    # libunwind, through easylogging++
    lazy_regex(r"\[[0-9]++\] (?P<path>[^\s:+]++(?:\+\+[^\s:+]*+)?):?(?P<call>.*)"),
)
_PLACES = (
    lazy_regex(
        rf" at (?P<path>(?:[A-Za-z]:)?[^:()\"]{{1,300}}+):{LINE}(?::[0-9]++)?(?: \[\w++\])?$"
    ),
    lazy_regex(rf" \(?(?P<path>(?:[A-Za-z]:)?[^\s:()]++):{LINE}(?::[0-9]++)?(?:\)?$| \()"),
    lazy_regex(r" from (?P<path>[^\s()]++)$"),
    lazy_regex(rf"(?:^| )\((?:{_ADDRESS} in )?(?P<path>[^\s()=]+?)(?: ?\+ ?{_ADDRESS}|(?<=so))\)"),
)
_NAME_PARTS = lazy_regex(
    r"operator ?(?:\(\)|[^\w\s(]{1,3}|new|delete)|\(anonymous namespace\)|[-+]\[[^\]]{1,200}+\]"
    r"|<signal handler called>|->|[<{>}( +]"
)
# After a space, a name means that what came before was the return type.
_MORE_NAME = lazy_regex(r"(?!at |from )(?:[A-Za-z_]\w*+(?:::|[<(*&]| [A-Za-z_])|\(anonymous)")
_UNKNOWN = lazy_regex(rf"\?+$|<unknown|___lldb_unnamed|{_ADDRESS}|n/a$|$")
_CONTINUES = ("at ", "from ", "(")
_FIRST = lazy_regex(
    r"#0++[ :]|^0 \S++ 0x|\[1\] |^Thread [0-9]|\bthread #[0-9]|Backtrace:|(?:call stack|trace):"
)
_SIGNALS = (
    lazy_regex(r"\b\w+Sanitizer: (?P<message>(?P<exception>data race|[\w-]++).*)"),
    lazy_regex(r"(?:received|with) signal (?P<exception>SIG[A-Z]++|[0-9]++), (?P<message>[^.]*+)"),
    lazy_regex(r"stop reason = (?:signal )?(?P<exception>(?:SIG|EXC_)[A-Z_]++):? ?(?P<message>.*)"),
    lazy_regex(r"^Exception Type: (?P<exception>\w++) ?(?P<message>.*)"),
    lazy_regex(r"(?:\bsignal [0-9]++ \(|\*\*\* )(?P<exception>SIG[A-Z]++)\)?,? ?(?P<message>.*)"),
    lazy_regex(r"\*\*\* (?:Error in|glibc detected) .{1,300}?: (?P<message>.*?)(?:: 0x\w++)? \*"),
    lazy_regex(r"\bruntime error: (?P<message>.*)"),
)
_SIGNAL = lazy_regex(r"Sanitizer: |signal|SIG|stop reason|Exception Type|\*\*\* |runtime error")
_THREAD_ID = r"(?:Thread )?(?P<id>0x\w++|LWP [0-9]++)"
_THREAD = lazy_regex(rf"^Thread (?P<number>[0-9]++)\b(?: \({_THREAD_ID})?")
_CURRENT = lazy_regex(rf"\[(?:Switching to |Current thread is [0-9]++ \(){_THREAD_ID}")
_STOPPED = lazy_regex(r"^Thread [0-9]++ Crashed|stop reason = |^Last Exception Backtrace")
_DYING = lazy_regex(r"(?:raise|abort|terminate|<signal handler called>)$")
# `bt full` prints local variables between frames.
_MAX_GAP = 60
_MAX_WRAPS = 15


def parse(log: Log) -> Iterator[Trace]:
    traces = list(_traces(log))
    for trace, later in zip_longest(traces, traces[1:]):
        # On stopping, lldb prints the signal and the innermost frame, and `bt` repeats them.
        if not later or [frame.function for frame in trace.frames] != [later.frames[0].function]:
            yield trace


def _traces(log: Log) -> Iterator[Trace]:
    stacks = log.stacks(_frames(log), _FIRST.search, _MAX_GAP)
    for head, threads in log.dumps(stacks, _is_signal):
        preamble = range(log.span.start if head is None else head, threads[0][0].index)
        current = next(filter(None, (log.read(i, _CURRENT) for i in reversed(preamble))), {})
        stack = max(threads, key=lambda stack: _likelihood(log, stack, current.get("id")))
        trace = log.trace(head, stack, None if head is None else log.read(head, *_SIGNALS))
        yield replace(trace, span=range(trace.span.start, threads[-1][-1].index + 1))


def _is_signal(text: str) -> bool:
    return bool(_SIGNAL.search(text)) and any(pattern.search(text) for pattern in _SIGNALS)


def _likelihood(log: Log, stack: Stack, current: str | None) -> tuple[bool, ...]:
    """That this is the thread that crashed. Of equals, the first is taken."""
    above = log[stack[0].index - 1]
    thread = _THREAD.match(above)
    return (
        len(stack) > 1,
        bool(_STOPPED.search(above) or (thread and current and thread["id"] == current)),
        not thread,
        bool(thread and any(_DYING.search(frame.function or "") for frame in stack)),
        bool(thread and thread["number"] == "1"),
    )


def _frames(log: Log) -> Iterator[TraceFrame]:
    for index, end in zip(log.marked, [*log.marked[1:], log.span.stop], strict=True):
        if fields := log.read(index, *_FRAMES):
            call = _unwrapped(log, fields["call"], range(index + 1, end)[:_MAX_WRAPS])
            yield log.frame(index, fields | _place(call) | {"function": _function(call)})


def _unwrapped(log: Log, call: str, below: range) -> str:
    """gdb breaks a long frame between its arguments and before its place."""
    for index in below:
        if not (call.endswith((",", "(", "=")) or log[index].startswith(_CONTINUES)):
            break
        call += " " + log.lines[index].text
    return call


def _place(call: str) -> Fields:
    end = call[-400:]
    return next((found.groupdict() for place in _PLACES if (found := place.search(end))), {})


def _function(call: str) -> str:
    """The name alone, without return type, arguments or offset."""
    depth = start = 0
    end = len(call)
    for part in _NAME_PARTS.finditer(call):
        token = part[0]
        depth += (token in "<{") - (token in ">}")
        if depth > 0 or token not in "( +":
            continue
        if token != " " or not _MORE_NAME.match(call, part.end()):
            end = part.start()
            break
        start = part.end()
    name = call[start:end]
    name = name if "(" in name else name.rstrip(")")
    return "" if _UNKNOWN.match(name) else name
