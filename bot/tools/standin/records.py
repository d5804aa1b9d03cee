"""What the stand-in holds."""

import itertools
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

Json = dict[str, Any]

_ids = itertools.count(1001)


def next_id() -> int:
    return next(_ids)


def now() -> datetime:
    return datetime.now(UTC)


@dataclass(eq=False, kw_only=True)
class Label:
    name: str
    color: str = "ededed"
    description: str | None = None
    archived: bool = False
    id: int = field(default_factory=next_id)


@dataclass(eq=False, kw_only=True)
class Repository:
    full_name: str
    installation: int
    private: bool = False
    archived: bool = False
    default_branch: str = "main"
    id: int = field(default_factory=next_id)
    former_names: list[str] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    """The default branch."""
    refs: dict[str, dict[str, bytes]] = field(default_factory=dict)
    """The files of each commit and of each other branch."""
    tags: dict[str, str] = field(default_factory=dict)
    """A tag's name to its commit, which is a key of `refs`. Newest first."""
    roles: dict[str, str] = field(default_factory=dict)
    """Login to read, triage, write, maintain or admin."""
    labels: dict[str, Label] = field(default_factory=dict)
    """By lower-case name: GitHub ignores a label's case."""
    issues: dict[int, "Issue"] = field(default_factory=dict, repr=False)
    lacking: dict[str, set[str]] = field(default_factory=dict)
    """For a commit, the others that it does not hold. Unless it is listed, it holds them all."""
    branched: set[str] = field(default_factory=set)
    """The commits that are on a release branch."""
    check_runs: list[Json] = field(default_factory=list)

    @property
    def owner(self) -> str:
        return self.full_name.partition("/")[0]

    @property
    def name(self) -> str:
        return self.full_name.partition("/")[2]


@dataclass(eq=False, kw_only=True)
class Comment:
    issue: "Issue" = field(repr=False)
    author: str
    body: str
    body_html: str | None = None
    id: int = field(default_factory=next_id)
    created_at: datetime = field(default_factory=now)
    updated_at: datetime = field(default_factory=now)
    hidden: bool = False
    reactions: list[tuple[str, str]] = field(default_factory=list)
    """Pairs of login and content."""


@dataclass(eq=False, kw_only=True)
class IssueEvent:
    event: str
    actor: str
    label: Label | None = None
    commit: str | None = None
    id: int = field(default_factory=next_id)
    created_at: datetime = field(default_factory=now)


@dataclass(eq=False, kw_only=True)
class Issue:
    repository: Repository = field(repr=False)
    number: int
    title: str
    body: str | None
    author: str
    body_html: str | None = None
    state: str = "open"
    state_reason: str | None = None
    locked: bool = False
    deleted: bool = False
    pull_request: bool = False
    closed_at: datetime | None = None
    merge: str | None = None
    """A pull request's merge commit."""
    closer: "Issue | str | None" = None
    """The pull request, or the commit."""
    duplicate_of: "Issue | None" = None
    moved_to: "Issue | None" = None
    id: int = field(default_factory=next_id)
    created_at: datetime = field(default_factory=now)
    updated_at: datetime = field(default_factory=now)
    labels: list[str] = field(default_factory=list)
    comments: list[Comment] = field(default_factory=list)
    events: list[IssueEvent] = field(default_factory=list)

    @property
    def bot_comments(self) -> list[Comment]:
        return [comment for comment in self.comments if comment.author.endswith("[bot]")]


@dataclass(frozen=True, slots=True)
class LoggedRequest:
    method: str
    path: str
    status: int
    body: Any
    headers: dict[str, str]
    at: float
    """On the monotonic clock."""
