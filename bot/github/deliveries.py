"""Ask GitHub for the deliveries that never reached us. It does not repeat one unasked."""

import time
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from bot.github.client import Client
from bot.github.errors import Refused, Unavailable
from bot.github.repository import unless_missing

_HOPELESS = (400, 413)
UNUSED_ACTION = "labeled"
"""No job comes of it, and each reply's own labels cause several."""
_PROMPT_ATTEMPTS = 3
_MAX_PAUSE_SECONDS = 4 * 3600
# More than one delivery's share of a three-day outage. Past it, the delivery itself is the trouble.
_EAGER_ATTEMPTS = 100


@dataclass(frozen=True, slots=True, kw_only=True)
class Attempt:
    id: int
    guid: str
    at: float
    status: int
    redelivery: bool

    @property
    def arrived(self) -> bool:
        return 200 <= self.status < 300


@dataclass(frozen=True, slots=True)
class Redelivered:
    count: int
    missing: int
    oldest: float | None
    """The next search must reach back this far."""


async def redeliver_missed(app: Client, since: float, events: Collection[str]) -> Redelivered:
    try:
        attempts = await _attempts(app, since, events)
    except Refused as refusal:
        if refusal.status != 404:
            raise
        return Redelivered(0, 0, since)
    missing = missed(attempts)
    arrived_at = max((attempt.at for attempt in attempts if attempt.arrived), default=0)
    asked = due(missing, arrived_at, time.time())
    for tries in asked:
        # One failure must not hold up the rest. The next search finds that delivery again.
        with unless_missing(400, 422), suppress(Unavailable):
            await app.post(f"/app/hook/deliveries/{tries[0].id}/attempts", data=b"")
    return Redelivered(len(asked), len(missing), missing[0][0].at if missing else None)


def missed(attempts: Sequence[Attempt]) -> list[list[Attempt]]:
    """The attempts of each delivery that has not arrived. All is oldest first."""
    by_guid: dict[str, list[Attempt]] = defaultdict(list)
    for attempt in attempts:
        by_guid[attempt.guid].append(attempt)
    return [
        tries
        for tries in by_guid.values()
        # If the first attempt is out of range, an earlier search dealt with it.
        if not tries[0].redelivery and not any(t.arrived or t.status in _HOPELESS for t in tries)
    ]


def due(missing: list[list[Attempt]], arrived_at: float, now: float) -> list[list[Attempt]]:
    """In an outage the pauses grow, and one delivery tries the way. Its arrival brings the rest."""

    def is_due(tries: list[Attempt]) -> bool:
        first, last = tries[0].at, tries[-1].at
        return (
            len(tries) < _PROMPT_ATTEMPTS
            or now - last >= min((last - first) / 2, _MAX_PAUSE_SECONDS)
            or (arrived_at >= last and len(tries) < _EAGER_ATTEMPTS)
        )

    return list(filter(is_due, missing)) or sorted(missing, key=lambda tries: tries[-1].at)[:1]


async def _attempts(app: Client, since: float, events: Collection[str]) -> list[Attempt]:
    attempts = []
    async for one in app.getiter("/app/hook/deliveries?per_page=100"):
        at = datetime.fromisoformat(one["delivered_at"]).timestamp()
        if at < since:
            break
        if one["event"] in events and one.get("action") != UNUSED_ACTION:
            attempts.append(
                Attempt(
                    id=one["id"],
                    guid=one["guid"],
                    at=at,
                    status=one["status_code"],
                    redelivery=one["redelivery"],
                )
            )
    return attempts[::-1]
