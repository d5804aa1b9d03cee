"""The tables, and the steps that bring an older database up to them."""

from collections.abc import Callable, Sequence
from functools import partial

import sqlalchemy as sa

from bot.model import InputError

_METADATA = sa.MetaData()
_MIGRATION_LOCK = 0x6372617368


def _issue_key() -> list[sa.Column[int]]:
    return [
        sa.Column("repository_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("number", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("installation", sa.BigInteger, index=True),
    ]


marks = sa.Table(
    "crashbot_marks",
    _METADATA,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("value", sa.BigInteger, nullable=False),
)
issues = sa.Table(
    "crashbot_issues",
    _METADATA,
    *_issue_key(),
    sa.Column("repository", sa.Text, nullable=False),
    sa.Column("memory", sa.Text, nullable=False),
    sa.Column("updated_at", sa.BigInteger, nullable=False),
)
crashes = sa.Table(
    "crashbot_crashes",
    _METADATA,
    *_issue_key(),
    sa.Column("signature_digest", sa.Text, nullable=False),
    sa.Column("resolved", sa.Boolean, nullable=False),
    sa.Index("crashbot_crashes_by_signature", "repository_id", "signature_digest"),
)
files = sa.Table(
    "crashbot_files",
    _METADATA,
    *_issue_key(),
    sa.Column("url_digest", sa.Text, primary_key=True),
    sa.Column("texts", sa.Text, nullable=False),
    sa.Column("expires_at", sa.BigInteger, nullable=False, index=True),
)
parked = sa.Table(
    "crashbot_parked",
    _METADATA,
    *_issue_key(),
    sa.Column("job_id", sa.Text, primary_key=True),
    sa.Column("job", sa.Text, nullable=False),
    sa.Column("expires_at", sa.BigInteger, nullable=False),
)
replicas = sa.Table(
    "crashbot_replicas",
    _METADATA,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("seen_at", sa.BigInteger, nullable=False),
)
# Rows belong to a history and not to its repository, so that erasing one takes effect at once.
histories = sa.Table(
    "crashbot_histories",
    _METADATA,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("repository_id", sa.BigInteger, unique=True),
    sa.Column("installation", sa.BigInteger, index=True),
    sa.Column("repository", sa.Text),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("cursor", sa.Text),
    sa.Column("failures", sa.Integer, nullable=False),
    sa.Column("due_at", sa.BigInteger, index=True),
    sa.Column("listed_at", sa.BigInteger, nullable=False),
    sqlite_autoincrement=True,
)
past = sa.Table(
    "crashbot_past",
    _METADATA,
    sa.Column("history", sa.Integer, primary_key=True),
    sa.Column("number", sa.BigInteger, primary_key=True),
    sa.Column("answered", sa.Boolean, nullable=False),
    sa.Column("signature_digest", sa.Text),
    sa.Column("crash", sa.Text, nullable=False),
)
frequencies = sa.Table(
    "crashbot_frequencies",
    _METADATA,
    sa.Column("history", sa.Integer, primary_key=True),
    sa.Column("term", sa.BigInteger, primary_key=True),
    sa.Column("crashes", sa.Integer, nullable=False),
    sqlite_with_rowid=False,
)
postings = sa.Table(
    "crashbot_postings",
    _METADATA,
    sa.Column("history", sa.Integer, primary_key=True),
    sa.Column("term", sa.BigInteger, primary_key=True),
    sa.Column("settled", sa.Boolean, primary_key=True),
    sa.Column("number", sa.BigInteger, primary_key=True),
    sqlite_with_rowid=False,
)
HISTORY = (histories, past, frequencies, postings)
PER_ISSUE = (issues, crashes, files, parked)

Upgrade = Callable[[sa.Connection], None]
UPGRADES: Sequence[Upgrade] = (parked.create, partial(_METADATA.create_all, tables=HISTORY))
"""The first takes version 1 to version 2, and so on. A new database needs none of them."""


def stored_version(connection: sa.Connection, upgrades: Sequence[Upgrade] = UPGRADES) -> int | None:
    if not sa.inspect(connection).has_table(marks.name):
        return None
    version: int | None = connection.scalar(sa.select(marks.c.value).filter_by(name="schema"))
    if version is not None and version > len(upgrades) + 1:
        raise InputError(
            f"the database has schema version {version}, and this crashbot knows up to "
            f"{len(upgrades) + 1}; upgrade crashbot"
        )
    return version


def migrate(connection: sa.Connection, upgrades: Sequence[Upgrade] = UPGRADES) -> None:
    """All or nothing, and one process at a time."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    version, latest = stored_version(connection, upgrades), len(upgrades) + 1
    if version is None:
        _METADATA.create_all(connection)
        connection.execute(marks.insert().values(name="schema", value=latest))
    elif version < latest:
        for upgrade in upgrades[version - 1 :]:
            upgrade(connection)
        connection.execute(marks.update().where(marks.c.name == "schema").values(value=latest))
