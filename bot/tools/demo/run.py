"""Open the sample issues, and collect what the server did to them."""

from dataclasses import dataclass
from tempfile import TemporaryDirectory

from bot.tools.demo.issues import ANSWER, EARLIER, FILES, SAMPLES, Sample
from bot.tools.demo.process import ServerProcess
from bot.tools.standin import StandIn
from bot.tools.standin.records import Repository
from bot.tools.standin.site import MAINTAINER


@dataclass(frozen=True, slots=True, kw_only=True)
class Answered:
    sample: Sample
    number: int
    comment: str | None
    labels: list[str]
    reason: str | None
    """The server's own log of why it stayed silent."""


async def run_demo() -> list[Answered]:
    with TemporaryDirectory(prefix="crashbot-demo-") as folder:
        async with StandIn() as github:
            repository = _with_a_past(github)
            async with ServerProcess(github, f"sqlite:///{folder}/demo.db") as bot:
                await bot.history_read(repository.full_name)
                issues = [github.open_issue(repository, one.title, one.body) for one in SAMPLES]
                await bot.settle()
    reasons = {entry.get("subject"): entry.get("reason") for entry in bot.logs}
    return [
        Answered(
            sample=sample,
            number=issue.number,
            comment=next((comment.body for comment in issue.bot_comments), None),
            labels=issue.labels,
            reason=reasons.get(f"{repository.full_name}#{issue.number}"),
        )
        for sample, issue in zip(SAMPLES, issues, strict=True)
    ]


def _with_a_past(github: StandIn) -> Repository:
    repository = github.add_repository("example/trainer")
    repository.files.update(FILES)
    github.release(repository, "v1.2")
    earlier = github.open_issue(repository, EARLIER.title, EARLIER.body, author="early-user")
    github.add_comment(earlier, ANSWER, author=MAINTAINER)
    github.close_issue(earlier, closer=github.commit(repository))
    github.release(repository, "v1.3")
    return repository
