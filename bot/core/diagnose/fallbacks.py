"""Find a failure that has no known form, because the reporter points at it."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise, takewhile

from bot.core.diagnose.decide import why_not_evidence
from bot.core.diagnose.generic import CUT_OFF, ERROR, TOLD, UNREAD
from bot.core.diagnose.matching import Match, locate
from bot.core.diagnose.purpose import Intent
from bot.core.diagnose.structure import is_warning
from bot.core.read.marks import FRAMES, Mark
from bot.core.read.report import TITLE, Kind, Line, Report
from bot.rules.config import Config
from bot.rules.config.effective import is_enabled
from bot.text.patterns import compiled, matches

_INTRODUCES = (
    r"(?:\b(?:get|gets|got|getting|gives?|gave|giving|throws?|shows?|see|hit|with|following|this"
    r"|these|an|the|me) (?:\w+ ){0,2}(?:errors?|exception)\b"
    r"|\b(?:crash|fail|die)(?:e?s|e?d)? with\b"
    r"|^error (?:message|log|output)|what went wrong"
    r"|报了?错|出错|(?:错误|异常)(?:信息|日志|提示|如下)"
    r"|(?:出现|遇到|提示|如下|以下)[^,。]{0,5}(?:错误|异常))"
    r"(?: (?:related to|about|saying|like|that says) "
    r"|[^.。:\"']{0,40}: ?|[^.。:\"']{0,15}$| ?[\"'])"
)
_GOES_WRONG = (
    r"error|exception|fail|fatal|abort|invalid|illegal|unable|unknown|expected|unsupported|denied"
    r"|refused|already|empty|missing|mismatch|corrupt|timed? ?out|overflow"
    r"|\b(?:not|no|cannot|bad|must)\b|n't\b"
    r"|错误|失败|异常|无法|无效|拒绝|找不到|不存在|不支持|不能|不正确|未"
)
# "Failed to" is how programs speak. People say "unable to" of anything that they cannot do.
_TITLE_FAILURE = r"(?-i:Failed to) \w.*"
_FILE_NAME = re.compile(r"[\w .-]{1,60}\.(?:txt|log|zip|gz)")
_OWN_WORDS = re.compile(r"^\d\.\D|:$|[了就都也还是]")
_SAYS_NOTHING = re.compile(r"^\W*(?:\w+ ){0,2}\w{1,6}:$|\bno errors?\b|\bLOG: ", re.IGNORECASE)
_FOLLOW_THEIR_MESSAGE = FRAMES - {Mark.PYTHON_FRAME, Mark.RUST_FRAME}
_LINES_BELOW = 12
_MAX_INTRODUCTIONS = 20
_CAPTION_CHARS = 160


def pointed_at(
    hits: Sequence[Match], report: Report, intent: Intent, config: Config
) -> list[Match]:
    """With no line that looks like a failure, go by what the reporter says failed."""
    standing = [hit.rule for hit in hits if not hit.rejection]
    if intent.is_no_report or any(r.role != "words" or r.confidence != "low" for r in standing):
        return []
    harmless = {hit.index for hit in hits if hit.rule.role in ("harmless", "warning")}
    for hit in _candidates(report, intent, harmless, said_to_crash=bool(standing)):
        if is_enabled(hit.rule.id, config.switches):
            return [hit]
    return []


def _candidates(
    report: Report, intent: Intent, harmless: set[int], *, said_to_crash: bool
) -> Iterator[Match]:
    """The best evidence first."""
    lines = report.lines
    if not intent.wishes:
        printed = chain(
            _introduced_errors(lines),
            _above_a_trace(lines),
            _cut_off_trace(lines),
            _last_complaint(lines) if said_to_crash else (),
        )
        yield from (hit for hit in printed if hit.index not in harmless)
    if said_to_crash:
        return
    if report.unread:
        yield from (hit for hit in _unread_errors(lines) if not why_not_evidence(hit, intent))
    if not intent.wishes:
        for hit in _failure_in_title(lines):
            if hit.rule is not TOLD:
                yield hit
            elif not why_not_evidence(hit, intent):
                yield from (last for last in _last_complaint(lines) if last.index not in harmless)
                yield hit


def _introduced_errors(lines: Sequence[Line]) -> Iterator[Match]:
    """What follows words such as "I get this error:", if it reads like a complaint."""
    spoken = ((i, line) for i, line in enumerate(lines) if line.kind in (Kind.PROSE, Kind.TEMPLATE))
    found = ((i, compiled(_INTRODUCES).search(line.folded)) for i, line in spoken)
    introductions = [(index, words.end()) for index, words in found if words]
    for index, end in introductions[:_MAX_INTRODUCTIONS]:
        line = lines[index]
        if line.kind is Kind.PROSE and matches(_GOES_WRONG, line.folded[end:]):
            yield Match(ERROR, index, line, (end, len(line.folded)))
        elif line.source != TITLE and end == len(line.folded):
            pasted = takewhile(_is_pasted, lines[index + 1 : index + 1 + _LINES_BELOW])
            for below, line in enumerate(pasted, index + 1):
                if _complains(line):
                    yield Match(ERROR, below, line, (0, len(line.folded)))
                    break


def _last_complaint(lines: Sequence[Line]) -> Iterator[Match]:
    """For a program that is said to have failed: its output's last line, if that complains."""
    logged = [(index, line) for index, line in enumerate(lines) if line.kind is Kind.LOG]
    for index, line in logged[-1:]:
        if not line.image and _complains(line):
            yield Match(ERROR, index, line, (0, len(line.folded)))


