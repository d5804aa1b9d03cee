"""Count lost, doubled and forbidden writes while GitHub fails and lags, and the server is killed.

Every issue is delivered twice, and one in ten has a story. A delivery that finds no server, or
that the proxy fails, is not repeated by this script: the server must ask for it. The last
issues come while the database takes no writes, and then while the proxy answers 502.
"""

import argparse
import asyncio
import itertools
import math
import random
import re
import resource
import signal
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass

import sqlalchemy as sa

from benchmarks.postgres import Cluster, cluster
from benchmarks.stories import CRASHES, TOKEN_LAG_SECONDS, Stories, until
from bot.cli.main import UNUSABLE_INPUT
from bot.github.deliveries import UNUSED_ACTION
from bot.server.storage.database import open_database
from bot.server.storage.schema import files
from bot.tools.demo.process import ServerProcess
from bot.tools.standin import StandIn
from bot.tools.standin.hooks import Delivery

FAILING_SHARE = 0.15
LAGGING_SHARE = 0.03
ISSUES_A_SECOND = 40
PATIENCE_SECONDS = 1800
OUTAGE_SHARE = 0.02
"""Of the issues, for each of the two outages."""
DATABASE_DOWN_SECONDS = 5
PROXY_DOWN_SECONDS = 180
_SHOWN = 20


@dataclass(frozen=True, slots=True, kw_only=True)
class Tally:
    lost: int
    doubled: int
    """Issues on which a second comment was ever created, even if it was removed again."""
    mislabelled: int
    against_config: int
    """Writes tried in a repository whose mode is `off` or `shadow`."""
    against_people: int
    texts_kept: int
    """Deleted issues whose files' text is still stored."""
    unfinished: bool
    """Patience ran out with a story, a delivery or a job still waiting."""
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
        replies = self.lost + self.doubled + self.mislabelled
        overstepped = self.against_config + self.against_people + self.texts_kept
        return replies + overstepped + self.unfinished


class FaultRun:
    def __init__(
        self, github: StandIn, servers: Sequence[ServerProcess], seed: int, every: int
    ) -> None:
        self._github, self._servers, self._random = github, servers, random.Random(seed)
        self._stories, self._every = Stories(github), every
        self._special = itertools.cycle(self._stories.special)
        self._telling: list[asyncio.Task[None]] = []
        self._resumes: list[float] = [0]
        self._started = time.monotonic()
        self._arrived: set[Delivery] = set()
        self._attempts_seen = 0

    async def open_under_kills(self, issues: int, kills: int) -> None:
        await asyncio.gather(self._open(issues), self._kill(kills, issues / ISSUES_A_SECOND))

    async def open_on_a_full_disk(self, issues: int) -> None:
        pid = self._servers[0].process.pid
        room = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, room[1]))
        await asyncio.gather(self._open(issues), asyncio.sleep(DATABASE_DOWN_SECONDS))
        resource.prlimit(pid, resource.RLIMIT_FSIZE, room)

    async def open_without(self, postgres: Cluster, issues: int) -> None:
        await asyncio.to_thread(postgres.stop)
        await asyncio.gather(self._open(issues), asyncio.sleep(DATABASE_DOWN_SECONDS))
        await asyncio.to_thread(postgres.start)

    async def open_behind_a_failing_proxy(self, issues: int, seconds: float) -> None:
        self._github.hooks.proxy_status = 502
        await asyncio.gather(self._open(issues), asyncio.sleep(seconds))
        self._github.hooks.proxy_status = None

    async def finish(self, patience: float) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                await asyncio.gather(*self._telling)
                await until(self._has_all_arrived)
                await until(self._is_done)
                await self._servers[0].settle(patience, pause=0.2)
                return True
        return False

    async def _open(self, count: int) -> None:
        started = time.monotonic()
        for number in range(count):
            await asyncio.sleep(started + number / ISSUES_A_SECOND - time.monotonic())
            self._github.hooks.url = f"{self._random.choice(self._servers).url}/webhook"
            is_plain = len(self._telling) % self._every
            story = self._stories.plain if is_plain else next(self._special)
            self._telling.append(asyncio.create_task(story(self._random.choice(CRASHES))))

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

    def _has_all_arrived(self) -> bool:
        hooks = self._github.hooks
        for attempt in hooks.attempts[self._attempts_seen :]:
            if 200 <= attempt.status < 300:
                self._arrived.add(attempt.delivery)
        self._attempts_seen = len(hooks.attempts)
        missing = (one for one in reversed(hooks.deliveries) if one not in self._arrived)
        return all(one.payload.get("action") == UNUSED_ACTION for one in missing)

    async def tally(self, database: str, *, finished: bool) -> Tally:
        github, expected = self._github, self._stories.expected
        for one in [one for one in expected if not one.is_met][:_SHOWN]:
            print(f"not as expected: {one}", file=sys.stderr)
        deleted = {(e.issue.repository.id, e.issue.number) for e in expected if e.issue.deleted}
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
            texts_kept=len(deleted & _issues_with_text(database)),
            unfinished=not finished,
            failed_jobs=int((await self._servers[0].metric("crashbot_jobs"))["failed"]),
            calls=len(github.requests),
            faults=github.faults.injected,
            missed_deliveries=sum(not 200 <= one.status < 300 for one in github.hooks.attempts),
            slowest_resume=round(max(self._resumes), 1),
            slowest_reply=round(max((wait.total_seconds() for wait in waits), default=0), 1),
            seconds=round(time.monotonic() - self._started, 1),
        )


