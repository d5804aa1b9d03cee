"""What an issue is for, and who wrote it. Both are read once, from the opening post."""

from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from bot.core.diagnose.cues import cue_span, heard
from bot.core.project import Project
from bot.core.read.forms import stated_purpose, stated_type
from bot.core.read.marks import Mark
from bot.core.read.report import BODY, TITLE, Kind, Report
from bot.text.patterns import lazy_regex

_SENTENCE_END = lazy_regex(r"[.;!?] |[。;!?\n]")
_LONGEST_SENTENCE = 200


class Aim(Enum):
    REPORT = auto()
    """Or anything else that asks for no change."""
    WISH = auto()
    """It may ask for a change, or only asks about a message."""
    REQUEST = auto()
    OWN_CI = auto()


class Reading(NamedTuple):
    aim: Aim
    words: str = ""
    """Those that decided."""


class Purpose:
    """Each part is worked out when it is first needed: most issues hold no evidence to weigh."""

    def __init__(self, report: Report, project: Project) -> None:
        self._report, self._project = report, project
        self.title = report.title
        self._opening = [line for line in report.lines if line.source in (TITLE, BODY)]

    @cached_property
    def prose(self) -> str:
        """Some forms put the reporter's words in a code block."""
        spoken = (x for x in self._opening if x.kind is Kind.PROSE or Mark.VOICE in x.marks)
        return "\n".join(line.folded for line in spoken if line.kind is not Kind.TEMPLATE)

    @cached_property
    def headings(self) -> str:
        """Those with something under them: a field left empty says nothing."""
        filled = (line.label for line in self._opening if line.kind is not Kind.TEMPLATE)
        return "\n".join(dict.fromkeys(filled))

    @cached_property
    def reading(self) -> Reading:
        title = self.title
        if words := heard("own-ci", title):
            return Reading(Aim.OWN_CI, words)
        form = stated_purpose(self._report, self._project)
        typed = stated_type(self._report, self._project) if form == "request" else None
        if words := heard("tagged-request", title) or typed:
            return Reading(Aim.REQUEST, words)
        if form == "bug" or heard("failed", title):
            return Reading(Aim.REPORT)
        if form == "request":
            return Reading(Aim.REQUEST)
        if words := heard("request", title) or heard("request-form", self.headings):
            return Reading(Aim.WISH if heard("got-an-error", self.prose) else Aim.REQUEST, words)
        if words := heard("wish", title) or heard("carried-on", self.prose):
            return Reading(Aim.WISH, words)
        return Reading(Aim.REPORT)

    @cached_property
    def says_it_failed(self) -> bool:
        return bool(heard("something-failed", self.prose))

    @cached_property
    def attempts(self) -> list[str]:
        """The sentences that tell what the reporter has tried."""
        return [one for one in _SENTENCE_END.split(self.prose) if heard("tried", one)]

    @property
    def may_have_failed(self) -> bool:
        """An issue that is nothing but a log has no words to say so."""
        return self.says_it_failed or not (self.title or Mark.VOICE in self._report.marks)

    def stated(self, cue: str) -> str | None:
        return affirmed(cue, f"{self.prose}\n{self.headings}")


def affirmed(cue: str, text: str) -> str | None:
    """The cue's words, if the text says them without a doubt or a denial."""
    if not (span := cue_span(cue, text)):
        return None
    start, end = span
    before = _SENTENCE_END.split(text[max(0, start - _LONGEST_SENTENCE) : start])[-1]
    closing = _SENTENCE_END.search(f"{text[end - 1 : end + _LONGEST_SENTENCE]} ")
    asked = closing and closing[0].startswith("?")
    return None if asked or heard("unsure", before) else text[start:end]