def _above_a_trace(lines: Sequence[Line]) -> Iterator[Match]:
    """Except in Python, a trace follows its message, whatever form that has."""
    for index, (line, below) in enumerate(pairwise(lines)):
        if below.marks & _FOLLOW_THEIR_MESSAGE:
            if line.block == below.block and _complains(line):
                yield Match(ERROR, index, line, (0, len(line.folded)))
            return


def _cut_off_trace(lines: Sequence[Line]) -> Iterator[Match]:
    """The last frame of a traceback that has lost its exception."""
    frame = CUT_OFF.match[0]
    if any(line.folded.startswith("Traceback (most recent call last)") for line in lines):
        for index, line in reversed(list(enumerate(lines))):
            if Mark.PYTHON_FRAME in line.marks and (hit := locate(CUT_OFF, frame, index, line)):
                yield hit
                return


def _failure_in_title(lines: Sequence[Line]) -> Iterator[Match]:
    for index, line in enumerate(takewhile(lambda line: line.source == TITLE, lines)):
        printed = locate(ERROR, _TITLE_FAILURE, index, line)
        yield from filter(None, [printed, locate(TOLD, TOLD.match[0], index, line)])


def _is_pasted(line: Line) -> bool:
    if line.kind is Kind.PROSE and _OWN_WORDS.search(line.folded):
        return False
    return line.kind is not Kind.TEMPLATE and Mark.VOICE not in line.marks


def _is_caption(line: Line) -> bool:
    """Someone who explains at length is not leaving it to the picture."""
    return line.kind is Kind.PROSE and len(line.folded) <= _CAPTION_CHARS


def _complains(line: Line) -> bool:
    if line.kind is Kind.CODE or is_warning(line) or line.marks & (FRAMES | {Mark.INFO}):
        return False
    if _FILE_NAME.fullmatch(line.folded) or _SAYS_NOTHING.search(line.folded):
        return False
    return matches(_GOES_WRONG, line.folded)


def _unread_errors(lines: Sequence[Line]) -> Iterator[Match]:
    """Words that say it failed, for when the error is in a picture or a file that we lack."""
    prose = ((index, line) for index, line in enumerate(lines) if _is_caption(line))
    return filter(None, (locate(UNREAD, UNREAD.match[0], index, line) for index, line in prose))
