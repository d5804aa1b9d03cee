"""Keep other people's words, and the bot's own, out of the author's follow-ups."""

from collections.abc import Iterable

from bot.core.read.clean import MAX_LINE_CHARS
from bot.core.read.markdown import RawLine, scan
from bot.core.read.marks import FAILURES, FRAMES, marks_of
from bot.model import MARKER
from bot.text.patterns import lazy_regex

_NOT_A_LETTER = lazy_regex(r"[\W\d_]+")
_SIGNED_BY_BOT = lazy_regex(r"\bcrashbot\b")
# Shorter lines, such as "Thanks" or "Python 3.11", are alike by chance.
_MIN_COPIED_BYTES = 30


def _gist(line: RawLine) -> str:
    return _NOT_A_LETTER.sub("", line.text).casefold()


class OthersWords:
    def __init__(self, comments: Iterable[str]) -> None:
        self._all: set[str] = set()
        self._prose: set[str] = set()
        for line in (line for comment in comments for line in scan(comment)):
            self._all.add(_gist(line))
            # The log line that the bot quotes in a fence is the author's own.
            if not line.fence and len(_gist(line).encode()) >= _MIN_COPIED_BYTES:
                self._prose.add(_gist(line))

    def remove_from(self, comment: str) -> list[RawLine]:
        lines = list(scan(comment))
        keep_quotes = MARKER not in comment and self._quotes_own_log(lines)
        return [
            line
            for line in lines
            if (keep_quotes if line.quoted else _gist(line) not in self._prose)
        ]

    def _quotes_own_log(self, lines: list[RawLine]) -> bool:
        """Some people paste their log as a quote. Any other quote is someone else speaking."""
        quoted = [line for line in lines if line.quoted and _gist(line)]
        if any(_gist(line) in self._all or _SIGNED_BY_BOT.search(line.text) for line in quoted):
            return False
        texts = (line.text.strip()[:MAX_LINE_CHARS].encode(errors="replace") for line in quoted)
        return any(marks_of(text.decode()) & (FAILURES | FRAMES) for text in texts)
