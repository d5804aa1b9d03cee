"""Count lost and doubled replies while GitHub fails and the server is killed.

Every issue is delivered twice. A delivery that finds no server is not repeated by this script:
the server must ask for it.
"""

import argparse
import asyncio
import random
import signal
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass

from benchmarks.postgres import cluster
from bot import Issue, triage
from bot.tools.demo.issues import SAMPLES
from bot.tools.demo.process import ServerProcess
from bot.tools.standin import StandIn, records

FAILING_SHARE = 0.15
INSTALLATIONS = 20
ISSUES_A_SECOND = 25
PATIENCE_SECONDS = 600
CRASHES = SAMPLES[:2]


@dataclass(frozen=True, slots=True, kw_only=True)
class Tally:
    lost: int
    doubled: int
    """Issues on which a second comment was ever created, even if it was removed again."""
    mislabelled: int
    failed_jobs: int
    calls: int
    faults: int
    missed_deliveries: int
    slowest_resume: float
    """From a restart to the next job that the restarted process finishes."""
    slowest_reply: float
    seconds: float


class FaultRun:
    def __init__(self, github: StandIn, servers: Sequence[ServerProcess], seed: int) -> None:
        self._github, self._servers, self._random = github, servers, random.Random(seed)
        self._issues: list[records.Issue] = []
        self._resumes: list[float] = [0]
        self._labels = {
            one.title: sorted(triage(Issue(title=one.title, body=one.body)).labels)
            for one in CRASHES
        }
        self._repositories = [
            github.add_repository(f"owner{number}/project", installation=number + 1)
            for number in range(INSTALLATIONS)
        ]

    async def run(self, issues: int, kills: int) -> Tally:
        started = time.monotonic()
        for share in range(kills + 1):
            batch = len(range(share, issues, kills + 1))
            opening = asyncio.create_task(self._open(batch))
            if share < kills:
                # Late in the batch: jobs are in flight, and the last deliveries find no one.
                await asyncio.sleep(batch / ISSUES_A_SECOND * self._random.uniform(0.6, 0.95))
                await self._kill(self._servers[share % len(self._servers)])
            await opening
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not all(map(self._is_answered, self._issues)):  # noqa: ASYNC110
                    await asyncio.sleep(0.2)
                await self._servers[0].settle(PATIENCE_SECONDS, pause=0.2)
        return await self._tally(time.monotonic() - started)

    async def _open(self, count: int) -> None:
        hooks = self._github.hooks
        for _ in range(count):
            sample = self._random.choice(CRASHES)
            repository = self._random.choice(self._repositories)
            hooks.url = f"{self._random.choice(self._servers).url}/webhook"
            self._issues.append(self._github.open_issue(repository, sample.title, sample.body))
            delivery = hooks.deliveries[-1]
            await asyncio.sleep(1 / ISSUES_A_SECOND)
            hooks.url = f"{self._random.choice(self._servers).url}/webhook"
            hooks.send_soon(delivery)

    async def _kill(self, server: ServerProcess) -> None:
        await server.stop(signal.SIGKILL)
        restarted, known = time.monotonic(), len(server.logs)
        await server.start()
        while not any("seconds" in entry for entry in server.logs[known:]):
            if all(map(self._is_answered, self._issues)) or time.monotonic() - restarted > 120:
                break
            await asyncio.sleep(0.05)
        self._resumes.append(time.monotonic() - restarted)

    def _is_answered(self, issue: records.Issue) -> bool:
        return bool(issue.bot_comments) and sorted(issue.labels) == self._labels[issue.title]

    async def _tally(self, seconds: float) -> Tally:
        github = self._github
        created = Counter(
            delivery.payload["issue"]["id"]
            for delivery in github.hooks.deliveries
            if delivery.event == "issue_comment" and delivery.payload["action"] == "created"
        )
        answered = [issue for issue in self._issues if issue.bot_comments]
        waits = (issue.bot_comments[0].created_at - issue.created_at for issue in answered)
        return Tally(
            lost=len(self._issues) - len(answered),
            doubled=sum(count > 1 for count in created.values()),
            mislabelled=sum(not self._is_answered(issue) for issue in answered),
            failed_jobs=int((await self._servers[0].metric("crashbot_jobs"))["failed"]),
            calls=len(github.requests),
            faults=github.faults.injected,
            missed_deliveries=sum(attempt.status == 0 for attempt in github.hooks.attempts),
            slowest_resume=round(max(self._resumes), 1),
            slowest_reply=round(max((wait.total_seconds() for wait in waits), default=0), 1),
            seconds=round(seconds, 1),
        )


async def fault_run(database: str, *, replicas: int, issues: int, kills: int, seed: int) -> Tally:
    async with StandIn() as github, AsyncExitStack() as stack:
        servers = [ServerProcess(github, database) for _ in range(replicas)]
        for server in servers:
            await stack.enter_async_context(server)
        github.faults.at_random(FAILING_SHARE, seed=seed)
        return await FaultRun(github, servers, seed).run(issues, kills)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--issues", type=int, default=1000)
    parser.add_argument("--kills", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    size = vars(parser.parse_args())
    with tempfile.TemporaryDirectory() as folder:
        on_sqlite = asyncio.run(fault_run(f"sqlite:///{folder}/jobs.db", replicas=1, **size))
    print("SQLite:", on_sqlite, flush=True)
    with cluster() as postgres:
        on_postgres = asyncio.run(fault_run(postgres.new_database(), replicas=2, **size))
    print("PostgreSQL, two replicas:", on_postgres)
    sys.exit(any(one.lost or one.doubled or one.mislabelled for one in (on_sqlite, on_postgres)))


if __name__ == "__main__":
    main()
