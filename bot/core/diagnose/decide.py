"""Tell a crash that the reporter hit from one that they only mention."""

import re
from collections.abc import Iterator
from itertools import islice

from bot.core.diagnose.generic import ERROR, NAME_ONLY, UNREAD
from bot.core.diagnose.matching import Match
from bot.core.diagnose.purpose import Intent
from bot.core.diagnose.sentence import Phrase, Told
from bot.core.read.marks import FAILURES, FRAMES, Mark
from bot.core.read.report import BODY, TITLE, Kind
from bot.text.patterns import compiled

_MAX_REPEATS = 3
_EXPECTATION = re.compile(r"expect|期[望待]|预期", re.IGNORECASE)
_QUOTED_ERROR = re.compile(r"(?:error ?|错误):\W*\w|^error (?:in|while|during) [^:]+: \w", re.I)
_OWN_WORDS_FOLLOW = re.compile(
    r"\b(?-i:error): (?-i:I)\b|\bfatal error (?:and|when|in|on) [^:]*$", re.I
)
_COMMENT = re.compile(r"(?:^| )(?:#|//) ")


def why_not_evidence(hit: Match, intent: Intent) -> str | None:
    """Why the hit's line is not evidence of a crash, if it is not."""
    line, start = hit.line, hit.span[0]
    if (hit.rule is ERROR or hit.rule is UNREAD) and intent.carried_on:
        return "the reporter asks about a message, and does not say that it stopped anything"
    if line.kind is Kind.CODE:
        commented = _COMMENT.search(line.folded, 0, start + 1) and line.marks & FAILURES
        quotes_output = commented and intent.says_it_failed and not intent.wishes
        return None if quotes_output else "the line is source code"
    if line.kind is Kind.TEMPLATE:
        titled = line.folded == line.label and hit.rule.role == "cause" and not hit.generic
        return None if titled else "the line is the template's text"
    if line.kind is Kind.LOG and not _is_fenced_prose(hit):
        return _doubt_in_log(hit, intent)
    if hit.rule is ERROR and not _QUOTED_ERROR.search(line.folded):
        return "the line is prose"
    if hit.generic and _OWN_WORDS_FOLLOW.search(line.folded):
        return "the reporter's own words follow, not a message"
    doubts = (_doubt_in_prose(hit, phrase, intent) for phrase in _phrases(hit))
    first = next(doubts)
    return first if first and all(doubts) else None


def _is_fenced_prose(hit: Match) -> bool:
    """Some forms put every answer in a code block."""
    line = hit.line
    if hit.rule.role != "words" or line.marks or line.source != BODY:
        return False
    phrase = Phrase.at(line.folded, hit.span)
    return not phrase.is_a_name or phrase.told(in_title=False) is Told.EVENT


def _phrases(hit: Match) -> Iterator[Phrase]:
    """A line may name a crash as a topic and then tell of it."""
    key = hit.line.folded
    yield Phrase.at(key, hit.span)
    for pattern in hit.rule.match if hit.rule.role == "words" else ():
        for found in islice(compiled(pattern).finditer(key, hit.span[1]), _MAX_REPEATS):
            yield Phrase.at(key, found.span())


def _doubt_in_log(hit: Match, intent: Intent) -> str | None:
    marks = hit.line.marks
    if hit.rule.role == "words":
        return "the rule is for prose, and the line is from a log"
    if marks & (FRAMES - {Mark.RUST_FRAME}) and not marks & (FAILURES | {Mark.ERROR}):
        return "the line is a stack frame" if hit.rule.role != "cause" else None
    if hit.rule is NAME_ONLY:
        return "the line only names an exception"
    if hit.generic and intent.title_wishes and not intent.got_an_error:
        return "the title asks for a change, and no rule knows the line"
    if hit.rule is ERROR and (intent.wishes or not intent.says_it_failed):
        return "the reporter does not say that anything failed"
    if hit.rule is ERROR and hit.line.image and ":" not in hit.line.folded:
        return "the words may be a label in a chart"
    in_a_sentence = len(hit.line.folded) > 4 * (hit.span[1] - hit.span[0])
    if in_a_sentence and not marks & (FAILURES | {Mark.ERROR}) and intent.wishes:
        return "the issue asks for a change, and the line is no error message"
    return None


def _doubt_in_prose(hit: Match, phrase: Phrase, intent: Intent) -> str | None:
    line = hit.line
    verbatim, in_title = bool(line.marks & FAILURES), line.source == TITLE
    in_words = hit.rule.role == "words"
    has_message = verbatim and ":" in line.folded[hit.span[0] :]
    if phrase.is_negated and not verbatim:
        return "the reporter says that it does not happen"
    if phrase.is_documented or (phrase.is_imagined and not has_message):
        return "the reporter speaks of what might happen"
    if in_words and _EXPECTATION.search(line.label) and not verbatim:
        return "the line says what should happen"
    if in_words and phrase.is_asked_about and not phrase.was_hit:
        return "the reporter only asks about it"
    of_any_crash = hit.rule.role in ("words", "symptom") or phrase.is_a_class
    is_a_name = of_any_crash and phrase.is_a_name and not has_message
    told = phrase.told(in_title=in_title) if is_a_name else None
    if told is Told.MENTION or (phrase.is_a_topic and not (verbatim or phrase.was_hit)):
        return "the crash is the topic, not an event"
    printed = verbatim or hit.rule.role == "symptom"
    if told is Told.IMPLIED and not (in_title or printed or intent.sounds_like_a_report(line)):
        return "nothing says that the crash happened to the reporter"
    if hit.rule is NAME_ONLY:
        got_it = in_title or (phrase.was_hit and intent.sounds_like_a_report(line))
        return None if got_it and not intent.wishes else "the line only names an exception"
    if intent.wishes and not _outweighs_a_wish(hit, phrase, told, intent):
        return "the issue asks for a change and only mentions a crash"
    return None


def _outweighs_a_wish(hit: Match, phrase: Phrase, told: Told | None, intent: Intent) -> bool:
    """`told` is None for a message, as opposed to a crash's name."""
    in_title = hit.line.source == TITLE
    if hit.rule.role == "words" or hit.rule is UNREAD:
        return not intent.title_wishes and (phrase.was_hit or (in_title and told is Told.EVENT))
    if phrase.was_hit:
        return True
    if hit.generic and intent.title_wishes:
        return intent.got_an_error
    if in_title:
        return not intent.title_wishes
    return bool(hit.line.marks & FAILURES) or (intent.got_an_error and told is None)
