"""A tracker's crashes, kept current through a replay as events keep the server's."""

import heapq
import sys
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime

from bot.github.thread import Thread
from bot.knowledge.history.claims import said_fixed_by
from bot.knowledge.history.index import MemoryIndex
from bot.knowledge.history.lookup import earlier_issues, same_crashes
from bot.knowledge.history.record import PastCrash, record
from bot.knowledge.history.terms import Terms
from bot.knowledge.releases import GitReleases
from bot.model import EarlierIssue
from bot.tools.backtest.history.past import PastIssue

_BEFORE_ANYTHING = datetime.fromtimestamp(0, UTC)


def team_of(thread: Thread) -> set[str]:
    """A history does not say who had triage rights, so those marked as the team stand in."""
    return {post.author for post in thread.comments if post.by_team}


class Tracker:
    """It knows every thread to its end, unless it is moved to a time."""

    def __init__(self, releases: GitReleases | None) -> None:
        self.issues: dict[int, PastIssue] = {}
        self._releases, self._index = releases, MemoryIndex()
        self.now: datetime | None = None
        self._changes: list[tuple[float, int]] = []

    def move_to(self, moment: datetime | None) -> None:
        """For an undated issue, time stays where it is."""
        self._set_time(moment or self.now or _BEFORE_ANYTHING)

    def today(self) -> dict[int | str, PastCrash]:
        self._set_time(None)
        return dict(self._index.crashes(self.issues).items())

    def add(self, past: PastIssue, terms: Terms, version: str | None) -> list[EarlierIssue]:
        """Gives the earlier issues with the same crash. One with no number cannot be linked to."""
        number = past.id if isinstance(past.id, int) else sys.maxsize
        crash = self._record(number, past, terms)
        earlier = earlier_issues(
            crash,
            same_crashes(crash, self._index),
            address=lambda issue, comment: self.issues[issue].address_of(comment),
            releases=self._releases,
            version=version,
        )
        if number == past.id:
            self.issues[number] = past
            self._index.put(crash)
            for time in self._times_of_changes(number, past) if self.now else ():
                heapq.heappush(self._changes, (time, number))
        return earlier

    def _set_time(self, now: datetime | None) -> None:
        self.now = now
        if self._releases:
            self._releases.now = now
        changed = set()
        while self._changes and (now is None or self._changes[0][0] < now.timestamp()):
            changed.add(heapq.heappop(self._changes)[1])
        for number, crash in self._index.crashes(changed).items():
            self._index.put(self._record(number, self.issues[number], crash.terms))

    def _times_of_changes(self, number: int, past: PastIssue) -> Iterator[float]:
        for time in (past.closed_at, *(comment.created_at for comment in past.comments)):
            yield time.timestamp() if time else float("inf")
        if self._releases:
            claimed = said_fixed_by(past.thread(), past.html_url)
            yield from self._releases.changes_to(number, claimed)

    def _record(self, number: int, past: PastIssue, terms: Terms) -> PastCrash:
        known = past.as_of(self.now) if self.now else past
        thread = known.thread()
        closer = None
        if self._releases:
            closer = self._releases.fix_of(number, said_fixed_by(thread, past.html_url))
        if closer and not (past.state or past.closed_at):
            # The file does not say, so the commit does.
            thread = replace(thread, closed=True, resolved=True)
        return record(
            number,
            terms,
            thread,
            closed_at=known.closed_at,
            closer=closer,
            teachers=team_of(thread),
            address=past.html_url,
        )
