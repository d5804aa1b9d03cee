"""Signs that the reporter has looked into the crash. The more there are, the less a guess adds."""

from bot.core.diagnose.cues import heard
from bot.core.diagnose.match import Match
from bot.core.diagnose.purpose import Purpose, affirmed
from bot.core.diagnose.sentence import length_in_words
from bot.core.read.marks import FAILURES, Mark
from bot.core.read.report import BODY, TITLE, Kind, Line, Report
from bot.text.patterns import lazy_regex

_CUES = ("reasoned", "worked-round", "compared", "cited-source", "reduced")
_PRINTED = FAILURES | {Mark.ERROR, Mark.INFO, Mark.WARNING}
_WORDS_IN_A_TOPIC = 5
_BLOCKS_IN_A_DEMONSTRATION = 2
_TELLING_WORD = lazy_regex(r"[a-z][a-z0-9_]{5,}")


def signs_of_homework(match: Match, report: Report, purpose: Purpose) -> list[str]:
    """The reporter's words for each kind of sign, from the opening post."""
    spoken = (line for line in report.prose if line.source in (TITLE, BODY))
    text = "\n".join(line.folded for line in spoken if _is_own(line, match))
    title = report.title
    signs = [
        *(affirmed(cue, text) for cue in _CUES),
        heard("workaround-field", purpose.headings),
        next(iter(purpose.attempts[1:]), None),
        heard("title-blames", title) or (title if _only_illustrates(match, report) else None),
    ]
    return list(filter(None, signs))


def _is_own(line: Line, match: Match) -> bool:
    """Programs say "due to" too."""
    return Mark.VOICE in line.marks or (line is not match.line and line.marks.isdisjoint(_PRINTED))


def _only_illustrates(match: Match, report: Report) -> bool:
    """The title tells of something else, and the error is one of several things shown."""
    title = report.title.lower()
    if length_in_words(title) <= _WORDS_IN_A_TOPIC or heard("something-failed", title):
        return False
    message = match.line.folded[match.span[0] : match.span[1] + 80].lower()
    if any(word in title for word in _TELLING_WORD.findall(message)):
        return False
    pasted = (line for line in report.lines if line.kind in (Kind.LOG, Kind.CODE))
    return len({line.block for line in pasted if line.source == BODY}) >= _BLOCKS_IN_A_DEMONSTRATION
