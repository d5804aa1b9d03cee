import json
from pathlib import Path

from bot.rules.config import load_config
from bot.tools.backtest.groups import unanswered_repeats
from bot.tools.backtest.history.source import read_history
from bot.tools.backtest.replay import replay
from bot.tools.backtest.run import progress_bar
from bot.tools.jsonl import read_issues
from tests.clones import Clone
from tests.tools.backtest.samples import MISSING_MODULE, day, stale_index, write_jsonl

URL = "https://github.com/acme/widgets/issues/1"


def report(number, on, body="", **fields):
    dated = {"number": number, "created_at": day(on).isoformat(), "state": "open"}
    return dated | {"title": "Stops", "body": body or stale_index(number), "user": "ann"} | fields


def comment(on, body, **fields):
    team = {"user": "mia", "author_association": "MEMBER"}
    return {"created_at": day(on).isoformat(), "body": body} | team | fields


def results(crashbot, rows, *options):
    done = crashbot("backtest", write_jsonl(Path("i.jsonl"), rows), "--json", *options)
    assert done.status == 0, done.err
    return [json.loads(line) for line in done.out.splitlines()]


def endings(results, *keys):
    return [tuple(result["earlier"][0][key] for key in keys) for result in results[1:]]


def test_every_issue_has_a_line_oldest_first_and_no_report_is_written(crashbot):
    bot = {"user": None, "author": {"login": "app/renovate", "is_bot": True}}
    rows = [report(3, 9, **bot), {"id": "x", "title": "Undated"}, report(2, 1, "Add a theme.")]
    found = results(crashbot, rows, "--as-opened")
    assert [result["id"] for result in found] == [2, "x", 3]
    assert found[2]["reason"] == "a bot opened the issue"
    assert not Path("crashbot-backtest.html").exists()


def test_only_what_came_before_is_known(crashbot):
    lesson = comment(5, "Delete the index.\n/crashbot remember", id=77)
    first = report(1, 0, comments=[lesson], state="closed", closed_at=day(7).isoformat())
    rows = [first | {"html_url": URL}, report(2, 4), report(3, 6), report(4, 8)]
    found = results(crashbot, rows, "--as-opened")
    assert endings(found, "number", "status", "answer") == [
        (1, "open", None),
        (1, "open", "Delete the index."),
        (1, "closed", "Delete the index."),
    ]
    assert f"{URL}#issuecomment-77" in found[3]["comment"]
    assert endings(results(crashbot, rows), "status", "answer")[0] == (
        "closed",
        "Delete the index.",
    )


def test_the_reporters_later_log_is_hindsight(crashbot):
    rows = [report(1, 0, "Hello", title="Hi", comments=[comment(1, MISSING_MODULE, user="ann")])]
    assert results(crashbot, rows)[0]["findings"]
    assert not results(crashbot, rows, "--as-opened")[0]["findings"]


def test_a_checkout_gives_the_fix_and_its_release(crashbot, tmp_path):
    clone = Clone(tmp_path / "widgets")
    clone.commit({}, tag="v1.2", date="2023-12-01")
    clone.commit({}, message="Fixes #1", date="2024-01-05")
    clone.commit({}, tag="v1.3", date="2024-01-10")
    Path("c.yml").write_text(r"facts: {project: ['release (\S+)']}")
    rows = [report(1, 0, state="closed", closed_at="2024-01-05T12:00:01Z"), report(2, 2)]
    rows += [
        report(number, on, f"I have release {has}\n\n{stale_index(3)}")
        for number, on, has in [(3, 7, "1.2"), (4, 12, "1.2"), (5, 13, "1.3")]
    ]
    found = results(crashbot, rows, "--as-opened", "--checkout", clone.path, "--config", "c.yml")
    assert endings(found, "status", "fixed_in", "unreleased") == [
        ("open", None, False),
        ("fixed", None, True),
        *[("fixed", "v1.3", False)] * 2,
    ]
    assert "you have 1.2" in found[3]["comment"]
    assert ["regression" in result["labels"] for result in found[3:]] == [False, True]


def test_history_can_be_turned_off(crashbot):
    Path("c.yml").write_text("history: false")
    assert results(crashbot, [report(1, 0), report(2, 1)], "--config", "c.yml")[1]["earlier"] == []


def test_repeats_are_listed_until_they_have_an_answer():
    def replayed(comments):
        path = write_jsonl(Path("i.jsonl"), [report(1, 0, comments=comments), report(2, 1)])
        history = read_history(str(path), progress_bar())
        return replay(history.issues, load_config(), as_opened=True)

    asked = replayed([comment(2, "Me too", user="bo", author_association=""), comment(3, "Hm")])
    assert [len(group.members) for group in unanswered_repeats(asked, load_config())] == [2]
    assert [issue.first_answer.body for issue in asked[1].linked] == ["Hm"]
    taught = replayed([comment(3, "/crashbot remember Delete it.")])
    assert unanswered_repeats(taught, load_config()) == []


def test_triage_reads_an_export_as_the_backtest_does():
    comments = [{"author": {"login": who}, "body": f"from {who}"} for who in ("ann", "bo")]
    export = {"number": 5, "title": "t", "author": {"login": "ann"}, "authorAssociation": "OWNER"}
    path = write_jsonl(Path("i.jsonl"), [export | {"comments": comments}, export | {"number": 6}])
    rows, issues = zip(*read_issues(path), strict=True)
    assert [row["id"] for row in rows] == [5, 6]
    assert (issues[0].comments, issues[0].by_team, issues[1].by_team) == (["from ann"], True, True)
    assert read_history(str(path), progress_bar()).issues[0].issue() == issues[0]
