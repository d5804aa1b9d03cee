"""Run a job, and decide what follows: nothing, a later try, or another stage."""

import asyncio
import logging
import random
import time
from dataclasses import dataclass
from typing import Any

from sqlalchemy.exc import SQLAlchemyError

from bot.files.reader import TemporarilyUnavailable
from bot.github.errors import Doubted, GitHubError, RateLimited, TokenTooNew
from bot.reconcile.events import Outcome
from bot.reconcile.reporter import FilesUnread
from bot.server import metrics
from bot.server.handlers import Handlers
from bot.server.logs import describe, log
from bot.server.queue.engine import Engine
from bot.server.queue.job import Job

_MAX_BACKOFF_SECONDS = 3600
# Their pauses come to half a minute, and a new token or issue lags for some seconds.
_DOUBTS = 6
# Each restart and each replica makes a token that lags anew. Past this age, a job counts those too.
_EXCUSED_SECONDS = 3600
# Seconds between the further looks at an issue that was answered without one of its files.
_ROUNDS = (2, 8, 30, 120, 900)
_EXPECTED = (GitHubError, TemporarilyUnavailable, SQLAlchemyError)


class JobFailed(Exception):
    """Its message is what `crashbot jobs list` shows."""


def is_news(record: logging.LogRecord) -> bool:
    """A failed job is logged with its delivery. dbos would log it again, with a traceback."""
    return not (record.exc_info and isinstance(record.exc_info[1], JobFailed))


@dataclass(frozen=True, slots=True)
class Worker:
    handlers: Handlers
    engine: Engine
    max_attempts: int

    async def run(self, job: Job) -> None:
        patient = job.doubts < min(_DOUBTS, self.max_attempts - 1)
        try:
            outcome = await self.handlers.handle(job, patient=patient)
        except FilesUnread as unread:
            await self._follow(job.next(stage=unread.kind))
        except RateLimited as limit:
            _report(job, "rate-limited", logging.WARNING, reason=str(limit))
            # Spread out, or the whole backlog would hit the limit again at one moment.
            delay = limit.seconds * random.uniform(1, 1.1)
            await self._follow(job.next(failures=job.failures, delay=delay))
        except Doubted as doubt:
            _report(job, "retried", logging.WARNING, reason=describe(doubt))
            age = time.time() - job.received_at
            excused = isinstance(doubt, TokenTooNew) and age < _EXCUSED_SECONDS
            doubts = job.doubts if excused else job.doubts + 1
            delay = _pause(job.doubts + 1)
            await self._follow(job.next(failures=job.failures, doubts=doubts, delay=delay))
        except Exception as error:
            await self._retry(job, error)
        else:
            if outcome is None:
                await self._follow(job.next(stage="reply", tried=(*job.tried, job.stage)))
                return
            _finish(job, outcome)
            if outcome.incomplete and job.rounds < min(len(_ROUNDS), self.max_attempts // 3):
                delay = _ROUNDS[job.rounds]
                await self._follow(job.next(tried=(), rounds=job.rounds + 1, delay=delay))

    async def _retry(self, job: Job, error: Exception) -> None:
        reason, failures = describe(error), job.failures + 1
        trace = None if isinstance(error, _EXPECTED) else error
        if failures >= self.max_attempts:
            _report(job, "failed", logging.ERROR, reason=reason, trace=trace)
            raise JobFailed(reason) from None
        _report(job, "retried", logging.WARNING, reason=reason, trace=trace, attempt=failures)
        await self._follow(job.next(failures=failures, delay=_pause(failures)))

    async def _follow(self, job: Job) -> None:
        """Waits out an outage of the database: to end without a successor would lose the work."""
        while True:
            try:
                return await self.engine.add(job)
            except SQLAlchemyError:
                await asyncio.sleep(1)


def _pause(tries: int) -> float:
    return min(2.0 ** min(tries - 2, 20), _MAX_BACKOFF_SECONDS) * random.uniform(0.8, 1.2)


def _finish(job: Job, outcome: Outcome) -> None:
    seconds = time.time() - job.received_at
    metrics.LATENCY.observe(seconds)
    if outcome.rule and outcome.kind in ("commented", "updated", "labelled", "shadow"):
        metrics.count_hit(outcome.rule)
    level = logging.WARNING if outcome.warnings else logging.INFO
    level = logging.ERROR if outcome.kind == "broken-config" else level
    details = {"reason": outcome.reason, "rule": outcome.rule, "labels": outcome.labels}
    _report(
        job, outcome.kind, level, **details, warnings=outcome.warnings, seconds=round(seconds, 3)
    )


def _report(job: Job, outcome: str, level: int, **details: Any) -> None:
    metrics.OUTCOMES.labels(outcome).inc()
    fields: dict[str, Any] = {"delivery": job.delivery, "job": job.id, "subject": job.subject}
    log("job", level, outcome=outcome, **fields | details)
