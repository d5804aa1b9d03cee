"""Which issues had which crash, for "seen before"."""

from collections.abc import Iterable
from dataclasses import dataclass

import sqlalchemy as sa

from bot.model import EarlierIssue
from bot.server.storage.database import digest, open_database, upsert
from bot.server.storage.schema import crashes

# More than a reply shows, since it leaves out a rule's own known issue.
_MAX_EARLIER = 5
_EARLIER = (
    sa.select(crashes.c.number, crashes.c.resolved)
    .where(
        crashes.c.repository_id == sa.bindparam("repository_id"),
        crashes.c.signature_digest == sa.bindparam("digest"),
        crashes.c.number < sa.bindparam("number"),
    )
    .order_by(crashes.c.resolved.desc(), crashes.c.number.desc())
    .limit(_MAX_EARLIER)
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Seen:
    number: int
    signature: str | None
    resolved: bool


def fill_history(database_url: str, repository_id: int, issues: Iterable[Seen]) -> int:
    """Gives how many issues now have a signature on record."""
    seen = list(issues)
    with open_database(database_url) as database, database.engine.begin() as connection:
        for issue in seen:
            record(connection, repository_id, issue, None)
    return sum(issue.signature is not None for issue in seen)


def record(
    connection: sa.Connection, repository_id: int, issue: Seen, installation: int | None
) -> None:
    key = {"repository_id": repository_id, "number": issue.number}
    if issue.signature is None:
        connection.execute(crashes.delete().filter_by(**key))
        return
    row = {"signature_digest": digest(issue.signature), "resolved": issue.resolved}
    upsert(connection, crashes, **key, **row, installation=installation)


def earlier(connection: sa.Connection, repository_id: int, issue: Seen) -> list[EarlierIssue]:
    if issue.signature is None:
        return []
    values = {
        "repository_id": repository_id,
        "digest": digest(issue.signature),
        "number": issue.number,
    }
    rows = connection.execute(_EARLIER, values)
    return [EarlierIssue(number=row.number, resolved=row.resolved) for row in rows]
