"""The ways a call fails, and the rate limits that an installation's calls share."""

import asyncio
import time
from collections.abc import Mapping


class GitHubError(Exception):
    """The message names the call, and never holds a token."""


class Refused(GitHubError):
    """GitHub said no. A new token or a new issue can get that answer for some seconds."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class Unavailable(GitHubError):
    """Try later. If the call was a write, it may have succeeded."""


class Doubted(Unavailable):
    """A refusal or an absence that may be GitHub lagging. It is believed if it lasts."""


class TokenTooNew(Doubted):
    """The token was made a moment ago and has read nothing yet, so its refusal proves nothing."""


class NotGranted(Refused):
    """The token was never given this permission."""


class RateLimited(GitHubError):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"rate limited for {seconds:.0f} s")
        self.seconds = seconds


MAX_SLEEP_SECONDS = 5
"""A longer wait is the caller's to schedule."""
UNSTATED_SECONDS = 60
_MAX_SECONDS = 3700
_LIMIT_STATUSES = (403, 429)


class RateLimit:
    def __init__(self) -> None:
        self._until = 0.0
        self._unstated = UNSTATED_SECONDS
        self._used: dict[str, tuple[float, int]] = {}
        """For each of GitHub's budgets, the share that is used and when it is renewed."""

    def seconds_until_within(self, share: float) -> float:
        """0 if less than `share` of every budget is used."""
        renewals = (reset for used, reset in self._used.values() if used >= share)
        return max(max(renewals, default=0) - time.time(), 0)

    def count(self, headers: Mapping[str, str]) -> None:
        stated = [
            headers.get(f"x-ratelimit-{part}", "") for part in ("limit", "remaining", "reset")
        ]
        if all(map(str.isdecimal, stated)):
            limit, remaining, reset = map(int, stated)
            resource = headers.get("x-ratelimit-resource", "core")
            self._used[resource] = 1 - remaining / max(limit, 1), reset

    async def wait(self) -> None:
        while (seconds := self._until - time.monotonic()) > 0:
            if seconds > MAX_SLEEP_SECONDS:
                raise RateLimited(seconds)
            await asyncio.sleep(seconds)

    def refuses(self, status: int, headers: Mapping[str, str], body: bytes) -> bool:
        """Whether this answer is a limit's. If so, later calls wait."""
        if status not in _LIMIT_STATUSES:
            self._unstated = UNSTATED_SECONDS
        if not is_limit(status, headers, body):
            return False
        seconds = stated_seconds(headers)
        if seconds is None:
            if self._until > time.monotonic():
                return True  # sent before the present wait began, so it is no repeat offence
            seconds, self._unstated = self._unstated, self._unstated * 2
        self._until = max(self._until, time.monotonic() + min(seconds, _MAX_SECONDS))
        return True


def is_limit(status: int, headers: Mapping[str, str], body: bytes) -> bool:
    """A 403 may also be a plain refusal."""
    return status in _LIMIT_STATUSES and (
        status == 429 or stated_seconds(headers) is not None or b"rate limit" in body.lower()
    )


def stated_seconds(headers: Mapping[str, str]) -> float | None:
    """How long the limit lasts, if GitHub says."""
    after, reset = headers.get("retry-after", ""), headers.get("x-ratelimit-reset", "")
    if after.isdecimal():
        return int(after)
    if headers.get("x-ratelimit-remaining") == "0" and reset.isdecimal():
        # The time is in whole seconds, so the limit may outlast it by one.
        return max(int(reset) - time.time(), 0) + 1
    return None
