"""Cutting a big log down to the lines that diagnosis needs."""

from collections.abc import Iterable, Iterator
from itertools import islice

from bot.core.read.traces import continues_a_trace
from bot.files import limits
from bot.files.logfile import LogFile, Position, Row, open_text
from bot.files.search import is_environment, telling_places
from bot.model import Attachment
from bot.rules.config import Config

_HEAD = 80
_TAIL = 200
_CONTEXT = 4
"""Plain rows kept past a telling row or a stack frame. Enough to bridge chained tracebacks."""
_LONGEST_TRACE = 150


def read_log(name: str, data: bytes, config: Config) -> Attachment:
    """A small log whole, or a big one's head, tail and telling lines with their context."""
    stream = open_text(data)
    start = stream.read(limits.EXCERPT_CHARACTERS + 1)
    if len(start) <= limits.EXCERPT_CHARACTERS and start.count("\n") <= limits.EXCERPT_LINES:
        return Attachment(name=name, text=start.removeprefix("\ufeff"))
    stream.seek(0)
    rows = _choose(LogFile(stream), config)
    return Attachment(
        name=name,
        text="\n".join(row.text for row in rows).removeprefix("\ufeff"),
        line_numbers=tuple(row.number for row in rows),
    )


def _choose(log: LogFile, config: Config) -> list[Row]:
    excerpt = _Excerpt()
    excerpt.keep(islice(log.walk(Position(0, 0), 1), _HEAD), share=0.1)
    excerpt.keep(islice(log.walk(log.last_place(), -1), _TAIL), share=0.2)
    places = telling_places(log, config)
    # Each signal's best line is safe before any context takes up room.
    best = {signal: place for place, signal in reversed(places)}
    excerpt.keep((next(log.walk(place, 1)) for place in reversed(best.values())), share=0.4)
    for place, signal in places:
        if excerpt.full:
            break
        if is_environment(signal):
            excerpt.keep(islice(log.walk(place, 1), 1))
        else:
            excerpt.keep(_through_trace(log.walk(place, -1)), share=0.1)
            excerpt.keep(_through_trace(log.walk(place, 1)), share=0.1)
    return sorted(excerpt.rows.values())


def _through_trace(rows: Iterator[Row]) -> Iterator[Row]:
    plain = 0
    for row in islice(rows, _LONGEST_TRACE):
        plain = 0 if continues_a_trace(row.text) else plain + 1
        if plain > _CONTEXT + 1:
            return
        yield row


class _Excerpt:
    def __init__(self) -> None:
        self.rows: dict[Position, Row] = {}
        self.full = False
        self._characters = 0

    def keep(self, rows: Iterable[Row], *, share: float = 1.0) -> None:
        """Add `rows` until they have used `share` of the characters that an excerpt may have."""
        stop = self._characters + share * limits.EXCERPT_CHARACTERS
        for row in rows:
            if row.place in self.rows:
                continue
            size = self._characters + len(row.text) + 1
            if size > limits.EXCERPT_CHARACTERS or len(self.rows) == limits.EXCERPT_LINES:
                self.full = True
            if self.full or size > stop:
                return
            self.rows[row.place] = row
            self._characters = size
