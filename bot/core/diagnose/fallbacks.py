"""Find a failure that has no known form, because the reporter points at it."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, pairwise, takewhile

from bot.core.diagnose.cues import cue_span, heard
from bot.core.diagnose.decide import why_not_evidence, why_not_for_purpose
from bot.core.diagnose.match import Match, locate
from bot.core.diagnose.purpose import Purpose
from bot.core.diagnose.structure import is_warning
from bot.core.read.marks import FRAMES, Mark
from bot.core.read.report import TITLE, Kind, Line, Report
from bot.core.read.traces import python
from bot.rules.config import Config
from bot.rules.config.roles import generic_rule
from bot.rules.generic import CUT_OFF, ERROR, TOLD, UNREAD
from bot.rules.schema import Rule
from bot.text.patterns import lazy_regex

_FILE_NAME = lazy_regex(r"[\w .-]{1,60}\.(?:txt|log|zip|gz)")
_OWN_WORDS = lazy_regex(r"^\d\.\D|:$|[了就都也还是]")
_SAYS_NOTHING = lazy_regex(r"^\W*(?:\w+ ){0,2}\w{1,6}:$|\bno errors?\b|\bLOG: ", re.IGNORECASE)
_FOLLOW_THEIR_MESSAGE = FRAMES - {Mark.PYTHON_FRAME, Mark.RUST_FRAME}
_LINES_BELOW = 12
_MAX_INTRODUCTIONS = 20
_CAPTION_CHARS = 160


def pointed_at(
    matches: Sequence[Match], report: Report, purpose: Purpose, config: Config
) -> list[Match]:
    """With no line that looks like a failure, go by what the reporter says failed."""
    standing = [match.rule for match in matches if not match.rejection]
    if any(rule.role != "words" or rule.confidence != "low" for rule in standing):
        return []
    harmless = {match.index for match in matches if match.rule.role in ("harmless", "warning")}
    for match in _candidates(report, purpose, said_to_crash=bool(standing)):
        rule = generic_rule(match.rule, config)
        if rule and match.index not in harmless and not why_not_for_purpose(match, purpose):
            match.rule = rule
            return [match]
    return []


def _candidates(report: Report, purpose: Purpose, *, said_to_crash: bool) -> Iterator[Match]:
    """The best evidence first."""
    lines = report.lines

    def told(rule: Rule, cue: str, where: Callable[[Line], bool]) -> Iterator[Match]:
        found = _cued(rule, cue, lines, where)
        return (match for match in found if not why_not_evidence(match, report, purpose))

    yield from chain(_introduced_errors(lines), _above_a_trace(lines), _cut_off_trace(lines))
    if said_to_crash:
        yield from _last_complaint(lines)
        return
    if report.unread:
        yield from told(UNREAD, "failure-beside-a-file", _is_caption)
    yield from _cued(ERROR, "printed-title", lines, _is_title)
    for match in told(TOLD, "failure-in-title", _is_title):
        yield from (*_last_complaint(lines), match)


def _cued(
    rule: Rule, cue: str, lines: Sequence[Line], where: Callable[[Line], bool]
) -> Iterator[Match]:
    chosen = [(index, line) for index, line in enumerate(lines) if where(line)]
    if heard(cue, "\n".join([line.folded for _, line in chosen])):  # one call clears most issues
        for index, line in chosen:
            if span := cue_span(cue, line.folded):
                yield Match(rule, index, line, span)


def _introduced_errors(lines: Sequence[Line]) -> Iterator[Match]:
    """What follows words such as "I get this error:", if it reads like a complaint."""
    introductions = _cued(ERROR, "introduces-an-error", lines, _is_spoken)
    for introduction in islice(introductions, _MAX_INTRODUCTIONS):
        index, line, end = introduction.index, introduction.line, introduction.span[1]
        if line.kind is Kind.PROSE and heard("complaint", line.folded[end:]):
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
    if any(re.match(python.HEADER, line.folded) for line in lines):
        for index, line in reversed(list(enumerate(lines))):
            if Mark.PYTHON_FRAME in line.marks and (
                hit := locate(CUT_OFF, python.FRAME, index, line)
            ):
                yield hit
                return


def _is_title(line: Line) -> bool:
    return line.source == TITLE


def _is_spoken(line: Line) -> bool:
    return line.kind in (Kind.PROSE, Kind.TEMPLATE)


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
    return bool(heard("complaint", line.folded))
