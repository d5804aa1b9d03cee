"""The server's recurring chores."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from bot.github.app import App
from bot.github.deliveries import redeliver_missed
from bot.reconcile.events import EVENTS
from bot.server.logs import describe, log
from bot.server.queue.engine import Engine
from bot.server.storage.sql_store import SqlStore

PRUNE_SECONDS = 600
CATCH_UP_SECONDS = 300
_CATCH_UP_AGAIN_SECONDS = 20
_REDELIVERY_WINDOW_SECONDS = 3 * 24 * 3600
# GitHub lists a delivery only once it has ended, and its clock is not ours.
_OVERLAP_SECONDS = 300
_CAUGHT_UP = "deliveries-checked-until"


async def repeat(name: str, chore: Callable[[], Awaitable[float | None]], seconds: float) -> None:
    """The chore may ask for a shorter pause. A failure is tried again soon."""
    backoff = 1.0
    while True:
        try:
            pause, backoff = await chore() or seconds, 1.0
        except Exception as error:
            log(f"{name} failed", logging.WARNING, reason=describe(error))
            pause, backoff = backoff, min(backoff * 2, seconds)
        await asyncio.sleep(pause)


async def prune(store: SqlStore, engine: Engine) -> None:
    await store.prune(time.time())
    await engine.chore(engine.jobs.prune, time.time())


class CatchUp:
    def __init__(self, app: App, store: SqlStore) -> None:
        self._app, self._store = app, store
        self._first, self._missing = True, 0

    async def __call__(self) -> float | None:
        started = time.time()
        checked, horizon = await self._store.mark(_CAUGHT_UP), started - _REDELIVERY_WINDOW_SECONDS
        asked = await redeliver_missed(self._app.client, max(checked, horizon), EVENTS)
        if asked.count:
            log("asked for redelivery", count=asked.count, missing=asked.missing)
        if self._missing and checked < horizon:
            log("gave up on deliveries that failed for three days", logging.ERROR)
        self._missing = asked.missing
        until = min(started - _OVERLAP_SECONDS, asked.oldest or started)
        await self._store.set_mark(_CAUGHT_UP, int(until))
        # A delivery that failed just as we started is not listed yet.
        soon, self._first = self._first or asked.missing, False
        outage = started - (asked.oldest or started) if asked.missing else 0
        return min(max(outage / 10, _CATCH_UP_AGAIN_SECONDS), CATCH_UP_SECONDS) if soon else None
