import re
from pathlib import Path

import pytest
import yaml

from bot.github.errors import RateLimited, Refused, Unavailable
from bot.model import InputError
from bot.reconcile import action
from bot.rules.config import CONFIG_PATH
from bot.tools.standin import Fault, StandIn
from bot.tools.standin.faults import NOT_ACCESSIBLE
from tests.command import crashbot
from tests.reconcile.workflow import SLUG, step_environment
from tests.server.crashes import FILES, LESSON, SHARDS, old_crash

ROOT = Path(__file__).parents[2]
CRASH = "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB"
OTHER_CRASH = "ModuleNotFoundError: No module named 'yaml'"


@pytest.fixture(autouse=True)
def no_lag(monkeypatch):
    monkeypatch.setattr("bot.reconcile.issue_state.LANDING_SECONDS", 0)


@pytest.fixture
async def github():
    async with StandIn(slug=SLUG) as standin:
        yield standin


@pytest.fixture
def repository(github):
    return github.add_repository()


@pytest.fixture
def issue(github, repository):
    return github.open_issue(repository, "It fails", CRASH)


@pytest.fixture
def step(github, tmp_path):
    """The environment of the run that the latest event starts."""

    def environment():
        latest, token = github.hooks.deliveries[-1], github.access.mint(1)["token"]
        return step_environment(tmp_path, latest.event, latest.payload, github.url, token)

    return environment


@pytest.fixture
def run(step):
    async def kind():
        return (await action.run(step(), pauses=(0, 0))).kind

    return kind


async def test_the_command_answers_once_however_often_it_runs(issue, step):
    environment = step()
    status, out, err = await crashbot("action", **environment)
    assert (status, out.split()[0], err) == (0, "commented", "")
    assert (await action.run(environment)).kind == "unchanged"
    [comment] = issue.comments
    assert (comment.author, CRASH in comment.body) == (action.LOGIN, True)
    assert "crash" in issue.labels


async def test_edits_update_and_withdraw_but_leave_other_workflows_work(github, issue, run):
    await run()
    theirs = github.add_comment(issue, "Thanks for the report!", author=action.LOGIN)
    github.add_label(issue, "triage", by=action.LOGIN)
    github.edit_issue(issue, body=OTHER_CRASH)
    assert await run() == "updated"
    assert "yaml" in issue.comments[0].body
    github.edit_issue(issue, title="A question", body="How do I cite this?")
    assert await run() == "withdrawn"
    assert (issue.comments, issue.labels) == ([theirs], ["triage"])


async def test_only_retriage_by_a_maintainer_brings_a_deleted_comment_back(github, issue, run):
    await run()
    github.delete_comment(issue.comments[0])
    assert await run() == "silent"
    for author, body, replies in [
        ("reporter", OTHER_CRASH, 0),
        ("reporter", "/crashbot retriage", 0),
        ("maintainer", "/crashbot retriage", 1),
    ]:
        github.add_comment(issue, body, author=author)
        await run()
        assert len(issue.bot_comments) == replies


async def test_a_mute_and_a_removed_label_hold_without_a_database(github, issue, run):
    await run()
    github.remove_label(issue, "crash")
    github.edit_issue(issue, body=OTHER_CRASH)
    assert (await run(), "crash" in issue.labels) == ("updated", False)
    github.add_comment(issue, "/crashbot mute")
    github.edit_issue(issue, body=CRASH)
    assert await run() == "silent"


async def test_it_reads_a_log_attached_on_the_workflows_own_site(github, repository, run):
    link = github.upload("train.log", CRASH.encode())
    issue = github.open_issue(repository, "It fails", f"[train.log]({link})")
    await run()
    assert CRASH in issue.comments[0].body
    [download] = [request for request in github.requests if "train.log" in request.path]
    assert "authorization" not in download.headers


async def test_a_team_members_report_gets_labels_and_no_advice(github, repository, run):
    issue = github.open_issue(repository, "It fails", CRASH, author="maintainer")
    assert (await run(), issue.comments) == ("labelled", [])


async def test_a_pull_request_costs_no_call(github, repository, run):
    github.add_comment(github.open_issue(repository, "Fix", CRASH, pull_request=True), CRASH)
    assert (await run(), github.requests) == ("silent", [])


@pytest.mark.parametrize("kind", ["error", "lost-answer", "disconnect"])
@pytest.mark.parametrize("route", ["POST .*/comments", r"POST .*/\d+/labels"])
async def test_a_failed_write_is_neither_lost_nor_doubled(github, issue, run, kind, route):
    github.faults.add(Fault(kind=kind, route=route))
    await run()
    assert (github.faults.injected, len(issue.comments), "crash" in issue.labels) == (1, 1, True)


@pytest.mark.parametrize(
    ("fault", "error"),
    [({"times": 99}, Unavailable), ({"kind": "primary-limit", "seconds": 3000}, RateLimited)],
)
async def test_it_gives_up_on_a_long_outage(github, issue, run, fault, error):
    github.faults.add(Fault(route="POST", **fault))
    with pytest.raises(error):
        await run()


async def test_a_missing_permission_fails_the_job_with_the_mend(github, issue, run):
    github.permissions["issues"] = "read"
    with pytest.raises(Refused) as refusal:
        await run()
    assert "issues: write" in action.advice(refusal.value)


