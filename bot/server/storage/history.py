"""Crashes known only by their signature: from release 0.1.0, or from `backtest --fill-history`."""

from collections.abc import Iterable
from dataclasses import dataclass

import sqlalchemy as sa

from bot.model import EarlierIssue
from bot.reconcile.memory import OnIssue
from bot.server.storage.database import digest, open_database, upsert
from bot.server.storage.schema import crashes, histories, past

# More than a reply shows, since it leaves out a rule's own known issue.
_MAX_EARLIER = 5
_EARLIER = (
    sa.select(crashes.c.number, crashes.c.resolved)
    .where(
        crashes.c.repository_id == sa.bindparam("repository_id"),
        crashes.c.signature_digest == sa.bindparam("digest"),
        crashes.c.number < sa.bindparam("number"),
        # Where the history has read the same crash, its finer comparison decides.
        ~sa.exists().where(
            histories.c.repository_id == crashes.c.repository_id,
            past.c.history == histories.c.id,
            past.c.number == crashes.c.number,
            past.c.signature_digest == crashes.c.signature_digest,
        ),
    )
    .order_by(crashes.c.resolved.desc(), crashes.c.number.desc())
    .limit(_MAX_EARLIER)
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Seen:
    number: int
    signature: str
    resolved: bool


def fill_history(database_url: str, repository_id: int, issues: Iterable[Seen]) -> int:
    """Gives how many issues now have a signature on record."""
    seen = list(issues)
    with open_database(database_url) as database, database.engine.begin() as connection:
        for issue in seen:
            row = {"signature_digest": digest(issue.signature), "resolved": issue.resolved}
            key = {"repository_id": repository_id, "number": issue.number}
            upsert(connection, crashes, **key, **row, installation=None)
    return len(seen)


def earlier(connection: sa.Connection, issue: OnIssue, signature: str) -> list[EarlierIssue]:
    values = {"repository_id": issue.repository_id, "number": issue.number}
    rows = connection.execute(_EARLIER, values | {"digest": digest(signature)})
    return [EarlierIssue(number=row.number, resolved=row.resolved) for row in rows]
