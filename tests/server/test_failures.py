"""GitHub as it really is."""

import json

import pytest
import sqlalchemy as sa

from bot.server.storage import schema
from bot.server.storage.database import open_database
from bot.server.storage.history import Seen, fill_history
from bot.tools.standin import Fault
from bot.tools.standin.records import Label
from tests.server.world import NO_MODULE, OOM, World, crashbot, reply, until


@pytest.mark.parametrize("kind", ["error", "lost-answer", "disconnect", "secondary-limit"])
@pytest.mark.parametrize("route", [r"POST .*/comments", r"POST .*/issues/\d+/labels"])
async def test_a_failed_write_is_made_exactly_once(world, kind, route):
    world.github.faults.add(Fault(kind=kind, route=route))
    issue = await world.open(OOM)
    assert OOM in reply(issue) and "cuda" in issue.labels
    assert not world.requests("DELETE")


async def test_labels_whose_answer_was_lost_are_still_ours(world):
    world.github.faults.add(Fault(route="/events", status=404, times=99))
    world.github.faults.add(Fault(kind="lost-answer", route=r"POST .*/issues/\d+/labels"))
    issue = await world.open(OOM)
    world.github.faults.add(Fault(kind="lost-answer", route="DELETE", times=4))
    await world.edit(issue, "How do I pick a theme?", title="Question")
    assert (issue.comments, issue.labels) == ([], [])
    await world.edit(issue, OOM, title="It crashes")
    assert reply(issue) and "cuda" in issue.labels


async def test_a_comment_deleted_before_we_learnt_its_id_stays_deleted(world):
    world.github.faults.add(Fault(kind="lost-answer", route="POST .*/comments"))
    issue = world.github.open_issue(world.repository, "It crashes", OOM)
    await until(lambda: issue.comments)
    world.github.delete_comment(issue.comments[0])
    await world.settle()
    assert not issue.comments


async def test_a_comment_that_landed_twice_is_tidied(world):
    issue = await world.open(OOM)
    first = issue.comments[0]
    world.github.add_comment(issue, first.body, author=first.author)
    await world.edit(issue, NO_MODULE)
    assert issue.comments == [first]


async def test_our_comment_is_found_on_a_later_page(world):
    issue = await world.open("See below.", title="Help")
    for _ in range(120):
        world.github.add_comment(issue, "+1", author="passerby")
    await world.edit(issue, OOM)
    await world.edit(issue, NO_MODULE)
    assert NO_MODULE in reply(issue)


async def test_a_limited_installation_waits_and_others_do_not(world):
    other = World(world.github, world.server)
    route = f"POST /repos/{world.repository.full_name}/"
    limit = world.github.faults.add(Fault(kind="secondary-limit", route=route, seconds=7))
    waiting = [world.github.open_issue(world.repository, "It crashes", OOM)]
    await until(lambda: world.requests("POST", "/comments"))
    waiting += [world.github.open_issue(world.repository, "It crashes", OOM) for _ in range(70)]
    free = world.github.open_issue(other.repository, "It crashes", OOM)
    await world.settle()
    assert all(issue.bot_comments[0].created_at > free.comments[0].created_at for issue in waiting)
    calls = world.requests(part=f"/{world.repository.owner}/")
    refused = next(index for index, call in enumerate(calls) if call.status == 429)
    assert calls[refused + 1].at - calls[refused].at >= limit.seconds


async def test_a_renamed_repository_is_followed(world):
    issue = world.github.open_issue(world.repository, "It crashes", OOM)
    world.github.rename(world.repository, f"{world.repository.owner}/gadgets")
    await world.settle()
    assert OOM in reply(issue) and "cuda" in issue.labels


async def test_a_transferred_issue_keeps_one_comment(world):
    target = world.add_repository("other")
    answered = world.github.transfer_issue(await world.open(OOM), target)
    early = world.github.transfer_issue(
        world.github.open_issue(world.repository, "Bug", OOM), target
    )
    await world.settle()
    assert reply(answered) and reply(early)


