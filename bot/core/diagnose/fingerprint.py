"""What identifies a crash, whichever rule won: its messages and its innermost frames."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from bot.core.diagnose.diagnosis import Diagnosed, Diagnosis
from bot.core.read.marks import FAILURES, FRAMES, Mark
from bot.core.read.report import TITLE, Kind, Line, Report, is_verbose, is_warning
from bot.rules.generic import TOLD, UNREAD
from bot.text.patterns import lazy_regex
from bot.text.redact import redact

VERSION = "v1"
"""Raise it with any change that gives an old report another fingerprint."""

_MAX_MESSAGES, _MAX_MESSAGE_CHARS, _MAX_WORDS = 6, 400, 24
_MAX_FRAMES, _HASHED_FRAMES = 8, 3
_ERRORS = FAILURES | {Mark.ERROR}
_PLACE_IN_FRONT = lazy_regex(r"^\S++(?<=[0-9:]) (?:[0-9:]++ )?(?=(?:fatal )?error)")
_LOG_PREFIX = lazy_regex(r"^.{0,80}?\b(?:INFO|WARN(?:ING)?|ERROR|FATAL)\b|^\S*+ ?\[[^\]]{1,30}\]")
_ONLY_WHERE = lazy_regex(r"\bline [0-9]+,? col(?:umn)? [0-9]+\W?$")
_EXCERPT = lazy_regex(r"\s*[0-9]*\s*[|^]")
_MAX_EXCERPT_LINES = 5
_DIFFERS_BY_REPORTER = lazy_regex(
    r"(?<!\w)\w++://\S++|\[redacted\]|<user>|\b0x[0-9a-f]++|\b(?=[a-f]*+[0-9])[0-9a-f]{7,}+\b"
    r"|(?:\b[a-z]:|(?<![\w.~-])[\w.~-]*+)[\\/](?:[^\s'\":\\/]*+[\\/])*+",
    re.ASCII,
)
_WORD = (
    r"(?:code|status|errno|error|signal)[ :=(\[]{1,3}-?[0-9]{1,10}\b(?![.:][0-9])"
    r"|(?<![a-z0-9_])[a-z_][a-z0-9_]{1,60}"
)
# Slow to compile, and most texts do not need it.
_OTHER_WORD = r"(?=([\u3400-\u9fff]{2}))|[^\W\x00-\x7f\u3400-\u9fff]{2,40}"
_BEFORE_A_CODE = lazy_regex(r"[ :=(\[]+")
_FOLDERS = lazy_regex(r"^.*[\\/]")
_GENERATED = lazy_regex(r"::h[0-9a-f]{16}$|\$[0-9]+|\(.*|<.+>(?=.)")


def words(text: str) -> list[str]:
    """Less folders, addresses and numbers other than error codes. Chinese is taken in pairs."""
    text = _DIFFERS_BY_REPORTER.sub(" ", unicodedata.normalize("NFC", text).lower())
    found = re.finditer(_WORD if text.isascii() else f"{_WORD}|{_OTHER_WORD}", text)
    return [_BEFORE_A_CODE.sub("=", word[word.lastindex or 0]) for word in found]


def messages(report: Report, diagnosis: Diagnosis) -> list[tuple[str, ...]]:
    """The words of each line that states the failure, redacted. None, if it is only told."""
    return list(dict.fromkeys(_worded(report, diagnosis)))[:_MAX_MESSAGES]


def statement(report: Report, diagnosis: Diagnosis) -> list[str]:
    """The words of the main failure alone, less the thread and the time that logged it."""
    finding = diagnosis.findings[0]
    lines = () if _is_told(finding) else _with_its_reason(finding.hit.index, report, finding)
    return [word for line in lines for word in _first_words(_LOG_PREFIX.sub("", _redacted(line)))]


def _worded(report: Report, diagnosis: Diagnosis) -> Iterator[tuple[str, ...]]:
    lines = islice(_failure_lines(report, diagnosis), 10 * _MAX_MESSAGES)
    return filter(None, (_first_words(_redacted(line)) for line in lines))


def _redacted(line: Line) -> str:
    return redact(line.folded[: 2 * _MAX_MESSAGE_CHARS], 0, _MAX_MESSAGE_CHARS)


def _first_words(message: str) -> tuple[str, ...]:
    return tuple(words(_PLACE_IN_FRONT.sub("", message))[:_MAX_WORDS])


def frames(diagnosis: Diagnosis) -> list[str]:
    """`file:function`, innermost first. A runtime's own frames are the same in every crash."""
    trace = diagnosis.findings[0].trace
    own = (frame for frame in (trace.frames if trace else ()) if frame.owner != "runtime")
    names = (
        _frame_name(frame.path or "", frame.function or "", native=trace.runtime == "native")
        for frame in islice(own, 4 * _MAX_FRAMES)
        if trace
    )
    return list(dict.fromkeys(filter(None, names)))[:_MAX_FRAMES]


