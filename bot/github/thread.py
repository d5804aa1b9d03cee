"""An issue as GitHub shows it, in webhooks and in answers alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any

from pydantic import BaseModel, Field

TEAM = ("OWNER", "MEMBER", "COLLABORATOR")


@dataclass(frozen=True, slots=True, kw_only=True)
class Post:
    """An issue's opening post, or a comment."""

    id: int
    author: str
    by_bot: bool = False
    by_team: bool = False
    """By an owner, member or collaborator. No proof of a role: a private member is not shown."""
    body: str = ""
    html: str = ""
    thumbs: tuple[int, int] = (0, 0)
    """Up, then down."""
    created_at: datetime | None = None
    updated_at: datetime | None = None
    hidden: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Thread:
    title: str
    opening: Post
    comments: Sequence[Post] = ()
    labels: Sequence[str] = ()
    closed: bool = False
    resolved: bool = False
    locked: bool = False
    pull_request: bool = False
    created_at: datetime | None = None
    closed_at: datetime | None = None
    untouched: bool = False
    """It was last changed in the second that it was opened."""


@dataclass(frozen=True, slots=True, kw_only=True)
class LabelEvent:
    label: str
    added: bool
    actor: str


def is_resolved(state: str | None, state_reason: str | None) -> bool:
    return state == "closed" and state_reason not in ("not_planned", "duplicate")


Id = Annotated[int, Field(ge=0, lt=2**63)]


class User(BaseModel):
    login: str = "ghost"
    type: str = "User"

    @property
    def is_bot(self) -> bool:
        return self.type == "Bot" or self.login.endswith("[bot]")


class Label(BaseModel):
    name: str


class CommentJson(BaseModel):
    id: Id = 0
    user: User | None = None
    author_association: str | None = None
    body: str | None = None
    body_html: str | None = None
    reactions: dict[str, Any] | None = None
    created_at: datetime | None = None
    updated_at: datetime | None = None
    minimized: Any = None

    def post(self) -> Post:
        user, reactions = self.user or User(), self.reactions or {}
        return Post(
            id=self.id,
            author=user.login,
            by_bot=user.is_bot,
            by_team=self.author_association in TEAM,
            body=self.body or "",
            html=self.body_html or "",
            thumbs=(reactions.get("+1", 0), reactions.get("-1", 0)),
            created_at=self.created_at,
            updated_at=self.updated_at,
            hidden=bool(self.minimized),
        )


class IssueJson(CommentJson):
    number: Id
    title: str | None = None
    labels: list[Label | str] | None = None
    state: str | None = None
    state_reason: str | None = None
    closed_at: datetime | None = None
    locked: bool | None = None
    pull_request: Any = None
    comments: Any = None
    """How many it has."""

    def thread(self, comments: list[Post]) -> Thread:
        return Thread(
            title=self.title or "",
            opening=self.post(),
            comments=comments,
            labels=[name if isinstance(name, str) else name.name for name in self.labels or ()],
            closed=self.state == "closed",
            resolved=is_resolved(self.state, self.state_reason),
            locked=bool(self.locked),
            pull_request=self.pull_request is not None,
            created_at=self.created_at,
            closed_at=self.closed_at,
            untouched=self.created_at is not None and self.created_at == self.updated_at,
        )
