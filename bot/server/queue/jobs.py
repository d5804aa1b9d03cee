"""The stored jobs: add, count, list, retry and delete. It runs none, so the CLI can use it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, get_args

import sqlalchemy as sa
from dbos import DBOSClient, DBOSPortableJSONSerializer, EnqueueOptions

from bot.server.queue.job import Job, Stage, id_prefix
from bot.server.storage.database import Database

APPLICATION = "crashbot"
WORKFLOW = "job"
# dbos's default is a hash of the code, which would strand every waiting job at an upgrade.
VERSION = "1"
QUEUES: tuple[Stage, ...] = get_args(Stage)

# Longer than GitHub will redeliver, as a job's id is what makes a repeat harmless and free.
DONE_SECONDS = 3 * 24 * 3600
FAILED_SECONDS = 30 * 24 * 3600

_FAILED = ["ERROR", "MAX_RECOVERY_ATTEMPTS_EXCEEDED", "CANCELLED"]
_STATES = {"ENQUEUED": "waiting", "DELAYED": "delayed", "PENDING": "running"} | dict.fromkeys(
    _FAILED, "failed"
)
_BATCH = 500


@dataclass(frozen=True, slots=True)
class FailedJob:
    job: Job
    error: str


class Jobs:
    """Every method blocks."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._client = DBOSClient(
            system_database_engine=database.engine,
            serializer=DBOSPortableJSONSerializer(),
            application_name=APPLICATION,
            retry_connection_errors=False,
        )
        schema = None if database.is_sqlite else "dbos"
        self._table = sa.table("workflow_status", sa.column("status"), schema=schema)

    def add(self, jobs: Sequence[Job]) -> None:
        """In one transaction. A job whose id is already stored is left as it is."""
        with self._database.engine.begin() as connection:
            # In one order everywhere, so that two replicas given the same jobs cannot deadlock.
            for job in sorted(jobs, key=lambda job: job.id):
                self._client.enqueue_in_transaction(connection, _options(job), job.as_json())

    def counts(self) -> dict[str, int]:
        status = self._table.c.status
        query = sa.select(status, sa.func.count()).where(status.in_(_STATES)).group_by(status)
        counts = dict.fromkeys(_STATES.values(), 0)
        for name, count in self._database.transact(lambda c: c.execute(query).all()):
            counts[_STATES[name]] += count
        return counts

    def failed(self) -> list[FailedJob]:
        if not self._database.transact(self._has_table):
            return []
        return [
            FailedJob(Job.from_json(row.input["args"][0]), str(row.error or row.status))
            for row in self._client.list_workflows(status=_FAILED)
            if row.input
        ]

    def retry(self, job: Job) -> None:
        self.add([job.next(stage="reply", doubts=0, tried=())])
        self._client.delete_workflows([job.id])

    def claimed(self) -> list[Job]:
        rows = self._client.list_workflows(status="PENDING", load_output=False)
        return [Job.from_json(row.input["args"][0]) for row in rows if row.input]

    def requeue(self, job: Job) -> None:
        self._client.resume_workflows([job.id], queue_name=job.stage, queue_partition_key=job.lane)

    def busy_replicas(self) -> set[str]:
        rows = self._client.list_workflows(status="PENDING", load_input=False, load_output=False)
        return {row.executor_id for row in rows if row.executor_id}

    def prune(self, now: float) -> None:
        for status, seconds in ((["SUCCESS"], DONE_SECONDS), (_FAILED, FAILED_SECONDS)):
            before = datetime.fromtimestamp(now - seconds, UTC).isoformat()
            self._delete(status=status, completed_before=before)

    def forget(self, installation: int | None) -> None:
        """All but those running now, the caller among them."""
        idle = ["ENQUEUED", "DELAYED", "SUCCESS", *_FAILED]
        self._delete(status=idle, workflow_id_prefix=id_prefix(installation))

    def _delete(self, **which: Any) -> None:
        while rows := self._client.list_workflows(
            **which, limit=_BATCH, load_input=False, load_output=False
        ):
            self._client.delete_workflows([row.workflow_id for row in rows])

    def _has_table(self, connection: sa.Connection) -> bool:
        return sa.inspect(connection).has_table(self._table.name, self._table.schema)


def _options(job: Job) -> EnqueueOptions:
    options: EnqueueOptions = {
        "workflow_name": WORKFLOW,
        "app_version": VERSION,
        "workflow_id": job.id,
        "queue_name": job.stage,
        "queue_partition_key": job.lane,
    }
    if job.delay:
        options["delay_seconds"] = job.delay
    return options
