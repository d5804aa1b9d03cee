"""What is kept of a past crash."""

import hashlib
import re
from collections.abc import Container
from datetime import datetime
from typing import Literal

from pydantic import BaseModel, ConfigDict

from bot.github.thread import Post, Thread
from bot.knowledge.history.answers import Answer, confirmed_answer
from bot.knowledge.history.claims import said_duplicate_of
from bot.knowledge.history.teaching import lesson_in
from bot.knowledge.history.terms import Terms

# A deleted account is `ghost`, and a history file may name nobody.
_LOGIN = re.compile(r"(?!ghost$)[\w-]+", re.ASCII)


class PastCrash(BaseModel):
    """Every text is redacted. Store it with `model_dump_json`."""

    model_config = ConfigDict(frozen=True)

    number: int
    terms: Terms
    reporter: str | None = None
    """A digest of the login."""
    opened_at: datetime | None = None
    closed_at: datetime | None = None
    status: Literal["open", "closed", "fixed"] = "open"
    resolved: bool = False
    closer: str | None = None
    """The commit that fixed it."""
    duplicate_of: int | None = None
    answer: Answer | None = None
    """The comment that the reporter said worked."""
    taught: Answer | None = None
    forgotten_at: int = 0
    """The id of the last comment that says `forget`. Older answers to this crash are void."""

    @property
    def settled(self) -> bool:
        """It has something to tell, so an index must not lose it among newer repeats."""
        return bool(self.closer or self.answer or self.taught)


def record(
    number: int,
    terms: Terms,
    thread: Thread,
    *,
    closed_at: datetime | None = None,
    closer: str | None = None,
    duplicate_of: int | None = None,
    teachers: Container[str] = (),
    address: str = "",
) -> PastCrash:
    """From the thread's present state alone, so an edit, deletion or reopening needs no undoing.

    `closer` is the commit that closed it, or the closing pull request's merge. `teachers` are the
    logins among `teaching.commanders(thread)` that have triage rights. `address` is the issue's.
    """
    closer = closer if thread.resolved else None
    taught, forgotten_at = lesson_in(thread, teachers)
    duplicate_of = (duplicate_of or said_duplicate_of(thread, address)) if thread.closed else None
    return PastCrash(
        number=number,
        terms=terms,
        reporter=_reporter(thread.opening),
        opened_at=thread.created_at,
        closed_at=closed_at if thread.closed else None,
        status="fixed" if closer else "closed" if thread.closed else "open",
        resolved=thread.resolved,
        closer=closer,
        duplicate_of=duplicate_of,
        answer=confirmed_answer(thread),
        taught=taught,
        forgotten_at=forgotten_at,
    )


def _reporter(opening: Post) -> str | None:
    if not _LOGIN.fullmatch(opening.author):
        return None
    return hashlib.sha256(opening.author.lower().encode()).hexdigest()[:12]
