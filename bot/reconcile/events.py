"""From a webhook's payload to the work that it calls for, and what came of that work."""

from dataclasses import dataclass, fields
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from bot.github.thread import CommentJson, Id, IssueJson, Label, User
from bot.knowledge.history import teaching
from bot.model import MARKER, InputError
from bot.reconcile.commands import command_in
from bot.reconcile.memory import OnIssue
from bot.reconcile.posted import digest
from bot.rules.config import CONFIG_PATH


@dataclass(frozen=True, slots=True, kw_only=True)
class IssueEvent(OnIssue):
    """It holds no text: the job reads the issue as it is by then."""

    type: Literal["issue"] = "issue"
    opened: bool = False
    private: bool = False
    comment_id: int | None = None
    """The comment that was written or edited, if the event is about one."""
    new_lines: tuple[int, ...] | None = ()
    """The indexes of the lines that the reporter just wrote in that post. `None` is all."""
    position: int | None = None
    """How many comments the issue had with that one, if it was just written."""
    routine: bool = False
    """A follow-up or an edit, with no command: another look at the issue can stand for it."""
    unlabelled: str | None = None
    """The label whose removal is the only cause for this look."""
    moved_from: OnIssue | None = None
    replaced: str | None = None
    """For an edit, a digest of the body that the post had before."""


OutcomeKind = Literal[
    "commented",
    "updated",
    "withdrawn",
    "labelled",
    "unchanged",
    "shadow",
    "silent",
    "broken-config",
    "noted",
]


@dataclass(frozen=True, slots=True)
class Outcome:
    kind: OutcomeKind
    reason: str | None = None
    rule: str | None = None
    labels: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    """What was not read, and why."""
    incomplete: bool = False
    """A file's host failed, or the issue was not recorded, so a later look may do better."""
    last_comment: int | None = None
    """The newest comment that the look saw, if it read them."""
    hinged: bool = False
    """It turned on what the event's author had just written, and not on the issue alone."""


EVENTS = ("issues", "issue_comment", "push", "installation", "installation_repositories")
_MAX_NEW_LINES = 500


@dataclass(frozen=True, slots=True)
class Ignored:
    reason: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Removal(OnIssue):
    """Someone took something off the issue."""

    type: Literal["removal"] = "removal"
    label: str | None = None
    comment_id: int | None = None
    comment_author: str | None = None
    bot: str | None = None
    """The bot that did it, if no person did."""
    private: bool = False

    def look(self) -> IssueEvent:
        """The label may be one that made the config skip the issue."""
        where = {field.name: getattr(self, field.name) for field in fields(OnIssue)}
        return IssueEvent(**where, private=self.private, unlabelled=self.label)


@dataclass(frozen=True, slots=True, kw_only=True)
class StatusChange(OnIssue):
    """It matters only to later issues that would link to this one: a closing, a changed answer."""

    type: Literal["status"] = "status"
    gone: bool
    """Deleted or transferred."""
    moved_to: OnIssue | None = None
    updated_at: datetime | None = None
    deleted_comment: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class ConfigPush:
    type: Literal["config"] = "config"
    installation: int | None
    repository_id: int
    repository: str
    commit: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Uninstall:
    type: Literal["uninstall"] = "uninstall"
    installation: int | None
    repository_ids: tuple[int, ...]
    whole: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Install:
    type: Literal["install"] = "install"
    installation: int | None
    repositories: dict[int, str]
    """Their names, by id."""


Event = IssueEvent | Removal | StatusChange | ConfigPush | Uninstall | Install


class _Identified(BaseModel):
    id: Id


class _Repository(_Identified):
    full_name: Annotated[str, Field(pattern=r"^[\w.-]+/[\w.-]+$")]
    private: bool = False
    archived: bool = False


class _Payload(BaseModel):
    action: str = ""
    installation: _Identified | None = None
    sender: User | None = None

    @property
    def installation_id(self) -> int | None:
        return self.installation.id if self.installation else None


class _OnIssue(_Payload):
    action: str
    repository: _Repository
    issue: IssueJson
    comment: CommentJson | None = None
    label: Label | None = None
    changes: dict[str, Any] | None = None


class _Commit(BaseModel):
    added: list[str] = []
    modified: list[str] = []
    removed: list[str] = []


class _Push(_Payload):
    repository: _Repository
    after: str
    commits: list[_Commit] = []


class _Stub(_Identified):
    full_name: str = ""


class _Installation(_Payload):
    repositories: list[_Stub] | None = None
    repositories_added: list[_Stub] = []
    repositories_removed: list[_Identified] = []


def read_event(name: str, payload: Any) -> Event | Ignored:
    """Raises `InputError` if the payload is not what GitHub sends for that event."""
    try:
        match name:
            case "issues" | "issue_comment":
                return _on_issue(name, _OnIssue.model_validate(payload))
            case "push":
                return _push(_Push.model_validate(payload))
            case "installation" | "installation_repositories":
                return _installation(_Installation.model_validate(payload))
    except ValidationError as invalid:
        error = invalid.errors()[0]
        place = ".".join(map(str, error["loc"])) or "payload"
        raise InputError(f"malformed {name} event: {place}: {error['msg']}") from None
    if not isinstance(payload, dict):
        raise InputError("the payload is not a JSON object")
    return Ignored("crashbot does not use this event")


