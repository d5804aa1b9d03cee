"""Replicas on PostgreSQL show that they are alive, and take over the jobs of those that are not."""

import time

import sqlalchemy as sa

from bot.server.logs import log
from bot.server.queue.engine import Engine
from bot.server.storage.database import Database, upsert
from bot.server.storage.schema import replicas

BEAT_SECONDS = 2
SILENT_SECONDS = 20


class Heartbeat:
    def __init__(self, database: Database, engine: Engine) -> None:
        self._database, self._engine = database, engine
        self._last_beat = self._trusted_from = time.monotonic()

    async def beat(self) -> set[str]:
        """Gives the replicas that are alive."""
        alive = await self._database.run(self._beat)
        now = time.monotonic()
        if now - self._last_beat > SILENT_SECONDS / 2:
            # What silenced us may have silenced the others, so give them time to speak.
            self._trusted_from = now + SILENT_SECONDS
        self._last_beat = now
        return alive

    async def watch(self) -> None:
        # In this order: a replica beats before it takes a job, so none is busy yet unknown.
        busy = await self._engine.chore(self._engine.jobs.busy_replicas)
        gone = busy - await self.beat()
        if gone and time.monotonic() >= self._trusted_from:
            log("taking over", replicas=sorted(gone))
            await self._engine.take_over(gone)

    async def leave(self) -> None:
        gone = replicas.delete().filter_by(id=self._engine.replica)
        await self._database.run(lambda connection: connection.execute(gone))

    def _beat(self, connection: sa.Connection) -> set[str]:
        # The database's clock, since the replicas' own may differ.
        now = int(connection.execute(sa.select(sa.extract("epoch", sa.func.now()))).scalar_one())
        upsert(connection, replicas, id=self._engine.replica, seen_at=now)
        silent = replicas.c.seen_at < now - SILENT_SECONDS
        unlocked = sa.select(replicas.c.id).where(silent).with_for_update(skip_locked=True)
        connection.execute(replicas.delete().where(replicas.c.id.in_(unlocked)))
        return set(connection.scalars(sa.select(replicas.c.id).where(~silent)))
