"""Today's server takes over the database of release 0.1.0's."""

import json
from types import SimpleNamespace

import aiohttp
import pytest

from bot.tools.demo.process import ServerProcess
from bot.tools.standin import StandIn
from tests.release_0_1.restore import STATES, restore_database, restore_github
from tests.server.conftest import postgres  # noqa: F401
from tests.server.world import crashbot, reply

each_state = pytest.mark.parametrize("state", STATES)


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def database_url(request, tmp_path_factory):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path_factory.mktemp('release')}/crashbot.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="module")
async def upgraded(database_url):
    """After the failed jobs were listed and retried, and every job has run."""
    async with StandIn() as github:

        async def command(*arguments):
            settings = github.environment() | {"DATABASE_URL": database_url}
            status, out, err = await crashbot(*arguments, **settings)
            assert status == 0, err
            return out

        restore_github(github)
        restore_database(database_url, github)
        old_comments = set(github.comments)
        failed = json.loads(await command("jobs", "list", "--json"))
        await command("jobs", "retry", "--all")
        async with ServerProcess(github, database_url) as server:
            await server.settle()
            yield SimpleNamespace(
                github=github,
                server=server,
                command=command,
                failed=failed,
                old_comments=old_comments,
                issue=lambda name, number: github.names[f"acme/{name}"].issues[number],
            )


async def test_failed_jobs_are_listed_and_succeed_when_retried(upgraded):
    subjects = {job["subject"].partition("@")[0] for job in upgraded.failed}
    issues = {f"acme/failed#{number}" for number in (1, 2, 3, 4)}
    assert subjects == {*issues, "acme/failed", "installation 2"}
    for job in upgraded.failed:
        assert job["id"] and job["received"] and job["delivery"] and "502" in job["error"]
    assert (await upgraded.server.metric("crashbot_jobs"))["failed"] == 0


@each_state
async def test_a_queued_edit_updates_the_old_comment(upgraded, state):
    (comment,) = upgraded.issue(state, 1).bot_comments
    assert comment.id in upgraded.old_comments
    assert "pandas" in comment.body
    assert "cuda" not in upgraded.issue(state, 1).labels


@each_state
async def test_a_queued_new_issue_gets_one_comment(upgraded, state):
    assert "CUDA out of memory" in reply(upgraded.issue(state, 4))


@each_state
async def test_a_removed_label_stays_off(upgraded, state):
    issue = upgraded.issue(state, 2)
    upgraded.github.edit_issue(issue, body="ModuleNotFoundError: No module named 'h5py'")
    await upgraded.server.settle()
    assert "h5py" in reply(issue)
    assert "crash" not in issue.labels


@each_state
async def test_a_queued_closing_is_noted(upgraded, state):
    logs = upgraded.server.logs
    assert "noted" in [line["outcome"] for line in logs if line.get("subject") == f"acme/{state}#3"]


@each_state
async def test_a_queued_config_is_checked(upgraded, state):
    runs = upgraded.github.names[f"acme/{state}"].check_runs
    assert [run["conclusion"] for run in runs] == ["success"]


@pytest.mark.parametrize(("number", "module"), [(6, "numba"), (7, "cffi"), (8, "librosa")])
async def test_an_interrupted_job_and_those_for_files_are_finished(upgraded, number, module):
    assert module in reply(upgraded.issue("widgets", number))


async def test_the_stored_signature_links_a_new_report(upgraded):
    first = upgraded.issue("widgets", 1)
    again = upgraded.github.open_issue(first.repository, "No start", first.body, author="other")
    await upgraded.server.settle()
    assert "#1" in reply(again)


async def test_stored_text_stands_in_for_a_file_that_is_gone(upgraded):
    issue = upgraded.issue("widgets", 2)
    issue.bot_comments[0].body = "<!-- crashbot -->"
    upgraded.github.edit_issue(issue, title="Training stops")
    await upgraded.server.settle()
    assert "CUDA out of memory" in reply(issue)


@pytest.mark.parametrize("number", [3, 4, 5], ids=["deleted", "muted", "wrong"])
async def test_a_person_s_decision_is_remembered(upgraded, number):
    issue = upgraded.issue("widgets", number)
    # With the command's comment gone, only the database knows of it.
    issue.comments[:] = issue.bot_comments
    upgraded.github.edit_issue(issue, body="ModuleNotFoundError: No module named 'h5py'")
    await upgraded.server.settle()
    assert not [comment for comment in issue.bot_comments if "h5py" in comment.body]


async def test_feedback_counts_old_replies_but_not_uninstalled_ones(upgraded):
    rows = json.loads(await upgraded.command("feedback", "acme/widgets", "--json"))
    (row,) = (row for row in rows if row["rule"] == "python.import.missing-module")
    assert (row["up"], row["down"], row["wrong"], row["shadowed"]) == (1, 0, 1, 0)
    rows = json.loads(await upgraded.command("feedback", "--json"))
    (row,) = (row for row in rows if row["rule"] == "cuda.memory.pytorch")
    # The attached log and the three new issues; each left-* had one more.
    assert row["replies"] == 4


async def test_routes_and_metrics_keep_their_names(upgraded):
    for route in ("healthz", "readyz", "metrics"):
        async with aiohttp.request("GET", f"{upgraded.server.url}/{route}") as response:
            assert response.status == 200
            text = await response.text()
    counters = ("deliveries_total", "outcomes_total", "rule_hits_total")
    for name in (*counters, "jobs", "acknowledge_seconds", "job_seconds"):
        assert f"# TYPE crashbot_{name} " in text
