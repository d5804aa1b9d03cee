"""Where a repository's files come from, and the cache in front of that."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Hashable, Iterable, Mapping
from functools import cached_property
from typing import Any, Protocol, TypeVar

from cachetools import LRUCache, TTLCache

from bot.concurrency import SingleFlight, in_thread
from bot.core.project import Project
from bot.model import InputError
from bot.text.decoding import decode

MAX_TREE_FILES = 100_000
MAX_FILE_BYTES = 1 << 20
REFS_SECONDS = 900
# About 70 MB of trees and 16 MB of text, so that a server with both full stays under 300 MB.
_CACHED_TREE_FILES = 150_000
_CACHED_CHARS = 16 << 20
_CACHED_REPOSITORIES = 512
_CALLS_AT_ONCE = 4

T = TypeVar("T")


class Files(Protocol):
    """GitHub, or a clone. What is absent, too large or closed to us is None or empty."""

    @property
    def key(self) -> Hashable: ...

    @property
    def name(self) -> str: ...

    @property
    def url(self) -> str | None:
        """The repository's web page."""

    async def head(self) -> str | None: ...

    async def commit(self, prefix: str, head: str) -> str | None:
        """The full id, if the commit is the project's own."""

    async def tags(self) -> Mapping[str, str]:
        """Each name with its commit."""

    async def tree(self, commit: str) -> Mapping[str, str]:
        """Each file's path with the id of its content."""

    async def file(self, commit: str, path: str, limit: int) -> bytes | None: ...


class Tree:
    def __init__(self, commit: str, blobs: Mapping[str, str]) -> None:
        self.commit, self.blobs = commit, blobs
        self.project: Project | None = None
        """Kept here once it is worked out."""

    def named(self, name: str) -> list[str]:
        return self._by_name.get(name, [])

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        paths = defaultdict(list)
        for path in self.blobs:
            paths[path.rpartition("/")[2]].append(path)
        return paths


class SourceCache:
    """One serves every repository. Only heads and tags expire, as a commit never changes."""

    def __init__(self, refs_seconds: float = REFS_SECONDS) -> None:
        self.refs: SingleFlight[Any] = SingleFlight(
            TTLCache(4 * _CACHED_REPOSITORIES, refs_seconds)
        )
        self.trees: SingleFlight[Tree] = SingleFlight(
            LRUCache(_CACHED_TREE_FILES, lambda tree: len(tree.blobs) + 100)
        )
        self.texts: SingleFlight[str] = SingleFlight(
            LRUCache(_CACHED_CHARS, lambda text: len(text) + 1000)
        )
        self.parsed: SingleFlight[Any] = SingleFlight(LRUCache(2 * _CACHED_REPOSITORIES))


class CachedFiles:
    def __init__(self, files: Files, cache: SourceCache) -> None:
        self.name, self.url = files.name, files.url
        self._files, self._cache = files, cache
        self._turn = asyncio.Semaphore(_CALLS_AT_ONCE)

    async def head(self) -> str | None:
        return await self._ref("head", self._files.head)

    async def tags(self) -> Mapping[str, str]:
        return await self._ref("tags", self._files.tags)

    async def commit(self, prefix: str, head: str) -> str | None:
        return await self._ref(("commit", prefix), lambda: self._files.commit(prefix, head))

    async def tree(self, commit: str) -> Tree:
        async def fetch() -> Tree:
            blobs = await self._files.tree(commit)
            return Tree(commit, blobs if len(blobs) <= MAX_TREE_FILES else {})

        return await self._cache.trees.get((self._files.key, commit), fetch)

    async def text(self, tree: Tree, path: str) -> str:
        """Empty if it cannot be read. Commits that share a file share its one fetch."""

        async def fetch() -> str:
            async with self._turn:
                data = await self._files.file(tree.commit, path, MAX_FILE_BYTES)
            try:
                return await in_thread(decode, data) if data else ""
            except InputError:
                return ""

        return await self._cache.texts.get((self._files.key, tree.blobs[path]), fetch)

    async def parsed(
        self, tree: Tree, paths: Iterable[str], parse: Callable[[Mapping[str, str]], T]
    ) -> T:
        """What `parse` makes of these files' texts, worked out once for each state of them."""
        blobs = {path: tree.blobs[path] for path in paths}

        async def fetch() -> T:
            texts = await asyncio.gather(*(self.text(tree, path) for path in blobs))
            return await in_thread(parse, dict(zip(blobs, texts, strict=True)))

        value: T = await self._cache.parsed.get((self._files.key, parse, *blobs.items()), fetch)
        return value

    async def _ref(self, name: Hashable, fetch: Callable[[], Awaitable[T]]) -> T:
        value: T = await self._cache.refs.get((self._files.key, name), fetch)
        return value
