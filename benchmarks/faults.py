"""Count lost, doubled and forbidden writes while GitHub fails and lags, and the server is killed.

Every issue is delivered twice, and one in ten has a story. A delivery that finds no server, or
that the proxy fails, is not repeated by this script: the server must ask for it.
"""

import argparse
import asyncio
import itertools
import random
import re
import signal
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass

from benchmarks.postgres import cluster
from benchmarks.stories import CRASHES, TOKEN_LAG_SECONDS, Stories, until
from bot.tools.demo.process import ServerProcess
from bot.tools.standin import StandIn

FAILING_SHARE = 0.15
LAGGING_SHARE = 0.03
ISSUES_A_SECOND = 40
PATIENCE_SECONDS = 600
PROXY_DOWN_SHARE = 0.02
"""Of the time for which issues are opened."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Tally:
    lost: int
    doubled: int
    """Issues on which a second comment was ever created, even if it was removed again."""
    mislabelled: int
    against_config: int
    """Writes tried in a repository whose mode is `off` or `shadow`."""
    against_people: int
    failed_jobs: int
    calls: int
    faults: int
    missed_deliveries: int
    slowest_resume: float
    """From a restart to the next job that the restarted process finishes."""
    slowest_reply: float
    seconds: float

    @property
    def wrongs(self) -> int:
        return (
            self.lost + self.doubled + self.mislabelled + self.against_config + self.against_people
        )


class FaultRun:
    def __init__(
        self, github: StandIn, servers: Sequence[ServerProcess], seed: int, every: int
    ) -> None:
        self._github, self._servers, self._random = github, servers, random.Random(seed)
        self._stories, self._every = Stories(github), every
        self._telling: list[asyncio.Task[None]] = []
        self._resumes: list[float] = [0]

    async def run(self, issues: int, kills: int, patience: float) -> Tally:
        started, seconds = time.monotonic(), issues / ISSUES_A_SECOND
        await asyncio.gather(
            self._open(issues), self._kill(kills, seconds), self._fail_proxy(seconds)
        )
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                await asyncio.gather(*self._telling)
                await until(self._is_done)
                await self._servers[0].settle(patience, pause=0.2)
        return await self._tally(time.monotonic() - started)

    async def _open(self, count: int) -> None:
        started, special = time.monotonic(), itertools.cycle(self._stories.special)
        for number in range(count):
            await asyncio.sleep(started + number / ISSUES_A_SECOND - time.monotonic())
            self._github.hooks.url = f"{self._random.choice(self._servers).url}/webhook"
            story = self._stories.plain if number % self._every else next(special)
            self._telling.append(asyncio.create_task(story(self._random.choice(CRASHES))))

    async def _fail_proxy(self, seconds: float) -> None:
        await asyncio.sleep(seconds / 3)
        self._github.hooks.proxy_status = 502
        await asyncio.sleep(seconds * PROXY_DOWN_SHARE)
        self._github.hooks.proxy_status = None

    async def _kill(self, kills: int, seconds: float) -> None:
        started = time.monotonic()
        for number, server in zip(range(kills), itertools.cycle(self._servers)):
            share = (number + self._random.uniform(0.6, 0.95)) / (kills + 1)
            await asyncio.sleep(started + seconds * share - time.monotonic())
            await self._restart(server)

    async def _restart(self, server: ServerProcess) -> None:
        await server.stop(signal.SIGKILL)
        restarted = time.monotonic()
        server.logs.clear()
        await server.start()
        while not any("seconds" in entry for entry in server.logs):
            if self._is_done() or time.monotonic() - restarted > 120:
                break
            await asyncio.sleep(0.05)
        self._resumes.append(time.monotonic() - restarted)

    def _is_done(self) -> bool:
        return all(expected.is_met for expected in reversed(self._stories.expected))

    async def _tally(self, seconds: float) -> Tally:
        github, expected = self._github, self._stories.expected
        created = Counter(
            delivery.payload["issue"]["id"]
            for delivery in github.hooks.deliveries
            if delivery.event == "issue_comment"
            and delivery.payload["action"] == "created"
            and delivery.payload["sender"]["type"] == "Bot"
        )
        silenced = {one.issue.repository.full_name for one in expected if one.forbidden}
        writes = (request.path for request in github.requests if request.method != "GET")
        written = (found[1] for path in writes if (found := re.match(r"/repos/(\w+/\w+)", path)))
        answered = [one.issue for one in expected if one.issue.bot_comments]
        waits = (issue.bot_comments[0].created_at - issue.created_at for issue in answered)
        return Tally(
            lost=sum(one.is_lost for one in expected),
            doubled=sum(count > 1 for count in created.values()),
            mislabelled=sum(one.is_mislabelled and not one.is_lost for one in expected),
            against_config=sum(name in silenced for name in written),
            against_people=sum(one.is_overruled and not one.forbidden for one in expected),
            failed_jobs=int((await self._servers[0].metric("crashbot_jobs"))["failed"]),
            calls=len(github.requests),
            faults=github.faults.injected,
            missed_deliveries=sum(not 200 <= one.status < 300 for one in github.hooks.attempts),
            slowest_resume=round(max(self._resumes), 1),
            slowest_reply=round(max((wait.total_seconds() for wait in waits), default=0), 1),
            seconds=round(seconds, 1),
        )


async def fault_run(
    database: str,
    *,
    replicas: int,
    issues: int,
    kills: int,
    seed: int,
    story_every: int = 10,
    patience: float = PATIENCE_SECONDS,
) -> Tally:
    async with StandIn() as github, AsyncExitStack() as stack:
        servers = [ServerProcess(github, database) for _ in range(replicas)]
        for server in servers:
            await stack.enter_async_context(server)
        github.faults.at_random(FAILING_SHARE, seed=seed, lagging=LAGGING_SHARE)
        github.access.token_lag_seconds = TOKEN_LAG_SECONDS
        return await FaultRun(github, servers, seed, story_every).run(issues, kills, patience)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--issues", type=int, default=1000)
    parser.add_argument("--kills", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--story-every", type=int, default=10)
    parser.add_argument("--patience", type=float, default=PATIENCE_SECONDS)
    parser.add_argument("--only", choices=("sqlite", "postgresql"))
    size = vars(parser.parse_args())
    only, tallies = size.pop("only"), []
    if only != "postgresql":
        with tempfile.TemporaryDirectory() as folder:
            tallies.append(asyncio.run(fault_run(f"sqlite:///{folder}/db", replicas=1, **size)))
        print("SQLite:", tallies[-1], flush=True)
    if only != "sqlite":
        with cluster() as postgres:
            tallies.append(asyncio.run(fault_run(postgres.new_database(), replicas=2, **size)))
        print("PostgreSQL, two replicas:", tallies[-1])
    sys.exit(any(tally.wrongs for tally in tallies))


if __name__ == "__main__":
    main()
