"""Open the sample issues, and collect what the server did to them."""

from dataclasses import dataclass
from tempfile import TemporaryDirectory

from bot.tools.demo.issues import SAMPLES, Sample
from bot.tools.demo.process import ServerProcess
from bot.tools.standin import StandIn


@dataclass(frozen=True, slots=True, kw_only=True)
class Answered:
    sample: Sample
    comment: str | None
    labels: list[str]
    reason: str | None
    """The server's own log of why it stayed silent."""


async def run_demo() -> list[Answered]:
    with TemporaryDirectory(prefix="crashbot-demo-") as folder:
        async with StandIn() as github, ServerProcess(github, f"sqlite:///{folder}/demo.db") as bot:
            repository = github.add_repository("example/trainer")
            issues = [github.open_issue(repository, one.title, one.body) for one in SAMPLES]
            await bot.settle()
    reasons = {entry.get("subject"): entry.get("reason") for entry in bot.logs}
    return [
        Answered(
            sample=sample,
            comment=next((comment.body for comment in issue.bot_comments), None),
            labels=issue.labels,
            reason=reasons.get(f"{repository.full_name}#{issue.number}"),
        )
        for sample, issue in zip(SAMPLES, issues, strict=True)
    ]
