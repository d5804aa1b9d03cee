"""Each repository's history: what it holds, how far it has been read, and its erasure."""

import asyncio
import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import sqlalchemy as sa

from bot.core.pipeline import Analysis
from bot.github.history import NEWEST_FIRST
from bot.knowledge.history.lookup import Link, same_crashes
from bot.knowledge.history.record import PastCrash
from bot.model import EarlierIssue
from bot.reconcile.memory import OnIssue
from bot.server.storage import history as signatures
from bot.server.storage.crash_index import SqlIndex
from bot.server.storage.database import Database, digest, insert_for
from bot.server.storage.schema import crashes, frequencies, histories, marks, past, postings

# On SQLite a delivery waits for the transaction before it, so a large erasure goes in parts.
_SWEPT_ROWS: Mapping[Any, int] = {
    past.c.number: 100,
    frequencies.c.term: 1000,
    postings.c.term: 1000,
}
_LOWEST = -(2**63)
_LEASE_SECONDS = 600


@dataclass(frozen=True, slots=True)
class Reading:
    id: int
    repository_id: int
    installation: int
    repository: str
    cursor: str | None
    """None once every page is read."""
    failures: int


class SqlHistory:
    def __init__(self, database: Database) -> None:
        self._run = database.run
        self.has_work = asyncio.Event()
        """Set when there is something new to read or to sweep."""

    async def get(self, issue: OnIssue) -> PastCrash | None:
        def get(connection: sa.Connection) -> PastCrash | None:
            index = index_of(connection, issue.repository_id)
            return index.crashes([issue.number]).get(issue.number) if index else None

        return await self._run(get)

    async def links(self, issue: OnIssue, crash: PastCrash, analysis: Analysis) -> list[Link]:
        return await self._run(lambda connection: links_in(connection, issue.repository_id, crash))

    async def by_signature(self, issue: OnIssue, signature: str) -> list[EarlierIssue]:
        return await self._run(lambda connection: signatures.earlier(connection, issue, signature))

    async def put(self, issue: OnIssue, crash: PastCrash | None, signature: str | None) -> None:
        def put(connection: sa.Connection) -> None:
            if crash:
                _enrol(connection, issue.installation, {issue.repository_id: issue.repository})
            if index := _locked(connection, repository_id=issue.repository_id):
                index.replace(issue.number, crash, signature and digest(signature))
            where = {"repository_id": issue.repository_id, "number": issue.number}
            connection.execute(crashes.delete().filter_by(**where))

        await self._run(put)

    async def amend(self, issue: OnIssue, crash: PastCrash, signature: str | None) -> None:
        """Unlike `put`, it has not seen the attachments, so the stored signatures stay."""

        def amend(connection: sa.Connection) -> None:
            _enrol(connection, issue.installation, {issue.repository_id: issue.repository})
            if index := _locked(connection, repository_id=issue.repository_id):
                stored = index.signature_digest(issue.number)
                index.replace(issue.number, crash, stored or (signature and digest(signature)))

        await self._run(amend)

    async def add(
        self, reading: Reading, crash: PastCrash, signature: str | None, *, unless_marked: str
    ) -> None:
        """What an event has stored, or deleted, is newer than what a reading saw."""

        def add(connection: sa.Connection) -> None:
            index = _locked(connection, id=reading.id, repository_id=reading.repository_id)
            gone = connection.scalar(sa.select(marks.c.name).filter_by(name=unless_marked))
            if index and not gone and not index.crashes([crash.number]):
                index.replace(crash.number, crash, signature and digest(signature))

        await self._run(add)

    async def held(self, reading: Reading, numbers: Collection[int]) -> set[int]:
        query = sa.select(past.c.number).filter_by(history=reading.id)
        query = query.where(past.c.number.in_(numbers))
        return await self._run(lambda connection: set(connection.scalars(query)))

    async def enrol(self, installation: int | None, names: Mapping[int, str]) -> None:
        """Have these repositories read, or their settings checked again. `names` are by id."""
        now = int(time.time())
        await self._run(lambda c: _enrol(c, installation, names, due_at=now))
        self.has_work.set()

    async def recheck(self, installation: int | None) -> None:
        await self._update(histories.c.installation == installation, due_at=int(time.time()))
        self.has_work.set()

    async def claim(self) -> Reading | None:
        """The one that has waited longest. It is due again if its reader dies."""

        def claim(connection: sa.Connection) -> Reading | None:
            now = int(time.time())
            query = sa.select(*(histories.c[name] for name in Reading.__slots__))
            query = query.where(histories.c.due_at <= now).order_by(histories.c.due_at).limit(1)
            if row := connection.execute(query.with_for_update(skip_locked=True)).first():
                leased = histories.update().values(due_at=now + _LEASE_SECONDS)
                connection.execute(leased.filter_by(id=row.id))
            return Reading(*row) if row else None

        return await self._run(claim)

    async def release(self, reading: Reading, pause: float | None) -> None:
        """Store its progress. With no `pause`, it rests until it is enrolled again."""
        await self._update(
            (histories.c.id == reading.id) & histories.c.repository_id.is_not(None),
            cursor=reading.cursor,
            failures=reading.failures,
            due_at=None if pause is None else int(time.time() + pause),
        )

    async def erase(self, issue: OnIssue) -> None:
        await self.erase_repository(issue.repository_id)

    async def erase_repository(self, repository_id: int) -> None:
        old = crashes.delete().filter_by(repository_id=repository_id)
        await self._run(lambda connection: connection.execute(old))
        await self._detach(histories.c.repository_id == repository_id)

    async def erase_installation(
        self, installation: int | None, only: Collection[int] | None
    ) -> None:
        owned = histories.c.installation == installation
        await self._detach(owned if only is None else owned & histories.c.repository_id.in_(only))
        await self.sweep()

    async def erase_unlisted(self, since: float) -> None:
        await self._detach(histories.c.repository_id.is_not(None) & (histories.c.listed_at < since))

    async def sweep(self) -> None:
        """Delete the rows of the histories that were erased."""
        detached = sa.select(histories.c.id).filter_by(repository_id=None).limit(1)
        while history := await self._run(lambda connection: connection.scalar(detached)):
            for key in _SWEPT_ROWS:
                swept: int | None = _LOWEST
                while swept is not None:
                    swept = await self._run(partial(_sweep_part, history, key, swept))
            await self._run(partial(_drop, history))

    async def _detach(self, which: sa.ColumnElement[bool]) -> None:
        """From then on nothing reads or adds to it, and the repository may start a new one."""
        nameless = dict.fromkeys(("repository_id", "installation", "repository", "due_at"))
        if await self._update(which, **nameless):
            self.has_work.set()

    async def _update(self, which: sa.ColumnElement[bool], **values: Any) -> int:
        statement = histories.update().where(which).values(**values)
        return await self._run(lambda connection: connection.execute(statement).rowcount)


