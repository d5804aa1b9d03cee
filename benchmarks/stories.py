"""What befalls each issue of the fault run, and what must be true of it at the end."""

import asyncio
import itertools
from collections.abc import Callable
from dataclasses import dataclass, field

from bot import Issue, triage
from bot.rules.config import CONFIG_PATH
from bot.tools.demo.issues import SAMPLES, Sample
from bot.tools.standin import Fault, StandIn, records
from bot.tools.standin.site import MAINTAINER

CRASHES = SAMPLES[:2]
# A rate limit stalls a whole installation, so fewer would set the pace of the run.
INSTALLATIONS = 100
TOKEN_LAG_SECONDS = 1
_BROKEN_SECONDS = 5


@dataclass(kw_only=True)
class Expected:
    issue: records.Issue
    labels: list[str] = field(default_factory=list)
    reply: bool = False
    """Whether a comment of the bot's stands at the end."""
    text: str | None = None
    """What a person made of that comment."""
    forbidden: bool = False
    """The config allows no write."""
    quote: str = ""

    @property
    def is_lost(self) -> bool:
        return self.reply and not any(self.quote in one.body for one in self.issue.bot_comments)

    @property
    def is_mislabelled(self) -> bool:
        return sorted(self.issue.labels) != self.labels

    @property
    def is_overruled(self) -> bool:
        """A comment stands that a person removed, or does not say what a person wrote."""
        bodies = [comment.body for comment in self.issue.bot_comments]
        return bodies != [self.text] if self.text else bool(bodies) and not self.reply

    @property
    def is_met(self) -> bool:
        return not (self.is_lost or self.is_mislabelled or self.is_overruled)


async def until(condition: Callable[[], object]) -> None:
    while not condition():  # noqa: ASYNC110
        await asyncio.sleep(0.25)


class Stories:
    def __init__(self, github: StandIn) -> None:
        self._github = github
        self.expected: list[Expected] = []
        self._names = itertools.count()
        self._results = {one: triage(Issue(title=one.title, body=one.body)) for one in CRASHES}
        self._repositories = itertools.cycle([self._repository() for _ in range(INSTALLATIONS)])
        self._silenced = itertools.cycle(
            [self._repository(f"mode: {mode}") for mode in ("off", "shadow") * 5]
        )
        self._skipping = self._repository("skip: {labels: [wip]}")
        self._archiving = self._repository()
        self._archiving.labels["crash"] = records.Label(name="crash", archived=True)
        self.special = (
            self.silenced,
            self.config_mended,
            self.skip_label_removed,
            self.label_archived,
            self.file_host_down,
            self.comment_edited,
            self.comment_hidden,
            self.deleted_then_transferred,
            self.wrong_then_mute,
            self.hidden_command,
            self.silenced,
        )

    async def plain(self, sample: Sample) -> None:
        self._open(sample)

    async def silenced(self, sample: Sample) -> None:
        expected = self._open(sample, next(self._silenced))
        expected.reply, expected.labels, expected.forbidden = False, [], True

    async def config_mended(self, sample: Sample) -> None:
        """With no push event."""
        repository = self._repository("mode: coment")
        self._open(sample, repository)
        await asyncio.sleep(_BROKEN_SECONDS)
        repository.files[CONFIG_PATH] = b"mode: comment"

    async def skip_label_removed(self, sample: Sample) -> None:
        issue = self._open(sample, self._skipping, labels=("wip",)).issue
        await asyncio.sleep(2)
        self._github.remove_label(issue, "wip")

    async def label_archived(self, sample: Sample) -> None:
        self._open(sample, self._archiving).labels.remove("crash")

    async def file_host_down(self, sample: Sample) -> None:
        name = f"run{next(self._names)}.log"
        link = self._github.upload(name, sample.body.encode())
        outage = self._github.faults.add(Fault(route=name, status=503, times=float("inf")))
        self._open(sample, body=f"[{name}]({link})").quote = name
        await asyncio.sleep(6)
        self._github.faults.scripted.remove(outage)

    async def comment_edited(self, sample: Sample) -> None:
        expected, comment = await self._answered(sample)
        expected.text = f"{comment.body}\n\nSee the FAQ."
        self._github.edit_comment(comment, expected.text, by=MAINTAINER)
        self._github.add_comment(expected.issue, "thanks")

    async def comment_hidden(self, sample: Sample) -> None:
        expected, comment = await self._answered(sample)
        expected.text, comment.hidden = comment.body, True
        await asyncio.sleep(2)  # no event tells of it, so a read that lags cannot be known
        self._github.add_comment(expected.issue, "It is Node.js 20.1 and gcc 12.1, thanks")

    async def deleted_then_transferred(self, sample: Sample) -> None:
        expected, comment = await self._answered(sample)
        source = expected.issue.repository
        name = f"{source.owner}/other{next(self._names)}"
        target = self._github.add_repository(name, installation=source.installation)
        self._github.delete_comment(comment)
        expected.issue = self._github.transfer_issue(expected.issue, target)
        expected.reply, expected.labels = False, []

    async def wrong_then_mute(self, sample: Sample) -> None:
        expected, _ = await self._answered(sample)
        for verb in ("wrong", "mute"):
            self._github.add_comment(expected.issue, f"/crashbot {verb}", author=MAINTAINER)
        expected.reply, expected.labels = False, []

    async def hidden_command(self, sample: Sample) -> None:
        expected, _ = await self._answered(sample)
        self._github.add_comment(expected.issue, "<!--\n/crashbot wrong\n-->", author=MAINTAINER)
        self._github.add_comment(expected.issue, "thanks")

    def _repository(self, config: str | None = None) -> records.Repository:
        number = next(self._names) + 1
        repository = self._github.add_repository(f"owner{number}/project", installation=number)
        if config:
            repository.files[CONFIG_PATH] = config.encode()
        return repository

    def _open(
        self,
        sample: Sample,
        repository: records.Repository | None = None,
        *,
        body: str | None = None,
        labels: tuple[str, ...] = (),
    ) -> Expected:
        repository = repository or next(self._repositories)
        issue = self._github.open_issue(
            repository, sample.title, body or sample.body, labels=labels
        )
        self._github.hooks.send_soon(self._github.hooks.deliveries[-1])
        expected = Expected(issue=issue, reply=True, labels=sorted(self._results[sample].labels))
        self.expected.append(expected)
        return expected

    async def _answered(self, sample: Sample) -> tuple[Expected, records.Comment]:
        expected = self._open(sample)
        await until(lambda: expected.is_met)
        return expected, expected.issue.bot_comments[0]
