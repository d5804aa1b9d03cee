import json
import subprocess
import sys

import pytest

LOG = "运行时报错\nModuleNotFoundError: No module named 'yaml'\n"


def crashbot(*arguments, stdin=b""):
    command = [sys.executable, "-m", "bot", *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, check=False)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def test_json_has_the_documented_shape():
    status, out, _ = crashbot("triage", "--json", stdin=LOG.encode())
    result = json.loads(out)
    assert (status, result["reply"], result["reason"], result["language"]) == (
        0,
        True,
        None,
        "zh-Hans",
    )
    assert result.keys() >= {"findings", "environment", "questions", "labels", "comment"}
    finding = result["findings"][0]
    assert finding.keys() >= {"rule", "generic", "confidence", "title", "causes"}
    assert finding["evidence"][0].items() >= {"source": "body", "line": 2}.items()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_a_file_saved_on_windows_reads_like_a_clean_one(tmp_path, encoding):
    (tmp_path / "log.txt").write_bytes(LOG.replace("\n", "\r\n").encode(encoding))
    clean = crashbot("triage", "--json", stdin=LOG.encode())
    assert crashbot("triage", tmp_path / "log.txt", "--json") == clean


def test_the_terminal_shows_the_reply_and_the_candidates():
    _, out, _ = crashbot("triage", "--language", "en", "--explain", stdin=LOG.encode())
    assert "No module named 'yaml'" in out
    assert "Labels: crash" in out
    assert "the strongest evidence" in out


def test_the_terminal_shows_what_a_facts_pattern_saw(tmp_path):
    (config := tmp_path / "crashbot.yml").write_text(r"facts: {app: 'App version (auto): (\S+)'}")
    form = b"### App version (auto)\n\n4.2"
    _, out, _ = crashbot("triage", "--config", config, "--explain", stdin=form)
    assert "Fact app: read nothing" in out
    assert "nearest  App version (auto): 4.2  (body:3)" in out


def test_no_crash_is_no_failure():
    assert crashbot("triage", stdin=b"Nice project.")[:2] == (0, "No comment: no crash found.\n")


def test_jsonl_keeps_ids_and_takes_null_bodies():
    rows = [
        {"id": "a", "title": "Segfault on start", "body": None},
        {"id": 2, "title": "Hi", "body": "\ud800"},
    ]
    _, out, _ = crashbot(
        "triage", "--jsonl", "-", stdin="\r\n\r\n".join(map(json.dumps, rows)).encode()
    )
    results = map(json.loads, out.splitlines())
    assert [(result["id"], result["reply"]) for result in results] == [("a", True), (2, False)]


@pytest.mark.parametrize(
    ("arguments", "stdin", "error"),
    [
        (["missing.txt"], b"", "missing.txt: No such file"),
        (["--jsonl", "-"], b'{"title": "x"}\n{"title": ', ":2: not JSON"),
        (["--jsonl", "-"], b'{"title": 3}', ':1: "title" must be a string'),
        (["-"], b"x" * (3 << 20), "larger than 2 MiB"),
    ],
    ids=["missing", "not json", "wrong type", "too large"],
)
def test_unusable_input_exits_2_with_the_cause(arguments, stdin, error):
    status, out, err = crashbot("triage", *arguments, stdin=stdin)
    assert (status, out) == (2, "")
    assert error in err


def test_a_failed_rules_check_exits_1(tmp_path):
    (tmp_path / "c.yml").write_text("mode: comment\nlanguge: en\n")
    status, _, err = crashbot("rules", "check", tmp_path / "c.yml")
    assert status == 1
    assert "c.yml:2:" in err


def test_rules_list_gives_objects_with_ids():
    assert "native.segfault" in {
        rule["id"] for rule in json.loads(crashbot("rules", "list", "--json")[1])
    }


def test_a_chinese_reply_is_printed_whatever_the_locale(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    code, output, _ = crashbot("triage", "-", stdin="一导出就闪退".encode())
    assert code == 0
    assert "程序崩溃" in output


def test_jsonl_answers_the_rows_before_one_that_is_too_long():
    rows = [
        {"id": 1, "body": "hello"},
        {"id": 2, "body": "hello", "pull_request": True},
        {"id": 3, "body": "ModuleNotFoundError: No module named 'yaml'"},
        {"id": 4, "body": "x" * 4_000_001},
    ]
    code, out, _ = crashbot(
        "triage", "--jsonl", "-", stdin="\n".join(map(json.dumps, rows)).encode()
    )
    results = [(one["id"], one["reason_code"]) for one in map(json.loads, out.splitlines())]
    assert (code, results) == (2, [(1, "no-crash"), (2, "skipped"), (3, None)])
