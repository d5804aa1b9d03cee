"""What befalls each issue of the fault run, and what must be true of it at the end."""

import asyncio
import itertools
import lzma
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from bot import Issue, triage
from bot.rules.config import CONFIG_PATH
from bot.tools.demo.issues import SAMPLES, Sample
from bot.tools.standin import Fault, StandIn, records
from bot.tools.standin.faults import NOT_ACCESSIBLE
from bot.tools.standin.site import MAINTAINER

CRASHES = SAMPLES[:2]
# A rate limit stalls a whole installation, so fewer would set the pace of the run.
INSTALLATIONS = 100
TOKEN_LAG_SECONDS = 1
_BROKEN_SECONDS = 5
_FOLLOW_UPS = 10
_ODD_RULE = b"rules: [{id: own.odd, match: [went sideways], title: Odd, causes: [{text: Tired.}]}]"
_AWKWARD: tuple[tuple[str, Callable[[str], bytes]], ...] = (
    ("cut.log", lambda text: f"██\n{text}\n██".encode()[1:-1]),
    ("wide.log", lambda text: f"{text}\nend".encode("utf-16")[:-1]),
    ("gbk.log", lambda text: f"找不到指定的模块。\n{text}".encode("gbk")),
    ("run.log.xz", lambda text: lzma.compress(text.encode())),
    ("run.html", lambda text: f"<html><pre>{text}</pre></html>".encode()),
)


