"""Whether a match is evidence of a crash: its grade, against the issue's purpose."""

import re
from collections.abc import Iterator
from enum import IntEnum
from itertools import islice

from bot.core.diagnose.cues import heard
from bot.core.diagnose.match import Code, Match, Reason
from bot.core.diagnose.purpose import Aim, Purpose
from bot.core.diagnose.sentence import Phrase
from bot.core.read.marks import FAILURES, FRAMES, Mark
from bot.core.read.report import BODY, TITLE, Kind, Report, is_verbose
from bot.rules.generic import CUT_OFF, ERROR, NAME_ONLY, TOLD, UNREAD
from bot.text.patterns import compiled, lazy_regex


class Grade(IntEnum):
    WORDS = 1
    ERROR_LINE = 2
    MESSAGE = 3
    """A program's own, with its trace or without."""


# The least grade that shows a crash. docs/architecture.md has the whole table.
_LEAST_GRADE = {Aim.REPORT: Grade.WORDS, Aim.WISH: Grade.MESSAGE}
_OTHERWISE = {
    Aim.WISH: (Code.REQUEST, "the issue asks for something, and shows no program's message"),
    Aim.REQUEST: (Code.REQUEST, "the issue is a request"),
    Aim.OWN_CI: (Code.OWN_CI, "the issue is about a test in the project's own CI"),
}

_MAX_REPEATS = 3
_LAST_LINES = 3
_QUOTED_ERROR = lazy_regex(r"(?:error ?|错误):\W*\w|^error (?:in|while|during) [^:]+: \w", re.I)
_OWN_WORDS_FOLLOW = lazy_regex(
    r"\b(?-i:error): (?-i:I)\b|\bfatal error (?:and|when|in|on) [^:]*$", re.I
)
_COMMENT = lazy_regex(r"(?:^| )(?:#|//) ")
_IN_AN_ADDRESS = lazy_regex(r"https?://[^\s'\"]*$")


def why_not_evidence(match: Match, report: Report, purpose: Purpose) -> Reason | None:
    if what := _what_else_it_is(match, purpose):
        return Reason(Code.NO_CRASH, f"the line {what}")
    if reason := why_not_for_purpose(match, purpose):
        return reason
    grade = grade_of(match)
    if grade is Grade.ERROR_LINE and not (purpose.says_it_failed or _ends_a_log(match, report)):
        return Reason(Code.NO_CRASH, "the program went on, and nobody says that it failed")
    return None if _is_printed(match) else _why_not_told(match, grade, purpose)


def why_not_for_purpose(match: Match, purpose: Purpose) -> Reason | None:
    reading = purpose.reading
    if reading.aim in _LEAST_GRADE and grade_of(match) >= _LEAST_GRADE[reading.aim]:
        return None
    return Reason(*_OTHERWISE[reading.aim], reading.words)


def grade_of(match: Match) -> Grade:
    line, rule = match.line, match.rule
    if rule.role == "words" or match.is_of(NAME_ONLY, UNREAD, TOLD):
        return Grade.WORDS
    if match.is_of(ERROR):
        return Grade.ERROR_LINE
    if _is_printed(match) or match.is_of(CUT_OFF):
        return Grade.MESSAGE
    whole_line = match.span == (0, len(line.folded)) and line.source != TITLE
    with_its_type = line.marks & FAILURES and ":" in line.folded
    quoted = line.folded.endswith(("'", '"'), 0, match.span[0])
    named = Phrase.at(line.folded, match.span).is_a_name
    return Grade.MESSAGE if whole_line or with_its_type or (quoted and not named) else Grade.WORDS


def _is_printed(match: Match) -> bool:
    return match.line.kind is not Kind.PROSE and match.rule.role != "words"


def _what_else_it_is(match: Match, purpose: Purpose) -> str | None:
    line, role, start = match.line, match.rule.role, match.span[0]
    if "://" in line.folded and _IN_AN_ADDRESS.search(line.folded, max(0, start - 200), start):
        return "holds it in an address"
    if line.kind is Kind.CODE:
        shows_output = line.marks & FAILURES and _COMMENT.search(line.folded, 0, start + 1)
        return None if shows_output and purpose.says_it_failed else "is source code"
    if line.kind is Kind.TEMPLATE:
        is_heading = line.folded == line.label and role == "cause" and not match.generic
        return None if is_heading else "is the template's text"
    if line.kind is Kind.PROSE:
        if match.is_of(ERROR) and not _QUOTED_ERROR.search(line.folded):
            return "is prose"
        return "is prose" if match.generic and _OWN_WORDS_FOLLOW.search(line.folded) else None
    if role == "words":
        # Some forms put every answer in a code block.
        return "is from a log" if line.marks or line.source != BODY else None
    if line.marks & (FRAMES - {Mark.RUST_FRAME}) and not line.marks & (FAILURES | {Mark.ERROR}):
        return "is a stack frame" if role != "cause" or match.generic else None
    if match.is_of(NAME_ONLY):
        return "only names an exception"
    if match.is_of(ERROR) and is_verbose(line):
        return "is debugging output"
    is_a_label = match.is_of(ERROR) and line.image and ":" not in line.folded
    return "may be a label in a chart" if is_a_label else None


def _ends_a_log(match: Match, report: Report) -> bool:
    below = report.lines[match.index + 1 : match.index + 1 + _LAST_LINES]
    goes_on = [x for x in below if x.block == match.line.block and x.kind is Kind.LOG]
    return len(goes_on) < _LAST_LINES or any(line.marks & FRAMES for line in goes_on)


def _why_not_told(match: Match, grade: Grade, purpose: Purpose) -> Reason | None:
    """A line may name a crash as a topic and then tell of it."""
    reasons = (_why_not_plain(match, phrase, grade, purpose) for phrase in _phrases(match))
    first = next(reasons)
    return first if first and all(reasons) else None


def _phrases(match: Match) -> Iterator[Phrase]:
    text = match.line.folded
    yield Phrase.at(text, match.span)
    for pattern in match.rule.match if match.rule.role == "words" else ():
        for found in islice(compiled(pattern).finditer(text, match.span[1]), _MAX_REPEATS):
            yield Phrase.at(text, found.span())


def _why_not_plain(match: Match, phrase: Phrase, grade: Grade, purpose: Purpose) -> Reason | None:
    line = match.line
    if words := phrase.prescription or (grade is Grade.WORDS and phrase.hedge):
        return Reason(Code.ONLY_WORDS, "the crash is denied, supposed or only a topic", words)
    if grade is not Grade.WORDS:
        return None
    if heard("expectation-field", line.label):
        return Reason(Code.ONLY_WORDS, "the line says what should happen", line.label)
    of_any_crash = match.rule.role in ("words", "symptom") or match.is_of(NAME_ONLY)
    if not (phrase.is_a_name and (of_any_crash or phrase.words.endswith(("Error", "Exception")))):
        return None
    in_title = line.source == TITLE
    in_a_report = in_title or _sounds_like_a_report(match, purpose)
    if phrase.tells_of_an_event(in_title=in_title, in_a_report=in_a_report):
        return None
    return Reason(Code.ONLY_WORDS, "nothing says that the crash happened", phrase.words)


def _sounds_like_a_report(match: Match, purpose: Purpose) -> bool:
    """The line is in the first person, or under a title or a field that is about a failure."""
    if Mark.VOICE in match.line.marks or not purpose.title:
        return True
    context = f"{purpose.title}\n{match.line.label}"
    return bool(heard("something-failed", context) or heard("report-field", context))
