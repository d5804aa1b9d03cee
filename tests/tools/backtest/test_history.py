import sqlite3
from datetime import datetime
from pathlib import Path

import pytest

from bot.github import blocking as api
from bot.model import InputError
from bot.tools.backtest.history.cache import cache_path
from bot.tools.backtest.history.source import read_history
from bot.tools.backtest.run import progress_bar
from bot.tools.standin import Fault
from tests.tools.backtest.samples import day, write_jsonl

LISTING = r"GET .*/issues$"


def read(source="acme/widgets", **options):
    return read_history(str(source), progress_bar(), **options)


def numbers(history):
    return [int(issue.number) for issue in history.issues]


def fill(github, repository, count, when=day):
    return [github.open_issue(repository, f"t{n}", None, created_at=when(n)) for n in range(count)]


def listings(github):
    return sum(request.path.endswith("/issues") for request in github.requests)


def after_first_page(github, monkeypatch, action):
    """Runs `action` once, between the first page of issues and the second."""
    get, pending = api.Api.get, [action]

    def spy(self, path, subject, **query):
        if pending and path.endswith("/issues") and listings(github) == 1:
            pending.pop()()
        return get(self, path, subject, **query)

    monkeypatch.setattr(api.Api, "get", spy)


def test_every_issue_and_no_pull_request_is_read_with_gets_alone(github, repository):
    issues = fill(github, repository, 230)
    github.close_issue(issues[0])
    github.add_comment(github.open_issue(repository, "pull", "x", pull_request=True), "review")
    history = read()
    assert numbers(history) == [*range(1, 231)]
    assert [issue.resolved for issue in history.issues[:2]] == [True, False]
    assert {request.method for request in github.requests} == {"GET"}
    assert len(github.requests) < 10


def test_only_the_authors_comments_count(github, repository):
    issue = github.open_issue(repository, "title", "body")
    github.add_comment(issue, "what is the log?", author="maintainer")
    github.add_comment(issue, "the log")
    github.add_comment(issue, "/crashbot mute")
    found = read().issues[0].issue()
    assert (found.comments, found.other_comments) == (["the log"], ["what is the log?"])


def test_more_than_a_page_of_issues_changed_in_one_second(github, repository):
    fill(github, repository, 250, when=lambda n: day(0))
    assert numbers(read()) == [*range(1, 251)]


def test_an_edit_during_the_download_hides_no_issue(github, repository, monkeypatch):
    issues = fill(github, repository, 150)
    after_first_page(github, monkeypatch, lambda: github.edit_issue(issues[0], title="new"))
    history = read()
    assert (numbers(history), history.issues[0].title) == ([*range(1, 151)], "new")


def test_a_second_run_fetches_only_what_changed(github, repository):
    issues = fill(github, repository, 250)
    kept, deleted = (github.add_comment(issues[5], text) for text in ("kept", "deleted"))
    read()
    github.requests.clear()
    github.edit_issue(issues[0], body="edited")
    github.edit_comment(kept, "edited too")
    github.delete_comment(deleted)
    github.open_issue(repository, "new", None)
    history = read()
    assert (len(history.issues), history.issues[0].body) == (251, "edited")
    assert history.issues[5].issue().comments == ["edited too"]
    assert listings(github) == 1


def test_the_hourly_limit_is_explained_and_the_next_run_goes_on(
    github, repository, monkeypatch, capsys
):
    fill(github, repository, 250)
    limit = Fault(kind="primary-limit", route=LISTING, seconds=1800)
    after_first_page(github, monkeypatch, lambda: github.faults.add(limit))
    with pytest.raises(InputError, match=r"rate limit is used up until \d\d:\d\d.*again to go on"):
        read()
    assert len(read(offline=True).issues) == 100
    assert "Only part" in capsys.readouterr().err
    assert len(read().issues) == 250
    assert listings(github) == 4


def test_a_short_limit_is_waited_out_and_a_server_error_retried(github, repository, capsys):
    fill(github, repository, 3)
    github.faults.add(Fault(kind="secondary-limit", route=LISTING, seconds=0))
    github.faults.add(Fault(route="comments$", status=502))
    assert numbers(read()) == [1, 2, 3]
    assert "rate limit: waiting" in capsys.readouterr().err


def test_since_can_be_moved_back(github, repository):
    fill(github, repository, 10)
    assert numbers(read(since=datetime(2024, 1, 9))) == [9, 10]
    assert numbers(read()) == [*range(1, 11)]
    assert numbers(read(since=datetime(2024, 1, 10), offline=True)) == [10]


def test_offline_sends_nothing(github, repository):
    fill(github, repository, 2)
    github.push(repository, {".github/crashbot.yml": b"mode: labels\n"})
    with pytest.raises(InputError, match="nothing is downloaded yet"):
        read(offline=True)
    online = read()
    github.requests.clear()
    assert (read(offline=True), github.requests) == (online, [])
    assert online.live.repository.data == b"mode: labels\n"


