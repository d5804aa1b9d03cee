"""One comment that follows the report, and the people who outrank it."""

import json

import pytest

from bot import Issue, triage
from bot.model import MARKER
from bot.tools.standin import Fault
from bot.tools.standin.records import Label
from bot.tools.standin.site import MAINTAINER
from tests.server.world import LONG_AGO, NO_MODULE, OOM, OWN_RULE, STALE, crashbot, reply

SOLVED = {"title": "A question about themes", "body": "How do I pick a dark theme?"}


async def test_the_reply_is_the_one_that_triage_gives(world):
    issue = await world.open(OOM)
    expected = triage(Issue(title=issue.title, body=OOM))
    assert (reply(issue), issue.labels) == (expected.comment, expected.labels)
    assert world.writes()[0].path.endswith("/comments")


async def test_new_labels_get_a_look_and_old_ones_keep_theirs(world):
    world.repository.labels["crash"] = Label(name="Crash", color="000000")
    await world.open(OOM)
    labels = world.repository.labels
    assert labels["crash"].color == "000000"
    assert labels["cuda"].color != "ededed" and labels["cuda"].description


async def test_an_edit_updates_the_comment_in_place(world):
    issue = await world.open(OOM)
    (comment,) = issue.comments
    await world.edit(issue, NO_MODULE)
    assert issue.comments == [comment] and NO_MODULE in comment.body
    assert "python" in issue.labels and "cuda" not in issue.labels


async def test_an_edit_that_changes_nothing_writes_nothing(world):
    issue = await world.open(OOM)
    writes = world.writes()
    await world.edit(issue, f"{OOM}\n\nThanks!")
    assert world.writes() == writes


async def test_a_reply_that_no_longer_holds_is_withdrawn_and_may_return(world):
    issue = await world.open(OOM, labels=("bug", "cuda"))
    await world.edit(issue, SOLVED["body"], title=SOLVED["title"])
    assert (issue.comments, issue.labels) == ([], ["bug", "cuda"])
    await world.edit(issue, OOM, title="It crashes")
    assert OOM in reply(issue) and "crash" in issue.labels


@pytest.mark.parametrize(
    "options",
    [{"body": None, "title": "Hello"}, {"author": "renovate[bot]"}, {"pull_request": True}],
)
async def test_these_get_nothing(world, options):
    issue = await world.open(**options)
    await world.say(issue, "Any news?")
    assert not world.writes()


@pytest.mark.parametrize("author", ["stranger", "other-app[bot]"])
async def test_a_copied_marker_is_not_ours(world, author):
    issue = await world.open(**SOLVED)
    copy = await world.say(issue, f"{MARKER}\nMine", author)
    await world.edit(issue, OOM, title="It crashes")
    assert copy.body == f"{MARKER}\nMine" and len(issue.comments) == 2


@pytest.mark.parametrize("heard", ["webhook", "events", "neither"])
async def test_a_removed_label_is_not_put_back(world, heard):
    issue, hooks = await world.open(OOM), world.github.hooks
    if heard != "events":
        world.github.faults.add(Fault(route="/events", status=404, times=99))
    url, hooks.url = hooks.url, hooks.url if heard == "webhook" else None
    world.github.remove_label(issue, "cuda")
    hooks.url = url
    await world.edit(issue, NO_MODULE)
    await world.edit(issue, OOM)
    assert "cuda" not in issue.labels and "out-of-memory" in issue.labels


@pytest.mark.parametrize("heard", ["webhook", "events"])
async def test_a_label_that_a_person_added_again_is_theirs(world, heard):
    issue, hooks = await world.open(OOM), world.github.hooks
    if heard == "webhook":
        world.github.faults.add(Fault(route="/events", status=404, times=99))
    url, hooks.url = hooks.url, hooks.url if heard == "webhook" else None
    world.github.remove_label(issue, "cuda")
    world.github.add_label(issue, "cuda")
    hooks.url = url
    await world.settle()
    await world.edit(issue, SOLVED["body"], title=SOLVED["title"])
    assert issue.labels == ["cuda"]


async def test_a_deleted_comment_returns_only_when_asked_for(world):
    issue = await world.open(OOM)
    world.github.delete_comment(issue.comments[0])
    for body in (NO_MODULE, SOLVED["body"], OOM):
        await world.edit(issue, body)
        assert not issue.comments
    assert world.outcome(issue)["reason"] == "a person deleted the comment"
    command = await world.say(issue, "/crashbot retriage", MAINTAINER)
    assert OOM in reply(issue) and command.reactions == [("crashbot[bot]", "+1")]
    world.github.delete_comment(issue.bot_comments[0])
    world.github.edit_comment(command, "/crashbot retriage\nplease")
    await world.edit(issue, NO_MODULE)
    assert not issue.bot_comments


@pytest.mark.parametrize(
    ("author", "role", "obeyed"),
    [("reporter", "read", True), ("helper", "triage", True), ("helper", "read", False)],
)
async def test_who_may_mute(world, author, role, obeyed):
    world.repository.roles["helper"] = role
    issue = await world.open(OOM)
    await world.say(issue, "/crashbot mute", author)
    await world.edit(issue, NO_MODULE)
    assert (OOM if obeyed else NO_MODULE) in reply(issue)


