"""Share work between jobs, and keep it off the event loop."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from functools import partial
from typing import Generic, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from cachetools import Cache

V = TypeVar("V")


class SingleFlight(Generic[V]):
    def __init__(self, cache: Cache[Hashable, V]) -> None:
        self._cache = cache
        self._fetching: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    async def get(self, key: Hashable, fetch: Callable[[], Awaitable[V]]) -> V:
        async with self._fetching.setdefault(key, asyncio.Lock()):
            try:
                return self._cache[key]
            except KeyError:
                pass
            value = self._cache[key] = await fetch()
            return value

    def forget(self, key: Hashable) -> None:
        self._cache.pop(key, None)


P = ParamSpec("P")
T = TypeVar("T")

TENANT: ContextVar[Hashable] = ContextVar("tenant", default=None)
"""Whose work the running task does."""

# Enough that a few heavy tenants leave one free. They share the GIL, so more would gain nothing.
_threads = ThreadPoolExecutor(4, "crashbot-triage")
_turns: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()


async def in_thread(function: Callable[P, T], *args: P.args, **options: P.kwargs) -> T:
    """A tenant has one thread at a time, so its backlog waits behind itself."""
    async with _turns.setdefault(TENANT.get(), asyncio.Lock()):
        work = partial(function, *args, **options)
        return await asyncio.get_running_loop().run_in_executor(_threads, work)
