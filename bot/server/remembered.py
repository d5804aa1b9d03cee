"""What a repository's history would quote, for `crashbot remembered`."""

import sys
from dataclasses import dataclass
from typing import Literal

import sqlalchemy as sa

from bot.knowledge.history.lookup import same_crashes
from bot.knowledge.history.record import PastCrash
from bot.model import InputError
from bot.server.storage.crash_index import SqlIndex
from bot.server.storage.schema import histories, past


@dataclass(frozen=True, slots=True, kw_only=True)
class Remembered:
    number: int
    source: Literal["taught", "confirmed"]
    answer: str
    url: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Contents:
    repository: str
    crashes: int
    complete: bool
    """Every past issue has been read."""
    answers: list[Remembered]


def contents(connection: sa.Connection, name: str, site: str) -> Contents:
    query = sa.select(histories).where(sa.func.lower(histories.c.repository) == name.lower())
    migrated = sa.inspect(connection).has_table(histories.name)
    row = migrated and connection.execute(query.order_by(histories.c.listed_at.desc())).first()
    if not row:
        raise InputError(f"no history of {name}: is the App installed there, with `history` on?")
    index, answers = SqlIndex(connection, row.id, row.size), []
    answered = sa.select(past.c.crash).filter_by(history=row.id, answered=True)
    for stored in connection.scalars(answered.order_by(past.c.number)).all():
        crash = PastCrash.model_validate_json(stored)
        # A `forget` on any report of the crash counts, so ask as its next report would.
        links = same_crashes(crash.model_copy(update={"number": sys.maxsize}), index)
        forgotten = max(one.forgotten_at for one in (crash, *(link.crash for link in links)))
        if (answer := crash.taught or crash.answer) and answer.comment_id > forgotten:
            issue = f"{site}/{row.repository}/issues/{crash.number}"
            answers.append(
                Remembered(
                    number=crash.number,
                    source="taught" if crash.taught else "confirmed",
                    answer=answer.text,
                    url=f"{issue}#issuecomment-{answer.comment_id}",
                )
            )
    return Contents(
        repository=row.repository, crashes=row.size, complete=not row.cursor, answers=answers
    )
