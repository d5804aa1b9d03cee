"""A refusal or an absence that passes is not taken as final."""

import pytest

from bot.tools.standin import Fault
from bot.tools.standin.faults import NOT_ACCESSIBLE
from bot.tools.standin.site import MAINTAINER
from tests.server.world import NO_MODULE, OOM, reply


@pytest.mark.parametrize("holder", ["widgets", ".github"])
async def test_a_403_on_the_config_is_not_its_absence(world, holder):
    shared = world.add_repository(".github")
    world.configure("mode: shadow", shared if holder == ".github" else None)
    world.github.faults.add(Fault(route=f"{holder}/contents", status=403, message=NOT_ACCESSIBLE))
    assert world.outcome(await world.open(OOM))["outcome"] == "shadow" and not world.writes()


@pytest.mark.parametrize(("config", "comments"), [("mode: off", 0), ("mode: comment", 1)])
async def test_a_new_token_that_finds_nothing_is_waited_for(world, config, comments):
    world.configure(config)
    world.github.access.token_lag_seconds = 0.4
    assert len((await world.open(OOM)).comments) == comments


async def test_the_refusals_of_a_new_token_use_up_no_patience(world):
    """More of them than the three that this server would doubt."""
    world.github.faults.add(Fault(route=r"GET .*/issues/1$", status=404, times=4))
    assert reply(await world.open(OOM))


async def test_a_404_on_the_config_is_believed_once_the_token_has_read_the_issue(world):
    assert reply(await world.open(OOM))
    assert len(world.requests("GET", "widgets/contents")) == 1


@pytest.mark.parametrize("route", [r"GET .*/issues/1$", "GET .*/comments", "POST .*/comments"])
async def test_a_404_on_a_new_issue_is_tried_again(world, route):
    world.github.faults.add(Fault(route=route, status=404))
    assert reply(await world.open(OOM))


@pytest.mark.parametrize("route", [r"GET .*/issues/1$", "GET .*/comments"])
async def test_a_read_that_lacks_our_own_writes_bars_nothing(world, route):
    issue = await world.open(OOM)
    world.github.faults.add(Fault(kind="stale", route=route))
    await world.edit(issue, NO_MODULE)
    assert NO_MODULE in reply(issue) and "cuda" not in issue.labels
    await world.edit(issue, OOM)
    assert "cuda" in issue.labels


async def test_a_read_that_lacks_the_new_comment_is_tried_again(world):
    issue = await world.open("See below.", title="Help")
    world.github.faults.add(Fault(kind="stale", route="GET .*/comments"))
    await world.say(issue, OOM)
    assert OOM in reply(issue)


@pytest.mark.parametrize("status", [403, 404])
async def test_a_refused_role_check_does_not_void_a_command(world, status):
    issue = await world.open(OOM)
    world.github.faults.add(Fault(route="/permission", status=status))
    await world.say(issue, "/crashbot wrong", MAINTAINER)
    assert not issue.bot_comments


async def test_a_read_that_still_shows_a_removed_skip_label_is_tried_again(world):
    world.configure("skip: {labels: [wip]}")
    issue = await world.open(OOM, labels=("wip",))
    world.github.faults.add(Fault(kind="stale", route=r"GET .*/issues/1$"))
    world.github.remove_label(issue, "wip")
    await world.settle()
    assert OOM in reply(issue)


@pytest.mark.parametrize("route", [r"GET .*/issues/1$", "GET .*/comments"])
async def test_a_read_that_lacks_the_edit_is_tried_again(world, route):
    issue = await world.open("See below.", title="Help")
    comment = await world.say(issue, "One moment.")
    world.github.faults.add(Fault(kind="stale", route=route))
    if "comments" in route:
        world.github.edit_comment(comment, OOM)
    else:
        world.github.edit_issue(issue, body=OOM)
    await world.settle()
    assert OOM in reply(issue)
