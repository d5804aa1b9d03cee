import json

import pytest

from bot.rules.config import CONFIG_PATH
from bot.tools.standin import Fault
from bot.tools.standin.site import MAINTAINER
from tests.server.world import NO_MODULE, OOM, OWN_RULE, STALE, crashbot, reply


async def test_the_repositorys_config_lies_over_the_organisations(world):
    shared = OWN_RULE + "labels: {crash: boom, cache: caching}"
    world.configure(shared, world.add_repository(".github"))
    world.configure("labels: {crash: 'type: crash/fatal'}")
    issue = await world.open(STALE)
    assert "Stale cache" in reply(issue) and issue.labels == ["type: crash/fatal", "caching"]
    await world.edit(issue, "How do I pick a theme?", title="Question")
    assert issue.labels == []


async def test_one_repositorys_rules_do_not_reach_another(world):
    world.configure(OWN_RULE)
    await world.open(STALE)
    issue = await world.open(STALE, repository=world.add_repository("other"))
    assert "cache" not in issue.labels and world.outcome(issue)["rule"] == "python.runtime"


async def test_a_burst_fetches_each_config_once(world):
    for _ in range(20):
        world.github.open_issue(world.repository, "It crashes", OOM)
    await world.settle()
    assert len(world.requests("GET", "/contents/")) == 2
    assert len(world.requests("POST", "/access_tokens")) == 1


@pytest.mark.parametrize(
    "config", ["mode: off", "mode: shadow", "skip: {authors: [Reporter]}", "skip: {labels: [wip]}"]
)
async def test_these_settings_write_nothing(world, config):
    world.configure(config)
    issue = await world.open(OOM, labels=("wip",))
    await world.say(issue, "/crashbot retriage", MAINTAINER)
    assert not world.writes()


async def test_shadow_mode_records(world, database_url):
    world.configure(OWN_RULE + "mode: shadow")
    entry = world.outcome(await world.open(STALE))
    assert (entry["outcome"], entry["labels"]) == ("shadow", ["crash", "cache"])
    name = world.repository.full_name
    _, output, _ = await crashbot("feedback", name, "--json", DATABASE_URL=database_url)
    assert [(row["replies"], row["shadowed"]) for row in json.loads(output)] == [(0, 1)]
    await world.push(OWN_RULE)
    assert "#1" in reply(await world.open(STALE))


async def test_labels_mode_leaves_comments_alone(world):
    answered = await world.open(OOM)
    await world.push("mode: labels")
    labelled = await world.open(OOM)
    await world.edit(answered, NO_MODULE)
    assert not labelled.comments and "cuda" in labelled.labels
    assert OOM in reply(answered) and "python" in answered.labels


@pytest.mark.parametrize(
    ("config", "problem"),
    [("\nmode: coment", ":2: "), ("#" * 300_000, "256 KiB"), ("#" * 2_000_000, "256 KiB")],
    ids=["misspelt", "large", "past the API's inline size"],
)
async def test_a_broken_config_writes_nothing_and_is_logged(world, config, problem):
    world.configure(config)
    entry = world.outcome(await world.open(OOM))
    assert not world.writes()
    assert entry["level"] == "error" and CONFIG_PATH in entry["reason"]
    assert problem in entry["reason"]


async def test_a_config_that_cannot_be_fetched_is_not_taken_as_absent(world):
    world.configure("mode: off")
    world.github.faults.add(Fault(route="widgets/contents", times=4))
    assert world.outcome(await world.open(OOM))["reason"] == "the config's mode is off"


async def test_the_single_file_permission_is_enough(world):
    world.github.permissions["single_file"] = world.github.permissions.pop("contents")
    world.configure(OWN_RULE)
    assert "Stale cache" in reply(await world.open(STALE))


async def test_a_push_gets_a_check_run_only_with_the_permission(world):
    await world.push("mode: comment")
    assert not world.repository.check_runs
    world.github.permissions["checks"] = "write"
    sha = await world.push("\nmode: coment", branch="topic")
    await world.push(OWN_RULE + "    examples: {match: ['RuntimeError: another']}", branch="topic")
    await world.push(OWN_RULE, branch="topic")
    world.github.push(world.repository, {"README.md": b"text"})
    broken, faulty, valid = world.repository.check_runs
    (note,) = broken["output"]["annotations"]
    assert (broken["head_sha"], note["start_line"]) == (sha, 2) and "comment" in note["message"]
    assert [run["conclusion"] for run in (broken, faulty, valid)] == [
        "failure",
        "failure",
        "success",
    ]
    assert reply(await world.open(OOM)), "only the default branch's config counts"


async def test_a_push_that_mends_the_config_answers_the_issues_that_waited(world):
    world.configure("mode: coment")
    issue = await world.open(OOM)
    await world.push("mode: shadwo")
    assert not issue.comments
    await world.push("mode: comment")
    assert OOM in reply(issue)


@pytest.mark.parametrize("remover", [MAINTAINER, "sorter[bot]"])
async def test_removing_a_skip_label_brings_the_reply(world, remover):
    world.configure("skip: {labels: [WIP]}")
    issue = await world.open(OOM, labels=("wip", "bug"))
    with world.unheard():
        unseen = world.github.open_issue(world.repository, "It crashes", OOM, labels=("bug",))
    for one, label in ((issue, "wip"), (unseen, "bug")):
        world.github.remove_label(one, label, by=remover)
    await world.settle()
    assert OOM in reply(issue) and not unseen.comments


async def test_without_access_to_the_config_the_defaults_apply_and_the_log_says_so(world):
    del world.github.permissions["contents"]
    world.configure("mode: off")
    issue = await world.open(OOM)
    assert reply(issue) and "contents: read" in world.outcome(issue)["warnings"][0]
