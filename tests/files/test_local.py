"""`crashbot triage --attach`."""

import gzip
import json
import subprocess
import sys

import pytest

from bot.core.pipeline import triage
from bot.files import limits
from bot.files.contents import read_local
from bot.files.ocr import process
from bot.model import Issue
from bot.rules.config import load_config
from tests.files.samples import CRASH, DECISIVE, steps, tarred


def run(body, *paths):
    command = [sys.executable, "-m", "bot", "triage", "-", "--json"]
    command += [f"--attach={path}" for path in paths]
    return subprocess.run(command, input=body, capture_output=True, encoding="utf-8")


def test_the_reply_names_the_file_and_line_and_a_bad_file_is_reported(tmp_path):
    log = (steps(5000) + CRASH + steps(5000)).encode("utf-16")
    (tmp_path / "logs.tgz").write_bytes(gzip.compress(tarred({"run.log": log})))
    (tmp_path / "cut.zip").write_bytes(b"PK\x03\x04")
    done = run("It stopped.", tmp_path / "cut.zip", tmp_path / "logs.tgz")
    assert (done.returncode, done.stderr) == (0, "crashbot: cut.zip: a damaged archive\n")
    result = json.loads(done.stdout)
    evidence = {"source": "logs.tgz/run.log", "line": 5004, "text": DECISIVE, "image": False}
    assert result["findings"][0]["evidence"][0] == evidence
    assert "`logs.tgz/run.log`, line 5004" in result["comment"]


def test_a_missing_file(tmp_path):
    done = run("It stopped.", tmp_path / "gone.log")
    assert (done.returncode, done.stdout) == (2, "")
    assert "gone.log: No such file" in done.stderr


@pytest.mark.parametrize(("extra", "problem"), [(0, None), (1, "larger than 25 MB")])
def test_the_size_limit(tmp_path, extra, problem):
    path = tmp_path / "run.log"
    path.write_bytes(b"x" * (limits.MAX_FILE_BYTES + extra))
    assert [file.problem for file in read_local(path, load_config())] == [problem]


@pytest.mark.parametrize(
    ("title", "request_"),
    [
        ("I get this error", "paste the error as text"),
        ("运行报错", "文字形式"),
        ("Crash on start", "as text"),
        ("New logo", None),
    ],
)
def test_without_ocr_the_reply_asks_for_the_text(tmp_path, monkeypatch, title, request_):
    monkeypatch.setattr(process, "is_installed", lambda: False)
    path = tmp_path / "no-extension"
    path.write_bytes(b"\x89PNG\r\n")
    files = read_local(path, load_config())
    assert [file.problem for file in files] == [process.NOT_INSTALLED]
    comment = triage(Issue(title=title, attachments=files)).comment
    assert request_ in comment if request_ else comment is None