def index_of(connection: sa.Connection, repository_id: int) -> SqlIndex | None:
    query = sa.select(histories.c.id, histories.c.size).filter_by(repository_id=repository_id)
    row = connection.execute(query).first()
    return SqlIndex(connection, *row) if row else None


def links_in(connection: sa.Connection, repository_id: int, crash: PastCrash) -> list[Link]:
    index = index_of(connection, repository_id)
    return same_crashes(crash, index) if index else []


def _locked(connection: sa.Connection, **which: int) -> SqlIndex | None:
    """One writer at a time, or two would count the same terms and could deadlock."""
    touch = histories.update().filter_by(**which).values(size=histories.c.size)
    row = connection.execute(touch.returning(histories.c.id, histories.c.size)).first()
    return SqlIndex(connection, *row) if row else None


def _enrol(
    connection: sa.Connection, installation: int | None, names: Mapping[int, str], **renewed: int
) -> None:
    now = int(time.time())
    new = {"cursor": NEWEST_FIRST, "size": 0, "failures": 0, "due_at": now}
    for repository_id, name in sorted(names.items()):
        values = {"installation": installation, "repository": name, "listed_at": now, **renewed}
        # An upsert alone would use up one of PostgreSQL's ids at every event.
        known = histories.update().filter_by(repository_id=repository_id).values(values)
        if not connection.execute(known).rowcount:
            insert = insert_for(connection.dialect.name, histories).on_conflict_do_nothing()
            connection.execute(insert.values(new | values | {"repository_id": repository_id}))


def _sweep_part(
    history: int, key: sa.Column[int], start: int, connection: sa.Connection
) -> int | None:
    """Gives where it got to. From the beginning, PostgreSQL would walk the deleted rows again."""
    rest = (key.table.c.history == history) & (key >= start)
    part = sa.select(key).where(rest).order_by(key).limit(_SWEPT_ROWS[key]).subquery()
    last: int | None = connection.scalar(sa.select(sa.func.max(part.c[0])))
    if last is not None:
        connection.execute(key.table.delete().where(rest, key <= last))
    return last


def _drop(history: int, connection: sa.Connection) -> None:
    connection.execute(histories.delete().filter_by(id=history))
