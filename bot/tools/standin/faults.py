"""Failures on demand: scripted ones for a test, or a seeded share of all calls."""

import asyncio
import random
import re
import time
from dataclasses import dataclass
from typing import Literal, get_args

from aiohttp import web
from aiohttp.typedefs import Handler
from cachetools import LRUCache

Kind = Literal["error", "primary-limit", "secondary-limit", "lost-answer", "disconnect"]
_ISSUE = re.compile(r"GET /repos/.*/issues/\d+(/comments)?$")
_LAG_SECONDS = 1
NOT_ACCESSIBLE = "Resource not accessible by integration"


@dataclass(kw_only=True)
class Fault:
    """`lost-answer` does the work and then reports 502; `delay` waits, then answers normally.

    `stale` gives an issue, or its comments, as the read before saw them.
    """

    kind: Kind | Literal["delay", "stale"] = "error"
    route: str = ""
    """A pattern to find in `METHOD /path`."""
    times: float = 1
    status: int = 500
    seconds: float = 1
    message: str = "Injected fault"


class Faults:
    def __init__(self) -> None:
        self.scripted: list[Fault] = []
        self.injected = 0
        self._share = 0.0
        self._random = random.Random(0)
        self._lag_share = 0.0
        self._last_reads: LRUCache[str, tuple[float, web.Response]] = LRUCache(1000)

    def add(self, fault: Fault) -> Fault:
        self.scripted.append(fault)
        return fault

    def at_random(self, share: float, *, seed: int = 0, lagging: float = 0) -> None:
        """A further share, `lagging`, get a passing 403, or a 404 or a stale read of an issue."""
        self._share, self._lag_share, self._random = share, lagging, random.Random(seed)

    async def serve(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        route = f"{request.method} {request.path}"
        fault = self._choose(route)
        if fault is None or (fault.kind == "stale" and route not in self._last_reads):
            response = await handler(request)
            if _ISSUE.match(route) and isinstance(response, web.Response):
                self._last_reads[route] = time.monotonic(), response
            return response
        self.injected += 1
        match fault.kind:
            case "delay":
                await request.read()
                await asyncio.sleep(fault.seconds)
                return await handler(request)
            case "stale":
                return web.json_response(text=self._last_reads[route][1].text)
            case "lost-answer":
                await handler(request)
                return web.Response(status=502, text="Bad Gateway")
            case "primary-limit":
                headers = {
                    "X-RateLimit-Limit": "5000",
                    "X-RateLimit-Remaining": "0",
                    "X-RateLimit-Reset": str(round(time.time() + fault.seconds)),
                }
                message = {"message": "API rate limit exceeded for installation"}
                return web.json_response(message, status=403, headers=headers)
            case "secondary-limit":
                message = {"message": "You have exceeded a secondary rate limit."}
                headers = {"Retry-After": str(round(fault.seconds))}
                return web.json_response(message, status=429, headers=headers)
            case "disconnect" if request.transport:
                request.transport.abort()
        return web.json_response({"message": fault.message}, status=fault.status)

    def _choose(self, route: str) -> Fault | None:
        for fault in self.scripted:
            if fault.times > 0 and re.search(fault.route, route):
                fault.times -= 1
                return fault
        if self._random.random() < self._share:
            status = self._random.choice((500, 502, 503, 520))
            return Fault(kind=self._random.choice(get_args(Kind)), status=status)
        if self._lag_share and " /repos/" in route and self._random.random() < self._lag_share:
            return self._lag(route)
        return None

    def _lag(self, route: str) -> Fault:
        read_at, _ = self._last_reads.get(route, (0, None))
        if time.monotonic() - read_at < _LAG_SECONDS:
            return Fault(kind="stale")
        status = self._random.choice((403, 404)) if _ISSUE.match(route) else 403
        return Fault(status=status, message=NOT_ACCESSIBLE if status == 403 else "Not Found")
