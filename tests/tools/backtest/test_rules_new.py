import gzip
import io
import sys
from pathlib import Path

import pytest
import yaml

from tests.tools.backtest.samples import TEXTS, mixed_rows, stale_index, write_jsonl

CONFIG = Path(".github/crashbot.yml")
PATTERN = r"widget index .*index\.db was written by format \d+ and cannot be upgraded"


@pytest.fixture
def log():
    Path("crash.log").write_text(stale_index(3).split("```")[1])
    return "crash.log"


def only_rule(text):
    (rule,) = yaml.safe_load(text)["rules"]
    return rule


def test_a_group_gives_a_rule_that_passes_its_check_and_hides_user_names(crashbot):
    source = write_jsonl(Path("i.jsonl"), mixed_rows())
    done = crashbot("rules", "new", source, "--group", "#4", "--add", *TEXTS)
    assert (done.status, done.out) == (0, CONFIG.read_text())
    rule = only_rule(done.out)
    assert (rule["id"], rule["match"]) == ("project.stale-index", [PATTERN])
    assert len(rule["examples"]["match"]) == 2
    assert "alice" not in done.out and "bob" not in done.out
    assert "changes the reply to 2 past issues" in done.err
    assert crashbot("rules", "check", CONFIG).out == "Rules checked: 1. Problems: 0.\n"
    again = crashbot("rules", "new", source, "--group", "1", "--add", *TEXTS)
    assert (again.status, "already answers" in again.err) == (2, True)


def test_a_packed_log_and_an_issue_give_the_same_rule(crashbot, log, github, repository):
    Path("crash.log.gz").write_bytes(gzip.compress(Path(log).read_bytes()))
    github.open_issue(repository, "Stops", stale_index(3))
    for source in ("crash.log.gz", "https://github.com/acme/widgets/issues/1"):
        done = crashbot("rules", "new", source, *TEXTS)
        assert (done.status, only_rule(done.out)["match"]) == (0, [PATTERN])
    assert not CONFIG.exists()


def test_without_a_local_config_the_live_one_is_kept(crashbot, github, repository):
    github.push(repository, {str(CONFIG): b"# ours\nmode: shadow\n"})
    github.open_issue(repository, "Stops", stale_index(3))
    assert crashbot("rules", "new", "acme/widgets", "--group", "1", "--add", *TEXTS).status == 0
    assert CONFIG.read_text().startswith("# ours\nmode: shadow\n\nrules:\n")


@pytest.mark.parametrize("texts", [[], ["--title", "Old"], ["--title", " ", "--cause", "Old."]])
def test_a_rule_without_its_texts_can_never_answer(crashbot, log, texts):
    assert crashbot("rules", "new", log, "--add", *texts).status == 2
    assert not CONFIG.exists()
    Path("pasted.yml").write_text(crashbot("rules", "new", log, *texts).out)
    refused = crashbot("triage", log, "--config", "pasted.yml")
    assert (refused.status, "pasted.yml:" in refused.err) == (2, True)


def test_a_terminal_is_asked_for_the_texts(crashbot, log, monkeypatch):
    typed = io.StringIO("\n索引过旧\nIt is old.\n\n")
    typed.isatty = lambda: True
    monkeypatch.setattr(sys, "stdin", typed)
    assert crashbot("rules", "new", log, "--add").status == 0
    rule = only_rule(CONFIG.read_text())
    assert (rule["title"], rule["causes"]) == ("索引过旧", [{"text": "It is old."}])
    assert rule["id"] == "project.widget-index-index-db"


def test_a_pattern_of_ones_own_may_name_groups_and_pick_any_line(crashbot):
    Path("run.log").write_text("starting\nspool holds 7 orphaned jobs\n")
    texts = ["--title", "Orphans", "--cause", "There are {count}."]
    assert "no error line" in crashbot("rules", "new", "run.log", *texts).err
    crashbot("rules", "new", "run.log", "--add", "--match", r"(?P<count>\d+) orphaned", *texts)
    assert "There are 7." in crashbot("triage", "run.log", "--config", CONFIG).out


