"""A unit of work, and the lane in which it waits."""

import hashlib
import time
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from pydantic import TypeAdapter

from bot.reconcile.events import ConfigPush, Event
from bot.reconcile.memory import OnIssue
from bot.reconcile.reporter import FileKind

# A lane runs one job at a time, across all replicas, and an issue always takes the same lane.
# So an issue has one job at a time, and an installation at most this many, whatever its backlog.
ISSUE_LANES = 16
# One, so that an installation cannot take every turn at reading files.
FILE_LANES = 1

Stage = Literal["reply", "logs", "images"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Job:
    """Stored as JSON, and read back by later releases."""

    id: str
    delivery: str
    event: Event
    received_at: float
    stage: Stage = "reply"
    """Files are read in lanes of their own, so that no reply waits behind them."""
    failures: int = 0
    doubts: int = 0
    """How often GitHub has given an answer that may be its lag."""
    tried: tuple[FileKind, ...] = ()
    """The kinds of file that have had their try in this round."""
    rounds: int = 0
    """How often it has answered without a file whose host was down."""
    delay: float = 0

    @classmethod
    def for_delivery(cls, delivery: str, body: bytes, event: Event) -> Self:
        # A repeated delivery gets the same id, and so runs once. The body counts because some
        # senders give different events one delivery id.
        digest = hashlib.sha256(delivery.encode(errors="replace"))
        digest.update(body)
        name = f"{id_prefix(event.installation)}{digest.hexdigest()[:20]}"
        return cls(id=name, delivery=delivery, event=event, received_at=time.time())

    def next(
        self, *, stage: Stage | None = None, failures: int = 0, delay: float = 0, **changes: Any
    ) -> Self:
        """Its id follows from this one's, so a job that runs twice still has one successor."""
        first, _, step = self.id.partition(".")
        name = f"{first}.{int(step or 0) + 1}"
        stage = stage or self.stage
        return replace(self, id=name, stage=stage, failures=failures, delay=delay, **changes)

    @property
    def lane(self) -> str:
        event = self.event
        if not isinstance(event, OnIssue):
            return f"{event.installation}:other"
        lanes = ISSUE_LANES if self.stage == "reply" else FILE_LANES
        return f"{event.installation}:{self.stage}:{(event.repository_id + event.number) % lanes}"

    @property
    def subject(self) -> str:
        event = self.event
        if isinstance(event, OnIssue):
            return f"{event.repository}#{event.number}"
        if isinstance(event, ConfigPush):
            return f"{event.repository}@{event.commit[:7]}"
        return f"installation {event.installation}"

    def as_json(self) -> Any:
        return _JOB.dump_python(self, mode="json")

    @staticmethod
    def from_json(stored: Any) -> "Job":
        return _JOB.validate_python(stored)


def id_prefix(installation: int | None) -> str:
    return f"{installation}-"


_JOB = TypeAdapter(Job)