async def test_retriage_ends_a_mute_and_is_not_the_reporters_to_give(world):
    issue = await world.open(OOM)
    mute = await world.say(issue, "/crashbot mute", MAINTAINER)
    world.github.delete_comment(mute)
    await world.edit(issue, NO_MODULE)
    await world.say(issue, "/crashbot retriage")
    await world.say(issue, "/crashbot wrong")
    assert OOM in reply(issue)
    await world.say(issue, "/crashbot retriage", MAINTAINER)
    assert NO_MODULE in reply(issue)


async def test_wrong_withdraws_and_feedback_counts_it(world, database_url):
    world.configure(OWN_RULE)
    liked, wrong = await world.open(STALE), await world.open(STALE, labels=("bug",))
    liked.comments[0].reactions += [("a", "+1"), ("b", "+1"), ("c", "heart")]
    wrong.comments[0].reactions += [("a", "-1")]
    await world.say(wrong, "/crashbot wrong", MAINTAINER)
    await world.edit(wrong, OOM)
    assert (wrong.bot_comments, wrong.labels) == ([], ["bug"])
    name, settings = world.repository.full_name, world.github.environment()
    _, output, _ = await crashbot("feedback", name, "--json", DATABASE_URL=database_url, **settings)
    totals = {"replies": 2, "shadowed": 0, "up": 2, "down": 1, "wrong": 1}
    assert json.loads(output) == [{"rule": "myproject.stale-cache", **totals}]
    status, output, errors = await crashbot("feedback", name, DATABASE_URL=database_url)
    assert output.splitlines()[1].split() == ["myproject.stale-cache", "2", "0", "0", "1", "1"]
    assert status == 0 and "GITHUB_APP_ID" in errors


async def test_a_late_log_gets_the_first_reply_but_only_the_reporters(world):
    issue = await world.open("It does nothing when I click.", title="Help")
    await world.say(issue, f"I get this:\n{NO_MODULE}", "passerby")
    await world.say(issue, "Still nothing.")
    assert not issue.bot_comments
    await world.say(issue, f"```\n{OOM}\n```")
    assert OOM in reply(issue)


async def test_an_answer_drops_the_question_and_the_label(world):
    world.configure(
        OWN_RULE
        + "facts: {app: ['app version ([\\d.]+)']}\nquestions: {app: Which version?}\nask: [app]"
    )
    issue = await world.open(STALE)
    assert "Which version?" in reply(issue) and "needs-info" in issue.labels
    await world.say(issue, "It is app version 1.2")
    assert "Which version?" not in reply(issue) and "needs-info" not in issue.labels


async def test_our_own_words_quoted_back_change_nothing(world):
    issue = await world.open("Segmentation fault (core dumped)")
    before = reply(issue)
    await world.say(issue, "".join(f"> {line}\n" for line in before.splitlines()) + "\nThanks")
    assert reply(issue) == before


@pytest.mark.parametrize("action", ["close_issue", "lock_issue"])
async def test_it_does_not_start_on_a_closed_or_locked_issue(world, action):
    issue = await world.open(**SOLVED)
    getattr(world.github, action)(issue)
    await world.say(issue, OOM)
    assert not world.writes()


async def test_an_old_issue_that_is_merely_touched_gets_nothing(world):
    issue = await world.open(f"Helo\n{OOM}", created_at=LONG_AGO)
    await world.say(issue, "Any news?")
    await world.say(issue, f"Still here:\n{OOM}")
    await world.edit(issue, f"Hello\n{OOM}\nBye")
    await world.edit(issue, f"```\n{OOM}\n```", by=MAINTAINER)
    world.github.close_issue(issue)
    world.github.reopen_issue(issue)
    world.github.transfer_issue(issue, world.add_repository("other"))
    await world.settle()
    assert not world.writes()


@pytest.mark.parametrize("way", ["comment", "edit", "retriage"])
async def test_an_old_issue_gets_a_reply_to_a_new_log_or_on_request(world, way):
    issue = await world.open(OOM if way == "retriage" else "See below.", created_at=LONG_AGO)
    if way == "edit":
        await world.edit(issue, f"See below.\n\n{OOM}")
    else:
        await world.say(
            issue, *{"comment": [OOM], "retriage": ["/crashbot retriage", MAINTAINER]}[way]
        )
    assert OOM in reply(issue)


async def test_seen_before_links_three_with_the_fixed_first(world):
    world.configure(OWN_RULE)
    issues = [await world.open(STALE.replace("3", str(number))) for number in range(6)]
    assert "#1" not in reply(issues[0]) and "#1" in reply(issues[1])
    world.github.close_issue(issues[2], closer=world.github.commit(world.repository))
    world.github.close_issue(issues[1], reason="not_planned")
    world.github.delete_issue(issues[5])
    await world.edit(issues[4], NO_MODULE)
    linked = [word[:2] for word in reply(await world.open(STALE)).split() if word[1:2].isdigit()]
    first, *others = dict.fromkeys(word for word in linked if word[0] == "#")
    assert (first, len(others)) == ("#3", 2) and not {"#5", "#6"} & set(others)


async def test_seen_before_needs_a_specific_crash_in_the_same_repository(world):
    other = world.add_repository("other")
    await world.open(NO_MODULE, repository=other)
    await world.open("Segmentation fault (core dumped)")
    for body in ("Segmentation fault (core dumped)", NO_MODULE):
        assert "#1" not in reply(await world.open(body))


async def test_a_team_members_report_gets_labels_and_no_advice(world):
    issue = await world.open(OOM, author=MAINTAINER)
    assert not issue.comments and "cuda" in issue.labels