def fingerprint(report: Report, diagnosis: Diagnosis) -> str | None:
    if not diagnosis.findings:
        return None
    said: Sequence[str] = next(_worded(report, diagnosis), ())
    parts = [*said, *frames(diagnosis)[:_HASHED_FRAMES]]
    digest = hashlib.sha256(" ".join(parts).encode(errors="replace")).hexdigest()
    return f"{VERSION}:{digest[:16]}" if parts else None


def _failure_lines(report: Report, diagnosis: Diagnosis) -> Iterator[Line]:
    """In an order that the report alone sets, so that a new rule does not change it."""
    finding, lines = diagnosis.findings[0], report.lines
    heads = [trace.root.head for trace in report.traces if not trace.aside]
    marked = [index for index, line in enumerate(lines) if _states_an_error(line)]
    marked.sort(key=lambda index: lines[index].marks.isdisjoint(FAILURES))
    found = [index for index in dict.fromkeys(heads + marked) if index is not None]
    if not _is_told(finding):
        # It must be among the first few even in a long log, but not the first.
        found.insert(1, finding.hit.index)
    for index in found:
        yield from _with_its_reason(index, report, finding)


def _is_told(finding: Diagnosed) -> bool:
    return finding.hit.rule.role == "words" or finding.hit.is_of(UNREAD, TOLD)


def _with_its_reason(index: int, report: Report, finding: Diagnosed) -> Iterator[Line]:
    """A line may only introduce what went wrong, or only say where."""
    line, below = report.lines[index], report.lines[index + 1 : index + 2 + _MAX_EXCERPT_LINES]
    yield line
    if index == finding.hit.index and finding.message:
        yield finding.message
        return
    if _ONLY_WHERE.search(line.folded[-40:]):
        excerpt = len(list(takewhile(lambda one: _EXCERPT.match(one.folded), below)))
        reason = below[excerpt : excerpt + 1] if excerpt else ()
    elif line.folded.endswith(":"):
        reason = below[:1]
    else:
        introduces = below and below[0].folded.endswith(":") and not below[0].marks
        reason = below[1:2] if introduces else ()
    for one in reason:
        pasted = one.kind is Kind.LOG or (one.kind is line.kind and one.block == line.block)
        if pasted and one.marks.isdisjoint({*FRAMES, Mark.VOICE}):
            yield one


def _states_an_error(line: Line) -> bool:
    if line.marks.isdisjoint(_ERRORS) or line.source == TITLE:
        return False
    if is_warning(line) or is_verbose(line):
        return False
    return line.kind is Kind.LOG or (line.kind is Kind.PROSE and Mark.VOICE not in line.marks)


def _frame_name(path: str, function: str, *, native: bool) -> str:
    # A native frame names its source or its binary, depending on how it was built.
    file = "" if native else _FOLDERS.sub("", path[-100:])
    function = _GENERATED.sub("", function[:200])
    return redact(f"{file}:{function}") if file or function else ""
