"""A repository's commits, tags and files, through the REST API. All but tags need Contents."""

from typing import Any
from urllib.parse import quote

from bot.github.address import site_of
from bot.github.client import Client
from bot.github.repository import file_content, unless_missing

MAX_TAGS = 500
_PAGE_SIZE = 100
_EMPTY_REPOSITORY = 409
_TOO_DIFFERENT = 422
_SYMLINK = "120000"


class GitHubFiles:
    def __init__(self, client: Client, full_name: str, *, key: int | str) -> None:
        """`key` tells repositories apart in a cache. An id does so even if a name is reused."""
        self.key, self.name = key, full_name.partition("/")[2]
        self.url: str | None = f"{site_of(client.base_url)}/{quote(full_name)}"
        self._client, self._path = client, f"/repos/{quote(full_name)}"

    async def head(self) -> str | None:
        commits = await self._get("/commits?per_page=1", _EMPTY_REPOSITORY)
        return commits[0]["sha"] if commits else None

    async def commit(self, prefix: str, head: str) -> str | None:
        """Only one that `head` holds: GitHub serves any fork's commits as the repository's own."""
        found = await self._get(f"/compare/{head}...{quote(prefix, safe='')}", _TOO_DIFFERENT)
        shared: str = found["merge_base_commit"]["sha"] if found else ""
        return shared if shared.startswith(prefix) else None

    async def tags(self) -> dict[str, str]:
        tags: dict[str, str] = {}
        for page in range(1, MAX_TAGS // _PAGE_SIZE + 1):
            rows = await self._get(f"/tags?per_page={_PAGE_SIZE}&page={page}") or []
            tags |= {row["name"]: row["commit"]["sha"] for row in rows}
            if len(rows) < _PAGE_SIZE:
                break
        return tags

    async def tree(self, commit: str) -> dict[str, str]:
        found = await self._get(f"/git/trees/{commit}?recursive=1")
        # In part of a tree, a file could seem the only one of its name.
        if not found or found.get("truncated"):
            return {}
        files = (one for one in found["tree"] if one["type"] == "blob" and one["mode"] != _SYMLINK)
        return {file["path"]: file["sha"] for file in files}

    async def file(self, commit: str, path: str, limit: int) -> bytes | None:
        data = file_content(await self._get(f"/contents/{quote(path)}?ref={commit}"), limit)
        return data if data is not None and len(data) <= limit else None

    async def _get(self, path: str, *absent: int) -> Any:
        with unless_missing(*absent):
            return await self._client.getitem(self._path + path)
        return None