@pytest.mark.parametrize("fate", ["deleted", "locked", "archived", "uninstalled"])
async def test_a_target_that_is_closed_to_us_ends_the_job(world, fate):
    issue = world.github.open_issue(world.repository, "It crashes", OOM)
    if fate == "uninstalled":
        del world.github.installations[world.installation]
    else:
        setattr(world.repository if fate == "archived" else issue, fate, True)
    await world.settle()
    assert world.outcome(issue)["outcome"] == "silent" and not issue.comments
    assert len(world.writes()) <= 1


async def test_routes_that_are_not_essential_may_be_missing(world):
    for route in ("/events", "/widgets/labels", "/reactions", "/permission", "/contents/"):
        world.github.faults.add(Fault(route=route, status=404, times=99))
    issue = await world.open(OOM)
    await world.say(issue, "/crashbot wrong", "stranger")
    await world.edit(issue, NO_MODULE)
    assert NO_MODULE in reply(issue) and "python" in issue.labels and "cuda" not in issue.labels


async def test_a_job_that_keeps_failing_is_kept_and_can_be_retried(world, database_url):
    world.github.permissions["issues"] = "read"
    issue = await world.open(OOM)
    assert (await world.server.metric("crashbot_jobs"))["failed"] == 1
    _, output, _ = await crashbot("jobs", "list", "--json", DATABASE_URL=database_url)
    (job,) = json.loads(output)
    assert job["subject"] == f"{world.repository.full_name}#1" and "not accessible" in job["error"]
    status, _, errors = await crashbot("jobs", "retry", "unknown", DATABASE_URL=database_url)
    assert status == 2 and "unknown" in errors
    world.github.permissions["issues"] = "write"
    assert (await crashbot("jobs", "retry", job["id"], DATABASE_URL=database_url))[0] == 0
    await world.settle()
    assert reply(issue) and (await world.server.metric("crashbot_jobs"))["failed"] == 0


async def test_an_archived_label_does_not_block_the_others(world):
    world.repository.labels["cuda"] = Label(name="cuda", archived=True)
    first = await world.open(OOM)
    assert not [request for request in world.writes() if request.status == 422]
    world.repository.labels["crash"].archived = True  # after the list was read
    second = await world.open(OOM)
    assert (first.labels, second.labels) == (["crash", "out-of-memory"], ["out-of-memory"])


def rows(database_url, owner):
    with open_database(database_url) as database, database.engine.connect() as connection:
        count = sa.select(sa.func.count())
        return [
            connection.scalar(count.where(table.c.repository_id == owner.repository.id))
            for table in (*schema.PER_ISSUE, schema.histories)
        ]


@pytest.mark.parametrize("whole", [True, False])
async def test_uninstalling_deletes_what_was_stored(world, database_url, whole):
    other = World(world.github, world.server)
    for owner in (world, other):
        await owner.open(f"[a.log]({world.github.upload('a.log', NO_MODULE.encode())})")
        await owner.push("mode: coment")
        await owner.open(OOM)
        seen = Seen(number=9, signature="x", resolved=True)
        fill_history(database_url, owner.repository.id, [seen])
    if whole:
        world.github.uninstall(world.installation)
    else:
        world.github.remove_from_installation(world.repository)
    await world.settle()
    assert not any(rows(database_url, world)) and all(rows(database_url, other))


@pytest.mark.parametrize("fate", ["uninstalled", "removed", "deleted"])
async def test_a_download_that_outlasts_its_issue_leaves_no_text(world, database_url, fate):
    github = world.github
    slow = github.faults.add(Fault(kind="delay", route="/user-attachments/", seconds=1))
    link = f"[a.log]({github.upload('a.log', OOM.encode())})"
    issue = github.open_issue(world.repository, "It fails", link)
    await until(lambda: slow.times == 0)
    if fate == "uninstalled":
        github.uninstall(world.installation)
    elif fate == "removed":
        github.remove_from_installation(world.repository)
    else:
        github.delete_issue(issue)
    await world.settle()
    assert not any(rows(database_url, world)) and not world.writes()