def test_a_cache_of_another_format_is_downloaded_again(github, repository):
    fill(github, repository, 2)
    path = cache_path(github.url, "acme/widgets")
    read()
    assert path.stat().st_mode & 0o077 == 0
    database = sqlite3.connect(path)
    database.executescript("DROP TABLE issues; PRAGMA user_version=99")
    database.close()
    assert numbers(read()) == [1, 2]
    path.write_bytes(b"not a database" * 100)
    with pytest.raises(InputError, match="delete this file"):
        read()


def test_a_name_that_passes_to_another_repository_keeps_none_of_its_issues(github, repository):
    fill(github, repository, 3)
    github.rename(repository, "acme/gadgets")
    assert numbers(read()) == [1, 2, 3]
    fill(github, github.add_repository("acme/widgets"), 1)
    assert numbers(read()) == [1]


@pytest.mark.parametrize(
    ("token", "message"),
    [
        ("", "not found .* if it is private, set GITHUB_TOKEN"),
        ("ghp_unknown", "401: GITHUB_TOKEN is wrong"),
        ("ghp_a\nb", "GITHUB_TOKEN holds characters"),
    ],
)
def test_a_refusal_names_its_cause(github, monkeypatch, token, message):
    github.add_repository("acme/widgets", private=True)
    monkeypatch.setenv("GITHUB_TOKEN", token)
    with pytest.raises(InputError, match=message):
        read()


def test_a_file_may_hold_what_the_rest_api_or_gh_prints():
    rest = {
        "id": 99,
        "number": 7,
        "title": "a",
        "user": {"login": "x"},
        "comments": 2,
        "labels": [{"name": "bug"}],
        "created_at": "2024-02-01T00:00:00Z",
    }
    posts = [{"author": {"login": name}, "body": name} for name in ("x", "y")]
    gh = {
        "number": 8,
        "title": "b",
        "author": {"login": "x"},
        "comments": posts,
        "createdAt": "2024-01-01",
        "state": "CLOSED",
        "stateReason": "COMPLETED",
    }
    pull = rest | {"number": 9, "pull_request": {"url": ""}}
    first, second = read(write_jsonl(Path("i.jsonl"), [rest, gh, pull])).issues
    assert (first.name, first.issue().comments, first.resolved) == ("#8", ["x"], True)
    assert (second.name, second.author, second.labels) == ("#7", "x", ["bug"])


def test_a_number_with_a_point_and_another_word_for_closed_are_understood():
    row = {"number": 7.0, "body": "a", "state": "done", "closed_at": "2024-01-01"}
    [issue] = read(write_jsonl(Path("i.jsonl"), [row])).issues
    assert (issue.id, issue.closed) == (7, True)


@pytest.mark.parametrize(
    "bot", [{"author": {"login": "ci", "is_bot": True}}, {"user": {"login": "ci", "type": "Bot"}}]
)
def test_a_bot_in_a_file_is_no_person(bot):
    row = {"body": "a", "user": "ann", "comments": [bot | {"body": "Duplicate of #1"}]}
    asked, opened = read(write_jsonl(Path("i.jsonl"), [row, bot | {"body": "b"}])).issues
    assert (asked.first_answer, asked.thread().comments[0].by_bot) == (None, True)
    assert (asked.by_bot, opened.by_bot) == (False, True)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([{"id": 1, "body": "a"}, {"id": 1, "body": "b"}], "two different issues have the id 1"),
        ([{"id": 1, "body": "a", "created_at": "01/02/2024"}], 'issue 1: "created_at"'),
    ],
)
def test_a_bad_row_is_named(rows, message):
    with pytest.raises(InputError, match=message):
        read(write_jsonl(Path("i.jsonl"), rows))


def test_comments_are_read_issue_by_issue_if_their_list_fails(github, repository, monkeypatch):
    monkeypatch.setattr(api.Retry, "sleep", lambda *_: None)
    github.add_comment(github.open_issue(repository, "title", "body"), "the log")
    github.open_issue(repository, "no comments", "body")
    github.faults.add(Fault(route=r"GET .*/issues/comments$", status=502, times=99))
    for _ in range(2):
        assert [issue.issue().comments for issue in read().issues] == [["the log"], []]
    assert sum(request.path.endswith("/1/comments") for request in github.requests) == 1


def test_a_cache_without_times_gets_them_when_they_are_needed(github, repository):
    for number in range(2):
        issue = github.open_issue(repository, "title", "body", created_at=day(number))
        github.add_comment(issue, "the log")
    read()
    with sqlite3.connect(cache_path(github.url, "acme/widgets")) as cache:
        cache.execute("DELETE FROM notes WHERE name = 'dated'")
        cache.execute("UPDATE comments SET json = json_remove(json, '$.created_at')")
        cache.execute(
            "UPDATE notes SET value = '[\"\", \"2999-01-01T00:00:00Z\"]' WHERE name = 'issues/comments'"
        )
    cache.close()
    assert [comment.created_at for comment in read().issues[0].comments] == [None]
    assert read(dated=True).issues[0].comments[0].created_at