async def fault_run(
    database: str,
    *,
    issues: int,
    kills: int,
    seed: int,
    postgres: Cluster | None = None,
    proxy_down: float = 0,
    story_every: int = 10,
    patience: float = PATIENCE_SECONDS,
) -> Tally:
    """With `postgres` there are two replicas. Without `proxy_down` there is no outage."""
    async with StandIn() as github, AsyncExitStack() as stack:
        servers = [ServerProcess(github, database) for _ in range(2 if postgres else 1)]
        for server in servers:
            await stack.enter_async_context(server)
        github.faults.at_random(FAILING_SHARE, seed=seed, lagging=LAGGING_SHARE)
        github.access.token_lag_seconds = TOKEN_LAG_SECONDS
        run = FaultRun(github, servers, seed, story_every)
        few = math.ceil(issues * OUTAGE_SHARE) if proxy_down else 0
        await run.open_under_kills(issues - 2 * few, kills)
        if few:
            if postgres:
                await run.open_without(postgres, few)
            else:
                await _start_a_second_server(github, database)
                await run.open_on_a_full_disk(few)
            await run.open_behind_a_failing_proxy(few, proxy_down)
        return await run.tally(database, finished=await run.finish(patience))


async def _start_a_second_server(github: StandIn, database: str) -> None:
    second = ServerProcess(github, database)
    with suppress(RuntimeError):
        await second.start()
    if await second.stop() != UNUSABLE_INPUT:
        raise RuntimeError("a second server on one SQLite file was not refused")


def _issues_with_text(database: str) -> set[tuple[int, int]]:
    query = sa.select(files.c.repository_id, files.c.number)
    with open_database(database, create=False) as opened:
        rows = opened.transact(lambda connection: connection.execute(query).all())
    return {(row.repository_id, row.number) for row in rows}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--issues", type=int, default=1000)
    parser.add_argument("--kills", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--story-every", type=int, default=10)
    parser.add_argument("--proxy-down", type=float, default=PROXY_DOWN_SECONDS, metavar="SECONDS")
    parser.add_argument("--patience", type=float, default=PATIENCE_SECONDS)
    parser.add_argument("--only", choices=("sqlite", "postgresql"))
    size = vars(parser.parse_args())
    only, tallies = size.pop("only"), []
    if only != "postgresql":
        with tempfile.TemporaryDirectory() as folder:
            tallies.append(asyncio.run(fault_run(f"sqlite:///{folder}/db", **size)))
        print("SQLite:", tallies[-1], flush=True)
    if only != "sqlite":
        with cluster() as postgres:
            database = postgres.new_database()
            tallies.append(asyncio.run(fault_run(database, postgres=postgres, **size)))
        print("PostgreSQL, two replicas:", tallies[-1])
    sys.exit(any(tally.wrongs for tally in tallies))


if __name__ == "__main__":
    main()
