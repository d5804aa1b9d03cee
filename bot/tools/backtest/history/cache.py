"""One repository's downloaded issues, in a SQLite file that can always be deleted."""

import json
import os
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import quote

from bot.model import InputError
from bot.rules.config import ConfigFile
from bot.tools.backtest.history.past import LiveConfig, PastIssue

FORMAT = 1
"""A file of another format is emptied and downloaded again."""

_TABLES = {
    "notes": "name TEXT PRIMARY KEY, value TEXT",
    "configs": "level TEXT PRIMARY KEY, name TEXT, data BLOB",
    "issues": "number INTEGER PRIMARY KEY, created_at TEXT, comments INTEGER, json TEXT",
    "pulls": "number INTEGER PRIMARY KEY",
    "comments": "id INTEGER PRIMARY KEY, issue INTEGER, json TEXT",
}
_OF_A_POST = ("body", "created_at", "html_url", "author_association")
_OF_AN_ISSUE = ("number", "title", "closed_at", "state", "state_reason")

Row = dict[str, Any]


def cache_path(api_url: str, repository: str) -> Path:
    root = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    host = quote(api_url.partition("://")[2], safe="")
    return root / "crashbot" / host / f"{repository.lower().replace('/', '+')}.sqlite"


@contextmanager
def open_cache(path: Path) -> Iterator["Cache"]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # It may hold a private repository's issues.
        path.touch(mode=0o600)
        connection = sqlite3.connect(path, timeout=30)
    except (OSError, sqlite3.Error) as error:
        raise InputError(f"no cache can be kept ({error}); set XDG_CACHE_HOME") from None
    try:
        with closing(connection):
            yield Cache(connection)
    except sqlite3.Error as error:
        raise InputError(f"{path}: {error}; delete this file to download afresh") from None


class Cache:
    """Nothing is stored until `commit`, so a page and its bookmark are stored together."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection
        if connection.execute("PRAGMA user_version").fetchone()[0] != FORMAT:
            self.clear()

    def clear(self) -> None:
        for table, columns in _TABLES.items():
            self._db.executescript(f"DROP TABLE IF EXISTS {table}; CREATE TABLE {table}({columns})")
        self._db.executescript(
            f"CREATE INDEX by_issue ON comments(issue); PRAGMA user_version={FORMAT}"
        )

    def commit(self) -> None:
        self._db.commit()

    def note(self, name: str) -> Any:
        found = self._db.execute("SELECT value FROM notes WHERE name = ?", [name]).fetchone()
        return found and json.loads(found[0])

    def set_note(self, name: str, value: Any) -> None:
        self._db.execute("REPLACE INTO notes VALUES (?, ?)", [name, json.dumps(value)])

    def live_config(self) -> LiveConfig:
        rows = self._db.execute("SELECT * FROM configs")
        return LiveConfig(**{level: ConfigFile(name, data) for level, name, data in rows})

    def set_live_config(self, live: LiveConfig) -> None:
        self._db.execute("DELETE FROM configs")
        for level, file in {
            "organisation": live.organisation,
            "repository": live.repository,
        }.items():
            if file:
                self._db.execute(
                    "REPLACE INTO configs VALUES (?, ?, ?)", [level, file.name, file.data]
                )

    def add_issues(self, rows: Iterable[Row]) -> None:
        for row in rows:
            if "pull_request" in row:
                self._db.execute("REPLACE INTO pulls VALUES (?)", [row["number"]])
                continue
            kept = _post(row) | {key: row.get(key) for key in _OF_AN_ISSUE}
            kept["labels"] = [label["name"] for label in row["labels"]]
            values = [row["number"], row["created_at"], row["comments"], json.dumps(kept)]
            self._db.execute("REPLACE INTO issues VALUES (?, ?, ?, ?)", values)

    def add_comments(self, rows: Iterable[Row]) -> None:
        for row in rows:
            issue = int(row["issue_url"].rpartition("/")[2])
            if not self._db.execute("SELECT 1 FROM pulls WHERE number = ?", [issue]).fetchone():
                kept = json.dumps(_post(row))
                self._db.execute("REPLACE INTO comments VALUES (?, ?, ?)", [row["id"], issue, kept])

    def with_deleted_comments(self) -> list[int]:
        """The issues of which we hold more comments than GitHub counts."""
        held = "SELECT count(*) FROM comments WHERE issue = number"
        rows = self._db.execute(f"SELECT number FROM issues WHERE issues.comments < ({held})")
        return [number for (number,) in rows]

    def with_unread_comments(self) -> list[int]:
        """The issues of which we hold fewer comments than GitHub counts, or undated ones."""
        dated = "json_extract(comments.json, '$.created_at') IS NOT NULL"
        held = f"SELECT count(*) FROM comments WHERE issue = number AND {dated}"
        rows = self._db.execute(f"SELECT number FROM issues WHERE issues.comments > ({held})")
        return [number for (number,) in rows]

    def replace_comments(self, issue: int, rows: list[Row]) -> None:
        self._db.execute("DELETE FROM comments WHERE issue = ?", [issue])
        self._db.execute("UPDATE issues SET comments = ? WHERE number = ?", [len(rows), issue])
        self.add_comments(rows)

    def issues(self, since: str) -> list[PastIssue]:
        comments = defaultdict(list)
        for key, issue, text in self._db.execute("SELECT * FROM comments ORDER BY id"):
            comments[issue].append(json.loads(text) | {"id": key})
        query = "SELECT number, json FROM issues WHERE created_at >= ? ORDER BY number"
        return [
            PastIssue.model_validate(json.loads(text) | {"comments": comments[number]})
            for number, text in self._db.execute(query, [since])
        ]


def _post(row: Row) -> Row:
    user = {key: (row.get("user") or {}).get(key) for key in ("login", "type")}
    return {key: row.get(key) for key in _OF_A_POST} | {"user": user}
