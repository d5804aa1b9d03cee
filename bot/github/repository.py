"""The calls that crashbot makes on one repository."""

from base64 import b64decode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from typing import Any
from urllib.parse import quote

from gidgethub.sansio import accept_format

from bot.github.client import Client
from bot.github.errors import Doubted, NotGranted, Refused, TokenTooNew
from bot.github.thread import CommentJson, IssueJson, LabelEvent, Post, Thread
from bot.model import InputError

MAX_THREAD_CHARS = 16_000_000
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
    """While `patient`, what may be GitHub lagging raises `Doubted`, and is not believed."""

    def __init__(self, client: Client, full_name: str, *, patient: bool = False) -> None:
        self.full_name, self.patient = full_name, patient
        self.client = client
        self._working_token: str | None = None

    @property
    def _path(self) -> str:
        return f"/repos/{quote(self.full_name)}"

    def sibling(self, name: str) -> "Repository":
        sibling = copy(self)
        sibling.full_name = f"{self.full_name.partition('/')[0]}/{name}"
        return sibling

    def doubt(self, what: object) -> None:
        if self.patient:
            untried = self.client.has_new_token and self._working_token is None
            raise (TokenTooNew if untried else Doubted)(str(what))

    async def id(self) -> int:
        return int((await self._get(""))["id"])

    async def issue(self, number: int, issue_id: int, *, with_html: bool = False) -> IssueJson:
        """An `issue_id` of 0 is unknown."""
        found = await self._get(f"/issues/{number}", accept=_accept(with_html))
        issue = IssueJson.model_validate(found)
        if issue.number != number or (issue_id and issue.id and issue.id != issue_id):
            raise Refused(301, "the issue was transferred")
        return issue

    async def comments(self, number: int, *, with_html: bool = False) -> list[Post]:
        posts, size = [], 0
        async for comment in self._list(f"/issues/{number}/comments", accept=_accept(with_html)):
            posts.append(CommentJson.model_validate(comment).post())
            if (size := size + len(posts[-1].body)) > MAX_THREAD_CHARS:
                raise InputError(f"the thread's text is over {MAX_THREAD_CHARS:,} characters")
        return posts

    async def thread(self, number: int, issue_id: int, *, with_html: bool = False) -> Thread:
        issue = await self.issue(number, issue_id, with_html=with_html)
        return issue.thread(await self.comments(number, with_html=with_html))

    async def label_events(self, number: int) -> list[LabelEvent]:
        with self._unless_closed():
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
        return int((await self.client.post(path, data={"body": body}))["id"])

    async def edit_comment(self, comment: int, body: str) -> None:
        await self.client.patch(f"{self._path}/issues/comments/{comment}", data={"body": body})

    async def delete_comment(self, comment: int) -> None:
        await self._delete(f"/issues/comments/{comment}")

    async def react(self, comment: int, content: str) -> None:
        with unless_missing(422):
            path = f"{self._path}/issues/comments/{comment}/reactions"
            await self.client.post(path, data={"content": content})

    async def thumbs(self, comment: int) -> tuple[int, int] | None:
        with unless_missing():
            reactions = self._list(f"/issues/comments/{comment}/reactions")
            contents = [reaction["content"] async for reaction in reactions]
            return contents.count("+1"), contents.count("-1")
        return None

    async def labels(self) -> dict[str, bool]:
        """Whether each can be added, by its folded name. An archived one cannot."""
        with unless_missing(405):
            listed = self._list("/labels")
            return {one["name"].casefold(): not one.get("archived_at") async for one in listed}
        return {}

    async def create_label(self, name: str, color: str, description: str) -> None:
        with unless_missing(422):  # 422: it exists, and keeps the look that people gave it
            label = {"name": name, "color": color, "description": description}
            await self.client.post(f"{self._path}/labels", data=label)

    async def add_labels(self, number: int, names: Sequence[str]) -> list[str]:
        """Gives those that GitHub took. One that it rejects does not block the rest."""
        try:
            path = f"{self._path}/issues/{number}/labels"
            await self.client.post(path, data={"labels": list(names)})
        except Refused as refusal:
            if refusal.status != 422:
                raise
            singly = names if len(names) > 1 else ()
            return [name for name in singly if await self.add_labels(number, [name])]
        return list(names)

    async def remove_label(self, number: int, name: str) -> None:
        await self._delete(f"/issues/{number}/labels/{quote(name, safe='')}")

    async def may_triage(self, post: Post) -> bool | None:
        """Whether its author may, or `None` if GitHub will not say."""
        path = f"{self._path}/collaborators/{quote(post.author, safe='')}/permission"
        try:
            access = await self.client.getitem(path)
        except Refused as refusal:
            if refusal.status not in (403, 404, 410):
                raise
            if refusal.status == 404 and not post.by_team and await self._token_works():
                return False
            self.doubt(f"a commenter's role: {refusal}")
            return None
        # `permission` shows triage as read. A custom role has only its flags to go by.
        flags = (access.get("user") or {}).get("permissions") or {}
        roles = access.get("role_name"), access.get("permission")
        return bool(flags.get("triage")) or any(role in _TRIAGE_ROLES for role in roles)

    async def file(self, path: str, limit: int, *, ref: str | None = None) -> bytes | None:
        """`None` if there is no such file. Raises `NotGranted` if it is closed to this token."""
        try:
            return file_content(await self._get(f"/contents/{path}{{?ref}}", {"ref": ref}), limit)
        except Refused as refusal:
            if refusal.status in (404, 410):
                if not await self._token_works():
                    self.doubt(f"{path}: {refusal}")
                return None
            granted = self.client.permissions
            if refusal.status != 403 or "contents" in (granted or ()):
                raise
            if granted is None or "single_file" in granted:
                # Only time tells a token that is not ready from one that never will be.
                self.doubt(f"{path}: {refusal}")
                if "not accessible" not in str(refusal):
                    raise
            raise NotGranted(403, f"{path}: {refusal}") from None

    async def create_check_run(self, run: dict[str, Any]) -> bool:
        """False if the App lacks the optional checks permission."""
        with unless_missing():
            await self.client.post(f"{self._path}/check-runs", data=run)
            return True
        return False

    async def _get(self, path: str, *variables: Any, **options: Any) -> Any:
        token = await self.client.authorization()
        found = await self.client.getitem(self._path + path, *variables, **options)
        self._working_token = token
        return found

    async def _token_works(self) -> bool:
        """A new token can be told 404 of anything, until it has read something here."""
        return self._working_token == await self.client.authorization()

    @contextmanager
    def _unless_closed(self) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            if refusal.status not in (403, 404, 410):
                raise
            if refusal.status == 403:
                self.doubt(refusal)

    def _list(self, path: str, **options: Any) -> Any:
        return self.client.getiter(f"{self._path}{path}?per_page=100", **options)

    async def _delete(self, path: str) -> None:
        try:
            await self.client.delete(self._path + path)
        except Refused as refusal:
            if refusal.status != 404:
                raise


def _accept(with_html: bool) -> str:
    return accept_format(media="full" if with_html else None)
