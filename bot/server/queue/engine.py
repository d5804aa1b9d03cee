"""Runs the stored jobs, each at least once."""

import asyncio
import contextvars
import time
import uuid
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from dbos import DBOS, DBOSPortableJSONSerializer

from bot.server.queue.job import Job
from bot.server.queue.jobs import APPLICATION, QUEUES, VERSION, WORKFLOW, Jobs
from bot.server.storage.database import Database

T = TypeVar("T")

DRAIN_SECONDS = 20
STRANDED_SECONDS = 5
_GIVE_WAY_SECONDS = 1
_SLOTS = {"reply": 64, "logs": 8, "images": 4}


class Engine:
    """dbos is a singleton, so a process has one of these."""

    def __init__(self, database: Database) -> None:
        self._database = database
        # A restart under the same name takes its jobs back at once. That is safe only for the
        # one process that SQLite has; PostgreSQL's replicas take each other's over.
        self.replica = "local" if database.is_sqlite else uuid.uuid4().hex
        self.jobs = Jobs(database)
        self.refused_at = 0.0
        """When the database last failed to store a job, unless it has stored one since."""
        self._running: set[str] = set()
        self._absent: set[str] = set()
        self._idle = asyncio.Event()
        self._idle.set()
        self._to_add: list[tuple[Job, asyncio.Future[None]]] = []
        self._adding: asyncio.Task[None] | None = None
        # dbos takes over the loop's default executor, and can fill it while the database is down.
        self._intake = ThreadPoolExecutor(1, "crashbot-intake")
        self._chores = ThreadPoolExecutor(3, "crashbot-chores")

    async def start(self, handle: Callable[[Job], Coroutine[Any, Any, None]]) -> None:
        """A job whose `handle` raises is kept as failed."""
        DBOS(
            config={
                "name": APPLICATION,
                "system_database_engine": self._database.engine,
                "application_version": VERSION,
                "executor_id": self.replica,
                "serializer": DBOSPortableJSONSerializer(),
                "max_executor_threads": 2 if self._database.is_sqlite else 8,
                "use_listen_notify": False,
                "enable_otlp": False,
                "log_level": "WARNING",
            }
        )

        # It has no steps: a job is safe to repeat, so a recovered one starts again from the top.
        @DBOS.workflow(name=WORKFLOW)
        async def run(stored: Any) -> None:
            job = Job.from_json(stored)
            if task := asyncio.current_task():
                task.add_done_callback(lambda _: _wake(job.stage))
            # In a fresh context, or dbos would record each job that this one adds as a step.
            with self._busy(job):
                await asyncio.create_task(handle(job), context=contextvars.Context())

        DBOS.launch()
        for queue in QUEUES:
            await DBOS.register_queue_async(
                queue,
                partition_concurrency=1,
                worker_concurrency=_SLOTS[queue],
                on_conflict="always_update",
            )

    async def add(self, job: Job) -> None:
        """Returns once the job is on disk. Jobs that arrive together share one commit."""
        stored = asyncio.get_running_loop().create_future()
        self._to_add.append((job, stored))
        if self._adding is None or self._adding.done():
            self._adding = asyncio.create_task(self._add_batches())
        await stored

    async def chore(self, work: Callable[..., T], *args: Any) -> T:
        """Run one of the blocking methods of `jobs`."""
        return await asyncio.get_running_loop().run_in_executor(self._chores, work, *args)

    async def give_way(self) -> None:
        """Background work waits here while jobs run, but not for ever."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._idle.wait(), _GIVE_WAY_SECONDS)

    async def take_over(self, replicas: set[str]) -> None:
        await self.chore(DBOS.recover_workflows, sorted(replicas))

    async def requeue_stranded(self) -> None:
        """On SQLite, dbos gives up recording a job's start or end when the disk is full.

        That job would hold its lane until a restart. One that is merely about to start or to end
        is not absent twice in a row.
        """
        claimed = await self.chore(self.jobs.claimed)
        absent = {job.id for job in claimed} - self._running
        stranded, self._absent = absent & self._absent, absent - self._absent
        for job in (job for job in claimed if job.id in stranded):
            await self.chore(self.jobs.requeue, job)

    async def stop(self) -> None:
        """Start no more jobs, and let the running ones finish."""
        await self.chore(partial(DBOS.destroy, workflow_completion_timeout_sec=DRAIN_SECONDS))

    @contextmanager
    def _busy(self, job: Job) -> Iterator[None]:
        self._running.add(job.id)
        self._idle.clear()
        try:
            yield
        finally:
            self._running.discard(job.id)
            self._absent.discard(job.id)
            if not self._running:
                self._idle.set()

    async def _add_batches(self) -> None:
        loop = asyncio.get_running_loop()
        while batch := [(job, stored) for job, stored in self._to_add if not stored.done()]:
            self._to_add = []
            jobs, failure = [job for job, _ in batch], None
            try:
                await loop.run_in_executor(self._intake, self.jobs.add, jobs)
            except Exception as error:
                failure = error
            self.refused_at = time.time() if failure else 0
            for stored in (stored for _, stored in batch if not stored.done()):
                stored.set_exception(failure) if failure else stored.set_result(None)
            for stage in {job.stage for job in jobs}:
                _wake(stage)


def _wake(queue: str) -> None:
    """Otherwise a lane would advance one job a second."""
    DBOS.wake_queue(queue)
