"""What a person did to our comment stands, whenever we hear of it."""

import pytest

from bot.tools.standin import Fault
from bot.tools.standin.site import MAINTAINER
from tests.server.world import LONG_AGO, NO_MODULE, OOM, reply


@pytest.mark.parametrize("act", ["edited", "hidden"])
async def test_an_edited_or_hidden_comment_is_theirs_until_retriage(world, act):
    issue = await world.open(OOM)
    (comment,) = issue.comments
    if act == "edited":
        world.github.edit_comment(comment, f"{comment.body}\n\nUse --low-memory.", by=MAINTAINER)
    comment.hidden, theirs = act == "hidden", comment.body
    await world.say(issue, "thanks")
    await world.edit(issue, "How do I pick a theme?", title="Question")
    await world.edit(issue, NO_MODULE, title="It crashes")
    assert reply(issue) == theirs
    await world.say(issue, "/crashbot retriage", MAINTAINER)
    assert NO_MODULE in reply(issue) and "--low-memory" not in reply(issue)


async def test_our_own_edit_whose_answer_was_lost_is_not_a_persons(world):
    issue = await world.open(OOM)
    world.github.faults.add(Fault(kind="lost-answer", route="PATCH", times=3))
    await world.edit(issue, NO_MODULE)
    await world.edit(issue, OOM)
    assert OOM in reply(issue)


@pytest.mark.parametrize("first", ["transferred", "opened"])
async def test_a_transfer_does_not_bring_a_deleted_comment_back(world, first):
    issue = await world.open(OOM)
    world.github.delete_comment(issue.comments[0])
    await world.settle()
    with world.unheard():
        moved = world.github.transfer_issue(issue, world.add_repository("other"))
    deliveries = world.github.hooks.deliveries[-2:]
    for delivery in sorted(deliveries, key=lambda one: one.payload["action"] != first):
        await world.github.hooks.send(delivery)
        await world.settle()
    await world.edit(moved, NO_MODULE)
    assert not moved.comments


async def test_a_transferred_reply_is_still_kept_up(world):
    moved = world.github.transfer_issue(await world.open(OOM), world.add_repository("other"))
    await world.settle()
    await world.edit(moved, NO_MODULE)
    assert NO_MODULE in reply(moved) and "crash" in moved.labels and "cuda" not in moved.labels


@pytest.mark.parametrize("act", ["deleted", "edited"])
async def test_a_late_retriage_does_not_undo_what_came_after_it(world, act):
    issue, github = await world.open(OOM), world.github
    with world.unheard():
        command = github.add_comment(issue, "/crashbot retriage", author=MAINTAINER)
    command.updated_at, late = LONG_AGO, github.hooks.deliveries[-1]
    if act == "deleted":
        github.delete_comment(issue.comments[0])
    else:
        github.edit_comment(issue.comments[0], "Mine now.", by=MAINTAINER)
    await world.settle()
    await github.hooks.send(late)
    await world.settle()
    assert [c.body for c in issue.bot_comments] == ([] if act == "deleted" else ["Mine now."])


async def test_a_retriage_straight_after_a_deletion_brings_the_comment_back(world):
    issue = await world.open(OOM)
    world.github.delete_comment(issue.comments[0])
    await world.say(issue, "/crashbot retriage", MAINTAINER)
    assert OOM in reply(issue)


async def test_wrong_followed_at_once_by_mute_withdraws(world):
    issue = await world.open(OOM)
    world.github.add_comment(issue, "/crashbot wrong", author=MAINTAINER)
    await world.say(issue, "/crashbot mute", MAINTAINER)
    assert (issue.bot_comments, issue.labels) == ([], [])
