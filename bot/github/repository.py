"""The calls that crashbot makes on one repository."""

from base64 import b64decode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any
from urllib.parse import quote

from gidgethub.sansio import accept_format

from bot.github.client import Client
from bot.github.errors import Refused
from bot.github.thread import CommentJson, IssueJson, LabelEvent, Thread

_TRIAGE_ROLES = ("triage", "write", "maintain", "admin")


@contextmanager
def unless_missing(*statuses: int) -> Iterator[None]:
    """For a call whose target may be absent, or closed to this App."""
    try:
        yield
    except Refused as refusal:
        if refusal.status not in (403, 404, 410, *statuses):
            raise


def file_content(answer: Any, limit: int) -> bytes | None:
    """At most one byte past `limit`, which is enough to tell that the file is too large."""
    if not isinstance(answer, dict):
        return None  # a folder
    if answer.get("size", 0) > limit:
        return bytes(limit + 1)  # GitHub leaves a large file's content out
    return b64decode(answer.get("content", ""))[: limit + 1]


class Repository:
    def __init__(self, client: Client, full_name: str) -> None:
        self.full_name = full_name
        self._client, self._path = client, f"/repos/{quote(full_name)}"

    def sibling(self, name: str) -> "Repository":
        return Repository(self._client, f"{self.full_name.partition('/')[0]}/{name}")

    async def thread(self, number: int, issue_id: int, *, with_html: bool = False) -> Thread:
        """An `issue_id` of 0 is unknown."""
        path = f"{self._path}/issues/{number}"
        accept = accept_format(media="full" if with_html else None)
        issue = IssueJson.model_validate(await self._client.getitem(path, accept=accept))
        if issue.number != number or (issue_id and issue.id and issue.id != issue_id):
            raise Refused(301, "the issue was transferred")
        comments = self._client.getiter(f"{path}/comments?per_page=100", accept=accept)
        return issue.thread([CommentJson.model_validate(one).post() async for one in comments])

    async def label_events(self, number: int) -> list[LabelEvent]:
        with unless_missing():
            return [
                LabelEvent(
                    label=event["label"]["name"],
                    added=event["event"] == "labeled",
                    actor=(event.get("actor") or {}).get("login", "ghost"),
                )
                async for event in self._list(f"/issues/{number}/events")
                if event.get("event") in ("labeled", "unlabeled")
            ]
        return []

    async def create_comment(self, number: int, body: str) -> int:
        path = f"{self._path}/issues/{number}/comments"
        return int((await self._client.post(path, data={"body": body}))["id"])

    async def edit_comment(self, comment: int, body: str) -> None:
        await self._client.patch(f"{self._path}/issues/comments/{comment}", data={"body": body})

    async def delete_comment(self, comment: int) -> None:
        await self._delete(f"/issues/comments/{comment}")

    async def react(self, comment: int, content: str) -> None:
        with unless_missing(422):
            path = f"{self._path}/issues/comments/{comment}/reactions"
            await self._client.post(path, data={"content": content})

    async def thumbs(self, comment: int) -> tuple[int, int] | None:
        with unless_missing():
            reactions = self._list(f"/issues/comments/{comment}/reactions")
            contents = [reaction["content"] async for reaction in reactions]
            return contents.count("+1"), contents.count("-1")
        return None

    async def label_names(self) -> list[str]:
        with unless_missing(405):
            return [label["name"] async for label in self._list("/labels")]
        return []

    async def create_label(self, name: str, color: str, description: str) -> None:
        with unless_missing(422):  # 422: it exists, and keeps the look that people gave it
            label = {"name": name, "color": color, "description": description}
            await self._client.post(f"{self._path}/labels", data=label)

    async def add_labels(self, number: int, names: Sequence[str]) -> None:
        path = f"{self._path}/issues/{number}/labels"
        await self._client.post(path, data={"labels": list(names)})

    async def remove_label(self, number: int, name: str) -> None:
        await self._delete(f"/issues/{number}/labels/{quote(name, safe='')}")

    async def may_triage(self, login: str) -> bool:
        with unless_missing():
            path = f"{self._path}/collaborators/{quote(login, safe='')}/permission"
            access = await self._client.getitem(path)
            # `permission` shows triage as read. A custom role has only its flags to go by.
            flags = (access.get("user") or {}).get("permissions") or {}
            roles = access.get("role_name"), access.get("permission")
            return bool(flags.get("triage")) or any(role in _TRIAGE_ROLES for role in roles)
        return False

    async def file(self, path: str, limit: int, *, ref: str | None = None) -> bytes | None:
        with unless_missing():
            found = await self._client.getitem(
                f"{self._path}/contents/{path}{{?ref}}", {"ref": ref}
            )
            return file_content(found, limit)
        return None

    async def create_check_run(self, run: dict[str, Any]) -> bool:
        """False if the App lacks the optional checks permission."""
        with unless_missing():
            await self._client.post(f"{self._path}/check-runs", data=run)
            return True
        return False

    def _list(self, path: str) -> Any:
        return self._client.getiter(f"{self._path}{path}?per_page=100")

    async def _delete(self, path: str) -> None:
        try:
            await self._client.delete(self._path + path)
        except Refused as refusal:
            if refusal.status != 404:
                raise
