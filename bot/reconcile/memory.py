"""What crashbot must remember of an issue because GitHub does not show it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, Protocol

from bot.model import Attachment

Verb = Literal["retriage", "mute", "wrong"]


@dataclass(frozen=True, slots=True, kw_only=True)
class OnIssue:
    installation: int | None
    repository_id: int
    repository: str
    number: int
    issue_id: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class LabelMemory:
    """Names are case-folded, as GitHub ignores their case."""

    own: frozenset[str] = frozenset()
    """We added these. One that is gone is not put back."""
    changing: frozenset[str] = frozenset()
    """We set out to add or remove these: ours if present, and no one's removal if absent."""
    shared: frozenset[str] = frozenset()
    """We wanted these and someone else had added them."""
    barred: frozenset[str] = frozenset()
    """A person removed these."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Memory:
    """Stored as JSON: a new field needs a default, and none may be renamed."""

    opened_at: datetime | None = None
    """When we heard that it was opened."""
    comment_id: int | None = None
    """If that comment is gone, a person deleted it."""
    dismissed: bool = False
    """We were told that a person deleted it."""
    withdrawn: int | None = None
    """The comment that we deleted last, which a lagging read may still show."""
    written: tuple[str, ...] = ()
    """Digests of the latest texts that we gave the comment. Any other text is a person's."""
    written_at: float = 0
    """When we last wrote to the issue."""
    labels: LabelMemory = field(default_factory=LabelMemory)
    commands: Mapping[int, Verb | None] = field(default_factory=dict)
    """By comment id. `None` is a command that its author had no right to give."""
    answered_command: int = 0
    rule: str | None = None
    """The rule behind the latest reply."""
    shadow: bool = False
    thumbs: tuple[int, int] = (0, 0)
    wrong_rules: frozenset[str] = frozenset()


Texts = Mapping[str, Sequence[Attachment]]
"""What was read from each file, by its URL."""


class Store(Protocol):
    @property
    def persistent(self) -> bool:
        """If not, a missing comment may be one that a person deleted."""

    async def load(self, issue: OnIssue) -> Memory: ...

    async def save(self, issue: OnIssue, memory: Memory) -> None: ...

    async def texts(self, issue: OnIssue) -> Texts: ...

    async def save_text(
        self, issue: OnIssue, url: str, texts: Sequence[Attachment], *, final: bool
    ) -> None:
        """What is not `final` is soon forgotten, and is among the `unsettled` until then."""

    async def unsettled(self, issue: OnIssue) -> Collection[str]:
        """The URLs of the stored files that are due another try."""


class NoStore:
    persistent = False

    async def load(self, issue: OnIssue) -> Memory:
        return Memory()

    async def save(self, issue: OnIssue, memory: Memory) -> None:
        pass

    async def texts(self, issue: OnIssue) -> Texts:
        return {}

    async def save_text(
        self, issue: OnIssue, url: str, texts: Sequence[Attachment], *, final: bool
    ) -> None:
        pass

    async def unsettled(self, issue: OnIssue) -> Collection[str]:
        return ()
