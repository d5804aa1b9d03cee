import signal

import aiohttp

from bot.server.queue.replicas import SILENT_SECONDS
from bot.server.storage.database import open_database
from bot.server.storage.schema import replicas
from bot.tools.demo.process import ServerProcess
from bot.tools.standin import Fault, StandIn
from tests.server.world import OOM, World, reply, until


async def test_two_replicas_share_the_work_and_survive_one_that_never_returns(postgres):
    url = postgres.new_database()
    async with (
        StandIn() as github,
        ServerProcess(github, url) as one,
        ServerProcess(github, url) as two,
    ):
        repository, hooks = github.add_repository(), github.hooks

        def open_through_both():
            issue = github.open_issue(repository, "It crashes", OOM)
            # A delivery of its own, so that only the lane keeps the two jobs apart.
            twin = type(hooks.deliveries[-1])(event="issues", payload=hooks.deliveries[-1].payload)
            return issue, hooks.send(twin, f"{one.url}/webhook")

        issues = []
        for _ in range(40):
            issue, sending = open_through_both()
            issues.append(issue)
            await sending
        await one.settle()
        assert all(any(entry["message"] == "job" for entry in server.logs) for server in (one, two))

        assert await one.stop() == 0
        slow = github.faults.add(
            Fault(kind="delay", route=r"GET .*/issues/\d+$", seconds=9, times=5)
        )
        issues += [github.open_issue(repository, "It crashes", OOM) for _ in range(5)]
        await until(lambda: slow.times == 0)
        await two.stop(signal.SIGKILL)
        with open_database(url) as database, database.engine.begin() as connection:
            connection.execute(
                replicas.update().values(seen_at=replicas.c.seen_at - SILENT_SECONDS)
            )
        await one.start()
        hooks.url = f"{one.url}/webhook"
        await one.settle()
    assert any(entry["message"] == "taking over" for entry in one.logs)
    assert all(map(reply, issues))
    assert not [request for request in github.requests if request.method == "DELETE"]


async def test_while_the_database_is_down_deliveries_get_503_and_nothing_is_lost(postgres):
    async with StandIn() as github, ServerProcess(github, postgres.new_database()) as server:
        world = World(github, server)
        slow = github.faults.add(Fault(kind="delay", route="POST .*/comments", seconds=1))
        running = github.open_issue(world.repository, "It crashes", OOM)
        await until(lambda: slow.times == 0)
        postgres.stop()
        try:
            await until(lambda: any(entry.get("outcome") == "retried" for entry in server.logs))
            refused = github.open_issue(world.repository, "It crashes", OOM)
            delivery = github.hooks.deliveries[-1]
            await github.hooks.flush()
            assert delivery.status == 503
            for route, status in (("readyz", 503), ("healthz", 200), ("metrics", 200)):
                async with aiohttp.request("GET", f"{server.url}/{route}") as answer:
                    assert answer.status == status
        finally:
            postgres.start()
        assert await github.hooks.send(delivery) == 202
        await world.settle()
    assert all(reply(issue) and issue.labels for issue in (running, refused))
