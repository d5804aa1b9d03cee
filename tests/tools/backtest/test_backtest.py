import json
from pathlib import Path

import pytest

from bot.rules.config import ConfigFile
from bot.tools.backtest.history.source import read_history
from bot.tools.backtest.outcome import SHADOW, Treatment
from bot.tools.backtest.report.timeline import timeline_of
from bot.tools.backtest.run import progress_bar, run_backtest
from tests.tools.backtest.samples import (
    MISSING_MODULE,
    ONLY_HIGH,
    day,
    mixed_rows,
    stale_index,
    write_jsonl,
)

RULE = (
    "rules: [{id: own.index, match: [cannot be upgraded], title: Old, causes: [{text: Too old.}]}]"
)


def backtest(rows, proposed=None, baseline=None):
    history = read_history(str(write_jsonl(Path("i.jsonl"), rows)), progress_bar())
    new, old = (text and ConfigFile("c.yml", text.encode()) for text in (proposed, baseline))
    return run_backtest(history, progress_bar(), arguments=["i.jsonl"], proposed=new, baseline=old)


def changes(*configs):
    return {c.after.issue.name: c.summary for c in backtest(mixed_rows(), *configs).changes}


def test_the_summary_counts_and_gives_the_next_command(crashbot):
    done = crashbot("backtest", write_jsonl(Path("my issues.jsonl"), mixed_rows()))
    assert done.status == 0
    assert "3 crash reports; 2 (67%) would get a comment, 1 (33%) a cause, and 3 (100%)" in done.out
    assert "1  python.import.missing-module" in done.out
    assert "2  widgets.StaleIndexError: widget index index.db was written by format <n>" in done.out
    assert "crashbot rules new 'my issues.jsonl' --group 1 --add" in done.out
    assert "No module named" in Path("crashbot-backtest.html").read_text()


def test_groups_come_largest_first_and_hold_only_error_lines():
    bodies = [
        "```\nValueError: shard map has no owner\n```",
        *map(stale_index, (1, 2)),
        "The app crashes when I start it.",
    ]
    done = backtest([{"body": body} for body in bodies])
    assert [[m.issue.number for m in group.members] for group in done.groups] == [["3", "2"], ["1"]]


def group_sizes(lines):
    done = backtest([{"body": f"```\nRuntimeError: {line}\n```"} for line in lines])
    return [len(group.members) for group in done.groups]


def test_no_sign_or_device_splits_a_group():
    devices = [
        *("cuda:0", "cpu", "mps", "/device:GPU:0", "gfx1030", "/dev/disk2s1", "/dev/sda1"),
        *("NVIDIA GeForce RTX 3090 Ti", "Tesla V100-SXM2-16GB", "A100", "Apple M1 Pro"),
        *("Intel(R) UHD Graphics 620", "iPhone13,2", "SM-G973F", "Pixel 6", "emulator-5554"),
    ]
    lines = [f"shard {n} on {device} left the grid" for n in (3, -1, 1e-05) for device in devices]
    assert group_sizes(lines) == [len(lines)]


@pytest.mark.parametrize(
    ("line", "words"),
    [("shard fault {}: no match", ("C2664", "C2665")), ("no shard on {} grid", ("Left", "Right"))],
)
def test_a_code_or_a_plain_name_keeps_groups_apart(line, words):
    assert group_sizes(map(line.format, words)) == [1, 1]


def test_a_reply_links_only_to_earlier_issues():
    first, _, _, last = backtest(mixed_rows()[::-1]).replayed
    assert (first.result.earlier, "#1" in last.result.comment) == ([], True)


def test_skipped_issues_get_nothing():
    rows = [
        {"body": MISSING_MODULE} | row
        for row in ({"user": "ci[bot]"}, {"user": "Ann"}, {"labels": ["epic"]}, {})
    ]
    done = backtest(rows, "skip: {authors: [ann], labels: [epic]}")
    assert [entry.result.reply for entry in done.replayed] == [False, False, False, True]


def test_two_configs_show_exactly_the_issues_that_change():
    assert changes(RULE) == {
        "#4": "generic.exception → own.index",
        "#1": "now answered by own.index",
    }
    assert changes(RULE, RULE + "\n# a comment") == {}
    assert changes(RULE.replace("Too old", "Stale"), RULE) == dict.fromkeys(
        ["#4", "#1"], "own.index reads differently"
    )
    assert changes("labels: {crash: bug}") == dict.fromkeys(
        ["#4", "#2", "#1"], "labels +bug, -crash"
    )
    assert changes("mode: labels")["#2"].startswith(
        "no longer answered by python.import.missing-module"
    )
    assert changes("mode: comment", "mode: off")["#2"].startswith("now answered by")


def test_shadow_mode_is_a_change_and_still_shows_what_a_rule_changes():
    recorded = "now only recorded (mode: shadow)"
    assert changes("mode: shadow") == dict.fromkeys(["#4", "#2", "#1"], recorded)
    assert changes("mode: comment", "mode: shadow")["#2"] == "now written, not only recorded"
    assert changes(f"mode: shadow\n{RULE}", "mode: shadow") == changes(RULE)


@pytest.mark.parametrize(
    ("config", "answered", "labelled", "reason", "held"),
    [
        (ONLY_HIGH, 1, 1, "the confidence is medium, and the config asks for high", 2),
        ("mode: shadow", 0, 0, SHADOW, 2),
        ("mode: labels", 0, 3, "the config's mode is labels", 3),
        ("mode: off", 0, 0, "the config's mode is off", 3),
        ("comment_on: own-rules", 1, 3, "the config allows only its own rules and links", 2),
    ],
)
def test_a_config_holds_crashes_back_and_hides_none(config, answered, labelled, reason, held):
    done = backtest(mixed_rows(), config)
    assert (done.crashes, done.answered, done.labelled) == (3, answered, labelled)
    assert (done.held[reason], sum(done.held.values())) == (held, 3 - answered)
    assert [len(group.members) for group in done.groups] == [2]


