"""Failures on demand: scripted ones for a test, or a seeded share of all calls."""

import asyncio
import random
import re
import time
from dataclasses import dataclass
from typing import Literal, get_args

from aiohttp import web
from aiohttp.typedefs import Handler

Kind = Literal["error", "primary-limit", "secondary-limit", "lost-answer", "disconnect"]


@dataclass(kw_only=True)
class Fault:
    """`lost-answer` does the work and then reports 502; `delay` waits, then answers normally."""

    kind: Kind | Literal["delay"] = "error"
    route: str = ""
    """A pattern to find in `METHOD /path`."""
    times: float = 1
    status: int = 500
    seconds: float = 1


class Faults:
    def __init__(self) -> None:
        self.scripted: list[Fault] = []
        self.injected = 0
        self._share = 0.0
        self._random = random.Random(0)

    def add(self, fault: Fault) -> Fault:
        self.scripted.append(fault)
        return fault

    def at_random(self, share: float, *, seed: int = 0) -> None:
        self._share, self._random = share, random.Random(seed)

    async def serve(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        fault = self._choose(f"{request.method} {request.path}")
        if fault is None:
            return await handler(request)
        self.injected += 1
        match fault.kind:
            case "delay":
                await request.read()
                await asyncio.sleep(fault.seconds)
                return await handler(request)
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
        return web.json_response({"message": "Injected fault"}, status=fault.status)

    def _choose(self, route: str) -> Fault | None:
        for fault in self.scripted:
            if fault.times > 0 and re.search(fault.route, route):
                fault.times -= 1
                return fault
        if self._random.random() < self._share:
            status = self._random.choice((500, 502, 503, 520))
            return Fault(kind=self._random.choice(get_args(Kind)), status=status)
        return None
