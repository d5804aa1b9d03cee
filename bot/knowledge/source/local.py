"""A clone in place of GitHub, for the command line."""

import asyncio
import re
from datetime import datetime
from functools import cached_property

from bot.core.pipeline import Analysis
from bot.core.project import Source
from bot.knowledge.checkout import Checkout, GitError
from bot.knowledge.source.files import SourceCache
from bot.knowledge.source.lookup import SourceLookup
from bot.model import Issue
from bot.rules.config import Config

_REPOSITORY = r"(?P<path>[\w.-]+/[\w.-]+?)"
# A remote's address may hold a token, which must not reach a link.
_REMOTE = re.compile(
    r"(?:\w+://)?(?:[^/]*@)?(?P<host>(?:[\w-]+\.)*(?:github|ghe)(?:\.[\w-]+)+)(?::\d+)?[:/]"
    rf"{_REPOSITORY}(?:\.git)?/?",
    re.ASCII,
)
_ISSUE = re.compile(rf"(?P<site>https?://[\w.:-]+)/{_REPOSITORY}/issues/\d+", re.ASCII)
_SYMLINK = "120000"


class LocalSource:
    def __init__(self, checkout: Checkout) -> None:
        self.checkout = checkout
        # Every issue of a replay has a head of its own.
        self._cache = SourceCache(refs_seconds=0)

    def analyse(
        self,
        issue: Issue,
        config: Config,
        *,
        before: datetime | None = None,
        url: str | None = None,
    ) -> tuple[Analysis, Source]:
        """Commits and tags from after `before` are not seen. `url` is the issue's address."""
        found = _ISSUE.match(url or "")
        page = f"{found['site']}/{found['path']}" if found else self._origin
        lookup = SourceLookup(_CloneFiles(self, before, page), self._cache, seconds=None)
        return asyncio.run(lookup.analyse(issue, config))

    @cached_property
    def commits(self) -> list[tuple[float, str]]:
        """The states that HEAD has had, newest first, each with its time."""
        rows = self.checkout.git("rev-list", "--first-parent", "--timestamp", "HEAD", "--")
        return [(int(time), commit) for time, commit in map(str.split, rows.splitlines())]

    @cached_property
    def tags(self) -> list[tuple[float, str, str]]:
        """Each one's time, name and commit."""
        form = "%(creatordate:unix) %(refname:strip=2) %(objectname) %(*objectname)"
        rows = self.checkout.git("for-each-ref", f"--format={form}", "refs/tags").splitlines()
        return [(int(row[0]), row[1], row[-1]) for row in map(str.split, rows) if row[0].isdigit()]

    @cached_property
    def _origin(self) -> str | None:
        remote = self.checkout.git("config", "--default=", "--get", "remote.origin.url")
        found = _REMOTE.fullmatch(remote.strip())
        return f"https://{found['host']}/{found['path']}" if found else None


class _CloneFiles:
    def __init__(self, local: LocalSource, before: datetime | None, url: str | None) -> None:
        self._local, self._checkout = local, local.checkout
        self._before = before.timestamp() if before else float("inf")
        self.key, self.url = local.checkout.path, url
        folder = self.key.resolve()
        folder = folder.parent if folder.name == ".git" else folder
        self.name = url.rpartition("/")[2] if url else folder.name.removesuffix(".git")

    async def head(self) -> str | None:
        return next((commit for time, commit in self._local.commits if time <= self._before), None)

    async def commit(self, prefix: str, head: str) -> str | None:
        try:
            row = self._checkout.git(
                "rev-list", "-1", "--timestamp", "--end-of-options", f"{prefix}^{{commit}}", "--"
            )
        except GitError:
            return None
        time, commit = row.split()
        return commit if int(time) <= self._before else None

    async def tags(self) -> dict[str, str]:
        return {name: commit for time, name, commit in self._local.tags if time <= self._before}

    async def tree(self, commit: str) -> dict[str, str]:
        blobs = {}
        for row in self._checkout.git("ls-tree", "-r", "-z", commit).split("\0")[:-1]:
            about, _, path = row.partition("\t")
            mode, kind, blob = about.split()
            if kind == "blob" and mode != _SYMLINK:
                blobs[path] = blob
        return blobs

    async def file(self, commit: str, path: str, limit: int) -> bytes | None:
        name = f"{commit}:{path}"
        try:
            if int(self._checkout.git("cat-file", "-s", name)) > limit:
                return None
            return self._checkout.git_bytes("cat-file", "blob", name)
        except GitError:
            return None  # a partial clone lacks it
