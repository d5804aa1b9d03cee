"""How people took each rule's replies."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import sqlalchemy as sa

from bot.github.app import App
from bot.github.repository import Repository
from bot.reconcile.memory import Memory
from bot.server.storage.database import Database
from bot.server.storage.schema import issues
from bot.server.storage.sql_store import MEMORY

_AT_ONCE = 4


@dataclass(frozen=True, slots=True)
class Reply:
    installation: int
    repository: str
    memory: Memory


@dataclass(slots=True)
class Totals:
    replies: int = 0
    shadowed: int = 0
    up: int = 0
    down: int = 0
    wrong: int = 0


def stored_replies(database: Database, since: float, repository: str | None) -> list[Reply]:
    query = sa.select(issues).where(issues.c.updated_at >= int(since))
    if repository:
        query = query.where(sa.func.lower(issues.c.repository) == repository.lower())
    rows = database.transact(lambda connection: connection.execute(query).all())
    replies = (Reply(r.installation, r.repository, MEMORY.validate_json(r.memory)) for r in rows)
    return [reply for reply in replies if reply.memory.rule]


async def with_present_thumbs(replies: Sequence[Reply], app: App) -> list[Reply]:
    """No webhook tells of a reaction. A comment that is gone keeps the thumbs it last had."""
    turns = asyncio.Semaphore(_AT_ONCE)

    async def refresh(reply: Reply) -> Reply:
        if reply.memory.comment_id is None:
            return reply
        repository = Repository(app.installation(reply.installation), reply.repository)
        async with turns:
            thumbs = await repository.thumbs(reply.memory.comment_id)
        return replace(reply, memory=replace(reply.memory, thumbs=thumbs or reply.memory.thumbs))

    return await asyncio.gather(*map(refresh, replies))


def totals(replies: Sequence[Reply]) -> dict[str, Totals]:
    """By rule, the most complained of first."""
    by_rule: dict[str, Totals] = defaultdict(Totals)
    for memory in (reply.memory for reply in replies):
        total = by_rule[str(memory.rule)]
        total.shadowed += memory.shadow
        total.replies += not memory.shadow
        total.up += memory.thumbs[0]
        total.down += memory.thumbs[1]
        for rule in memory.wrong_rules:
            by_rule[rule].wrong += 1

    def rank(rule: str) -> tuple[int, int, str]:
        total = by_rule[rule]
        return -(total.wrong + total.down), -(total.replies + total.shadowed), rule

    return {rule: by_rule[rule] for rule in sorted(by_rule, key=rank)}