def _on_issue(name: str, payload: _OnIssue) -> Event | Ignored:
    issue, repository, action = payload.issue, payload.repository, payload.action
    where: dict[str, Any] = {
        "installation": payload.installation_id,
        "repository_id": repository.id,
        "repository": repository.full_name,
        "number": issue.number,
        "issue_id": issue.id,
    }
    if issue.pull_request is not None:
        return Ignored("it is a pull request")
    if name == "issues" and action in ("closed", "deleted", "transferred"):
        return _status_change(payload, where)
    if repository.archived:
        return Ignored("the repository is archived")
    bot = payload.sender.login if payload.sender and payload.sender.is_bot else None
    if name == "issues" and action == "unlabeled" and payload.label:
        return Removal(**where, label=payload.label.name, bot=bot, private=repository.private)
    if bot:
        others = payload.comment and not payload.comment.post().by_bot
        if action == "reopened" or (others and action in ("edited", "deleted")):
            return _status_change(payload, where)
        return Ignored("a bot caused the event")
    if name == "issue_comment":
        return _on_comment(payload, where)
    if action not in ("opened", "edited", "reopened"):
        return Ignored("crashbot does not use this action")
    return IssueEvent(
        **where,
        private=repository.private,
        opened=action == "opened" and "old_issue" not in (payload.changes or {}),
        new_lines=_new_lines(payload, issue),
        routine=action == "edited",
        replaced=_replaced(payload, issue),
        moved_from=_other_end(payload, "old"),
    )


def _status_change(payload: _OnIssue, where: dict[str, Any]) -> StatusChange:
    comment, deleted = payload.comment, payload.action == "deleted"
    return StatusChange(
        **where,
        gone=not comment and payload.action in ("deleted", "transferred"),
        moved_to=_other_end(payload, "new"),
        updated_at=payload.issue.updated_at,
        deleted_comment=comment.id if comment and deleted else None,
    )


def _other_end(payload: _OnIssue, age: Literal["old", "new"]) -> OnIssue | None:
    """Where a transferred issue was, or is now."""
    changes = payload.changes or {}
    if not (changes.get(f"{age}_issue") and changes.get(f"{age}_repository")):
        return None
    repository = _Repository.model_validate(changes[f"{age}_repository"])
    return OnIssue(
        installation=payload.installation_id,
        repository_id=repository.id,
        repository=repository.full_name,
        number=IssueJson.model_validate(changes[f"{age}_issue"]).number,
    )


def _on_comment(payload: _OnIssue, where: dict[str, Any]) -> Event | Ignored:
    if payload.comment is None:
        raise InputError("malformed issue_comment event: comment: Field required")
    comment, deleted = payload.comment.post(), payload.action == "deleted"
    if payload.action not in ("created", "edited", "deleted"):
        return Ignored("crashbot does not use this action")
    if deleted and comment.by_bot and comment.body.startswith(MARKER):
        return Removal(**where, comment_id=comment.id, comment_author=comment.author)
    by_reporter = comment.author == payload.issue.post().author
    command = None if deleted else command_in(comment.body) or teaching.command_in(comment)
    if comment.by_bot or not (by_reporter or command):
        # It may be an answer, or say what fixed a closed issue.
        if not comment.by_bot and (payload.action != "created" or payload.issue.state == "closed"):
            return _status_change(payload, where)
        return Ignored("the comment is neither the reporter's nor a command")
    created, count = payload.action == "created", payload.issue.comments
    return IssueEvent(
        **where,
        private=payload.repository.private,
        comment_id=comment.id,
        new_lines=None if by_reporter and created else _new_lines(payload, payload.comment),
        position=count if created and isinstance(count, int) else None,
        routine=not command,
        replaced=_replaced(payload, payload.comment),
    )


def _replaced(payload: _OnIssue, post: CommentJson) -> str | None:
    change = (payload.changes or {}).get("body")
    old = digest(str(change.get("from") or "")) if isinstance(change, dict) else None
    return old if old and old != digest(post.body or "") else None


def _new_lines(payload: _OnIssue, post: CommentJson) -> tuple[int, ...]:
    change = (payload.changes or {}).get("body")
    by_reporter = payload.sender and payload.sender.login == payload.issue.post().author
    if not (by_reporter and isinstance(change, dict)):
        return ()
    old = {line.strip() for line in str(change.get("from") or "").split("\n")} | {""}
    lines = enumerate((post.body or "").split("\n"))
    new = [index for index, line in lines if line.strip() not in old]
    # Of a long log, the end is kept: that is where a crash is.
    return tuple(new[-_MAX_NEW_LINES:])


def _push(push: _Push) -> Event | Ignored:
    if not any(CONFIG_PATH in (*c.added, *c.modified, *c.removed) for c in push.commits):
        return Ignored("the push does not change the config")
    return ConfigPush(
        installation=push.installation_id,
        repository_id=push.repository.id,
        repository=push.repository.full_name,
        commit=push.after,
    )


def _installation(payload: _Installation) -> Event | Ignored:
    if payload.action in ("created", "added", "unsuspend"):
        added = payload.repositories_added or payload.repositories or []
        names = {one.id: one.full_name for one in added if one.full_name}
        return Install(installation=payload.installation_id, repositories=names)
    if payload.action not in ("deleted", "removed"):
        return Ignored("crashbot does not use this action")
    whole = payload.action == "deleted"
    repositories = payload.repositories or [] if whole else payload.repositories_removed
    ids = tuple(repository.id for repository in repositories)
    return Uninstall(installation=payload.installation_id, repository_ids=ids, whole=whole)