def test_a_known_crash_that_is_held_back_is_not_unknown():
    done = backtest([{"body": MISSING_MODULE, "author_association": "OWNER"}])
    assert (done.held, done.groups) == ({"a team member wrote the report": 1}, [])


@pytest.mark.parametrize("config", ["comment_on: news", "comment_on: every-crash"])
def test_no_crash_both_gets_a_cause_and_is_unknown(config):
    bodies = [MISSING_MODULE, "```\nValueError: shard map has no owner\n```"]
    done = backtest([{"body": body} for body in bodies], config)
    assert done.outcomes[Treatment.DIAGNOSED] == 1
    assert [member.issue.name for group in done.groups for member in group.members] == ["#2"]


def test_a_repeat_that_gets_a_cause_has_an_answer():
    assert [len(backtest(mixed_rows(), config).repeats) for config in (None, RULE)] == [1, 0]


def test_triage_and_the_backtest_differ_only_by_the_links_that_the_summary_names(crashbot):
    ann, bot = {"login": "ann"}, {"login": "app/ci", "is_bot": True}
    extra = [
        {"author": bot},
        {"user": {"login": "ci", "type": "Bot"}},
        {"author": ann, "labels": [{"name": "Epic"}]},
        {"author": ann, "body": "Hm", "comments": [{"author": ann, "body": MISSING_MODULE}]},
    ]
    rows = [{"number": n, "body": MISSING_MODULE} | row for n, row in enumerate(extra, 5)]
    source = write_jsonl(Path("i.jsonl"), mixed_rows() + rows)
    Path("c.yml").write_text("skip: {labels: epic}")

    def answered(*command):
        lines = crashbot(*command, source, "--config", "c.yml").out.splitlines()
        return [result["id"] for result in map(json.loads, lines) if result["reply"]]

    assert (answered("triage", "--jsonl"), answered("backtest", "--json")) == ([2, 8], [2, 4, 8])
    assert "may lack up to 1 comment with a link" in crashbot("backtest", source).out


def test_a_rule_that_never_fires_is_named():
    assert backtest(mixed_rows(), RULE).idle_rules == []
    assert backtest(mixed_rows(), RULE.replace("upgraded", "eaten")).idle_rules == ["own.index"]


def test_a_proposal_is_compared_with_the_live_config_over_the_organisations(
    crashbot, github, repository
):
    github.push(github.add_repository("acme/.github"), {".github/crashbot.yml": RULE.encode()})
    github.push(repository, {".github/crashbot.yml": b"labels: {crash: bug}"})
    github.open_issue(repository, "Stops", stale_index(3))
    Path("new.yml").write_text("labels: {crash: defect}")
    out = crashbot("backtest", "acme/widgets", "--config", "new.yml").out
    assert "1  own.index" in out
    assert "1 issue changes\n    #1  Stops\n        labels +defect, -bug" in out


def test_a_broken_live_config_stops_a_backtest_but_not_one_of_its_repair(
    crashbot, github, repository
):
    github.push(repository, {".github/crashbot.yml": b"\nmoed: labels"})
    github.open_issue(repository, "Stops", MISSING_MODULE)
    assert "acme/widgets/.github/crashbot.yml:2:" in crashbot("backtest", "acme/widgets").err
    Path("new.yml").write_text("mode: comment")
    assert "now answered" in crashbot("backtest", "acme/widgets", "--config", "new.yml").out


@pytest.mark.parametrize(
    ("days", "labels", "counts"),
    [
        ([0, 2, 2], ["2024-01-01", "2024-01-02", "2024-01-03"], [1, 0, 2]),
        ([0, 1, 70], ["2024-01", "2024-02", "2024-03"], [2, 0, 1]),
    ],
)
def test_the_timeline_keeps_empty_periods(days, labels, counts):
    replayed = backtest([{"body": "", "created_at": day(n).isoformat()} for n in days]).replayed
    timeline = timeline_of(replayed)
    assert (timeline.labels, timeline.counts(replayed)) == (labels, counts)


def test_a_title_cannot_steer_the_terminal(crashbot):
    rows = [{"id": "\x1b[2J", "title": "\x1b]0;x\x07[bold]\ud800", "body": stale_index(1)}]
    Path("c.yml").write_text("labels: {crash: bug}")
    done = crashbot("backtest", write_jsonl(Path("i.jsonl"), rows), "--config", "c.yml")
    assert (done.status, "\x1b" in done.out, "[bold]" in done.out) == (0, False, True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["widgets"], "neither OWNER/REPO nor a JSONL file"),
        (["logs/gone.jsonl"], "No such file"),
        (["i.jsonl", "--report", "i.jsonl"], "would overwrite"),
        (["i.jsonl", "--report", "gone/r.html"], "a folder that exists"),
        (["i.jsonl", "--since", "2030-01-01"], "no issues since"),
        (["i.jsonl", "--fill-history"], "needs OWNER/REPO"),
    ],
)
def test_unusable_input_is_explained(crashbot, arguments, message):
    write_jsonl(Path("i.jsonl"), mixed_rows())
    done = crashbot("backtest", *arguments)
    assert (done.status, message in done.err) == (2, True)