def test_the_message_below_a_panic_is_what_is_matched(crashbot):
    Path("run.log").write_text(
        "thread 'main' panicked at src/main.rs:4:5:\nwidget table has no root entry\n"
    )
    done = crashbot("rules", "new", "run.log", *TEXTS)
    assert (done.status, only_rule(done.out)["match"]) == (0, ["widget table has no root entry"])


def test_a_wide_pattern_is_told_which_rules_it_would_outrank(crashbot, log):
    assert (
        "also takes the examples of"
        in crashbot("rules", "new", log, "--match", "cannot", *TEXTS).err
    )


def test_a_vague_line_gets_no_rule(crashbot):
    Path("run.log").write_text("Segmentation fault (core dumped)\n")
    done = crashbot("rules", "new", "run.log", *TEXTS)
    assert (done.status, "too vague" in done.err) == (2, True)


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        (["--fix", "Use {verison}."], 1, "{verison} is no fact"),
        (["--id", "no spaces"], 1, "fails its check"),
        (["--id", "python.import.missing-module"], 2, "is taken"),
        (["--match", "(?=index)"], 2, "no look-around"),
        (["--match", "absent words"], 2, "matches no line"),
    ],
)
def test_a_failing_draft_leaves_the_config_alone(crashbot, log, options, status, message):
    Path("c.yml").write_text("mode: shadow\n")
    done = crashbot("rules", "new", log, "--add", "--config", "c.yml", *TEXTS, *options)
    assert (done.status, message in done.err) == (status, True)
    assert Path("c.yml").read_text() == "mode: shadow\n"


def test_a_groups_answer_gives_the_cause_and_the_fix(crashbot):
    rows = mixed_rows()
    lesson = "An older release wrote it. Delete {home}/index.db, @bob.\n/crashbot remember"
    rows[0]["comments"] = [{"user": "mia", "author_association": "OWNER", "body": lesson}]
    source = write_jsonl(Path("i.jsonl"), rows)
    done = crashbot("rules", "new", source, "--group", "4", "--title", "Stale index", "--add")
    assert only_rule(done.out)["causes"] == [
        {"text": "An older release wrote it.", "fix": "Delete { home}/index.db, bob."}
    ]


def test_an_exit_status_is_refused_and_a_displaced_diagnosis_is_named(crashbot):
    exited = "Error: the worker process exited with code 1"
    bodies = [f"```\n{exited}\n```", f"```\nImportError: No module named 'yaml'\n{exited}\n```"]
    source = write_jsonl(Path("i.jsonl"), [{"body": body} for body in bodies])
    refused = crashbot("rules", "new", source, "--group", "1", *TEXTS)
    assert (refused.status, "too vague" in refused.err) == (2, True)
    forced = crashbot("rules", "new", source, "--group", "1", "--match", "worker process", *TEXTS)
    assert "Warning: in #2 it replaces the specific diagnosis python." in forced.err


def test_a_displaced_diagnosis_is_named_even_if_it_was_held_back(crashbot):
    both = stale_index(3).replace("```\n", "```\nImportError: No module named 'yaml'\n", 1)
    rows = [{"body": stale_index(3)}, {"body": both, "author_association": "OWNER"}]
    done = crashbot("rules", "new", write_jsonl(Path("i.jsonl"), rows), "--group", "1", *TEXTS)
    assert done.err.count("Warning") == 1
    assert "in #2 it replaces the specific diagnosis python." in done.err


def test_a_config_with_a_damaged_character_is_left_alone(crashbot, log):
    damaged = "mode: labels\n# 我们的规则\n# 上".encode()[:-1]
    Path("c.yml").write_bytes(damaged)
    done = crashbot("rules", "new", log, "--add", "--config", "c.yml", *TEXTS)
    assert (done.status, "c.yml:3: a character here" in done.err) == (2, True)
    assert Path("c.yml").read_bytes() == damaged


def test_lines_that_share_only_vague_words_get_no_rule(crashbot):
    rows = [{"body": f"```\nRuntimeError: it failed on {m}\n```"} for m in ("Pixel 6", "Apple M1")]
    source = write_jsonl(Path("i.jsonl"), rows)
    assert "rules new" not in crashbot("backtest", source).out
    done = crashbot("rules", "new", source, "--group", "1", *TEXTS)
    assert (done.status, "what the lines share is too vague" in done.err) == (2, True)