async def test_a_passing_403_on_the_config_is_not_its_absence(github, repository, issue, run):
    repository.files[CONFIG_PATH] = b"mode: off"
    github.faults.add(Fault(route="/contents/", status=403, message=NOT_ACCESSIBLE))
    assert (await run(), issue.comments) == ("silent", [])


async def test_without_access_to_the_config_it_warns_and_uses_the_defaults(github, issue, step):
    del github.permissions["contents"]
    outcome = await action.run(step(), pauses=(0, 0))
    assert outcome.kind == "commented" and "contents: read" in outcome.warnings[0]


@pytest.mark.parametrize(("status", "times"), [(503, 1), (503, 99), (404, 99)])
async def test_a_failed_download_does_not_make_the_reply_worse(
    github, repository, run, status, times
):
    link = github.upload("train.log", CRASH.encode())
    issue = github.open_issue(
        repository, "Error on start", f"I get this error: [train.log]({link})"
    )
    await run()
    before = issue.comments[0].body, list(issue.labels)
    github.faults.add(Fault(route="/user-attachments/", status=status, times=times))
    github.add_comment(issue, "thanks")
    await run()
    assert (issue.comments[0].body, issue.labels) == before


async def test_a_persons_edit_stands_until_retriage(github, issue, run):
    await run()
    [comment] = issue.comments
    github.edit_comment(comment, comment.body.replace("###", "See the FAQ.\n###"), by="maintainer")
    github.edit_issue(issue, body=OTHER_CRASH)
    await run()
    assert "See the FAQ." in comment.body
    github.add_comment(issue, "/crashbot retriage", author="maintainer")
    assert await run() == "updated"
    github.edit_issue(issue, body=CRASH)
    assert await run() == "updated"


async def test_a_broken_config_fails_the_job_in_one_annotation(repository, issue, step):
    repository.files[CONFIG_PATH] = b"lables: {}\nmdoe: off\n"
    status, _, err = await crashbot("action", **step())
    [line] = err.splitlines()
    assert (status, issue.comments, "crashbot.yml:2: " in line) == (1, [], True)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"GITHUB_TOKEN": ""}, "not set: GITHUB_TOKEN"),
        ({"GITHUB_EVENT_PATH": "absent.json"}, "absent.json: No such file"),
        ({"GITHUB_EVENT_NAME": "issue_comment"}, "malformed issue_comment event"),
        ({"GITHUB_API_URL": "github"}, "GITHUB_API_URL"),
        ({"GITHUB_API_URL": "http://[github"}, "GITHUB_API_URL"),
    ],
)
async def test_a_wrong_variable_is_named(issue, step, changes, cause):
    with pytest.raises(InputError, match=cause):
        await action.run(step() | changes)


@pytest.mark.parametrize("text", ["", "{", "[]", "[" * 100_000, "9" * 5000], ids=len)
async def test_a_broken_event_file_is_unusable_input(issue, step, tmp_path, text):
    environment = step()
    (tmp_path / "event.json").write_text(text)
    with pytest.raises(InputError, match="event"):
        await action.run(environment)


def test_no_expression_is_pasted_into_a_shell():
    example = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/action.md").read_text(), re.S)[1]
    steps = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"]
    steps += yaml.safe_load(example)["jobs"]["triage"]["steps"]
    assert [step for step in steps if "${{" in step.get("run", "")] == []
    assert yaml.safe_load(example)["concurrency"] == {
        "group": "crashbot-${{ github.event.issue.number }}",
        "queue": "max",
    }


async def test_search_finds_an_old_crash_with_its_fix_its_lesson_and_its_code(
    github, repository, run
):
    repository.files.update(FILES)
    github.release(repository, "v1.2")
    old_crash(github, github.add_repository("acme/other"), lesson=LESSON.replace("Re", "Un"))
    first = old_crash(github, repository, lesson=LESSON)
    assert await run() == "silent" and first.comments[0].reactions == [(action.LOGIN, "+1")]
    github.close_issue(first, closer=github.commit(repository))
    github.release(repository, "v1.3")
    for _ in range(100):
        github.open_issue(repository, "Citing", "How?")
    issue = github.open_issue(repository, "It stops", f"widgets 1.2\n\n{SHARDS}")
    await run()
    for part in ("in #1 (fixed).", "`v1.3`; you have 1.2", "Reindex the", "widgets/shards.py#L2"):
        assert part in issue.comments[0].body


@pytest.mark.parametrize(
    ("fault", "linked"),
    [
        ({"route": "/search", "kind": "primary-limit", "seconds": 60}, True),
        ({"route": "/search", "status": 422}, True),
        ({"route": "/issues$", "status": 403}, False),
    ],
)
async def test_the_reply_goes_out_if_its_history_is_refused(github, repository, run, fault, linked):
    old_crash(github, repository, OTHER_CRASH)
    issue = github.open_issue(repository, "It crashes", OTHER_CRASH)
    github.faults.add(Fault(**fault))
    assert (await run(), github.faults.injected) == ("commented", 1)
    assert ("#1" in issue.comments[0].body) == linked


async def test_with_both_settings_off_it_reads_only_the_issue(github, repository, issue, run):
    repository.files[CONFIG_PATH] = b"history: false\nsource: false"
    await run()
    assert not [r.path for r in github.requests if r.path.endswith(("/issues", "/commits"))]
