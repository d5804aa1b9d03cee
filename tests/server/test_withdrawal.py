"""Only the crash leaving the report, or a command, withdraws a comment."""

import pytest

from bot.model import MARKER
from bot.tools.standin.site import MAINTAINER
from tests.server.world import NO_MODULE, OOM, reply

ODD = "the frobnicator went sideways at step 7"
ODD_RULE = (
    "rules: [{id: own.odd, match: [went sideways], title: Odd, causes: [{text: It is tired.}]}]"
)
VAGUE_LOG = """```
Traceback (most recent call last):
  File "app.py", line 3, in <module>
app.Oops: the widget is unhappy
```"""
ASK = "**To help the maintainers, please add**\n\n- The whole log, as text.\n- Your system.\n\n"
CAUSE = "**Likely cause:** It is tired.\n\n"


async def answered_by_an_earlier_release(world, middle):
    """In that release's form, for a crash that is no longer recognised."""
    with world.unheard():
        issue = world.github.open_issue(world.repository, "Odd", f"Hello, {ODD}")
        body = f"{MARKER}\n### It failed\n\n```text\n…{ODD}\n```\n\n{middle}<sub>I'm a bot.</sub>"
        world.github.add_comment(issue, body, author="crashbot[bot]")
        for label in ("crash", "needs-info"):
            world.github.add_label(issue, label, by="crashbot[bot]")
    return issue, body


@pytest.mark.parametrize("end", ["edit", "retriage"])
async def test_a_config_change_and_thanks_withdraw_nothing(world, end):
    world.configure(ODD_RULE)
    issue = await world.open(f"```\n{ODD}\n```", title="Odd")
    posted, labels = reply(issue), list(issue.labels)
    await world.push("mode: comment")
    await world.say(issue, "Thanks! Any help would be great!")
    assert (reply(issue), issue.labels) == (posted, labels)
    if end == "edit":
        await world.edit(issue, "Never mind.")
    else:
        await world.say(issue, "/crashbot retriage", MAINTAINER)
    assert (issue.bot_comments, issue.labels) == ([], [])


async def test_an_upgrade_withdraws_nothing(world):
    issue, body = await answered_by_an_earlier_release(world, ASK)
    await world.say(issue, "Thanks, I will look for it.")
    assert reply(issue) == body and "crash" in issue.labels
    await world.edit(issue, "Never mind.")
    assert not issue.bot_comments


@pytest.mark.parametrize("way", ["comment", "edit"])
@pytest.mark.parametrize("cause", ["", CAUSE])
async def test_a_request_that_was_met_does_not_stay(world, way, cause):
    issue, body = await answered_by_an_earlier_release(world, cause + ASK)
    world.configure("disable: ['python.*', 'generic.*']")
    if way == "comment":
        await world.say(issue, VAGUE_LOG)
    else:
        await world.edit(issue, f"{issue.body}\n\n{VAGUE_LOG}")
    assert [c.body for c in issue.bot_comments] == [body.replace(ASK, "")]


async def test_our_request_for_the_log_and_its_label_go_when_it_comes(world):
    link = f"[run.log]({world.github.url}/user-attachments/files/1/run.log)"
    issue = await world.open(f"It fails with an error, see {link}", title="Error on start")
    request = reply(issue)
    await world.say(issue, "Thanks, one moment.")
    assert reply(issue) == request and "needs-info" in issue.labels
    await world.say(issue, f"{VAGUE_LOG}\n\nPython 3.11 on Ubuntu 22.04")
    assert "the widget is unhappy" in reply(issue) and not world.requests("DELETE", "/comments/")
    assert "needs-info" not in issue.labels and "crash" in issue.labels


async def test_a_file_that_was_never_read_does_not_hold_a_reply_up(world):
    link = f"[notes.pdf]({world.github.upload('notes.pdf', b'')})"
    issue = await world.open(f"{OOM}\n\n{link}")
    await world.edit(issue, f"{NO_MODULE}\n\n{link}")
    assert NO_MODULE in reply(issue)


@pytest.mark.parametrize(
    "config", ["comment_on: own-rules", "min_confidence: high\ndisable: ['cuda.*']", "mode: labels"]
)
async def test_a_quieter_config_withdraws_nothing(world, config):
    issue = await world.open(OOM)
    posted = reply(issue)
    await world.push(config)
    await world.say(issue, "Thanks!")
    assert reply(issue) == posted


async def test_an_upload_that_is_now_read_otherwise_keeps_its_reply_until_it_is_replaced(world):
    def link():
        return f"[run.log]({world.github.upload('run.log', b'all is well')})"

    issue, body = await answered_by_an_earlier_release(world, f"From `run.log`, line 9.\n\n{CAUSE}")
    issue.body = link()
    await world.say(issue, "Thanks!")
    assert reply(issue) == body
    await world.edit(issue, link())
    assert not issue.bot_comments
