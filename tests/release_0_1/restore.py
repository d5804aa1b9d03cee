"""Brings back what release 0.1.0 wrote. The files in `stored/` are never edited or made again.

Its server answered the issues of `github.yaml`, on SQLite and on PostgreSQL. It was then made to
fail, to meet a rate limit, and was killed in mid-job; more jobs were queued after that. So each of
acme/failed, acme/delayed and acme/waiting has a job in that state for an edit (issue 1), a removed
label (2), a closing (3), a new issue (4) and a pushed config, and each left-* for an uninstall.
"""

import hashlib
import re
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import psycopg
import yaml

STORED = Path(__file__).parent / "stored"
STATES = ("waiting", "delayed", "failed")
ORIGIN = "http://127.0.0.1:1"
"""Stands for the stand-in's address, whose port differs in each run."""

_WRITTEN_AT = 1798284351
_AGE = 3600
_EPOCH = re.compile(r"\b(1(?:79828|80087)\d{4})(?=(?:\d{3})?\b)")
_ISO = re.compile(r"2026-12-26T\d\d:\d\d:\d\d")
_ATTACHED = "/user-attachments/files/140/train.log"


def stored(name, github):
    """As if written an hour ago: delays are over, and nothing is old enough to be pruned."""
    shift = int(time.time()) - _AGE - _WRITTEN_AT

    def later(found):
        then = datetime.fromisoformat(found[0]).replace(tzinfo=UTC).timestamp()
        return f"{datetime.fromtimestamp(then + shift, UTC):%Y-%m-%dT%H:%M:%S}"

    text = (STORED / name).read_text(encoding="utf-8")
    text = _ISO.sub(later, _EPOCH.sub(lambda found: str(int(found[1]) + shift), text))
    text = text.replace(_digest(ORIGIN + _ATTACHED), _digest(github.url + _ATTACHED))
    return text.replace(ORIGIN, github.url)


def _digest(url):
    return hashlib.sha256(url.encode()).hexdigest()[:32]


def restore_sqlite(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def restore_database(url, github):
    if url.startswith("sqlite"):
        restore_sqlite(Path(url.removeprefix("sqlite:///")), stored("sqlite.sql", github))
    else:
        with psycopg.connect(url) as connection:
            connection.execute(stored("postgresql.sql", github))


def restore_github(github):
    """Call it before a server listens, so that no delivery is sent. train.log stays absent."""
    github.permissions["checks"] = "write"
    unread = github.upload("build.log", b"ModuleNotFoundError: No module named 'cffi'")
    text = re.sub(r"http[^()\s]+/build\.log", unread, stored("github.yaml", github))
    for saved in yaml.safe_load(text):
        repository = github.add_repository(saved["name"], installation=saved["installation"])
        _renumber(github.repositories, repository, saved["id"])
        for sha, files in saved["commits"].items():
            repository.refs[sha] = {path: text.encode() for path, text in files.items()}
            repository.files.update(repository.refs[sha])
        for issue in saved["issues"]:
            _restore_issue(github, repository, issue)
        if not saved["installed"]:
            github.uninstall(saved["installation"])


def _restore_issue(github, repository, saved):
    issue = github.open_issue(repository, saved["title"], saved["body"])
    issue.id = saved["id"]
    for actor, event, label in map(str.split, saved["label_events"]):
        (github.add_label if event == "labeled" else github.remove_label)(issue, label, by=actor)
    for post in saved["comments"]:
        comment = github.add_comment(issue, post["body"], author=post["author"])
        comment.reactions += map(tuple, post.get("reactions", ()))
        _renumber(github.comments, comment, post["id"])
    if saved["closed"]:
        github.close_issue(issue)


def _renumber(by_id, record, new_id):
    by_id[new_id] = by_id.pop(record.id)
    record.id = new_id