@dataclass(kw_only=True)
class Expected:
    issue: records.Issue
    labels: list[str] = field(default_factory=list)
    reply: bool = False
    """Whether a comment of the bot's stands at the end."""
    text: str | None = None
    """What that comment must go on saying, as when a person has edited it."""
    forbidden: bool = False
    """The config allows no write."""
    quote: str = ""

    def __str__(self) -> str:
        issue = self.issue
        return (
            f"{issue.repository.full_name}#{issue.number} has {len(issue.bot_comments)} of "
            f"{int(self.reply)} replies with {self.quote!r}, and {issue.labels} for {self.labels}"
        )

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
            self.config_refused,
            self.issue_not_found_yet,
            self.edited_while_reads_lag,
            self.role_check_refused,
            self.late_retriage,
            self.new_rule_then_retriage,
            self.quieter_config_then_thanks,
            self.many_follow_ups,
            self.awkward_file,
            self.paste_linked,
            self.secret_in_the_log,
            self.deleted_during_download,
            self.by_a_team_member,
        )
        self._awkward = itertools.cycle(_AWKWARD)

    async def plain(self, sample: Sample) -> None:
        self._open(sample)

    async def silenced(self, sample: Sample, repository: records.Repository | None = None) -> None:
        expected = self._open(sample, repository or next(self._silenced))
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

    async def config_refused(self, sample: Sample) -> None:
        repository = self._repository("mode: shadow")
        self._fail_once(f"{repository.full_name}/contents", status=403, message=NOT_ACCESSIBLE)
        await self.silenced(sample, repository)

    async def issue_not_found_yet(self, sample: Sample) -> None:
        self._fail_once(_reading(self._open(sample).issue), status=404)

    async def edited_while_reads_lag(self, sample: Sample) -> None:
        expected, _ = await self._answered(sample)
        other = next(one for one in CRASHES if one != sample)
        self._fail_once(_reading(expected.issue), kind="stale")
        self._github.edit_issue(expected.issue, title=other.title, body=other.body)
        result = self._results[other]
        expected.labels, expected.quote = sorted(result.labels), result.findings[0].rule

    async def role_check_refused(self, sample: Sample) -> None:
        expected, _ = await self._answered(sample)
        self._fail_once(f"{expected.issue.repository.full_name}/collaborators", status=403)
        self._github.add_comment(expected.issue, "/crashbot wrong", author=MAINTAINER)
        expected.reply, expected.labels = False, []

    async def late_retriage(self, sample: Sample) -> None:
        (expected, comment), hooks = await self._answered(sample), self._github.hooks
        url, hooks.url = hooks.url, None
        self._github.add_comment(expected.issue, "/crashbot retriage", author=MAINTAINER)
        hooks.url, late = url, hooks.deliveries[-1]
        self._github.delete_comment(comment)
        expected.reply = False
        await asyncio.sleep(2)
        hooks.send_soon(late)

    async def new_rule_then_retriage(self, sample: Sample) -> None:
        """The rule's line is far from anything that the first excerpt kept."""
        repository, filler = self._repository(), "step done\n" * 3000
        log = f"{filler}went sideways\n{filler}{sample.body}"
        body = f"[run.log]({self._github.upload('run.log', log.encode())})"
        expected, _ = await self._answered(sample, repository, body=body)
        self._github.push(repository, {CONFIG_PATH: _ODD_RULE})
        self._github.add_comment(expected.issue, "/crashbot retriage", author=MAINTAINER)
        expected.quote, expected.labels = "went sideways", ["crash"]

    async def quieter_config_then_thanks(self, sample: Sample) -> None:
        expected, comment = await self._answered(sample, self._repository())
        self._github.push(expected.issue.repository, {CONFIG_PATH: b"comment_on: own-rules"})
        self._github.add_comment(expected.issue, "Thanks! Any help would be great!")
        expected.text = comment.body

    async def many_follow_ups(self, sample: Sample) -> None:
        issue = self._open(sample, body="The log follows.").issue
        for number in range(_FOLLOW_UPS):
            self._github.add_comment(issue, f"Note {number}" if number != 7 else sample.body)

    async def awkward_file(self, sample: Sample) -> None:
        name, save = next(self._awkward)
        link = self._github.upload(name, save(sample.body))
        self._open(sample, body=f"[{name}]({link})").quote = self._results[sample].findings[0].rule

    async def paste_linked(self, sample: Sample) -> None:
        body = f"{sample.body}\n\nhttps://pastebin.com/a1b2c3"
        self._open(sample, body=body).quote = "pastebin.com"

    async def secret_in_the_log(self, sample: Sample) -> None:
        lines = sample.body.split("\n")
        lines[self._results[sample].findings[0].evidence[0].line - 1] += " DB_PASS=correcthorse"
        log = "\n".join(lines)
        body = f"[run.log]({self._github.upload('run.log', log.encode())})"
        self._open(sample, body=body).quote = "DB_PASS=[redacted]"

    async def deleted_during_download(self, sample: Sample) -> None:
        name = f"run{next(self._names)}.log"
        slow = self._github.faults.add(Fault(kind="delay", route=name, seconds=2))
        body = f"[{name}]({self._github.upload(name, sample.body.encode())})"
        expected = self._open(sample, body=body)
        await until(lambda: slow.times == 0)
        self._github.delete_issue(expected.issue)
        expected.reply, expected.labels = False, []

    async def by_a_team_member(self, sample: Sample) -> None:
        """In a repository of its own, since a link to an earlier issue would be news."""
        self._open(sample, self._repository(), author=MAINTAINER).reply = False

    def _fail_once(self, route: str, **how: Any) -> None:
        self._github.faults.add(Fault(route=route, **how))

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
        **options: Any,
    ) -> Expected:
        repository = repository or next(self._repositories)
        issue = self._github.open_issue(repository, sample.title, body or sample.body, **options)
        self._github.hooks.send_soon(self._github.hooks.deliveries[-1])
        expected = Expected(issue=issue, reply=True, labels=sorted(self._results[sample].labels))
        self.expected.append(expected)
        return expected

    async def _answered(
        self, sample: Sample, repository: records.Repository | None = None, **options: Any
    ) -> tuple[Expected, records.Comment]:
        expected = self._open(sample, repository, **options)
        await until(lambda: expected.is_met)
        return expected, expected.issue.bot_comments[0]


def _reading(issue: records.Issue) -> str:
    return f"GET /repos/{issue.repository.full_name}/issues/{issue.number}$"
