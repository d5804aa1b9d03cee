"""Whether a sentence plainly reports the crash that it names.

A word such as "crash" has endless innocent uses, so it counts only in a form that reports one.
"""

import re
from typing import NamedTuple

from bot.core.diagnose.cues import heard
from bot.text.folding import HAN
from bot.text.patterns import lazy_regex

_CONTEXT_CHARS = 100
_HEADLINE_WORDS, _NAME_WORDS, _HAN_IN_A_WORD = 7, 2, 2
_CLAUSE_END = lazy_regex(r"[.;!?] |[。;!?]|\b(?:but|however)\b|但")
_REST_OF_WORD = lazy_regex(r"[a-z]*(?:'s\b|['\"])?", re.IGNORECASE)
_LATIN_WORD = lazy_regex(r"[a-z]\S*", re.IGNORECASE)
_ONE_NAME = lazy_regex(r"out[ -]of[ -]", re.IGNORECASE)
_INFLECTED = ("ed", "es", "ing", "ts", "ms", "cs")


class Phrase(NamedTuple):
    """What a rule matched, within its clause."""

    before: str
    words: str
    after: str

    @classmethod
    def at(cls, text: str, span: tuple[int, int]) -> "Phrase":
        start, end = span
        # A pattern may take in the character after a word, or stop inside one.
        end = start + len(text[start:end].rstrip(" ,"))
        rest = _REST_OF_WORD.match(text, end, end + _CONTEXT_CHARS)
        end = rest.end() if rest else end
        return cls(
            _CLAUSE_END.split(text[max(0, start - _CONTEXT_CHARS) : start])[-1],
            text[start:end].rstrip("'\""),
            _CLAUSE_END.split(text[end : end + _CONTEXT_CHARS])[0],
        )

    @property
    def is_a_name(self) -> bool:
        """As opposed to a message, which is evidence in itself."""
        has_a_number = any(map(str.isdigit, self.words))
        return not has_a_number and length_in_words(_ONE_NAME.sub("", self.words)) <= _NAME_WORDS

    @property
    def prescription(self) -> str | None:
        return heard("prescribed-before", self.before)

    @property
    def hedge(self) -> str | None:
        """The words by which it is denied, supposed or only talked about."""
        return heard("hedged-before", self.before) or heard("topic-after", self.after)

    def tells_of_an_event(self, *, in_title: bool, in_a_report: bool) -> bool:
        """`in_a_report`: other signs show a report, so a bare headline or outcome is enough."""
        is_verb = self.words.lower().endswith(_INFLECTED) and not (
            heard("noun-before", self.before or " ")
        )
        names_a_thing = self.after and not (is_verb or heard("no-noun-after", self.after))
        if heard("granted-before", self.before) or (names_a_thing and self.words.isascii()):
            return False
        if heard("happened-before", self.before) or heard("happened-after", self.after):
            return True
        if is_verb:
            # Markets and cars have crashed too.
            is_past = self.words.endswith("ed")
            return in_a_report or not is_past or bool(heard("software-before", self.before))
        headline = (
            in_title or length_in_words(self.before + self.words + self.after) <= _HEADLINE_WORDS
        )
        outcome = heard("outcome-before", self.before) or heard("outcome-after", self.after)
        return in_a_report and bool(headline or outcome or not self.after)


def length_in_words(text: str) -> float:
    return len(_LATIN_WORD.findall(text)) + len(HAN.findall(text)) / _HAN_IN_A_WORD
