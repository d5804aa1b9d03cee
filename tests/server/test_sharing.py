"""A heavy issue costs a bounded amount."""

import pytest

from bot.tools.standin import Fault
from tests.server.world import LONG_AGO, OOM, reply, until


@pytest.mark.parametrize("created_at", [None, LONG_AGO], ids=["new", "old"])
async def test_waiting_follow_ups_share_one_look(world, created_at):
    issue = await world.open("See below.", title="Help", created_at=created_at)
    slow = world.github.faults.add(Fault(kind="delay", route="GET .*/issues/1$", seconds=1.5))
    world.github.add_comment(issue, "First of all:")
    await until(lambda: slow.times == 0)
    for number in range(30):
        world.github.add_comment(issue, OOM if number == 20 else f"Note {number}")
    await world.settle()
    assert OOM in reply(issue) and len(world.requests("GET", "/comments")) < 8


async def test_a_report_past_the_limit_is_refused(world):
    issue = await world.open("See below.", title="Help")
    with world.unheard():
        for _ in range(70):
            world.github.add_comment(issue, "*a* " * 16_000)
    await world.say(issue, OOM)
    assert "over 4,000,000 characters" in world.outcome(issue)["reason"]


async def test_follow_ups_that_waited_for_a_download_share_one_look(world):
    slow = world.github.faults.add(Fault(kind="delay", route="/user-attachments/", seconds=3))
    link = f"[run.log]({world.github.upload('run.log', OOM.encode())})"
    issue = world.github.open_issue(world.repository, "It fails", link)
    await until(lambda: slow.times == 0)
    for number in range(20):
        world.github.add_comment(issue, f"Note {number}")
    await world.settle()
    subject = world.outcome(issue)["subject"]
    triaged = [one for one in world.server.logs if one.get("subject") == subject and "rule" in one]
    assert OOM in reply(issue) and len(triaged) < 4
