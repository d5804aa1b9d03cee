"""The server's memory of issues."""

import json
import time
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter

from bot.model import Attachment
from bot.reconcile.events import Uninstall
from bot.reconcile.memory import LabelMemory, Memory, OnIssue, Texts
from bot.server.storage.database import Database, digest, upsert
from bot.server.storage.schema import PER_ISSUE, crashes, files, issues, marks, parked
from bot.server.storage.sql_history import SqlHistory

TEXT_SECONDS = 30 * 24 * 3600
_UNFINISHED_TEXT_SECONDS = 24 * 3600
# Longer than any job runs.
_GONE_SECONDS = 24 * 3600
_GONE = "gone:"

MEMORY = TypeAdapter(Memory)
_FILE = TypeAdapter(tuple[str, list[Attachment]])
_LOAD = sa.select(issues.c.memory).filter_by(
    repository_id=sa.bindparam("repository_id"), number=sa.bindparam("number")
)
_GONE_SINCE = sa.select(marks.c.name).where(
    marks.c.name.in_([sa.bindparam(name) for name in ("installation", "repository", "issue")]),
    marks.c.value >= sa.bindparam("since"),
)


class SqlStore:
    persistent = True

    def __init__(self, database: Database) -> None:
        self._run, self.history = database.run, SqlHistory(database)

    async def load(self, issue: OnIssue) -> Memory:
        stored = await self._run(lambda connection: connection.scalar(_LOAD, _key(issue)))
        return MEMORY.validate_json(stored) if stored else Memory()

    async def save(self, issue: OnIssue, memory: Memory) -> None:
        await self._run(lambda connection: upsert(connection, issues, **_memory_row(issue, memory)))

    async def set_resolved(self, issue: OnIssue, *, resolved: bool) -> None:
        await self._execute(crashes.update().filter_by(**_key(issue)).values(resolved=resolved))

    async def texts(self, issue: OnIssue) -> Texts:
        query = sa.select(files.c.texts).filter_by(**_key(issue))
        stored = await self._run(lambda connection: connection.scalars(query).all())
        return dict(_FILE.validate_python(json.loads(one)) for one in stored)

    async def save_text(
        self, issue: OnIssue, url: str, texts: Sequence[Attachment], *, final: bool
    ) -> None:
        await self._upsert(
            files,
            issue,
            url_digest=digest(url),
            # ASCII, since PostgreSQL takes no NUL and logs have them.
            texts=json.dumps(_FILE.dump_python((url, list(texts))), default=list),
            expires_at=int(time.time()) + (TEXT_SECONDS if final else _UNFINISHED_TEXT_SECONDS),
        )

    async def unsettled(self, issue: OnIssue) -> Collection[str]:
        soon = files.c.expires_at <= int(time.time()) + _UNFINISHED_TEXT_SECONDS
        query = sa.select(files.c.texts).filter_by(**_key(issue)).where(soon)
        stored = await self._run(lambda connection: connection.scalars(query).all())
        return [json.loads(one)[0] for one in stored]

    async def move(self, old: OnIssue, new: OnIssue) -> None:
        """What people decided follows a transferred issue. Either end may ask, or both."""

        def move(connection: sa.Connection) -> None:
            taken = issues.delete().filter_by(**_key(old)).returning(issues.c.memory)
            stored = connection.scalar(taken)
            if stored and not connection.scalar(_LOAD, _key(new)):
                memory = MEMORY.validate_json(stored)
                # A label that the new repository lacks is dropped, and by no one's wish.
                was = memory.labels
                labels = LabelMemory(changing=was.own | was.changing, barred=was.barred)
                upsert(connection, issues, **_memory_row(new, replace(memory, labels=labels)))

        await self._run(move)

    async def prune(self, now: float) -> None:
        old_mark = marks.c.name.startswith(_GONE) & (marks.c.value < _millis(now - _GONE_SECONDS))
        await self._execute(
            *(table.delete().where(table.c.expires_at < int(now)) for table in (files, parked)),
            marks.delete().where(old_mark),
        )

    async def forget_issue(self, issue: OnIssue, at: float) -> None:
        await self.set_mark(gone_marks(issue)["issue"], _millis(at))
        await self._delete(issue)

    async def forget_again(self, issue: OnIssue, since: float) -> bool:
        """If the issue was forgotten while a job ran, delete what that job has stored."""
        values = gone_marks(issue) | {"since": _millis(since)}
        gone = await self._run(lambda connection: connection.scalars(_GONE_SINCE, values).all())
        if gone:
            await self._delete(issue)
        if set(gone) - {values["issue"]}:
            await self.history.erase_installation(issue.installation, [issue.repository_id])
        return bool(gone)

    async def forget(self, uninstall: Uninstall, at: float) -> None:
        def mark(connection: sa.Connection) -> None:
            for part in [""] if uninstall.whole else uninstall.repository_ids:
                name = f"{_GONE}{uninstall.installation}:{part}"
                upsert(connection, marks, name=name, value=_millis(at))

        def delete(connection: sa.Connection) -> None:
            # By repository, as the rows that a backtest wrote name no installation.
            ids = set(uninstall.repository_ids)
            for table in PER_ISSUE if uninstall.whole else ():
                query = sa.select(table.c.repository_id).distinct()
                ids.update(connection.scalars(query.filter_by(installation=uninstall.installation)))
            for table in PER_ISSUE if ids else ():
                owner = table.c.installation
                statement = table.delete().where(
                    table.c.repository_id == sa.bindparam("id"),
                    owner.is_(None) | (owner == uninstall.installation),
                )
                connection.execute(statement, [{"id": one} for one in ids])

        # The mark comes first, so what a running job stores meets either it or the deletion.
        await self._run(mark)
        await self._run(delete)
        only = None if uninstall.whole else uninstall.repository_ids
        await self.history.erase_installation(uninstall.installation, only)

    async def mark(self, name: str) -> int:
        query = sa.select(marks.c.value).filter_by(name=name)
        return await self._run(lambda connection: connection.scalar(query)) or 0

    async def set_mark(self, name: str, value: int) -> None:
        await self._run(lambda connection: upsert(connection, marks, name=name, value=value))

    async def _upsert(self, table: sa.Table, issue: OnIssue, **values: Any) -> None:
        row = _key(issue) | {"installation": issue.installation} | values
        await self._run(lambda connection: upsert(connection, table, **row))

    async def _delete(self, issue: OnIssue) -> None:
        await self._execute(*(table.delete().filter_by(**_key(issue)) for table in PER_ISSUE))
        await self.history.put(issue, None, None)

    async def _execute(self, *statements: sa.Executable) -> None:
        await self._run(lambda connection: [connection.execute(one) for one in statements])


def _key(issue: OnIssue) -> dict[str, Any]:
    return {"repository_id": issue.repository_id, "number": issue.number}


def _memory_row(issue: OnIssue, memory: Memory) -> dict[str, Any]:
    return _key(issue) | {
        "installation": issue.installation,
        "repository": issue.repository,
        "memory": MEMORY.dump_json(memory).decode(),
        "updated_at": int(time.time()),
    }


def gone_marks(issue: OnIssue) -> dict[str, str]:
    """The names of the marks that say that it, or what holds it, was forgotten."""
    installation = f"{_GONE}{issue.installation}:"
    repository = f"{installation}{issue.repository_id}"
    return {
        "installation": installation,
        "repository": repository,
        "issue": f"{repository}:{issue.number}",
    }


def _millis(moment: float) -> int:
    return int(moment * 1000)
