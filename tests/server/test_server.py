"""Starting, stopping and dying."""

import asyncio
import resource
import signal
import socket
from types import SimpleNamespace

import aiohttp
import pytest

from benchmarks.faults import fault_run
from bot.github.app import App
from bot.github.client import new_session
from bot.github.deliveries import redeliver_missed
from bot.reconcile.configs import Configs
from bot.reconcile.events import read_event
from bot.rules.config import CONFIG_PATH
from bot.server.parking import Parking
from bot.server.queue.job import Job
from bot.server.storage.database import open_database
from bot.tools.demo.process import ServerProcess
from bot.tools.standin import Fault, StandIn
from bot.tools.standin.access import private_key_pem
from bot.tools.standin.server import APP_ID
from tests.server.world import NO_MODULE, OOM, World, crashbot, reply, until


@pytest.fixture
async def github():
    async with StandIn() as github:
        yield github


@pytest.fixture
def sqlite(tmp_path):
    return f"sqlite:///{tmp_path}/crashbot.db"


@pytest.mark.parametrize(
    ("setting", "named"),
    [
        ({"GITHUB_WEBHOOK_SECRET": ""}, "not set: GITHUB_WEBHOOK_SECRET."),
        ({"GITHUB_PRIVATE_KEY": ""}, "not set: GITHUB_PRIVATE_KEY"),
        ({"DATABASE_URL": "sqlite:////no/such/folder.db"}, "/no/such/folder.db"),
    ],
)
async def test_it_refuses_to_start_and_says_why(github, sqlite, setting, named):
    settings = github.environment() | {"DATABASE_URL": sqlite, "PORT": "0"} | setting
    status, _, errors = await crashbot("serve", **settings)
    assert status == 2 and named in errors and len(errors.splitlines()) == 1


async def test_a_port_in_use_is_named(github, sqlite):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        status, _, errors = await crashbot(
            "serve", **github.environment(), DATABASE_URL=sqlite, PORT=port
        )
    assert status == 2 and f"127.0.0.1:{port}" in errors


async def test_sigterm_lets_a_running_job_finish(github, sqlite):
    async with ServerProcess(github, sqlite) as server:
        slow = github.faults.add(Fault(kind="delay", route="POST .*/comments", seconds=2))
        issue = github.open_issue(github.add_repository(), "It crashes", OOM)
        await until(lambda: slow.times == 0)
        assert await server.stop() == 0
    assert reply(issue) and "cuda" in issue.labels
    assert {entry["level"] for entry in server.logs} == {"info"}


async def test_a_restart_resumes_jobs_and_asks_for_missed_deliveries(github, sqlite):
    async with ServerProcess(github, sqlite) as server:
        repository = github.add_repository()
        slow = github.faults.add(Fault(kind="delay", route=r"GET .*/issues/1$", seconds=5))
        running = github.open_issue(repository, "It crashes", OOM)
        await until(lambda: slow.times == 0)
        await server.stop(signal.SIGKILL)
        missed = github.open_issue(repository, "It crashes", OOM)
        await github.hooks.flush()
        await server.start()
        await until(lambda: running.labels and missed.labels)
    assert reply(running) and reply(missed)


async def test_one_failed_request_for_redelivery_does_not_hold_up_the_rest(github):
    repository, github.hooks.url = github.add_repository(), f"{github.url}/nowhere"
    for _ in range(3):
        github.add_label(github.open_issue(repository, "It crashes", OOM), "never asked for")
    await github.hooks.flush()
    github.faults.add(Fault(route="POST .*/attempts"))
    async with new_session() as session:
        app = App(session, github.url, str(APP_ID), private_key_pem())
        await redeliver_missed(app.client, 0, ["issues"])
    asked = [request.status for request in github.requests if request.path.endswith("/attempts")]
    assert asked == [500, 202, 202]


async def test_it_works_where_the_apps_own_routes_are_missing(github, sqlite):
    github.faults.add(Fault(route="GET /app", status=404, times=99))
    async with ServerProcess(github, sqlite) as server:
        world = World(github, server)
        github.faults.add(Fault(kind="lost-answer", route="POST .*/comments"))
        issue = await world.open(OOM)
        await world.edit(issue, NO_MODULE)
    assert NO_MODULE in reply(issue)


async def test_a_small_fault_run_loses_and_doubles_nothing(sqlite):
    tally = await fault_run(sqlite, issues=20, kills=1, seed=1, story_every=7)
    assert (tally.wrongs, tally.failed_jobs) == (0, 0)
    assert tally.faults > 10


async def test_a_second_server_on_one_file_is_refused_before_it_runs_a_job(github, sqlite):
    async with ServerProcess(github, sqlite):
        slow = github.faults.add(Fault(kind="delay", route="POST .*/comments", seconds=4))
        issue = github.open_issue(github.add_repository(), "It crashes", OOM)
        await until(lambda: slow.times == 0)
        settings = github.environment() | {"DATABASE_URL": sqlite, "PORT": "0"}
        status, _, errors = await crashbot("serve", **settings)
    assert status == 2 and "another `crashbot serve`" in errors and reply(issue)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
async def test_on_a_full_disk_it_is_not_ready_and_loses_nothing(github, sqlite):
    async with ServerProcess(github, sqlite) as server:
        repository, pid = github.add_repository(), server.process.pid
        slow = github.faults.add(Fault(kind="delay", route="POST .*/comments", seconds=0.5))
        running = github.open_issue(repository, "It crashes", OOM)
        # This one's job stores nothing, so it ends while its end cannot be recorded.
        quiet = github.add_repository("acme/quiet")
        quiet.files[CONFIG_PATH] = b"mode: off"
        ending = github.faults.add(Fault(kind="delay", route="quiet/issues/1$", seconds=1))
        github.open_issue(quiet, "It crashes", OOM)
        await until(lambda: slow.times == ending.times == 0)
        room = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, room[1]))
        async with aiohttp.request("GET", f"{server.url}/readyz") as answer:
            assert answer.status == 503
        refused = github.open_issue(repository, "It crashes", OOM)
        delivery = github.hooks.deliveries[-1]
        await until(lambda: {"retried", "silent"} <= {one.get("outcome") for one in server.logs})
        await asyncio.sleep(0.2)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, room)
        assert (delivery.status, await github.hooks.send(delivery)) == (503, 202)
        await server.settle()
    assert all(reply(issue) and issue.labels for issue in (running, refused))


async def test_a_mend_that_no_event_tells_of_releases_the_waiting_jobs(github, either_database):
    repository, queued = github.add_repository(), []
    github.open_issue(repository, "It crashes", OOM)
    event = read_event("issues", github.hooks.deliveries[-1].payload)

    async def add(job):
        queued.append(job.event)

    async with new_session() as session:
        app = App(session, github.url, str(APP_ID), private_key_pem())
        with open_database(either_database) as database:
            parking = Parking(database, SimpleNamespace(add=add), app, Configs())
            await parking.park(Job.for_delivery("1", b"", event), event)
            for config, released in ((b"mode: coment", []), (b"", [event]), (b"", [event])):
                repository.files[CONFIG_PATH] = config
                await parking.release_mended()
                assert queued == released
