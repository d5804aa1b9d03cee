"""A past issue, in the fields of GitHub's REST API, and the history that it is part of."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    AliasChoices,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)

from bot.files.hosts import GITHUB_HOSTS, AllowedHosts
from bot.github.thread import Post, Thread, is_resolved
from bot.model import InputError, Issue
from bot.reconcile.reporter import ReporterPosts
from bot.rules.config import Config, ConfigFile
from bot.tools import jsonl

_NUMBER = re.compile(r"0|[1-9][0-9]{0,17}")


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


class _PastPost(BaseModel):
    """The second name of a field is the one that `gh issue list --json` prints."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    # `Any`, as pydantic refuses the lone surrogates that JSON can carry.
    body: Any = None
    body_html: Any = ""
    by_bot: bool = False
    by_team: bool = False
    created_at: Moment = Field(None, validation_alias=AliasChoices("created_at", "createdAt"))
    html_url: Words = Field("", validation_alias=AliasChoices("html_url", "url"))

    @model_validator(mode="before")
    @classmethod
    def _with_standing(cls, row: Any) -> Any:
        if not isinstance(row, dict):
            return row
        return row | {"by_bot": jsonl.by_bot(row), "by_team": jsonl.by_team(row)}


class PastComment(_PastPost):
    author: Annotated[str | None, BeforeValidator(jsonl.login)] = Field(
        None, validation_alias=AliasChoices("user", "author")
    )
    """Not given: the issue's author."""
    id: Any = None


class PastIssue(_PastPost):
    number: str
    title: Any = None
    author: Annotated[str, BeforeValidator(jsonl.login)] = Field(
        "", validation_alias=AliasChoices("user", "author")
    )
    labels: Annotated[list[str], BeforeValidator(jsonl.label_names)] = []
    comments: Annotated[list[PastComment], BeforeValidator(_posts)] = []
    closed_at: Moment = Field(None, validation_alias=AliasChoices("closed_at", "closedAt"))
    state: Words = ""
    state_reason: Words = Field("", validation_alias=AliasChoices("state_reason", "stateReason"))

    @property
    def name(self) -> str:
        return f"#{self.number}" if self.number.isdecimal() else self.number

    @property
    def id(self) -> int | str:
        return int(self.number) if _NUMBER.fullmatch(self.number) else self.number

    @property
    def closed(self) -> bool:
        state = self.state.strip().lower()
        return state == "closed" or (state != "open" and self.closed_at is not None)

    @property
    def resolved(self) -> bool:
        return self.closed and is_resolved("closed", self.state_reason.lower())

    @property
    def first_answer(self) -> PastComment | None:
        """The team's first comment, or anyone else's where none is marked as the team's."""
        others = [c for c in self.comments if c.author not in (None, self.author) and not c.by_bot]
        return next((comment for comment in others if comment.by_team), next(iter(others), None))

    def skip_reason(self, config: Config) -> str | None:
        return jsonl.BY_A_BOT if self.by_bot else config.skip_reason(self.author, self.labels)

    def as_of(self, moment: datetime | None) -> "PastIssue":
        """Less whatever is not known to have come before `moment`. Labels have no dates."""

        def before(time: datetime | None) -> bool:
            return bool(moment and time and time < moment)

        known = {"comments": [c for c in self.comments if before(c.created_at)], "labels": []}
        still_open = {"state": self.state and "open", "state_reason": "", "closed_at": None}
        return self.model_copy(update=known if before(self.closed_at) else known | still_open)

    def thread(self) -> Thread:
        author = self.author or "(unnamed)"

        def post(past: _PastPost, post_id: int, login: str | None) -> Post:
            return Post(
                id=post_id,
                author=author if login is None else login,
                by_bot=past.by_bot,
                by_team=past.by_team,
                body=str(past.body or ""),
                html=past.body_html,
            )

        return Thread(
            title=self.title or "",
            opening=post(self, 0, None),
            comments=[post(c, post_id, c.author) for post_id, c in self._numbered().items()],
            closed=self.closed,
            resolved=self.resolved,
            created_at=self.created_at,
        )

    def address_of(self, post_id: int) -> str | None:
        """Of the comment with that id in `thread()`, or failing that of the issue."""
        comment = self._numbered()[post_id]
        anchor = f"#issuecomment-{comment.id}" if isinstance(comment.id, int) else ""
        return comment.html_url or (self.html_url + anchor if self.html_url else None)

    def report(self, hosts: AllowedHosts = GITHUB_HOSTS) -> ReporterPosts:
        """The server's own view of a thread, so that both count the same posts and files."""
        return ReporterPosts(self.thread(), hosts)

    def issue(self) -> Issue:
        return self.report().issue({})

    def _numbered(self) -> dict[int, PastComment]:
        """By ids that rise with time across issues, as GitHub's do. An export may lack those."""
        numbered, last = {}, 0
        for comment in self.comments:
            time = comment.created_at or self.created_at
            last = max(last + 1, int(time.timestamp() * 1000) if time else 0)
            numbered[last] = comment
        return numbered


def past_issue(row: jsonl.Row, place: str) -> PastIssue:
    try:
        return PastIssue.model_validate(row)
    except ValidationError as invalid:
        problem = invalid.errors()[0]
        field = ".".join(map(str, problem["loc"]))
        raise InputError(f'{place}: "{field}": {problem["msg"]}') from None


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
