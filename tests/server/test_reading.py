"""Past issues are read in the background, and erased, in either database."""

import json
import signal

import pytest
import sqlalchemy as sa

from bot.server.storage import schema
from bot.server.storage.database import open_database
from bot.tools.demo.process import ServerProcess
from bot.tools.standin import Fault, StandIn
from bot.tools.standin.site import MAINTAINER
from tests.server.crashes import LESSON, SHARDS, old_crash
from tests.server.world import LONG_AGO, NO_MODULE, OOM, crashbot, reply, until


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def database_url(request, tmp_path_factory):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path_factory.mktemp('reading')}/crashbot.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="module")
async def running(database_url):
    async with StandIn() as github, ServerProcess(github, database_url) as server:
        yield github, server
    assert not [line for line in server.logs if line["level"] == "plain" or "traceback" in line]


@pytest.fixture
def stored(database_url):
    """How many rows each of the history's tables has."""
    with open_database(database_url, create=False) as database:
        counts = [sa.select(sa.func.count()).select_from(table) for table in schema.HISTORY]
        yield lambda: database.transact(lambda connection: list(map(connection.scalar, counts)))


def add_a_past(world, questions=0):
    with world.unheard():
        first = old_crash(world.github, world.repository, lesson=LESSON)
        world.github.close_issue(first, closer=world.github.commit(world.repository))
        for _ in range(questions):
            world.github.open_issue(world.repository, "Citing", "How?", created_at=LONG_AGO)
    return first


async def install(world):
    world.github.install(world.installation)
    await world.server.history_read(world.repository.full_name)


async def test_installing_reads_the_past_and_writes_nothing(world, database_url):
    first = add_a_past(world)
    world.github.open_issue(world.repository, "Fix", SHARDS, pull_request=True)
    await install(world)
    assert not world.writes()
    told = reply(await world.open(SHARDS))
    assert "in #1 (fixed)." in told and "Reindex the shards once." in told

    async def listed(*options):
        name = world.repository.full_name.upper()
        _, out, errors = await crashbot("remembered", name, *options, DATABASE_URL=database_url)
        assert not errors
        return out

    found = json.loads(await listed("--json"))
    [answer] = found["answers"]
    assert (found["crashes"], found["complete"], answer["source"]) == (2, True, "taught")
    assert answer["url"].endswith(f"/issues/1#issuecomment-{first.comments[0].id}")
    assert f"#1  taught  {answer['url']}\n    Reindex the shards once.\n" in await listed()
    await world.say(world.repository.issues[3], "/crashbot forget", MAINTAINER)
    assert "answers 0." in await listed()


async def test_a_restart_finds_those_installed_and_resumes_at_its_page(world):
    add_a_past(world, questions=110)
    name, comments = world.repository.full_name, "/issues/1/comments"
    stall = world.github.faults.add(Fault(kind="delay", route=name + comments, seconds=30))
    await world.server.stop(signal.SIGKILL)
    await world.server.start()
    await until(lambda: not stall.times)
    assert "CUDA" in reply(await world.open(OOM))
    await world.server.stop(signal.SIGKILL)
    await world.server.start()
    await world.server.history_read(name)
    assert len([r for r in world.requests("GET") if r.path.endswith(f"{name}/issues")]) == 3
    assert "Reindex" in reply(await world.open(SHARDS))


async def test_it_leaves_three_quarters_of_the_rate_limit(world):
    with world.unheard():
        for _ in range(12):
            old_crash(world.github, world.repository, lesson="I see it too.")
    world.github.access.rate_limit = 32
    world.github.install(world.installation)
    await until(lambda: any(line["message"] == "history waits" for line in world.server.logs))
    world.github.access.rate_limit = None
    assert len([r for r in world.requests(part="/repos/") if r.status == 200]) == 8
    assert "reported in #" in reply(await world.open(SHARDS))


async def test_a_failed_page_is_read_again_but_not_what_was_deleted_meanwhile(world):
    doomed = add_a_past(world)
    old_crash(world.github, world.repository, NO_MODULE)
    doomed.comments.clear()
    world.github.faults.add(Fault(route=f"GET .*{world.repository.full_name}/issues$", status=403))
    slow = world.github.faults.add(Fault(kind="delay", route="/graphql", seconds=1))
    world.github.install(world.installation)
    await until(lambda: not slow.times)
    world.github.delete_issue(doomed)
    await world.server.history_read(world.repository.full_name)
    await world.settle()
    assert "#2" in reply(await world.open(NO_MODULE))
    assert not [c for c in (await world.open(SHARDS)).bot_comments if "#1" in c.body]


async def test_another_repository_that_took_the_name_is_not_read(world):
    name = world.repository.full_name
    world.github.install(world.installation)
    world.github.rename(world.repository, f"{name}-old")
    old_crash(world.github, world.add_repository("widgets"), NO_MODULE)
    logs = world.server.logs
    await until(lambda: any(line.get("repository") == name for line in logs))
    assert "#1" not in reply(await world.open(NO_MODULE))
    assert not [r for r in world.requests() if r.path.endswith(f"{name}/issues")]
    world.github.uninstall(world.installation)
    await world.settle()


@pytest.mark.parametrize("how", ["deleted", "removed", "uninstalled", "pushed", "unannounced"])
async def test_erasure_leaves_no_row(world, stored, how):
    before, first = stored(), add_a_past(world)
    await install(world)
    assert all(now > then for now, then in zip(stored(), before, strict=True))
    if how == "deleted":
        before[0] += 1
        world.github.delete_issue(first)
    elif how == "removed":
        world.github.remove_from_installation(world.repository)
    elif how == "uninstalled":
        world.github.uninstall(world.installation)
    elif how == "pushed":
        await world.push("history: false")
    else:
        world.configure("history: false")
        assert not [c for c in (await world.open(SHARDS)).bot_comments if "#1" in c.body]
    await until(lambda: stored() == before)
    if how == "pushed":
        await world.push("history: true")
        await until(lambda: stored()[1] > before[1])
