"""A past issue, in the fields of GitHub's REST API, and the history that it is part of."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import AfterValidator, AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field

from bot.files.hosts import GITHUB_HOSTS, AllowedHosts
from bot.github.thread import Post, Thread, is_resolved
from bot.model import Issue
from bot.reconcile.reporter import ReporterPosts
from bot.rules.config import Config, ConfigFile


def _login(user: Any) -> Any:
    return (user.get("login") if isinstance(user, dict) else user) or ""


def _names(labels: Any) -> Any:
    if not isinstance(labels, list):
        return [labels] if labels else []
    return [label.get("name") if isinstance(label, dict) else label for label in labels]


def _posts(comments: Any) -> Any:
    """The REST API gives only their number."""
    if not isinstance(comments, list):
        return []
    return [{"body": comment} if isinstance(comment, str) else comment for comment in comments]


def _in_utc(moment: datetime | None) -> datetime | None:
    return moment and (moment if moment.tzinfo else moment.replace(tzinfo=UTC))


Words = Annotated[str, BeforeValidator(lambda text: text or "")]
Moment = Annotated[
    datetime | None, BeforeValidator(lambda value: value or None), AfterValidator(_in_utc)
]


class PastComment(BaseModel):
    author: Annotated[str | None, BeforeValidator(_login)] = Field(
        None, validation_alias=AliasChoices("user", "author")
    )
    """Not given: the issue's author."""
    body: Any = None
    body_html: Any = ""


class PastIssue(BaseModel):
    """The second name of a field is the one that `gh issue list --json` prints."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    number: str
    # `Any`, as pydantic refuses the lone surrogates that JSON can carry.
    title: Any = None
    body: Any = None
    body_html: Any = ""
    author: Annotated[str, BeforeValidator(_login)] = Field(
        "", validation_alias=AliasChoices("user", "author")
    )
    labels: Annotated[list[str], BeforeValidator(_names)] = []
    comments: Annotated[list[PastComment], BeforeValidator(_posts)] = []
    created_at: Moment = Field(None, validation_alias=AliasChoices("created_at", "createdAt"))
    html_url: Words = Field("", validation_alias=AliasChoices("html_url", "url"))
    state: Words = ""
    state_reason: Words = Field("", validation_alias=AliasChoices("state_reason", "stateReason"))

    @property
    def name(self) -> str:
        return f"#{self.number}" if self.number.isdecimal() else self.number

    @property
    def resolved(self) -> bool:
        return is_resolved(self.state.lower(), self.state_reason.lower())

    def skip_reason(self, config: Config) -> str | None:
        if self.author.endswith("[bot]"):
            return "a bot opened the issue"
        return config.skip_reason(self.author, self.labels)

    def report(self, hosts: AllowedHosts = GITHUB_HOSTS) -> ReporterPosts:
        """The server's own view of a thread, so that both count the same posts and files."""
        author = self.author or "(unnamed)"
        comments = [
            Post(
                id=position,
                author=author if comment.author is None else comment.author,
                body=str(comment.body or ""),
                html=comment.body_html,
            )
            for position, comment in enumerate(self.comments, 1)
        ]
        opening = Post(id=0, author=author, body=self.body or "", html=self.body_html)
        return ReporterPosts(
            Thread(title=self.title or "", opening=opening, comments=comments), hosts
        )

    def issue(self) -> Issue:
        return self.report().issue({})


@dataclass(frozen=True, slots=True, kw_only=True)
class LiveConfig:
    """The config files on the default branches."""

    organisation: ConfigFile | None = None
    repository: ConfigFile | None = None

    def files(self, replacement: ConfigFile | None = None) -> list[ConfigFile]:
        """In the order that `load_config` takes, with `replacement` for the repository's own."""
        return list(filter(None, [self.organisation, replacement or self.repository]))


@dataclass(frozen=True, slots=True, kw_only=True)
class History:
    name: str
    issues: Sequence[PastIssue]
    """Oldest first."""
    live: LiveConfig = LiveConfig()
    repository_id: int = 0
    """0 for a file."""
