"""Jobs that wait for a broken config to be mended. No event need tell of the mend."""

import json
import time
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from bot.github.app import App
from bot.github.errors import RateLimited, Refused, Unavailable
from bot.github.repository import Repository
from bot.reconcile.configs import Configs
from bot.reconcile.memory import OnIssue
from bot.reconcile.reconciler import NEW_FOR
from bot.rules.config import InvalidFile
from bot.server.queue.engine import Engine
from bot.server.queue.job import Job
from bot.server.storage.database import Database, upsert
from bot.server.storage.schema import parked

CHECK_SECONDS = 30


class Parking:
    def __init__(self, database: Database, engine: Engine, app: App, configs: Configs) -> None:
        self._run, self._engine, self._app, self._configs = database.run, engine, app, configs
        # Apart from the jobs' own, since it believes a 404 unproven. The released job checks.
        self._trial = Configs()

    async def park(self, job: Job, issue: OnIssue) -> None:
        row = {
            "repository_id": issue.repository_id,
            "number": issue.number,
            "installation": issue.installation,
            "job_id": job.id,
            "job": json.dumps(job.as_json()),
            "expires_at": int(job.received_at + NEW_FOR.total_seconds()),
        }
        await self._run(lambda connection: upsert(connection, parked, **row))

    async def release_mended(self, installation: int | None = None) -> None:
        """It reads each repository's config once, however many of its issues wait."""
        query = sa.select(sa.func.max(parked.c.job)).group_by(parked.c.repository_id)
        if installation:
            query = query.where(parked.c.installation == installation)
        for job in await self._jobs(query):
            issue = job.event
            assert isinstance(issue, OnIssue)
            repository = Repository(
                self._app.installation(issue.installation or 0), issue.repository
            )
            self._trial.forget(issue.installation, repository)
            with suppress(InvalidFile, Unavailable, RateLimited):
                with suppress(Refused):
                    await self._trial.get(issue.installation, repository)
                self._configs.forget(issue.installation, repository)
                await self._release(issue.repository_id)

    async def _release(self, repository_id: int) -> None:
        waiting = (parked.c.repository_id == repository_id) & (parked.c.expires_at > time.time())
        jobs = await self._jobs(sa.select(parked.c.job).where(waiting))
        for job in sorted(jobs, key=lambda job: job.received_at):
            await self._engine.add(job.next(stage="reply"))
            await self._forget(parked.delete().where(waiting, parked.c.job_id == job.id))

    async def _forget(self, statement: sa.Delete) -> None:
        await self._run(lambda connection: connection.execute(statement))

    async def _jobs(self, query: sa.Select[Any]) -> list[Job]:
        stored = await self._run(lambda connection: connection.scalars(query).all())
        return [Job.from_json(json.loads(one)) for one in stored]
