"""The REST routes for a repository's commits, tags and trees."""

import hashlib

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.tools.standin.access import Access
from bot.tools.standin.answers import not_found, page, refusal
from bot.tools.standin.records import Repository, now
from bot.tools.standin.shapes import timestamp

MAX_TREE_ENTRIES = 100_000
FORK_PREFIX = "f04c"
"""A commit whose id starts so is a fork's."""


def head_of(repository: Repository) -> str:
    """The default branch's commit, which changes with its files."""
    commit = hashlib.sha1(repr(sorted(repository.files.items())).encode()).hexdigest()
    repository.refs.setdefault(commit, dict(repository.files))
    return commit


class SourceRoutes:
    def __init__(self, access: Access) -> None:
        self._access = access

    def table(self) -> list[tuple[str, str, Handler]]:
        return [
            ("GET", "/commits", self.list_commits),
            ("GET", "/compare/{base:[0-9a-f]+}...{ref}", self.compare),
            ("GET", "/tags", self.list_tags),
            ("GET", "/git/trees/{ref}", self.get_tree),
        ]

    async def list_commits(self, request: web.Request) -> web.Response:
        """The default branch has no history here."""
        repository = self._access.repository(request, "contents")
        if not repository.files:
            raise refusal(web.HTTPConflict, "Git Repository is empty.")
        return page(request, [head_of(repository)], lambda commit: {"sha": commit})

    async def compare(self, request: web.Request) -> web.Response:
        """Only how the two are related. The default branch holds every commit but a fork's."""
        repository, ref = self._access.repository(request, "contents"), request.match_info["ref"]
        commits = [commit for commit in repository.refs if commit.startswith(ref)]
        if len(commits) != 1:
            raise not_found()
        shared = head_of(repository) if commits[0].startswith(FORK_PREFIX) else commits[0]
        base, status = request.match_info["base"], "behind"
        if commits[0] in repository.lacking.get(base, ()):
            shared, status = base, "diverged" if base in repository.branched else "ahead"
        committed = {"commit": {"committer": {"date": timestamp(now())}}}
        return web.json_response(
            {"status": status, "base_commit": committed, "merge_base_commit": {"sha": shared}}
        )

    async def list_tags(self, request: web.Request) -> web.Response:
        tags = list(self._access.repository(request, "metadata").tags.items())
        return page(request, tags, lambda tag: {"name": tag[0], "commit": {"sha": tag[1]}})

    async def get_tree(self, request: web.Request) -> web.Response:
        """Always recursive, and without the entries for folders."""
        repository, ref = self._access.repository(request, "contents"), request.match_info["ref"]
        if (files := repository.refs.get(ref)) is None:
            raise not_found()
        entries = [
            {"path": path, "mode": "100644", "type": "blob", "size": len(data)}
            | {"sha": hashlib.sha1(b"blob %d\0%b" % (len(data), data)).hexdigest()}
            for path, data in files.items()
        ]
        truncated = len(entries) > MAX_TREE_ENTRIES
        return web.json_response(
            {"sha": ref, "tree": entries[:MAX_TREE_ENTRIES], "truncated": truncated}
        )
